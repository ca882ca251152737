"""What the board alone says about distance and sight, as arrays indexed [y, x]."""

from collections.abc import Mapping
from functools import lru_cache, partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.ai.caches import per_battlefield
from game.ai.sightlines import Sightlines
from game.model.board import Board, Terrain
from game.model.geometry import Square
from game.model.unit import Unit
from game.rules.combat.sight import sees
from game.rules.movement.walk_costs import WalkCosts

Grid = NDArray[np.floating[Any]]
Mask = NDArray[np.bool_]

FAR = 4000  # squares: the distance to what can't be reached
_CACHED_SQUARES = 600_000  # bounds each cache's memory on all but a huge board
_FEWEST_MAPS = 128  # a turn among forty units asks for about this many


class BoardMaps:
    """Its answers are cached and shared, so callers must not change them."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.shape = board.height, board.width
        letters = np.array([list(row) for row in board.rows])
        self.cover: Mask = np.isin(letters, [terrain.value for terrain in Terrain if terrain.cover])
        self.pits: Mask = np.isin(letters, [terrain.value for terrain in Terrain if terrain.drop])
        self._slow = np.isin(letters, [terrain.value for terrain in Terrain if terrain.cost > 1])
        cache = lru_cache(maxsize=min(1024, max(_FEWEST_MAPS, _CACHED_SQUARES // letters.size)))
        self.walks = cache(self._walks)
        self.distances = cache(self._distances)
        self.under_fire = cache(self._under_fire)
        self.sight = lru_cache(maxsize=1536)(self._sight)
        self._lines = lru_cache(maxsize=8)(partial(Sightlines, board))
        self._square = lru_cache(maxsize=4096)(Square)  # so that the fields of sight share their squares

    def _walks(self, starts: tuple[Square, ...], limit: int) -> Grid:
        """What a walk from the nearest start to each square costs, with units ignored."""
        if not starts:
            return np.full(self.shape, FAR, np.float32)
        costs = WalkCosts(self.board, starts[0], 0, limit, other_starts=starts[1:]).grid
        return np.minimum(costs, FAR).astype(np.float32)

    def _distances(self, goals: tuple[Square, ...], limit: int = FAR) -> Grid:
        """About what the walk back costs, which doesn't pay for the square that it starts on."""
        out = self.walks(goals, limit)
        back: Grid = out - (self._slow & (out > 0) & (out < FAR))
        return back

    def _sight(self, start: Square, reach: int) -> Mapping[Square, int]:
        """The squares in sight and within reach, each with its distance."""
        xs, ys, distances = self._lines(reach).seen_from(np.array([start.x]), np.array([start.y]))
        return dict(zip(map(self._square, xs.tolist(), ys.tolist()), distances.tolist(), strict=True))

    def in_sight(self, square: Square, units: list[Unit]) -> bool:
        return any(sees(self.board, square, unit.square) for unit in units)

    def _under_fire(self, stands: frozenset[Square], reach: int) -> Mask:
        """The squares that an attack of this reach covers from any of these."""
        return self._lines(reach).mask(*np.array(list(stands), np.intp).reshape(-1, 2).T)


_ground = per_battlefield(8)(BoardMaps)
_FROM_THE_AIR = {ord(terrain): ord(Terrain.OPEN) for terrain in Terrain if not terrain.solid}


def maps_of(board: Board, flying: bool = False) -> BoardMaps:
    return _ground(Board(tuple(row.translate(_FROM_THE_AIR) for row in board.rows)) if flying else board)


def squares_of(mask: Mask) -> frozenset[Square]:
    ys, xs = np.nonzero(mask)
    return frozenset(map(Square, xs.tolist(), ys.tolist()))


def shifted(mask: Mask, dx: int, dy: int) -> Mask:
    """For each square, whether the one a step away is in the mask."""
    height, width = mask.shape
    bordered = np.zeros((height + 2, width + 2), np.bool_)
    bordered[1:-1, 1:-1] = mask
    return bordered[1 + dy : 1 + dy + height, 1 + dx : 1 + dx + width]
