"""What the acting unit is about: its goal, the enemies that matter, and whether it is in a hurry."""

from functools import cached_property

from game.ai.board_maps import maps_of
from game.ai.forecast import acting_before, predicted_square
from game.ai.goal import PURPOSEFUL
from game.ai.goals import goal_of
from game.ai.reasons import Why
from game.ai.stance import Pose, Stance, next_move
from game.ai.style import Style
from game.model.battle import Battle, Objective
from game.model.board import Terrain
from game.model.unit import Mode, Unit
from game.rules.combat.threat import reach_of
from game.rules.rulebooks import rulebook
from game.rules.turns import turn_order, waiting

WATCHED = 6  # only the nearest enemies are weighed, so that a turn costs the same in a huge battle
DETOUR = 8  # squares: any further round, and it is quicker to break what is in the way


class Circumstances:
    def __init__(self, view: Battle, style: Style) -> None:
        self.view, self.style, self.unit, self.mover = view, style, view.actor, view.mover
        self.ground, self.side = maps_of(view.board), view.sides[view.actor.side]
        self.exits, self.goal = view.exits(view.mover), goal_of(view, style)
        here = self.unit.square
        self.enemies = sorted(view.enemies(self.unit), key=lambda enemy: here.distance(enemy.square))
        del self.enemies[WATCHED:]
        self.unseen = self.unit.undetected
        self.rounds_left = view.options.rounds - view.round
        self._lasting: dict[int, float] = {}
        self._ranges: dict[tuple[int, Stance], int] = {}

    def lasting(self, target: Unit) -> float:
        """How much HP taken from a unit counts. Where it refills, only this round's attacks cash it in."""
        if not rulebook(self.view).refills:
            return 1
        if target.id not in self._lasting:
            followers = sum(
                other is not self.unit
                and not (other.stunned or other.pinned or self.view.allied(other, target))
                and self.can_get_at(other, target)
                for other in waiting(self.view)
            )
            self._lasting[target.id] = (0.1, 0.55, 0.75)[min(followers, 2)]
        return self._lasting[target.id]

    def urgency_of(self, target: Unit) -> float:
        """What multiplies harm to a unit. Stopping one that is about to act saves an attack."""
        if not self.style.tempo:
            return 1
        wait = min(1, len(acting_before(self.view, target)) / len(turn_order(self.view)))
        return 1 + self.style.tempo * (0.5 - wait)

    def can_get_at(self, unit: Unit, target: Unit) -> bool:
        """Whether, as the crow flies, one Move brings a target into range."""
        return unit.square.distance(target.square) <= self.range_of(unit, Stance.of(self.view.host(unit)))

    def range_of(self, unit: Unit, stance: Stance) -> int:
        if (unit.id, stance) not in self._ranges:
            self._ranges[unit.id, stance] = next_move(self.view, self.view.host(unit), stance) + reach_of(
                self.view, unit
            )
        return self._ranges[unit.id, stance]

    def engaged(self, pose: Pose) -> bool:
        """Whether the nearest enemy could be attacked next turn, which is what getting ready is for."""
        return bool(self.enemies) and (
            pose.square.distance(self.enemies[0].square) <= self.range_of(self.unit, pose.stance)
        )

    def in_the_way(self, other: Unit) -> bool:
        """Whether it is a prop or a trap that fills a doorway, with no short way round to the goal."""
        board, here = self.view.board, self.unit.square[::-1]
        if not other.is_prop or self.goal is None or len(board.ways(other.square)) > 2:
            return False
        if self.unit.square.distance(other.square) > self.range_of(self.unit, Stance.of(self.mover)):
            return False
        without = maps_of(board.with_terrain([other.square], Terrain.WALL)).distances(self.goal.squares)
        return without.item(here) > self.ground.distances(self.goal.squares).item(here) + DETOUR

    @property
    def pressed(self) -> bool:
        """Whether the objective calls for haste."""
        if self.side.objective is Objective.HOLD:
            return self.rounds_left <= 2 and self.unit.square not in self.side.squares
        return self.goal is not None and self.goal.urgency >= PURPOSEFUL

    @cached_property
    def sneaking(self) -> bool:
        why = self.goal and self.goal.why
        return why is Why.HACK or (why is Why.ESCAPE and self.unit.concealed)

    @property
    def on_foot_only(self) -> bool:
        """Whether it goes from corner to corner, where wheels are no quicker than feet."""
        return self.sneaking and not self.exits

    @cached_property
    def waiting_in_ambush(self) -> bool:
        """Whether it is in disguise with an ambush still to spring, on enemies that may yet come to it."""
        view = self.view
        if self.unit.guise is None or self.pressed or self.rounds_left < view.round:
            return False
        sprung = (ally for ally in view.allies(self.unit) if not ally.concealed)
        if any(self.can_get_at(ally, enemy) for ally in sprung for enemy in self.enemies):
            return False
        return not any(self._is_close(enemy) for enemy in self.enemies)

    def _is_close(self, enemy: Unit) -> bool:
        """Whether an enemy is a walk away from being in range, or is about to get past."""
        if self.unit.square.distance(enemy.square) <= self.range_of(self.unit, Stance(Mode.HUMANOID)):
            return True
        if not self.view.exits(self.view.host(enemy)):
            return False
        away = self.ground.distances(self.view.sides[enemy.side].squares)
        return away.item(predicted_square(self.view, enemy, 1)[::-1]) <= away.item(self.unit.square[::-1])

    @cached_property
    def chasing(self) -> bool:
        """Whether it is after a runner or a prize, or after those who are."""
        return self.side.objective is Objective.INTERCEPT or self.side.prize is not None

    @property
    def on_a_mission(self) -> bool:
        return self.chasing or (self.goal is not None and self.goal.why is not Why.ADVANCE)
