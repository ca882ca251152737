"""The panel in which one unit is edited."""

from collections.abc import Callable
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
from game.ui.common.page import grid, section
from game.ui.kit import Button, Choice, Row, Widget
from game.ui.screens.sandbox.card_picker import CardPicker
from game.ui.screens.sandbox.form import HIGH, FormRows, choice, cycle, line, switch
from game.ui.screens.sandbox.palette import UnitPalette
from game.ui.screens.sandbox.position_editor import PositionEditor

SIDES = {NEUTRAL: "None"} | {side: str(side) for side in range(1, MAX_SIDES + 1)}

_MODES = {mode: mode.capitalize() for mode in Mode}
_HEADINGS = {heading: heading.name for heading in Heading}
_CATEGORIES = {category: category_name(category) for category in Category}
_MOST_CARDS = 12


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
        self._form = FormRows(position.app, position.stage)

    @property
    def unit(self) -> Unit:
        return self.position.shown.units[self.number]

    def rows(self) -> list[Widget | None]:
        unit = self.unit
        name = self._form.field(
            "name", unit.name, lambda text: self._sheet("name", text) if text.strip() else None
        )
        name.grow = 1
        remove = partial(edits.removed, number=unit.id)
        restore = partial(edits.restored, number=unit.id)
        buttons = [
            Button("Give it the turn", partial(self.give_turn, unit.id), height=HIGH, id="give turn")
            if unit.fighting
            else Button(
                "Bring back",
                partial(self.position.edit, f"{unit.name} is back", restore),
                height=HIGH,
                id="bring back",
            ),
            Button(
                "Remove",
                partial(self.position.edit, f"{unit.name} is removed", remove),
                action="remove",
                height=HIGH,
                id="remove",
            ),
        ]
        top: list[Widget | None] = [
            Row([name, Button("Done", self.close, height=HIGH, id="done")]),
            *grid(buttons, 2, 4),
        ]
        return [*top, *self._state(unit), *self._stats(unit), *self._gear(unit)] if unit.fighting else top

    def _state(self, unit: Unit) -> list[Widget | None]:
        tiers, own = 1 if unit.is_prop else rulebook(self.position.shown).tiers, self._own
        sided, transforms = unit.sheet.kind not in edits.SIDELESS, unit.sheet.kind is Kind.CYBERTRONIAN
        return [
            choice("side", "Side", SIDES, unit.side, partial(own, "side")) if sided else None,
            Choice(_MODES, unit.mode, partial(own, "mode"), id="mode", height=HIGH) if transforms else None,
            switch("rolling", "Rolling", unit.rolling, partial(own, "rolling"))
            if unit.mode is Mode.SKATING
            else None,
            cycle("category", "Category", _CATEGORIES, unit.category, partial(own, "category"))
            if unit.mode is Mode.VEHICLE
            else None,
            cycle("heading", "Heading", _HEADINGS, unit.heading, partial(own, "heading")),
            switch("hidden", "Hidden", unit.hidden, partial(own, "hidden"))
            if unit.side or unit.sheet.kind is Kind.TRAP
            else None,
            switch("disguised", "Disguised", unit.guise is not None, self._disguise)
            if transforms and unit.side and unit.mode is Mode.VEHICLE
            else None,
            switch("patrol", "On patrol", unit.patrolling, partial(own, "patrolling")) if unit.side else None,
            self._form.number("hp", "HP", unit.hp, 1, unit.sheet.max_hp, partial(own, "hp")),
            self._form.number("wounds", "Wounds", unit.wounds, 0, tiers - 1, partial(own, "wounds"))
            if tiers > 1
            else None,
            self._form.number("spark", "Spark Points", unit.spark, 0, MAX_STAT, partial(own, "spark"))
            if sided
            else None,
        ]

    def _stats(self, unit: Unit) -> list[Widget]:
        sheet = unit.sheet
        rows: list[Widget] = [section("Sheet")]
        for stat in ("size", "rank", *STATS):
            least, most = int(stat in ("size", "rank", "endurance")), MAX_SIZE if stat == "size" else MAX_STAT
            rows.append(
                self._form.number(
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
        return self._form.number(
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
                cycle(
                    "form",
                    "Form",
                    forms,
                    sheet.form.name,
                    lambda name: self._sheet("form", self.palette.forms[name]),
                ),
                self._form.number(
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
            "Add a card", lambda: self.position.app.push(picker()), refusal=full, height=HIGH, id="add card"
        )
        return [*rows, section("Cards"), *(self._card(*held) for held in enumerate(sheet.cards)), add]

    def _card(self, index: int, card: Card) -> Widget:
        cards = self.unit.sheet.cards
        drop = partial(self._sheet, "cards", cards[:index] + cards[index + 1 :])
        return line(card.name, Button("Drop", drop, height=HIGH, id=f"drop {card.id}"))

    def _disguise(self, wanted: bool) -> None:
        self._edit(edits.disguised, "wanted", wanted)

    def _own(self, field: str, value: object) -> None:
        self._edit(edits.changed, field, value)

    def _sheet(self, field: str, value: object) -> None:
        self._edit(edits.with_sheet, field, value)

    def _edit(self, change: Callable[..., Any], field: str, value: object) -> None:
        edit = partial(change, number=self.number, **{field: value})
        self.position.edit(f"{self.unit.name} is edited", edit, (self.number, field))
