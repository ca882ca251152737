"""A part of a board on paper: its ground, its grid, and the places that are played for."""

import math
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import NamedTuple, Self

from reportlab.lib.colors import Color

from game.model.battle import Battle, Objective
from game.model.board import Board, Terrain
from game.model.geometry import Square
from game.printing.fonts import Font
from game.printing.plotter import Box, Place, Plotter, faded
from game.printing.requests import Artist
from game.printing.style import BLACK, WHITE, PrintStyle
from game.printing.symbols import draw_sign, has_sign
from game.text.landmarks import Feature, drop_feature, middle

_DOTS_AN_INCH = 112
_LARGE = 34  # points: a square of this size has room for its coordinates
_SMALLEST_SIGN = 6.5
_GOALS = {Objective.HOLD: "Zone", Objective.ESCAPE: "Exit", Objective.HAUL: "Home"}


class MarkedArea(NamedTuple):
    name: str
    squares: frozenset[Square]
    colour: Color


def marked_areas(battle: Battle, style: PrintStyle) -> Iterator[MarkedArea]:
    """What every player knows to be there, for the whole battle."""
    goals: dict[tuple[str, tuple[Square, ...]], list[int]] = {}
    for side in battle.sides.values():
        if side.squares and side.objective in _GOALS:
            goals.setdefault((_GOALS[side.objective], side.squares), []).append(side.number)
    for (name, squares), (first, *others) in goals.items():
        if others or len(goals) == 1:
            yield MarkedArea(name, frozenset(squares), style.goal)
        else:
            own = f"{name}: {battle.sides[first].name}"
            yield MarkedArea(own, frozenset(squares), style.side(battle.colour(first)))
    for zone in battle.scoring.zones:
        yield MarkedArea(zone.name, zone.area, style.goal)
    site = "Core" if drop_feature(battle) is Feature.CORE else "Drop"
    for number, square in enumerate(battle.scoring.sites, 1):
        yield MarkedArea(f"{site} {number}", frozenset({square}), style.goal)
    if battle.shielded:
        yield MarkedArea("No radio", frozenset(battle.shielded), style.muted)
    doorways: list[frozenset[Square]] = []
    for square in (door.square for door in battle.doors):
        joined = [way for way in doorways if any(square.distance(other) <= 1 for other in way)]
        doorways = [*(way for way in doorways if way not in joined), frozenset({square}).union(*joined)]
    yield from (MarkedArea("Door", way, style.warning) for way in doorways)


def square_name(square: Square) -> str:
    return f"{square.x},{square.y}"


@dataclass(frozen=True)
class BoardPlan:
    """`window` is the part to draw, in squares, and `side` a square's size. No `artist` means line art."""

    battle: Battle
    window: Box
    side: float
    artist: Artist | None = None

    @classmethod
    def of_one_square(cls, terrain: Terrain, side: float) -> Self:
        return cls(Battle("", Board((terrain.value,)), {}, {}), (0, 0, 1, 1), side)

    @property
    def size(self) -> tuple[float, float]:
        return self.window[2] * self.side, self.window[3] * self.side

    def corner(self, x: float, y: float) -> Place:
        return (x - self.window[0]) * self.side, (y - self.window[1]) * self.side

    def centre(self, square: Square) -> Place:
        return self.corner(square.x + 0.5, square.y + 0.5)

    def box(self, square: Square) -> Box:
        return *self.corner(*square), self.side, self.side

    def draw(self, plotter: Plotter, *, to_play_on: bool = False) -> None:
        painted = self.artist is not None and not plotter.style.low_ink
        with plotter.clipped((0, 0, *self.size)):
            if painted:
                self._paint(plotter)
            self._ground(plotter, painted, to_play_on)
            for area in marked_areas(self.battle, plotter.style):
                self._area(plotter, area)
            if to_play_on and self.side >= _LARGE:
                self._coordinates(plotter, painted)
        plotter.rect((0, 0, *self.size), line=plotter.style.ink, width=0.6)

    def draw_rulers(self, plotter: Plotter, size: float = 6.5) -> None:
        """x along the top and y down the left, as often as there is room for."""
        every = next(step for step in (1, 2, 5, 10, 20, 50, 100) if step * self.side >= 1.5 * size)
        (columns, rows), (width, height), muted = self._ranges(), self.size, plotter.style.muted
        for x in columns:
            if x % every == 0 and (across := self.centre(Square(x, 0))[0]) < width:
                plotter.text((across, -0.8 * size), str(x), size, Font.STRONG, muted, "centre")
        for y in rows:
            if y % every == 0 and (down := self.centre(Square(0, y))[1]) < height:
                plotter.text((-0.4 * size, down), str(y), size, Font.STRONG, muted, "right")

    def outline(self, squares: Collection[Square]) -> list[list[Place]]:
        edges = (((0, -1), 0, 0, 1, 0), ((0, 1), 0, 1, 1, 1), ((-1, 0), 0, 0, 0, 1), ((1, 0), 1, 0, 1, 1))
        columns, rows = self._ranges(1)
        return [
            [self.corner(x + x0, y + y0), self.corner(x + x1, y + y1)]
            for x, y in sorted(squares)
            if x in columns and y in rows
            for (dx, dy), x0, y0, x1, y1 in edges
            if (x + dx, y + dy) not in squares
        ]

    def _ranges(self, beyond: int = 0) -> tuple[range, range]:
        (left, top, width, height), board = self.window, self.battle.board
        return (
            range(max(0, int(left) - beyond), min(board.width, math.ceil(left + width) + beyond)),
            range(max(0, int(top) - beyond), min(board.height, math.ceil(top + height) + beyond)),
        )

    def _paint(self, plotter: Plotter) -> None:
        assert self.artist is not None
        # A small plan is looked at more closely than a table is.
        square = math.ceil(self.side / 72 * _DOTS_AN_INCH * (1 if self.side >= _LARGE else 1.5))
        left, top, width, height = (round(length * square) for length in self.window)
        plotter.image(self.artist.ground((left, top, width, height), square), (0, 0, *self.size))

    def _ground(self, plotter: Plotter, painted: bool, signed: bool) -> None:
        style, side, (columns, rows) = plotter.style, self.side, self._ranges(2)
        found: dict[Terrain, set[Square]] = {}
        for square in (Square(x, y) for y in rows for x in columns):
            found.setdefault(self.battle.board.terrain(square), set()).add(square)
        for terrain, squares in found.items() if not painted else ():
            if terrain.solid:
                self._hatch(plotter, squares)
        self._grid(plotter, painted)
        for terrain, squares in found.items():
            if terrain.barred:
                if painted:
                    plotter.lines(self.outline(squares), faded(WHITE, 0.85), side / 13)
                plotter.lines(self.outline(squares), style.ink, side / (22 if painted else 16))
            elif terrain.traffic and not painted:
                for square in sorted(squares):
                    plotter.circle(self.centre(square), max(0.55, side / 45), style.muted)
            for x, y in sorted(squares) if has_sign(terrain) and side >= 4 else ():
                if not painted:
                    draw_sign(plotter, terrain, self.centre(Square(x, y)), 0.62 * side, plate=False)
                elif signed:
                    size = max(0.22 * side, _SMALLEST_SIGN)
                    right, bottom = self.corner(x + 1, y + 1)
                    draw_sign(plotter, terrain, (right - 0.7 * size, bottom - 0.7 * size), size, plate=True)

    def _hatch(self, plotter: Plotter, squares: Collection[Square]) -> None:
        (width, height), gap = self.size, max(3, self.side / 5)
        start = -((self.window[0] + self.window[1]) * self.side % gap)  # so that it runs on across pages
        offsets = (start + gap * count for count in range(int((width + height) / gap) + 2))
        with plotter.clipped(*map(self.box, sorted(squares))):
            plotter.rect((0, 0, width, height), plotter.style.wash(plotter.style.ink, 0.16))
            plotter.lines([[(at, 0), (at - height, height)] for at in offsets], plotter.style.ink, 0.4)

    def _grid(self, plotter: Plotter, painted: bool) -> None:
        (columns, rows), (width, height) = self._ranges(), self.size
        across, down = [self.corner(x, 0)[0] for x in columns], [self.corner(0, y)[1] for y in rows]
        lines = [*([(x, 0), (x, height)] for x in across), *([(0, y), (width, y)] for y in down)]
        if painted:  # a light line and a dark one, so that one of them shows on any ground
            plotter.lines(lines, faded(WHITE, 0.4), self.side / 48)
            plotter.lines(lines, faded(BLACK, 0.65), self.side / 130)
        else:
            # Black dots stand in for grey, so that a small grid doesn't drown what is on it.
            dash = (0.5, 1.3) if plotter.style.low_ink and self.side < _LARGE else ()
            plotter.lines(lines, plotter.style.faint, min(0.45, self.side / 40), dash)

    def _area(self, plotter: Plotter, area: MarkedArea) -> None:
        side, edges = self.side, self.outline(area.squares)
        plotter.lines(edges, WHITE, side / 8)
        plotter.lines(edges, area.colour, side / 14, (side / 4, side / 12))
        (columns, rows), at = self._ranges(3), middle(area.squares)
        if at.x in columns and at.y in rows:
            size, (x, y), (width, _) = min(11, max(5.5, side / 6)), self.centre(at), self.size
            if self.side < _LARGE:  # on a plan, a name at the edge must not be cut off
                inset = size * (0.28 * min(len(area.name), 24) + 0.6)
                x = min(max(x, inset), width - inset)
            plotter.tag((x, y), area.name, size, area.colour, 13 * size)

    def _coordinates(self, plotter: Plotter, painted: bool) -> None:
        (columns, rows), size = self._ranges(), min(7, max(5, self.side / 11))
        squares = (Square(x, y) for y in rows for x in columns)
        names = {
            self.corner(square.x + 0.07, square.y + 0.06): square_name(square)
            for square in squares
            if not self.battle.board.terrain(square).solid
        }
        if painted:
            plates = [(x - size / 4, y, size * (len(name) / 2 + 0.2), size) for (x, y), name in names.items()]
            plotter.fill(plates, faded(WHITE, 0.6))
        plotter.numbers({(x, y + size / 2): name for (x, y), name in names.items()}, size)


def whole(battle: Battle, width: float, height: float, artist: Artist | None = None) -> BoardPlan:
    """The whole board, as large as fits."""
    board = battle.board
    side = min(width / board.width, height / board.height, _LARGE - 1)
    return BoardPlan(battle, (0, 0, board.width, board.height), side, artist)


def terrains_of(board: Board) -> list[Terrain]:
    return [terrain for terrain in Terrain if any(terrain in row for row in board.rows)]
