"""The menu over a battle."""

from collections.abc import Callable
from functools import partial

from game.rules.actions import Command
from game.text.house_rules import house_summary
from game.ui.common import saving
from game.ui.common.house_rules import HOUSE_RULES_ENTRY
from game.ui.common.page import MenuButton, grid, section
from game.ui.kit import Anchored, Button, Column, Dialog, Label, Link, Panel, Screen, Scroll, Theme, Widget
from game.ui.screens.battle.legend import LegendScreen
from game.ui.screens.battle.retry import back_to_review
from game.ui.screens.battle.save import SaveScreen
from game.ui.screens.battle.table_menu import StopScreen, TableScreen


class PauseScreen(Screen):
    """It shows nothing secret, so it may open over the curtain. `stop` concedes or finishes the battle."""

    modal = True

    def __init__(
        self, battle_screen: saving.Playing, stop: Callable[[Command], object], curtained: bool = False
    ) -> None:
        self.battle_screen, self._stop, self._curtained = battle_screen, stop, curtained

    def build(self) -> Widget:
        app, match = self.app, self.battle_screen.match
        battle, over = match.battle, "The battle is over." if match.battle.result else None
        small = [
            Button("Settings", app.router.settings, id="settings"),
            Button("Controls", app.router.controls, id="controls"),
            Button("Legend", lambda: app.push(LegendScreen()), id="legend"),
            Button("Dice and clock", lambda: app.push(TableScreen(match)), id="table"),
            Button("Restart", self._ask_to_restart, id="restart"),
            Button(
                "Concede or finish",
                lambda: app.push(StopScreen(match, self._stop, self._curtained)),
                refusal=over,
                id="stop",
            ),
            Button("Quit to title", partial(self._leave, app.router.title), id="quit"),
        ]
        menu = [
            MenuButton("Resume", app.pop, look="primary", action="back", id="resume"),
            back_to_review(app, self.battle_screen, self._leave),
            MenuButton("Save", lambda: app.push(SaveScreen(self.battle_screen)), id="save"),
            MenuButton("Load", partial(app.router.load, self._leave), id="load"),
            MenuButton("Codex", app.router.codex, id="codex"),
            *grid(small[:3], 3, 8),
            *grid(small[3:], 2, 8),
            self._house_rules(),
        ]
        where = f"{battle.title} · round {battle.round} of {battle.options.rounds}"
        content = [Label("Paused", "title"), Label(where, colour=Theme.MUTED, wrap=True), Scroll(menu, gap=8)]
        return Anchored(Panel(content, width=360, padding=22, gap=10))

    def _house_rules(self) -> Widget | None:
        if not (summary := house_summary(self.battle_screen.match.battle)):
            return None
        return Link(
            Column([section("House rules"), Label(summary, "small", wrap=True)], gap=2),
            partial(self.app.router.codex, HOUSE_RULES_ENTRY),
            padding=(0, 4),
            in_tab_order=True,
            hint="What each one changes",
            id="house rules",
        )

    def _ask_to_restart(self) -> None:
        restart = partial(self._leave, lambda: self.app.router.battle(self.battle_screen.match.again()))
        text = "The battle begins again with fresh dice."
        if self.battle_screen.autosaves:
            text += " This one stays under Load, as an autosave."
        self.app.push(
            Dialog(
                "Restart?",
                text,
                [Button("Cancel", id="cancel"), Button("Restart", restart, look="primary", id="restart")],
            )
        )

    def _leave(self, go: Callable[[], object]) -> None:
        if saving.autosave(self.battle_screen):
            go()
            return
        text = "If you leave now, all that has happened since the last save is lost."
        buttons = [Button("Stay", look="primary", id="stay"), Button("Leave anyway", go, id="leave")]
        self.app.push(Dialog("The battle couldn't be saved", text, buttons))
