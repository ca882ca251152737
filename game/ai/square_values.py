"""What each square is worth as a place to end the turn: danger, next turn's attack and the objective."""

from functools import cached_property
from heapq import nsmallest

import numpy as np

from game.ai.attack_values import AttackValues
from game.ai.board_maps import FAR, Grid, maps_of
from game.ai.driving_distances import way_out
from game.ai.forecast import in_the_road, predicted_square
from game.ai.goal import PURPOSEFUL, RACING
from game.ai.goals import goal_of
from game.ai.objective_values import ObjectiveValues
from game.ai.reasons import Why
from game.ai.stance import ON_FOOT, Pose, Road, Stance, next_move, pace, road_of
from game.ai.style import Style
from game.ai.threats import NEARBY, Threats, unnoticed
from game.ai.worth import per_point, staying_power, worth
from game.model.battle import Battle, Objective
from game.model.board import Terrain
from game.model.geometry import Square
from game.model.sheet import Kind
from game.model.unit import Category, Mode, Unit
from game.rules import victory
from game.rules.combat.threat import reach_of
from game.rules.rulebooks import rulebook
from game.rules.turns import waiting

WATCHED = 6  # only the nearest enemies are weighed, so that a turn costs the same in a huge battle
DETOUR = 8  # squares: any further round, and it is quicker to break what is in the way
PUSH_AND_BURST = 0.7  # how much a push or a burst that may come counts
SQUAD = 3  # how many of the nearest allies a unit keeps with
CLOSE_ENOUGH = 3  # squares: an ally this near is near enough
HOLDING = 0.6  # what standing in the zone at the limit is worth
ALONGSIDE = 0.6  # what it is worth to put a boarder next to the prize
AMBUSH = 0.03  # what being unseen adds to the next attack
SNEAKING = 0.25  # what being unseen is worth on the way to a terminal or an exit
NEVER_WORTH_IT = 10_000.0  # outweighs any attack, even as a recruit counts them


class SquareValues:
    def __init__(self, view: Battle, style: Style) -> None:
        self.view, self.style, self.unit, self.mover = view, style, view.actor, view.mover
        self.ground, self.side = maps_of(view.board), view.sides[view.actor.side]
        self.exits, self.goal = view.exits(view.mover), goal_of(view, style)
        self.objective = ObjectiveValues(view, style, self.goal)
        here = self.unit.square
        self.enemies = sorted(view.enemies(self.unit), key=lambda enemy: here.distance(enemy.square))
        del self.enemies[WATCHED:]
        self.unseen = self.unit.concealed and not self.unit.found_by
        self.rounds_left = view.options.rounds - view.round
        self._dangers: dict[Stance, Grid] = {}
        self._next_turns: dict[tuple[Stance, int], Grid] = {}
        self._maps: dict[Stance, Grid] = {}
        self._standings: dict[Stance, Grid] = {}
        self._lasting: dict[int, float] = {}
        self._ranges: dict[tuple[int, Stance], int] = {}

    def rough(self, stance: Stance) -> Grid:
        """The value of each square, supposing that the next Move can go in any direction."""
        if stance not in self._maps:
            hope = self._next_turn(stance, next_move(self.view, self.mover, stance))
            self._maps[stance] = hope + self._standing(stance)
        return self._maps[stance]

    def estimate(self, pose: Pose) -> float:
        """Quick, and never less than `value`."""
        return self.rough(pose.stance).item(pose.square[::-1]) - self.objective.delay(pose)

    def value(self, pose: Pose) -> float:
        """The value of a pose. On wheels, that depends on where the next Move can really go."""
        (x, y), stance = pose.square, pose.stance
        if stance.mode is Mode.HUMANOID or pose.square in self.exits:
            return self.estimate(pose)
        if self.objective.planned:
            return self.estimate(pose) - self.objective.crash_chance(pose) * self.crash_cost(stance.category)
        onward = self.road.onward(pose)
        hopes = sorted(((self._next_turn_at(end), end) for end in onward), reverse=True)
        clear = ((hope, end) for hope, end in hopes if self._traffic.isdisjoint(onward[end]))
        hope = next((hope for hope, end in clear if self.road.can_stop(end)), None)
        if hope is None:
            # What is in the road may yet move out of it. A wall won't.
            likelihood = 0.5 if self.road.can_stop(pose) else 1
            return self.rough(stance).item(y, x) - likelihood * self.crash_cost(stance.category)
        return hope + self._standing(stance).item(y, x)

    def _standing(self, stance: Stance) -> Grid:
        """The part of a square's value that doesn't depend on where the next Move can go."""
        if stance not in self._standings:
            self._standings[stance] = self._rewards - self.danger(stance) + self._fighting_form(stance)
        return self._standings[stance]

    def _fighting_form(self, stance: Stance) -> Grid | float:
        """A mode lasts beyond the next turn, and only a unit at rest and upright can take two Actions."""
        if self.style.plain or not self.enemies:
            return 0
        twice = rulebook(self.view).actions > 1 and not stance.rolling and stance.mode is not Mode.VEHICLE
        second = self.style.second_attack * self._attacks.standing_still(stance) if twice else 0
        if self._on_a_mission or not self._facing_a_fight:
            return second
        settled = stance._replace(category=Category.STATIONARY)
        later = self._attacks.usual(settled) * (1 + twice * self.style.second_attack)
        return second + self.style.later_turns * later - self.style.on_wheels * (stance != ON_FOOT)

    @cached_property
    def _facing_a_fight(self) -> bool:
        """A form that it is already in is kept until an enemy is in sight: it may serve as a disguise."""
        return self.mover.mode is Mode.HUMANOID or self.ground.in_sight(self.unit.square, self.enemies)

    def crash_cost(self, category: Category) -> float:
        """The harm, and the turns lost in getting going again."""
        if self.style.plain or not category:
            return NEVER_WORTH_IT * category
        dice = category.collision.dice
        share = dice.count * (dice.sides + 1) / 2 / staying_power(self.view, self.mover)
        return 1.5 + category / 2 + 2 * min(1, share) * worth(self.view, self.mover)

    def danger(self, stance: Stance) -> Grid:
        """The worth that the unit stands to lose on each square, weighed by its caution."""
        key = stance._replace(mode=Mode.HUMANOID)
        if key not in self._dangers:
            loss = np.zeros(self.ground.shape, np.float32)
            if self._caution and self.enemies:
                whole = worth(self.view, self.unit)
                loss = self._threats.damage(stance) * (per_point(self.view, self.unit) / whole)
                loss = np.tanh(loss) * np.float32(whole * self._caution * self._patience)
                loss += self._pushes_and_bursts if self.style.sees_combinations else 0
                loss += np.tanh(self._threats.damage(stance) / 4) * np.float32(self.objective.at_stake)
            self._dangers[key] = loss
        return self._dangers[key]

    def secrecy(self, pose: Pose) -> float:
        """What it is worth to end the turn in a pose hidden, or in disguise."""
        if self.style.plain:
            return 0
        at, kept = pose.square[::-1], self.stays_unseen(pose.square)
        if self.sneaking:
            # A disguise that can't move will never get it there.
            stuck = pose.stance.mode is Mode.VEHICLE and not self.mover.sheet.form.drives
            return 0 if stuck else kept * (SNEAKING + self.danger(pose.stance).item(at))
        # An attack cashes in what hiding has earned, so a unit that is hidden counts only the risk to that.
        # Where a turn holds two Actions, Hide competes with a second attack, so it must be worth less.
        earned = (kept - self.unseen) * self.style.hiding_value / rulebook(self.view).actions
        return earned + kept * (AMBUSH + self.danger(pose.stance).item(at) * self.style.hiding_safety)

    def stays_unseen(self, square: Square) -> float:
        return 1 if self.unit.guise else self._unnoticed.item(square[::-1])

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

    @cached_property
    def journey(self) -> float:
        """How many turns it would take to walk to the goal, or else to the nearest enemy."""
        if self.goal is None and not self.enemies:
            return 0
        away = self.ground.distances(self.goal.squares) if self.goal else self._attacks.away.min(axis=0)
        return away.item(self.unit.square[::-1]) % FAR / pace(self.view, self.unit, Mode.HUMANOID)

    @cached_property
    def road(self) -> Road:
        return road_of(self.view, self.mover)

    @cached_property
    def _traffic(self) -> frozenset[Square]:
        return in_the_road(self.view)

    @cached_property
    def _threats(self) -> Threats:
        return Threats(self.view, self.ground, self.enemies)

    @cached_property
    def _pushes_and_bursts(self) -> Grid:
        """These come on top of whatever else the enemy does, so they count for more than its caution says."""
        pushed, splashed = self._threats.pushes(), self._threats.splashes()
        return (
            pushed * worth(self.view, self.unit) + splashed * per_point(self.view, self.unit)
        ) * PUSH_AND_BURST

    @cached_property
    def _unnoticed(self) -> Grid:
        return unnoticed(self.view, self.ground, self.enemies)

    @cached_property
    def _attacks(self) -> AttackValues:
        return AttackValues(self.view, self.ground, self.style, self.enemies)

    @cached_property
    def _caution(self) -> float:
        """A side that would not win at the limit grows bolder as it nears, so nobody waits for ever."""
        if not self.style.caution or self.side.number in victory.at_limit(self.view).winners:
            return self.style.caution
        return self.style.caution * (self.rounds_left + 1) / self.view.options.rounds

    @property
    def _on_a_mission(self) -> bool:
        return self.chasing or (self.goal is not None and self.goal.why is not Why.ADVANCE)

    @cached_property
    def _patience(self) -> float:
        """Whoever steps into range first is shot first, so it pays to wait where nothing calls for haste."""
        return 1 if self._on_a_mission or self.engaged(Pose.of(self.mover)) else self.style.patience

    @cached_property
    def _rewards(self) -> Grid:
        """What is won simply by ending this turn on a square."""
        prizes = self.objective.rewards()
        for pickup in () if self.style.plain else self.view.pickups:
            prizes[pickup.square[::-1]] = self.style.pickup
        if self.style.squad_pull and self.enemies and not self._on_a_mission:
            prizes -= self.style.squad_pull * self._apart()
        for x, y in self.exits:
            prizes[y, x] = 5 * RACING
        if self.goal and (meeting := self.goal.meeting):
            for (x, y), distance in self.ground.sight(meeting, 2).items():
                prizes[y, x] += ALONGSIDE * (0, 1, 0.3)[distance]
        if self.side.objective is Objective.HOLD:
            away = self.ground.distances(self.side.squares)
            walk = pace(self.view, self.mover, Mode.HUMANOID) / 2
            late = np.clip(away - walk * self.rounds_left, 0, None)
            prizes -= HOLDING * (np.minimum(late, 1) + late / (4 * walk)) / (1 + self.rounds_left)
        return prizes

    def _apart(self) -> Grid:
        """How far each square is, on average, from being with the nearest allies."""
        here, troops = (
            self.unit.square,
            (ally for ally in self.view.allies(self.unit) if ally.sheet.kind is not Kind.TURRET),
        )
        walks = [
            np.minimum(self.ground.distances((ally.square,), NEARBY), NEARBY)
            for ally in nsmallest(SQUAD, troops, key=lambda ally: here.distance(ally.square))
        ]
        apart: Grid = np.maximum(np.sum(walks, axis=0) / max(1, len(walks)) - CLOSE_ENOUGH, 0)
        return apart

    def _next_turn_at(self, end: Pose) -> float:
        """Where next turn's Move ends. A runner that is left facing the wrong way has yet to turn."""
        hope = self._next_turn(end.stance, 0).item(end.square[::-1])
        if self.exits and end.stance.category:
            turning = self.way_out.item(end.cell) - self._best_way_out.item(end.square[::-1])
            hope -= turning * self._racing
        return hope

    @cached_property
    def way_out(self) -> Grid:
        return way_out(self.view, self.mover)

    @cached_property
    def _best_way_out(self) -> Grid:
        best: Grid = self.way_out.min(axis=0)
        return best

    @cached_property
    def _racing(self) -> float:
        """What each square between a runner's wheels and its exit costs."""
        return RACING / pace(self.view, self.mover, Mode.VEHICLE)

    def _next_turn(self, stance: Stance, ahead: int) -> Grid:
        """What next turn promises from each square, with a Move of `ahead` squares to come first."""
        if (stance, ahead) not in self._next_turns:
            self._next_turns[stance, ahead] = self._work_out_next_turn(stance, ahead)
        return self._next_turns[stance, ahead]

    def _work_out_next_turn(self, stance: Stance, ahead: int) -> Grid:
        speed = pace(self.view, self.mover, Mode.HUMANOID if self.on_foot_only else stance.mode)
        objective = self.side.objective
        if self.objective.planned:
            walk = next_move(self.view, self.mover, Stance(Mode.HUMANOID))
            attack = (
                self._attacks.promise(stance, min(ahead, walk), 0)
                if self.enemies and not self.style.plain
                else 0
            )
            return self.objective.pull() + attack
        if self.goal is not None:
            flying = stance.mode is Mode.VEHICLE and self.mover.sheet.form.flies
            away, bends = maps_of(self.view.board, flying).distances(self.goal.squares), 0.0
            if stance.mode is Mode.VEHICLE and self.exits:
                # `pace` allows for bends already, so they choose the route but don't count against wheels.
                here = self.unit.square[::-1]
                away, bends = self._best_way_out, self._best_way_out.item(here) - away.item(here)
            # Being there now beats being able to get there.
            left: Grid = np.clip(away - ahead, 0, None) - bends + (away - bends) / 20
            return left * -np.float32(self.goal.urgency / speed)
        if not self.enemies:
            return np.zeros(self.ground.shape, np.float32)
        if self.style.plain:
            nearest: Grid = self._attacks.away.min(axis=0)
            return np.maximum(nearest - ahead - 1, 0) * np.float32(-RACING / speed)
        haste = RACING / 2 if self.chasing else 0 if objective is Objective.SURVIVE else self.style.haste
        best = self._attacks.promise(stance, ahead, 0 if self.waiting_in_ambush else haste / speed)
        if objective is Objective.HOLD:
            best -= self.ground.distances(self.side.squares) * self.style.zone_pull
        return best
