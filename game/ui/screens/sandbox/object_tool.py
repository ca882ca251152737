"""Placing and moving a scenario's objects: areas, sites, devices and arrivals."""

from functools import partial
from typing import NamedTuple

import pygame

from game.content.generator.layers import rectangle
from game.model.battle import Battle, Objective
from game.model.geometry import Square
from game.play.editor.draft import AREAS, MapThing, box_around
from game.play.sandbox import designing
from game.ui.board.pen import Pen
from game.ui.common.page import grid
from game.ui.kit import Colour, Size, Theme, Widget
from game.ui.screens.sandbox.form import aside
from game.ui.screens.sandbox.object_editor import ObjectEditor
from game.ui.screens.sandbox.palette import UnitPalette
from game.ui.screens.sandbox.position_editor import PositionEditor
from game.ui.screens.sandbox.tool import Tool, palette_tile

SELECT = "select"


class _Kind(NamedTuple):
    label: str
    symbol: str
    about: str


_KINDS = {
    SELECT: _Kind("Select", "search", "Pick an object, to change or move it."),
    "zone": _Kind("Zone", "flag", "An area to hold or control."),
    "deploy": _Kind(
        "Deploy", "person", "Where a squad starts. With no units, a side gets a stock squad here."
    ),
    "exit": _Kind("Exit", "exit", "An area to escape by."),
    "drop": _Kind("Drop", "drop", "A square where salvage may land."),
    "core": _Kind("Core", "core", "A square where a core may land, for haul."),
    "home": _Kind("Home", "home", "An area to bring cores to."),
    "reinforcement": _Kind("Arrival", "arrival", "A square where a reinforcement arrives."),
    "door": _Kind("Door", "lock", "An area that is wall until a terminal opens it."),
    "terminal": _Kind("Terminal", "hack", "Something to hack: for doors, turrets, secrets or the win."),
    "trap": _Kind("Trap", "warning", "Hidden, and hurts the first enemy that would step on it."),
    "pickup": _Kind("Pick-up", "special", "A card lying on a square."),
    "shielded": _Kind("No radio", "jam", "An area that no radio reaches."),
}
_AT_FIRST = {"reinforcement": {"rounds": "3"}, "pickup": {"card": "arc-bolt"}}
_SIDED = ("deploy", "home", "reinforcement")


class ObjectTool(Tool):
    """It places objects of `kind`, and picks up those of that kind that are there already."""

    designs = True

    def __init__(self, position: PositionEditor, palette: UnitPalette) -> None:
        super().__init__(position)
        self.kind = "zone"
        self._editor = ObjectEditor(position, palette)
        self._selected: int | None = None
        self._from: Square | None = None
        self._lifted: MapThing | None = None

    @property
    def selected(self) -> MapThing | None:
        things = designing.fixtures(self.position.sandbox)
        return next((thing for thing in things if thing.id == self._selected), None)

    @property
    def advice(self) -> str:
        if self.kind == SELECT:
            return "Click an object to edit it, or drag it."
        verb = "Drag from corner to corner" if self.kind in AREAS else "Click a square"
        return f"{verb} to place one. Click one to edit it, or drag it."

    def select(self, id: int) -> None:
        self.kind, self._selected = SELECT, id

    def panel(self, pointed: Square | None) -> list[Widget | None]:
        thing = self.selected
        return [
            *grid([self._choice(kind) for kind in _KINDS], 4, 3),
            aside(_KINDS[thing.kind if thing else self.kind].about),
            *(self._editor.rows(thing) if thing else ()),
        ]

    def grips(self, square: Square) -> bool:
        return self.kind != SELECT or bool(self._on(square))

    def press(self, square: Square) -> None:
        there = self._on(square)
        self._from = square
        self._lifted = next((thing for thing in there if thing.id == self._selected), next(iter(there), None))

    def release(self, square: Square) -> None:
        start, lifted, self._from, self._lifted = self._from, self._lifted, None, None
        if start is None:
            return
        if lifted is not None and start != square:
            self._selected, moved = lifted.id, lifted.shifted(square.x - start.x, square.y - start.y)
            self.position.design(partial(designing.change_thing, thing=moved))
        elif lifted is not None:
            there = self._on(square)  # each click takes the next of those that share the square
            self._selected = there[(there.index(lifted) + (lifted.id == self._selected)) % len(there)].id
        elif self.kind == SELECT:
            self._selected = None
        else:
            self._place(self._covered(start, square))

    def cancel(self) -> bool:
        held = self.selected is not None or self._from is not None
        self._selected = self._from = self._lifted = None
        return held

    def draw(self, pen: Pen, pointed: Square | None) -> None:
        if pointed is not None and self._from is not None:
            across, down = pointed.x - self._from.x, pointed.y - self._from.y
            lifted = self._lifted
            squares = lifted.shifted(across, down).squares if lifted else self._covered(self._from, pointed)
            pen.fill(squares, Theme.EXTRA)
            pen.outline(frozenset(squares), Theme.EXTRA, dashed=True)
        elif thing := self.selected:
            pen.outline(frozenset(thing.squares), Theme.EXTRA, share=0.07)

    def _on(self, square: Square) -> list[MapThing]:
        things = designing.fixtures(self.position.sandbox)
        return [thing for thing in things if square in thing.squares and self.kind in (SELECT, thing.kind)]

    def _covered(self, start: Square, end: Square) -> list[Square]:
        return rectangle(*box_around([start, end])) if self.kind in AREAS else [end]

    def _place(self, squares: list[Square]) -> None:
        """Sides 1 and 2 take turns, since most maps want one for each."""
        draft, values = self.position.sandbox.draft, dict(_AT_FIRST.get(self.kind, {}))
        if self.kind in _SIDED:
            sides = [thing.get("side") or "1" for thing in draft.things if thing.kind == self.kind]
            values["side"] = min("12", key=sides.count)
        if self.kind == "reinforcement" and 2 * squares[0].x >= self.position.shown.board.width:
            values["heading"] = "W"
        goals = {side.objective for side in self.position.shown.sides.values()}
        if self.kind == "terminal" and Objective.HACK in goals:
            values["goal"] = "true"
        if self.position.design(
            partial(designing.add_thing, kind=self.kind, squares=squares, properties=values)
        ):
            self._selected = draft.next_id

    def _choice(self, kind: str) -> Widget:
        def picture(size: Size) -> pygame.Surface:
            return self.position.app.icons.glyph(_KINDS[kind].symbol, size[1], Theme.TEXT)

        def choose() -> None:
            self.cancel()
            self.kind = kind

        words = _KINDS[kind]
        return palette_tile(
            kind, words.label, picture, choose, selected=kind == self.kind, hint=words.about, high=22
        )


def draw_unseen(pen: Pen, battle: Battle, things: tuple[MapThing, ...]) -> None:
    """The objects that a battle's board doesn't show, or doesn't yet."""
    shown = {*battle.scoring.sites, *battle.shielded, *(door.square for door in battle.doors)}
    shown.update(*(zone.squares for zone in battle.scoring.zones), (each.square for each in battle.pickups))
    shown.update(*(side.squares for side in battle.sides.values()))
    for thing in things:
        always = thing.kind in ("deploy", "reinforcement")
        if thing.squares and (always or not shown.issuperset(thing.squares)):
            colour, side = _colour(thing), thing.get("side")
            pen.fill(thing.squares, colour)
            pen.outline(frozenset(thing.squares), colour, dashed=True, share=0.05)
            if thing.kind in AREAS:
                label = f"Side {side or 1} deploys" if thing.kind == "deploy" else thing.name or thing.kind
                left, top, width, _ = box_around(thing.squares)
                pen.pill(label, (left + (width - 1) / 2, top - 0.15), colour)
            else:
                pen.pill(_KINDS[thing.kind].label, thing.squares[0], colour)


def _colour(thing: MapThing) -> Colour:
    by_side = {str(side): colour for side, colour in enumerate(Theme.SIDES_LIGHT)}
    return by_side.get(thing.get("side"), by_side["1"] if thing.kind == "deploy" else Theme.TEXT)
