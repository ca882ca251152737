"""The pause menu's pages for how the battle is played, and for ending it early."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from game.play.match import Match
from game.rules import victory
from game.rules.actions import Command
from game.rules.stopping import Concede, FinishNow
from game.ui.common.battle_codes import code_line
from game.ui.common.page import MenuButton
from game.ui.common.table_options import clock_option, dice_option
from game.ui.kit import Anchored, Button, Label, Panel, Screen, Scroll, Widget


class TableScreen(Screen):
    modal = True

    def __init__(self, match: Match) -> None:
        self.match = match

    def on_open(self) -> None:
        self._code = code_line(self.app, self.match)

    def build(self) -> Widget:
        setup = self.match.setup
        options = [
            dice_option(setup.real_dice, partial(self._change, "real_dice")),
            clock_option(setup.clock, partial(self._change, "clock")),
            self._code(),
        ]
        done = Button("Done", self.app.pop, look="primary", action="back", id="done")
        content = [Label("Dice and clock", "heading"), Scroll(options, gap=12), done]
        return Anchored(Panel(content, width=460, padding=(20, 16), gap=12))

    def _change(self, field: str, value: object) -> None:
        self.match.setup = replace(self.match.setup, **{field: value})


class StopScreen(Screen):
    """From behind the curtain, only what ends the whole battle: the board would show as it played on."""

    modal = True

    def __init__(self, match: Match, stop: Callable[[Command], object], curtained: bool) -> None:
        self.match, self._stop, self._curtained = match, stop, curtained

    def build(self) -> Widget:
        finish = MenuButton(
            "Finish now",
            partial(self._stop, FinishNow()),
            detail="Judged as at the round limit: objectives, then health",
            refusal="A mission is played to its end, or conceded." if self.match.stake else None,
            id="finish now",
        )
        contenders = [side.number for side in victory.contenders(self.match.battle)]
        ways = [*(self._concede(side) for side in self.match.people if side in contenders), finish]
        back = Button("Play on", self.app.pop, look="primary", action="back", id="play on")
        content = [Label("End the battle?", "heading"), Scroll(ways, gap=8), back]
        return Anchored(Panel(content, width=440, padding=(20, 16), gap=12))

    def _concede(self, side: int) -> Widget:
        battle = self.match.battle
        ends = victory.on_conceding(battle, side) is not None
        return MenuButton(
            "Concede" if len(self.match.people) == 1 else f"{battle.sides[side].name} concedes",
            partial(self._stop, Concede(side)),
            detail="It counts as a defeat" if ends else "Its units leave, and the rest fight on",
            refusal="Lift the curtain first." if self._curtained and not ends else None,
            id=f"concede {side}",
        )
