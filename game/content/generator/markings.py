"""Which paint goes where on a road."""

from collections.abc import Iterator

from game.content.generator.layers import Squares
from game.model.geometry import Heading, Square

_WIDEST_STREET = 6
STREET_PAINT_REACH = _WIDEST_STREET + 1  # no square further off changes the paint on a street
# By the rows of a dash's neighbours to the west and the east, counted from its own.
_DASHES = {
    (0, 0): "east-west",
    (1, -1): "rising",
    (-1, 1): "falling",
    (0, -1): "level to rising",
    (0, 1): "level to falling",
    (1, 0): "rising to level",
    (-1, 0): "falling to level",
}
# For each way that a street may run: the heading across it, and the paint for its middle and its ends.
_STREETS = {
    Heading.E: (Heading.S, "centre line south", "centre line north", "crossing north-south"),
    Heading.S: (Heading.E, "centre line east", "centre line west", "crossing east-west"),
}


def dashes(line: Squares) -> Iterator[tuple[str, Square]]:
    """The dashes that follow a highway's centre line."""
    for square in sorted(line):
        west, east = (
            next((down for down in (0, -1, 1) if (square.x + across, square.y + down) in line), None)
            for across in (-1, 1)
        )
        if west is None and east is None:
            yield "dash north-south", square
            continue
        # Where the line ends, its last dash carries straight on.
        rows = (-(east or 0) if west is None else west, -(west or 0) if east is None else east)
        if way := _DASHES.get(rows):
            yield f"dash {way}", square


def street_paint(road: Squares) -> Iterator[tuple[str, Square]]:
    """A centre line down each street of even width, and a crossing where it meets a junction."""
    for along, (across, near_line, far_line, crossing) in _STREETS.items():
        for square in sorted(road):
            before, after = _run(road, square, across.turned(180)), _run(road, square, across)
            if _span(road, square, across) > _WIDEST_STREET or _span(road, square, along) <= _WIDEST_STREET:
                continue
            ends = (square.step(along), square.step(along.turned(180)))
            if any(end in road and _span(road, end, across) > _WIDEST_STREET for end in ends):
                yield crossing, square
            elif abs(after - before) == 1:
                yield near_line if after > before else far_line, square


def _run(road: Squares, square: Square, way: Heading) -> int:
    """How far the road goes on, as far as matters."""
    length = 0
    while length < _WIDEST_STREET and (square := square.step(way)) in road:
        length += 1
    return length


def _span(road: Squares, square: Square, way: Heading) -> int:
    return _run(road, square, way) + 1 + _run(road, square, way.turned(180))
