"""The list of house rules, and the button that opens it from setup and from the sandbox."""

from collections.abc import Callable, Mapping
from functools import partial

from game.model.battle import AS_WRITTEN, Battle, HouseRule
from game.text.house_rules import house_words, why_idle
from game.text.notes import Note
from game.ui.common.page import OFF_ON
from game.ui.kit import (
    Anchored,
    Button,
    Choice,
    Column,
    Host,
    Label,
    Panel,
    Row,
    Screen,
    Scroll,
    Spacer,
    Theme,
    Widget,
)

Switches = Mapping[HouseRule, bool]

HOUSE_RULES_ENTRY = Note("", "house-rules")


def house_rules_button(
    app: Host, battle: Callable[[], Battle], switch: Callable[[Switches], object]
) -> Button:
    """`battle` gives the table as it stands, and `switch` is told only of the switches that were set."""
    count = len(battle().options.house)
    return Button(
        f"House rules: {count or 'none'} on",
        lambda: app.push(HouseRulesScreen(battle, switch)),
        selected=count > 0,
        id="house rules",
    )


class HouseRulesScreen(Screen):
    modal = True

    def __init__(self, battle: Callable[[], Battle], switch: Callable[[Switches], object]) -> None:
        self._battle, self._switch = battle, switch

    def build(self) -> Widget:
        battle = self._battle()
        house = battle.options.house
        as_written = Button(
            "As written",
            partial(self._switch, dict.fromkeys(AS_WRITTEN, not house >= AS_WRITTEN)),
            selected=house >= AS_WRITTEN,
            hint="Every switch but lasting damage, which is not the tabletop's",
            id="as written",
        )
        buttons = [
            as_written,
            Button("All off", partial(self._switch, dict.fromkeys(HouseRule, False)), id="all off"),
            Spacer(),
            Button("Codex", partial(self.app.router.codex, HOUSE_RULES_ENTRY), id="codex"),
            Button("Done", self.app.pop, look="primary", action="back", id="done"),
        ]
        purpose = "Where this game's rulings override the tabletop's words, you can have the words instead."
        content = [
            Column([Label("House rules", "title"), Label(purpose, colour=Theme.MUTED, wrap=True)], gap=0),
            Scroll([self._row(battle, rule) for rule in HouseRule], gap=8, id="switches"),
            Row(buttons, gap=8),
        ]
        return Anchored(Panel(content, width=680, padding=(22, 16), gap=14, fill=Theme.PANEL[:3]))

    def _row(self, battle: Battle, rule: HouseRule) -> Widget:
        """One with no effect can still be set, as the rulebook or the map may yet change."""
        words, idle = house_words(rule), why_idle(battle, rule)
        on = battle.plays(rule)
        title = Label(words.title, "strong", Theme.MOVE if on else Theme.MUTED if idle else Theme.TEXT)
        lines = [
            Row([title, Label(idle, "small", Theme.EXTRA if on else Theme.FAINT) if idle else None], gap=10),
            Label(words.change, "small", Theme.MUTED, wrap=True),
        ]
        choice = Choice(OFF_ON, on, lambda wanted: self._switch({rule: wanted}), id=rule.value)
        return Row([Column(lines, gap=0, grow=1), choice], gap=12)
