"""The panel in which one unit is edited."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from msgspec.structs import replace

from game.model.battle import MAX_SIDES
from game.model.card import Card
from game.model.geometry import Heading
from game.model.sheet import MAX_HP, MAX_SIZE, MAX_STAT, STATS, Kind
from game.model.unit import NEUTRAL, Category, Mode, Unit
from game.play.sandbox import edits
from game.rules.rulebooks import rulebook
from game.text.words import category_name
from game.ui.common.page import OFF_ON, grid, section
from game.ui.kit import Button, Choice, Label, Row, TextField, Theme, Widget
from game.ui.screens.sandbox.card_picker import CardPicker
from game.ui.screens.sandbox.palette import UnitPalette
from game.ui.screens.sandbox.position_editor import PositionEditor

SIDES = {NEUTRAL: "None"} | {side: str(side) for side in range(1, MAX_SIDES + 1)}

_MODES = {mode: mode.capitalize() for mode in Mode}
_HEADINGS = {heading: heading.name for heading in Heading}
_CATEGORIES = {category: category_name(category) for category in Category}
_MOST_CARDS = 12
_HIGH = 28


class UnitEditor:
    def __init__(
        self,
        position: PositionEditor,
        palette: UnitPalette,
        number: int,
        close: Callable[[], object],
        give_turn: Callable[[int], object],
    ) -> None:
        self.position, self.palette, self.number = position, palette, number
        self.close, self.give_turn = close, give_turn
        self._draft = ("", "")  # a field's id, and what is typed in it so far

    @property
    def unit(self) -> Unit:
        return self.position.shown.units[self.number]

    def rows(self) -> list[Widget | None]:
        unit = self.unit
        name = self._field(
            "name", unit.name, lambda text: self._sheet("name", text) if text.strip() else None
        )
        name.grow = 1
        remove = partial(edits.removed, number=unit.id)
        restore = partial(edits.restored, number=unit.id)
        buttons = [
            Button("Give it the turn", partial(self.give_turn, unit.id), height=_HIGH, id="give turn")
            if unit.fighting
            else Button(
                "Bring back",
                partial(self.position.edit, f"{unit.name} is back", restore),
                height=_HIGH,
                id="bring back",
            ),
            Button(
                "Remove",
                partial(self.position.edit, f"{unit.name} is removed", remove),
                action="remove",
                height=_HIGH,
                id="remove",
            ),
        ]
        top: list[Widget | None] = [
            Row([name, Button("Done", self.close, height=_HIGH, id="done")]),
            *grid(buttons, 2, 4),
        ]
        return [*top, *self._state(unit), *self._stats(unit), *self._gear(unit)] if unit.fighting else top

    def _state(self, unit: Unit) -> list[Widget | None]:
        tiers, own = 1 if unit.is_prop else rulebook(self.position.shown).tiers, self._own
        sided, transforms = unit.sheet.kind not in edits.SIDELESS, unit.sheet.kind is Kind.CYBERTRONIAN
        return [
            self._choice("side", "Side", SIDES, unit.side, partial(own, "side")) if sided else None,
            Choice(_MODES, unit.mode, partial(own, "mode"), id="mode", height=_HIGH) if transforms else None,
            self._choice("rolling", "Rolling", OFF_ON, unit.rolling, partial(own, "rolling"))
            if unit.mode is Mode.SKATING
            else None,
            self._cycle("category", "Category", _CATEGORIES, unit.category, partial(own, "category"))
            if unit.mode is Mode.VEHICLE
            else None,
            self._cycle("heading", "Heading", _HEADINGS, unit.heading, partial(own, "heading")),
            self._choice("hidden", "Hidden", OFF_ON, unit.hidden, partial(own, "hidden"))
            if unit.side or unit.sheet.kind is Kind.TRAP
            else None,
            self._number("hp", "HP", unit.hp, 1, unit.sheet.max_hp, partial(own, "hp")),
            self._number("wounds", "Wounds", unit.wounds, 0, tiers - 1, partial(own, "wounds"))
            if tiers > 1
            else None,
            self._number("spark", "Spark Points", unit.spark, 0, MAX_STAT, partial(own, "spark"))
            if sided
            else None,
        ]

    def _stats(self, unit: Unit) -> list[Widget]:
        sheet = unit.sheet
        rows: list[Widget] = [section("Sheet")]
        for stat in ("size", "rank", *STATS):
            least, most = int(stat in ("size", "rank", "endurance")), MAX_SIZE if stat == "size" else MAX_STAT
            rows.append(
                self._number(
                    stat, stat.capitalize(), sheet.stat(stat), least, most, partial(self._sheet, stat)
                )
            )
        rows += [section("Derived, unless stated")]
        for stat in ("power", "technique", "special"):
            rows.append(self._derived(stat.capitalize(), f"stated_{stat}", sheet.stat(stat), 0, MAX_STAT))
        return [*rows, self._derived("Full HP", "stated_hp", sheet.max_hp, 1, MAX_HP)]

    def _derived(self, name: str, field: str, value: int, least: int, most: int) -> Widget:
        """Bringing it back to what the stats give lets it follow them again."""
        plain = replace(self.unit.sheet, **{field: None})
        usual = plain.stat("max_hp" if field == "stated_hp" else field.removeprefix("stated_"))
        label = name if value == usual else f"{name} (was {usual})"
        return self._number(
            field,
            name,
            value,
            least,
            most,
            lambda new: self._sheet(field, None if new == usual else new),
            label,
        )

    def _gear(self, unit: Unit) -> list[Widget]:
        sheet, rows = unit.sheet, list[Widget]()
        if sheet.kind in (Kind.CYBERTRONIAN, Kind.VEHICLE):
            forms = {name: name.capitalize() for name in self.palette.forms}
            rows += [
                section("Form"),
                self._cycle(
                    "form",
                    "Form",
                    forms,
                    sheet.form.name,
                    lambda name: self._sheet("form", self.palette.forms[name]),
                ),
                self._number(
                    "form speed",
                    "Form Speed",
                    sheet.form.speed,
                    0,
                    MAX_STAT,
                    lambda speed: self._sheet("form", replace(self.unit.sheet.form, speed=speed)),
                ),
            ]
        if unit.is_prop:
            return rows
        full = f"{_MOST_CARDS} cards are the most." if len(sheet.cards) >= _MOST_CARDS else None
        picker = partial(
            CardPicker, self.palette.cards.values(), lambda card: self._sheet("cards", (*sheet.cards, card))
        )
        add = Button(
            "Add a card", lambda: self.position.app.push(picker()), refusal=full, height=_HIGH, id="add card"
        )
        return [*rows, section("Cards"), *(self._card(*held) for held in enumerate(sheet.cards)), add]

    def _card(self, index: int, card: Card) -> Widget:
        cards = self.unit.sheet.cards
        drop = partial(self._sheet, "cards", cards[:index] + cards[index + 1 :])
        return _line(card.name, Button("Drop", drop, height=_HIGH, id=f"drop {card.id}"))

    def _own(self, field: str, value: object) -> None:
        self._edit(edits.changed, field, value)

    def _sheet(self, field: str, value: object) -> None:
        self._edit(edits.with_sheet, field, value)

    def _edit(self, change: Callable[..., Any], field: str, value: object) -> None:
        edit = partial(change, number=self.number, **{field: value})
        self.position.edit(f"{self.unit.name} is edited", edit, (self.number, field))

    def _choice(
        self, id: str, name: str, options: Mapping[Any, str], value: object, change: Callable[[Any], object]
    ) -> Widget:
        return _line(name, Choice(options, value, change, id=id, height=_HIGH))

    def _cycle(
        self, id: str, name: str, options: Mapping[Any, str], value: object, change: Callable[[Any], object]
    ) -> Widget:
        values = list(options)
        index = values.index(value) if value in values else 0
        shown = Label(options.get(value, str(value)), "strong", align="centre", width=76, ellipsis=True)
        return _stepper(id, name, shown, lambda step: change(values[(index + step) % len(values)]))

    def _number(
        self,
        id: str,
        name: str,
        value: int,
        least: int,
        most: int,
        change: Callable[[int], object],
        label: str = "",
    ) -> Widget:
        def offer(number: int) -> None:
            if least <= number <= most:
                change(number)
            else:
                self.position.app.toast(f"{name} goes from {least} to {most}.")

        field = self._field(id, str(value), lambda text: offer(int(text)) if text.isdecimal() else None)
        field.width, field.max_length = 76, len(str(MAX_HP))
        return _stepper(id, label or name, field, lambda step: offer(value + step))

    def _field(self, id: str, text: str, change: Callable[[str], object]) -> TextField:
        """It shows what is typed while it has the focus, even if that is not yet a value."""
        if self._draft[0] == id and self.position.stage.context.focused != id:
            self._draft = ("", "")

        def typed(text: str) -> None:
            self._draft = id, text
            change(text)

        return TextField(
            self._draft[1] if self._draft[0] == id else text, typed, max_length=40, id=id, height=_HIGH
        )


def _line(name: str, *controls: Widget) -> Widget:
    return Row([Label(name, colour=Theme.MUTED, grow=1, ellipsis=True), *controls], gap=3)


def _stepper(id: str, label: str, shown: Widget, step: Callable[[int], object]) -> Widget:
    less, more = (
        Button(sign, partial(step, by), width=_HIGH, height=_HIGH, id=f"{id} {word}")
        for sign, by, word in (("−", -1, "down"), ("+", 1, "up"))
    )
    return _line(label, less, shown, more)
