"""Turns the marks of a sketch into tile layers."""

from collections import Counter
from random import Random

from game.content.generator.layers import Layer, Squares, rectangle
from game.content.generator.markings import dashes, street_paint
from game.content.generator.palette import palette
from game.content.generator.sketch import Mark, Sketch
from game.content.generator.themes import THEMES, MarkLook, size_of
from game.model.board import Terrain
from game.model.geometry import HEADINGS, Heading, Square

# From the bottom up. The topmost tile with a terrain decides, so the order matters to the rules too.
LAYERS = (
    *("Ground", "Yards and fields", "Roads", "Weathering", "Markings", "Rough and pits", "Litter"),
    *("Shadows", "Walls", "Cover", "Upper shadows", "Upper cliffs", "Roof clutter"),
)
LAYER_OF = {
    Terrain.ROUGH: "Rough and pits",
    Terrain.PIT: "Rough and pits",
    Terrain.WALL: "Walls",
    Terrain.COVER: "Cover",
}
LAYER_ABOVE = {Terrain.ROUGH: "Litter", Terrain.PIT: "Litter", Terrain.WALL: "Roof clutter"}
_FLOORS = (Mark.YARD, Mark.FIELD, Mark.GROUND)
_WEATHERED, _CLUTTERED_ROOF, _CLUTTERED_PIT, _CLUTTERED_GROUND = 0.09, 0.36, 0.3, 0.07


def painted(sketch: Sketch) -> dict[str, Layer]:
    """The layers that have anything on them, by name, from the bottom up."""
    painter = _Painter(sketch)
    painter.paint_floors()
    painter.paint_roads()
    painter.place_decals()
    painter.paint_features()
    painter.decorate()
    return {name: layer for name, layer in painter.layers.items() if layer.tiles}


class _Painter:
    def __init__(self, sketch: Sketch) -> None:
        self.sketch, self.theme = sketch, THEMES[sketch.tileset]
        width, height, random = len(sketch.rows[0]), len(sketch.rows), Random(sketch.seed)
        self.layers = {name: Layer(width, height, palette(sketch.tileset), random) for name in LAYERS}
        self.marks = {
            square: Mark(sketch.rows[square.y][square.x]) for square in rectangle(0, 0, width, height)
        }
        self.patches: dict[Mark, set[Square]] = {mark: set() for mark in Mark}
        for square, mark in self.marks.items():
            self.patches[mark].add(square)

    def paint_floors(self) -> None:
        self.layers["Ground"].fill([self.theme.ground], self.marks.keys())
        floors = {square: self._floor(square) for square in self.marks}
        for mark in (Mark.YARD, Mark.FIELD):
            patch = {square for square, floor in floors.items() if floor is mark}
            self.layers["Yards and fields"].brush(self.theme.looks[mark].brush, patch)

    def paint_roads(self) -> None:
        line = self.patches[Mark.CENTRE_LINE]
        bare = self.patches[Mark.ROAD] | line
        road = bare | {square for square in self.patches[Mark.BARRICADE] if self._is_among(square, bare)}
        self.layers["Roads"].brush(self.theme.highway if line else self.theme.looks[Mark.ROAD].brush, road)
        for name, square in street_paint(road) if self.theme.urban and not line else dashes(line):
            self.layers["Markings"].stamp(name, square)

    def place_decals(self) -> None:
        """A decal wholly on a mark that is drawn by pictures takes their place. Any other lies on top."""
        for name, x, y in self.sketch.decals:
            beneath = [self.marks.get(square) for square in rectangle(x, y, *size_of(name))]
            foot = beneath[-1]
            if foot is None or None in beneath:
                raise ValueError(f'The decal "{name}" at ({x}, {y}) runs off the map.')
            if self.theme.looks.get(foot, MarkLook()).pictures:
                layer = LAYER_OF[foot.terrain] if len(set(beneath)) == 1 else "Markings"
            else:
                layer = LAYER_ABOVE.get(foot.terrain, "Markings")
            self.layers[layer].stamp(name, Square(x, y))

    def paint_features(self) -> None:
        standing: set[Square] = set()
        for mark, look in self.theme.looks.items():
            if mark.terrain not in LAYER_OF:
                continue
            layer = self.layers[LAYER_OF[mark.terrain]]
            layer.fill(look.pictures, self.patches[mark])
            rest = self.patches[mark] - layer.tiles.keys()
            layer.brush(look.brush, rest, runs_off=not look.built)
            if mark.terrain is Terrain.WALL:
                standing |= rest  # pictures bring their own shadows
            if look.upper_tier:
                self._paint_upper_tier(look.upper_tier, rest)
        self.layers["Shadows"].shade(standing)

    def decorate(self) -> None:
        flat = self.patches[Mark.GROUND] | (self.patches[Mark.ROAD] if self.theme.urban else set())
        self.layers["Weathering"].scatter(self.theme.weathering, flat, _WEATHERED)
        for mark, look in self.theme.looks.items():
            self._clutter(look, mark.terrain, self.patches[mark] - self.layers["Markings"].tiles.keys())

    def _clutter(self, look: MarkLook, terrain: Terrain, patch: Squares) -> None:
        if terrain is Terrain.WALL and look.built:
            roof = {square for square in patch if square.step(Heading.S) in patch}
            self.layers["Roof clutter"].scatter(look.clutter, roof, _CLUTTERED_ROOF)
        elif terrain is Terrain.WALL:
            upper = self.layers["Upper cliffs"].tiles.keys()
            summit = (self._inside(patch) - upper) | self._inside(upper)
            self.layers["Roof clutter"].scatter(look.clutter, summit, _CLUTTERED_GROUND)
        elif terrain is Terrain.PIT:
            surface = {square for square in patch if square.step(Heading.N) in patch}
            self.layers["Litter"].scatter(look.clutter, surface, _CLUTTERED_PIT)
        else:
            self.layers["Litter"].scatter(look.clutter, patch, _CLUTTERED_GROUND)

    def _paint_upper_tier(self, brush: str, cliff: Squares) -> None:
        core = self._inside(self._inside(self._inside(cliff)))
        # Grown again from a core, so that no part of it is too thin to have a top.
        tier = {square for square in cliff if not core.isdisjoint(self._around(square))}
        self.layers["Upper shadows"].shade(tier)
        self.layers["Upper cliffs"].brush(brush, tier)

    def _floor(self, square: Square) -> Mark:
        """What lies on a square, or under whatever stands there: the commonest floor around it."""
        mark = self.marks[square]
        if mark in _FLOORS:
            return mark
        if self.theme.urban and mark.terrain is not Terrain.COVER and mark is not Mark.BLOCK:
            return Mark.GROUND
        around = Counter(self.marks[neighbour] for neighbour in self._around(square))
        return max(_FLOORS, key=around.__getitem__) if any(map(around.get, _FLOORS)) else Mark.GROUND

    def _is_among(self, square: Square, patch: Squares) -> bool:
        return sum(neighbour in patch for neighbour in self._around(square)) >= len(HEADINGS) // 2

    def _inside(self, patch: Squares) -> set[Square]:
        return {square for square in patch if all(neighbour in patch for neighbour in self._around(square))}

    def _around(self, square: Square) -> list[Square]:
        return [self.layers["Ground"].nearest(square.step(way)) for way in HEADINGS]
