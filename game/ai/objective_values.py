"""What the objective makes a pose worth: the turns still to go, and the points scored there or on the way."""

from collections.abc import Callable, Collection
from functools import cached_property

import numpy as np

from game.ai.board_maps import FAR, Grid, maps_of
from game.ai.forecast import in_the_road
from game.ai.goal import Goal
from game.ai.journeys import Arrival, can_plan, journey, stopping_room
from game.ai.point_goals import point_worth, zone_gain
from game.ai.reasons import Why
from game.ai.stance import Pose, fixtures, pace
from game.ai.style import RECRUIT_DAMAGE, Style
from game.model.battle import Battle
from game.model.geometry import Square
from game.model.unit import Mode
from game.rules.objectives import HAUL, SALVAGE

NEARER = 0.15  # of a turn, for each turn's walk: it tells apart poses that need the same number of turns
CARRYING = 0.3  # of a point: what being hit would cost a unit that has a core


class ObjectiveValues:
    def __init__(self, view: Battle, style: Style, goal: Goal | None) -> None:
        self._view, self._goal, self._maps = view, goal, maps_of(view.board)
        self._point = point_worth(view, style)
        self._plain, self._cruising = style.plain, style.cruising
        self.planned = goal is not None and goal.arrival is not None and can_plan(view.board)
        self.at_stake = CARRYING * self._point * bool(view.scoring.carried_by(view.turn.unit))

    def delay(self, pose: Pose) -> float:
        """What the turns between a pose and the goal cost."""
        if self._goal is None or not self.planned:
            return 0
        turns = max(0, self._turns(pose) - self._goal.slack)
        driven = turns > 0 and pose.stance.mode is Mode.VEHICLE and self._goal.why is not Why.ADVANCE
        return self._goal.urgency * (turns - self._cruising * driven)

    def pull(self) -> Grid:
        assert self._goal is not None
        away = self._maps.distances(self._goal.squares)
        walk = pace(self._view, self._view.mover, Mode.HUMANOID)
        pull: Grid = (away - away.item(self._view.mover.square[::-1]) % FAR) * np.float32(
            -NEARER * self._goal.urgency / walk
        )
        return pull

    def rewards(self) -> Grid:
        """For ending the turn on each square."""
        view, rewards = self._view, np.zeros(self._maps.shape, np.float32)
        for zone in view.scoring.zones:
            if zone.live(view.round):
                xs, ys = zip(*zone.squares, strict=True)
                rewards[ys, xs] += self._point * zone_gain(view, zone)
        return rewards

    def for_passing(self, path: Collection[Square], end: Pose) -> float:
        """For the points that a Move scores. Reaching the goal makes the way to it cost nothing."""
        view, goal = self._view, self._goal
        if not view.scoring.drops:
            return 0
        points = 2 * len(SALVAGE.collected(view, view.mover, path))
        points += 2 * any(HAUL.delivers(view, unit, path) for unit in (view.mover, *view.crew(view.mover)))
        if not points:
            return 0
        arrived = goal and goal.arrival is Arrival.PASS and any(square in path for square in goal.squares)
        gain = points * self._point * (RECRUIT_DAMAGE if self._plain else 1)
        return gain + (
            self.delay(end) - self.pull().item(end.square[::-1]) if arrived and self.planned else 0
        )

    def crash_chance(self, pose: Pose) -> float:
        """What is in the road may yet move out of it. A wall won't."""
        if pose.stance.category <= 1:
            return 0
        return 1 if not self._room(pose) else 0 if self._room_in_traffic(pose) else 0.5

    @cached_property
    def _turns(self) -> Callable[[Pose], int]:
        goal, mover = self._goal, self._view.mover
        assert goal is not None
        assert goal.arrival is not None
        return journey(self._view, mover, goal.squares, goal.arrival).seen_from(Pose.of(mover))

    @cached_property
    def _room(self) -> Callable[[Pose], bool]:
        return stopping_room(self._view, self._view.mover, fixtures(self._view))

    @cached_property
    def _room_in_traffic(self) -> Callable[[Pose], bool]:
        return stopping_room(self._view, self._view.mover, in_the_road(self._view))
