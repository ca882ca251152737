"""Finding the walls of a map that names no terrain, by the conventions that other games follow."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from game.content.fields import truth
from game.content.regions import Regions
from game.content.terrain import ShapeAllowance, paint
from game.content.tiled import TiledMap
from game.content.tiled.layers import LayerTags, PaintedLayer, TileTags
from game.content.tiled.shapes import Square
from game.model.board import Board, Terrain

Mask = NDArray[np.bool_]

ALL_OPEN = (
    "The map names no terrain, so it is all open ground. For walls, paint them in the sandbox, "
    "or give a layer, tile or shape the property terrain = wall in Tiled."
)
_OVERRULE = "To overrule that, paint terrain in the sandbox, or give any layer or tile a terrain in Tiled."

_WALL_NAME = re.compile(
    r"(tiles?|objects?|map)?(collisions?|collidables?|colliders?|walls?|solids?|obstacles?)(tiles?|objects?|map)?(layer)?"
)
_FLAGS = ("collides", "solid", "collide", "collidable", "collision")
_SHAPES, _UNPAINTED = "tiles with collision shapes", "unpainted squares"
_MOST_CLUES = 16  # each is tried on the whole board
_MOST_LISTED = 4
_ROOM = 2  # the fewest squares that make a battle


class Guess(NamedTuple):
    walls: Mask
    notice: str


def guess_walls(
    tiled: TiledMap, own_kinds: Collection[str], occupied: Collection[Square], warnings: list[str]
) -> Guess:
    """A clue that would leave no room is passed over. `occupied` has the squares of the map's own pieces."""
    walls, used = np.zeros((tiled.height, tiled.width), bool), []
    for clue, marked in _Clues(tiled, own_kinds, warnings).found.items():
        if marked.any() and _largest_open(walls | marked).sum() >= _ROOM:
            walls |= marked
            used.append(clue)
    void = _unpainted(tiled) & ~walls
    is_partly_painted = void.any() and not void.all()
    if is_partly_painted and not any(void[y, x] for x, y in occupied) and _is_floor(walls | void, void):
        walls |= void
        used.append(_UNPAINTED)
    paint(walls, occupied, False)
    if not walls.any():
        return Guess(walls, ALL_OPEN)
    if len(used) > _MOST_LISTED:
        used[_MOST_LISTED - 1 :] = [f"{len(used) - _MOST_LISTED + 1} more"]
    listed = " and ".join(filter(None, (", ".join(used[:-1]), used[-1])))
    return Guess(walls, f"The map names no terrain, so walls are assumed for {listed}. {_OVERRULE}")


class _Clues:
    """`found` has the squares that each clue marks, under the words that name it."""

    def __init__(self, tiled: TiledMap, own_kinds: Collection[str], warnings: list[str]) -> None:
        self.found: dict[str, Mask] = defaultdict(lambda: np.zeros((tiled.height, tiled.width), bool))
        for layer in tiled.layers:
            self._read_tiles(layer)
        shapes = ShapeAllowance(warnings)
        for thing in tiled.objects:
            if thing.kind in own_kinds or _is_passable(thing.properties):
                continue
            if clue := _layer_clue(thing.layer) or _own_clue("objects", thing.kind, thing.properties):
                paint(self._marks(clue), shapes.squares(thing.collision or thing.shape), True)
            elif thing.collision is not None:
                paint(self._marks(_SHAPES), shapes.squares(thing.collision), True)

    def _marks(self, clue: str) -> Mask:
        return self.found[clue if clue in self.found or len(self.found) < _MOST_CLUES else "other layers"]

    def _read_tiles(self, layer: PaintedLayer) -> None:
        of_layer = _layer_clue(layer.tags)
        by_clue = defaultdict[tuple[str, Square], list[int]](list)
        for index, tile in enumerate(layer.tiles):
            for key in () if tile is None else _tile_clues(tile, of_layer):
                by_clue[key].append(index)
        for (clue, (across, down)), indices in by_clue.items():
            marks = self._marks(clue)
            ys, xs = np.nonzero(np.isin(layer.grid, indices))
            xs, ys = xs + across, ys + down
            inside = (xs >= 0) & (xs < marks.shape[1]) & (ys >= 0) & (ys < marks.shape[0])
            marks[ys[inside], xs[inside]] = True


def _tile_clues(tile: TileTags, of_layer: str) -> Iterable[tuple[str, Square]]:
    """Each square that a tile bars, counted from its own, with the reason."""
    if _is_passable(tile.properties):
        return ()
    if of_layer:
        # A layer that is painted all over has a tile for "no wall" too, which a second clue may tell apart.
        return [(of_layer, (0, 0)), *_tile_clues(tile, "")]
    if clue := _own_clue("tiles", tile.kind, tile.properties):
        return [(clue, (0, 0))]
    return [(_SHAPES, square) for square in tile.blocks]


def _layer_clue(layer: LayerTags) -> str:
    for each in layer.with_groups():
        if _is_passable(each.properties):
            break
        if _is_wall_name(each.name) or _own_clue("layers", each.kind, each.properties):
            return f'the layer "{" ".join(each.name.split())[:40]}"'
    return ""


def _own_clue(things: str, kind: str, properties: dict[str, str]) -> str:
    if flag := next((name for name in _FLAGS if truth(properties.get(name, ""))), None):
        return f'{things} marked "{flag}"'
    return f'{things} of class "{kind[:40]}"' if _is_wall_name(kind) else ""


def _is_passable(properties: dict[str, str]) -> bool:
    """Whether it says that it is no wall, and nothing of its own says otherwise."""
    return {truth(properties.get(name, "")) for name in _FLAGS} - {None} == {False}


def _is_wall_name(name: str) -> bool:
    """
    >>> [_is_wall_name(name) for name in ("Collision Layer 2", "walls", "Wall decor", "no_collision")]
    [True, True, False, False]
    """
    return _WALL_NAME.fullmatch(re.sub(r"[\W\d_]", "", name.casefold())) is not None


def _unpainted(tiled: TiledMap) -> Mask:
    """A picture behind the tiles may be the ground, so then no square counts as unpainted."""
    void = np.full((tiled.height, tiled.width), not tiled.has_image_layer)
    for layer in tiled.layers:
        void &= ~layer.where(lambda tile: True)
    return void


def _is_floor(barred: Mask, void: Mask) -> bool:
    """Whether what is painted is ground to fight on, and not just walls or platforms on a plain backdrop."""
    ground = _largest_open(barred)
    if ground.sum() >= max(void.sum(), _ROOM):
        return True
    return min(ground.shape) >= 3 and bool(sliding_window_view(ground, (3, 3)).all(axis=(2, 3)).any())


def _largest_open(barred: Mask) -> Mask:
    marks = np.where(barred, Terrain.WALL.value, Terrain.OPEN.value)
    regions, ground = Regions(Board(tuple(map("".join, marks.tolist())))), np.zeros_like(barred)
    paint(ground, regions.squares(regions.largest()), True)
    return ground
