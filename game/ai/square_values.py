"""What each square is worth as a place to end the turn: danger, next turn's attack and the objective."""

from functools import cached_property
from heapq import nsmallest

import numpy as np

from game.ai.attack_values import AttackValues
from game.ai.board_maps import FAR, Grid, maps_of
from game.ai.circumstances import Circumstances
from game.ai.driving_distances import CRASH, Race, race_of, way_out
from game.ai.forecast import in_the_road
from game.ai.goal import RACING
from game.ai.objective_values import ObjectiveValues
from game.ai.reasons import Why
from game.ai.risks import Risks
from game.ai.stance import ON_FOOT, Pose, Road, Stance, fixtures, next_move, pace, road_of
from game.ai.style import Style
from game.ai.threats import NEARBY
from game.model.battle import Battle, Objective
from game.model.board import Scale
from game.model.geometry import Square
from game.model.sheet import Kind
from game.model.unit import Category, Mode
from game.rules.movement import driving
from game.rules.rulebooks import rulebook

SQUAD = 3  # how many of the nearest allies a unit keeps with
CLOSE_ENOUGH = 3  # squares: an ally this near is near enough
HOLDING = 0.6  # what standing in the zone at the limit is worth
ALONGSIDE = 0.6  # what it is worth to put a boarder next to the prize
NEARER = 0.02  # of a turn, for each square: it tells apart poses that are level in a race
BRAKING = 3  # turns from the exit, where a pursuer must begin to think of stopping
HELD_UP = 0.6  # how likely it is that what is in the road will still be there


class SquareValues:
    def __init__(self, view: Battle, style: Style) -> None:
        self.now = Circumstances(view, style)
        self.objective = ObjectiveValues(view, style, self.now.goal)
        self.risks = Risks(self.now, self.objective.at_stake)
        self._next_turns: dict[tuple[Stance, int], Grid] = {}
        self._maps: dict[Stance, Grid] = {}
        self._standings: dict[Stance, Grid] = {}

    def rough(self, stance: Stance) -> Grid:
        """The value of each square, supposing that the next Move can go in any direction."""
        if stance not in self._maps:
            hope = self._next_turn(stance, next_move(self.now.view, self.now.mover, stance))
            self._maps[stance] = hope + self._standing(stance)
        return self._maps[stance]

    def estimate(self, pose: Pose) -> float:
        """Quick, and never less than `value`."""
        if self.race is not None:
            at = pose.square[::-1]
            turns = 0 if pose.square in self.now.exits else self.race.turns(pose)
            return self._standing(pose.stance).item(at) - RACING * (turns + NEARER * self._to_go.item(at))
        return self.rough(pose.stance).item(pose.square[::-1]) - self.objective.delay(pose)

    def value(self, pose: Pose) -> float:
        """The value of a pose. On wheels, that depends on where the next Move can really go."""
        (x, y), stance = pose.square, pose.stance
        if stance.mode is Mode.HUMANOID or pose.square in self.now.exits:
            return self.estimate(pose)
        if self.race is not None:
            return self.estimate(pose) - self._held_up(self.race, pose)
        if self.objective.planned:
            return self.estimate(pose) - self.objective.crash_chance(pose) * self.risks.crash_cost(
                stance.category
            )
        onward = self.road.onward(pose)
        hopes = sorted(((self._next_turn_at(end), end) for end in onward), reverse=True)
        clear = ((hope, end) for hope, end in hopes if self._traffic.isdisjoint(onward[end]))
        hope = next((hope for hope, end in clear if self.road.can_stop(end)), None)
        if hope is None:
            # What is in the road may yet move out of it. A wall won't.
            likelihood = 0.5 if self.road.can_stop(pose) else 1
            return self.rough(stance).item(y, x) - likelihood * self.risks.crash_cost(stance.category)
        return hope + self._standing(stance).item(y, x)

    @cached_property
    def race(self) -> Race | None:
        """In a chase, the way to the exit: for a runner, and for a pursuer that has been left behind."""
        now = self.now
        if now.style.plain or now.unseen or now.mover.sheet.kind not in (Kind.CYBERTRONIAN, Kind.VEHICLE):
            return None
        if (
            now.view.board.scale is not Scale.CHASE
            or now.mover.aboard
            or not (now.exits or self._left_behind())
        ):
            return None
        return race_of(now.view, now.mover, self._finish)

    @cached_property
    def _finish(self) -> tuple[Square, ...]:
        view = self.now.view
        runners = (view.host(unit) for unit in (self.now.unit, *self.now.enemies))
        return next((view.sides[view.side_of(each)].squares for each in runners if view.exits(each)), ())

    @cached_property
    def _to_go(self) -> Grid:
        return maps_of(self.now.view.board.flattened).distances(self._finish)

    def _left_behind(self) -> bool:
        """Whether it can't draw level with any runner this round."""
        now = self.now
        if not (now.chasing and self._finish) or (now.goal and now.goal.why is not Why.BOARD):
            return False
        here, move = (
            self._to_go.item(now.unit.square[::-1]),
            next_move(now.view, now.mover, Stance.of(now.mover)),
        )
        return all(
            here - self._to_go.item(runner.square[::-1])
            > max(CLOSE_ENOUGH, move - driving.allowance(now.view, runner, runner.category))
            for runner in map(now.view.host, now.enemies)
            if now.view.exits(runner)
        )

    def _held_up(self, race: Race, pose: Pose) -> float:
        """What a race leaves out: traffic, and that a pursuer must be able to stop."""
        if not pose.stance.category:
            return 0
        if not (self.now.exits or race.turns(pose) > BRAKING or self.road.can_stop(pose)):
            return self.risks.crash_cost(pose.stance.category)
        reach = next_move(self.now.view, self.now.mover, pose.stance)
        if all(pose.square.distance(square) > reach for square in self._moving_traffic):
            return 0
        onward = self.road.onward(pose)
        turns = {end: 0 if end.square in self.now.exits else race.turns(end) for end in onward}
        best = min(turns.values(), default=0)
        clear = (turns[end] - best for end, path in onward.items() if self._traffic.isdisjoint(path))
        return HELD_UP * RACING * min(clear, default=CRASH * bool(onward))

    def _standing(self, stance: Stance) -> Grid:
        """The part of a square's value that doesn't depend on where the next Move can go."""
        if stance not in self._standings:
            self._standings[stance] = self._rewards - self.risks.danger(stance) + self._fighting_form(stance)
        return self._standings[stance]

    def _fighting_form(self, stance: Stance) -> Grid | float:
        """A mode lasts beyond the next turn, and only a unit at rest and upright can take two Actions."""
        if self.now.style.plain or not self.now.enemies:
            return 0
        twice = rulebook(self.now.view).actions > 1 and not stance.rolling and stance.mode is not Mode.VEHICLE
        second = self.now.style.second_attack * self._attacks.standing_still(stance) if twice else 0
        if self.now.on_a_mission or not self._facing_a_fight:
            return second
        settled = stance._replace(category=Category.STATIONARY)
        later = self._attacks.usual(settled) * (1 + twice * self.now.style.second_attack)
        return second + self.now.style.later_turns * later - self.now.style.on_wheels * (stance != ON_FOOT)

    @cached_property
    def _facing_a_fight(self) -> bool:
        """A form that it is already in is kept until an enemy is in sight: it may serve as a disguise."""
        return self.now.mover.mode is Mode.HUMANOID or self.now.ground.in_sight(
            self.now.unit.square, self.now.enemies
        )

    @cached_property
    def turns_on_foot(self) -> float:
        """How many turns it would take to walk to the goal, or else to the nearest enemy."""
        if self.now.goal is None and not self.now.enemies:
            return 0
        away = (
            self.now.ground.distances(self.now.goal.squares)
            if self.now.goal
            else self._attacks.away.min(axis=0)
        )
        return away.item(self.now.unit.square[::-1]) % FAR / pace(self.now.view, self.now.unit, Mode.HUMANOID)

    @cached_property
    def road(self) -> Road:
        return road_of(self.now.view, self.now.mover)

    @cached_property
    def _traffic(self) -> frozenset[Square]:
        return in_the_road(self.now.view)

    @cached_property
    def _moving_traffic(self) -> frozenset[Square]:
        return self._traffic - fixtures(self.now.view)

    @cached_property
    def _attacks(self) -> AttackValues:
        return AttackValues(self.now.view, self.now.ground, self.now.style, self.now.enemies)

    @cached_property
    def _rewards(self) -> Grid:
        """What is won simply by ending this turn on a square."""
        rewards = self.objective.rewards()
        for pickup in () if self.now.style.plain else self.now.view.pickups:
            rewards[pickup.square[::-1]] = self.now.style.pickup
        if self.now.style.squad_pull and self.now.enemies and not self.now.on_a_mission:
            rewards -= self.now.style.squad_pull * self._apart()
        for x, y in self.now.exits:
            rewards[y, x] = 5 * RACING
        if self.now.goal and (meeting := self.now.goal.meeting):
            for (x, y), distance in self.now.ground.sight(meeting, 2).items():
                rewards[y, x] += ALONGSIDE * (0, 1, 0.3)[distance]
        if self.now.side.objective is Objective.HOLD:
            away = self.now.ground.distances(self.now.side.squares)
            walk = pace(self.now.view, self.now.mover, Mode.HUMANOID) / 2
            late = np.clip(away - walk * self.now.rounds_left, 0, None)
            rewards -= HOLDING * (np.minimum(late, 1) + late / (4 * walk)) / (1 + self.now.rounds_left)
        return rewards

    def _apart(self) -> Grid:
        """How far each square is, on average, from being with the nearest allies."""
        here, troops = (
            self.now.unit.square,
            (ally for ally in self.now.view.allies(self.now.unit) if ally.sheet.kind is not Kind.TURRET),
        )
        walks = [
            np.minimum(self.now.ground.distances((ally.square,), NEARBY), NEARBY)
            for ally in nsmallest(SQUAD, troops, key=lambda ally: here.distance(ally.square))
        ]
        apart: Grid = np.maximum(np.sum(walks, axis=0) / max(1, len(walks)) - CLOSE_ENOUGH, 0)
        return apart

    def _next_turn_at(self, end: Pose) -> float:
        """Where next turn's Move ends. A runner that is left facing the wrong way has yet to turn."""
        hope = self._next_turn(end.stance, 0).item(end.square[::-1])
        if self.now.exits and end.stance.category:
            turning = self.way_out.item(end.cell) - self._best_way_out.item(end.square[::-1])
            hope -= turning * self._racing
        return hope

    @cached_property
    def way_out(self) -> Grid:
        return way_out(self.now.view, self.now.mover)

    @cached_property
    def _best_way_out(self) -> Grid:
        best: Grid = self.way_out.min(axis=0)
        return best

    @cached_property
    def _racing(self) -> float:
        """What each square between a runner's wheels and its exit costs."""
        return RACING / pace(self.now.view, self.now.mover, Mode.VEHICLE)

    @property
    def _boarding_at_rest(self) -> bool:
        """Whether, in a chase, it is to climb into a prize that has stopped."""
        view, goal = self.now.view, self.now.goal
        if view.board.scale is not Scale.CHASE or goal is None or goal.why is not Why.BOARD or goal.meeting:
            return False
        return goal.target is not None and not view.units[goal.target].driving

    def _next_turn(self, stance: Stance, ahead: int) -> Grid:
        """What next turn promises from each square, with a Move of `ahead` squares to come first."""
        if (stance, ahead) not in self._next_turns:
            self._next_turns[stance, ahead] = self._work_out_next_turn(stance, ahead)
        return self._next_turns[stance, ahead]

    def _work_out_next_turn(self, stance: Stance, ahead: int) -> Grid:
        speed = pace(self.now.view, self.now.mover, Mode.HUMANOID if self.now.on_foot_only else stance.mode)
        objective = self.now.side.objective
        if self.objective.planned:
            walk = next_move(self.now.view, self.now.mover, Stance(Mode.HUMANOID))
            attack = (
                self._attacks.promise(stance, min(ahead, walk), 0)
                if self.now.enemies and not self.now.style.plain
                else 0
            )
            return self.objective.pull() + attack
        if self.now.goal is not None:
            flying = stance.mode is Mode.VEHICLE and self.now.mover.sheet.form.flies
            away, bends = maps_of(self.now.view.board, flying).distances(self.now.goal.squares), 0.0
            if stance.mode is Mode.VEHICLE and self.now.exits:
                # `pace` allows for bends already, so they choose the route but don't count against wheels.
                here = self.now.unit.square[::-1]
                away, bends = self._best_way_out, self._best_way_out.item(here) - away.item(here)
            # Being there now beats being able to get there.
            left: Grid = np.clip(away - ahead, 0, None) - bends + (away - bends) / 20
            if stance.mode is Mode.VEHICLE and self._boarding_at_rest:
                left += speed  # it has yet to stand up
            return left * -np.float32(self.now.goal.urgency / speed)
        if not self.now.enemies:
            return np.zeros(self.now.ground.shape, np.float32)
        if self.now.style.plain:
            nearest: Grid = self._attacks.away.min(axis=0)
            return np.maximum(nearest - ahead - 1, 0) * np.float32(-RACING / speed)
        haste = (
            RACING / 2 if self.now.chasing else 0 if objective is Objective.SURVIVE else self.now.style.haste
        )
        best = self._attacks.promise(stance, ahead, 0 if self.now.waiting_in_ambush else haste / speed)
        if objective is Objective.HOLD:
            best -= self.now.ground.distances(self.now.side.squares) * self.now.style.zone_pull
        return best
