"""How far a goal is on wheels. A vehicle turns once a round, so a twisting short cut is the long way."""

from heapq import heappop, heappush

import numpy as np

from game.ai.board_maps import FAR, Grid, maps_of
from game.ai.caches import per_battlefield
from game.ai.stance import pace
from game.model.battle import Battle
from game.model.board import Board
from game.model.geometry import HEADINGS, Square
from game.model.unit import Mode, Unit

BEND = 1 / 3  # the share of a turn's travel that each 45° costs
_ROUND = len(HEADINGS)


def way_out(view: Battle, runner: Unit) -> Grid:
    """How far a runner in vehicle form is from its exit, as [heading, y, x]."""
    exits = view.sides[view.side_of(runner)].squares
    if runner.sheet.form.flies:
        away = maps_of(view.board, flying=True).distances(exits)
        return np.broadcast_to(away, (_ROUND, *away.shape))
    return driving_distances(
        view.board.flattened, exits, max(1, round(BEND * pace(view, runner, Mode.VEHICLE)))
    )


@per_battlefield(8)
def driving_distances(board: Board, goals: tuple[Square, ...], bend: int) -> Grid:
    """As [heading, y, x], with diagonals at 1.5 and each 45° of turn at `bend` squares."""
    found: dict[tuple[Square, int], float] = {}
    queue = sorted((0.0, goal, int(heading)) for goal in goals for heading in HEADINGS)
    while queue:
        cost, square, heading = heappop(queue)
        if (square, heading) in found:
            continue
        found[square, heading] = cost
        for turned in ((heading + 1) % _ROUND, (heading - 1) % _ROUND):
            if (square, turned) not in found:
                heappush(queue, (cost + bend, square, turned))
        if (behind := board.ways(square).get(HEADINGS[heading - _ROUND // 2])) is not None:
            step = board.terrain(square).cost * (1.5 if heading % 2 else 1)
            heappush(queue, (cost + step, behind.square, heading))
    distances = np.full((_ROUND, board.height, board.width), FAR, np.float32)
    for ((x, y), heading), cost in found.items():
        distances[heading, y, x] = cost
    return distances
