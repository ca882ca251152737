"""Where a tile's collision shapes lie. Only the box round them is kept: a square is barred or it isn't."""

import math
from contextlib import suppress
from xml.etree.ElementTree import Element

from game.content.tiled import attributes
from game.content.tiled.picture import Flips, Tile
from game.content.tiled.problems import FlawError
from game.content.tiled.shapes import Point, Square, corners, turn

Box = tuple[float, float, float, float]  # left, top, width and height

_FURTHEST = 8  # squares that one tile may block, each way from its own


def collision_box(tile: Element) -> str:
    """The box's left, top, right and bottom in the tile's pixels, as text for pytmx to carry."""
    points: list[Point] = []
    for shape in tile.iterfind("objectgroup/object"):
        with suppress(FlawError):  # they are another game's business, so a bad one is no reason to refuse
            points += _points(shape)
    if not points:
        return ""
    xs, ys = zip(*points, strict=True)
    return f"{min(xs)} {min(ys)} {max(xs)} {max(ys)}"


def _points(shape: Element) -> list[Point]:
    x, y, width, height, rotation = (
        attributes.number(shape, name) for name in ("x", "y", "width", "height", "rotation")
    )
    pairs = [pair.partition(",") for child in shape for pair in child.get("points", "").split()]
    outline = [(attributes.parse_number(a, "x"), attributes.parse_number(b, "y")) for a, _, b in pairs]
    if not outline and (width or height):
        outline = list(corners(0, 0, width, height))
    return [(x + across, y + down) for across, down in (turn(point, rotation) for point in outline)]


def placed_box(collision: str, tile: Tile, drawn: Box) -> Box:
    """A `collision_box`, once its tile is flipped and stretched to fill `drawn`."""
    *_, width, height = tile.sprite.area
    left, top, right, bottom = map(float, collision.split())
    (left, right), (top, bottom) = _flipped(
        _shares(left, right, width), _shares(top, bottom, height), tile.flips
    )
    x, y, across, down = drawn
    return x + left * across, y + top * down, (right - left) * across, (bottom - top) * down


def _shares(start: float, end: float, whole: int) -> Point:
    return min(max(start / whole, 0), 1), min(max(end / whole, 0), 1)


def _flipped(xs: Point, ys: Point, flips: Flips) -> tuple[Point, Point]:
    if flips.diagonal:
        xs, ys = ys, xs
    return (
        (1 - xs[1], 1 - xs[0]) if flips.horizontal else xs,
        (1 - ys[1], 1 - ys[0]) if flips.vertical else ys,
    )


def blocked_by(collision: str, tile: Tile, square_size: tuple[int, int]) -> tuple[Square, ...]:
    """The squares under a painted tile's collision shapes, counted from its own."""
    if not collision:
        return ()
    left, top, width, height = placed_box(collision, tile, tile.box)
    columns, rows = _span(left, width, square_size[0]), _span(top, height, square_size[1])
    return tuple((x, y) for y in rows for x in columns)


def _span(start: float, length: float, pitch: int) -> range:
    """The squares whose centres are in a stretch, or else the one under its middle."""
    first, stop = math.ceil(start / pitch - 0.5), math.ceil((start + length) / pitch - 0.5)
    if first >= stop:
        # A line along a tile's far edge is still that tile's.
        first = math.ceil((start + length / 2) / pitch) - 1 if start + length else 0
        stop = first + 1
    return range(max(first, -_FURTHEST), min(stop, _FURTHEST + 1))
