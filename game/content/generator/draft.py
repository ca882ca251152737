"""Ground that a generator is laying out."""

from collections.abc import Iterable
from random import Random

from game.content.generator.layers import rectangle
from game.content.generator.sketch import Mark, Value
from game.content.generator.themes import MapTheme
from game.content.regions import Regions
from game.model.board import Board
from game.model.geometry import Square

_FIRST_WORDS = (
    *("Broken", "Copper", "Cobalt", "Dead Volt", "Flywheel", "Gasket", "Hollow", "Iron"),
    *("Last Light", "Lodestone", "Piston", "Rivet", "Shrapnel", "Solder", "Static", "Tungsten"),
)
_TRIES = 60


class Draft:
    """If it is `mirrored`, whatever is drawn is also drawn half a turn away, so that both ends are alike."""

    def __init__(self, width: int, height: int, random: Random, *, mirrored: bool) -> None:
        self.width, self.height, self.random, self._mirrored = width, height, random, mirrored
        self.marks = dict.fromkeys(rectangle(0, 0, width, height), Mark.GROUND)
        self._kept: set[Square] = set()

    @property
    def rows(self) -> list[str]:
        return ["".join(self.marks[Square(x, y)] for x in range(self.width)) for y in range(self.height)]

    def opposite(self, square: Square) -> Square:
        return Square(self.width - 1 - square.x, self.height - 1 - square.y)

    def draw(self, mark: Mark, squares: Iterable[Square], twin: Mark | None = None) -> None:
        """`twin` is another look for the same terrain, for the far end."""
        squares = [square for square in squares if square in self.marks]
        self.marks.update(dict.fromkeys(self._images(squares), twin or mark) | dict.fromkeys(squares, mark))

    def keep_clear(self, squares: Iterable[Square]) -> None:
        squares = list(squares)
        self._kept.update(squares, self._images(squares))

    def is_free(self, square: Square) -> bool:
        return self.marks.get(square) in (Mark.GROUND, Mark.YARD, Mark.FIELD) and square not in self._kept

    def site(self, width: int, height: int, corners: list[Square], gap: int = 1) -> list[Square]:
        """A free rectangle at one of these corners, `gap` squares clear of walls and pits, or nothing."""
        for corner in self.random.sample(corners, min(_TRIES, len(corners))):
            squares = rectangle(*corner, width, height)
            around = rectangle(corner.x - gap, corner.y - gap, width + 2 * gap, height + 2 * gap)
            crowded = any(self.marks.get(square, Mark.GROUND).terrain.barred for square in around)
            meets_itself = self._mirrored and not set(around).isdisjoint(map(self.opposite, squares))
            if all(map(self.is_free, squares)) and not crowded and not meets_itself:
                return squares
        return []

    def ragged(self, squares: list[Square]) -> list[Square]:
        """A rectangle with some of its corners worn off, if it is large enough to spare them."""
        if len(squares) < 9:
            return squares
        first, last = squares[0], squares[-1]
        worn = self.random.sample([first, last, Square(first.x, last.y), Square(last.x, first.y)], 2)
        return [square for square in squares if square not in worn]

    def wander(self, length: int, least: int, most: int) -> list[int]:
        """Numbers that drift up and down in runs, such as the depth of a cliff along an edge."""
        values: list[int] = []
        value = self.random.randint(least, most)
        while len(values) < length:
            values += [value] * self.random.randint(2, 4)
            value = min(most, max(least, value + self.random.choice((-1, 1))))
        return values[:length]

    def fill_pockets(self) -> None:
        """Wall up whatever can't be reached from the main stretch of ground."""
        regions = Regions(Board(tuple("".join(Mark(mark).terrain for mark in row) for row in self.rows)))
        reached = (0, regions.largest())
        self.draw(Mark.WALL, [square for square in self.marks if regions.of(square) not in reached])

    def _images(self, squares: list[Square]) -> list[Square]:
        return [self.opposite(square) for square in squares if self._mirrored]


def highway(line: list[Square], verge: int) -> list[Square]:
    """The squares of a road that reaches this far to each side of its centre line."""
    return [
        square for x, y in line for square in rectangle(x - verge, y - verge, 2 * verge + 1, 2 * verge + 1)
    ]


def billing(theme: MapTheme, random: Random, description: str) -> dict[str, Value]:
    """The map properties that tell the player what this is."""
    return {
        "title": f"{random.choice(_FIRST_WORDS)} {random.choice(theme.places)}",
        "description": description,
        "side1_name": "Dawn Guard",
        "side2_name": "Ash Legion",
    }
