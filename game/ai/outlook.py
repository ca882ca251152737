"""What each square is worth as a place to end the turn: danger, next turn's attack and the objective."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from game.ai.ground import FAR, Grid, ground_of
from game.ai.matchup import attacker, blows, defender
from game.ai.stance import Pose, Stance, lead, pace, road_of
from game.ai.style import Style
from game.ai.threats import NEARBY, Threats
from game.ai.worth import per_point, worth
from game.model.battle import Battle, Objective
from game.model.geometry import Square
from game.model.unit import Category, Mode, Unit
from game.rules import driving, victory
from game.rules.rulebooks import rulebook
from game.rules.threat import reach_of
from game.rules.turns import waiting

WATCHED = 6  # only the nearest enemies are weighed, so that a turn costs the same in a huge battle
PICKUP = 0.12
ESCAPING = 0.6  # what a turn saved on the way to the exit is worth
HOLDING = 0.6  # what standing in the zone at the limit is worth
RUIN = 10_000.0  # outweighs any attack, even as a recruit counts them


class _Quarry(NamedTuple):
    """The enemies worth going for."""

    enemies: list[Unit]
    rates: list[float]  # what a point of damage to each, done next turn, is worth
    away: Grid  # a layer for each, of walking distances to where it will be


class Outlook:
    def __init__(self, view: Battle, style: Style) -> None:
        self.view, self.style, self.unit = view, style, view.actor
        self.ground, self.side = ground_of(view.board), view.sides[view.actor.side]
        here = self.unit.square
        self.enemies = sorted(view.enemies(self.unit), key=lambda enemy: here.distance(enemy.square))[
            :WATCHED
        ]
        self.rounds_left = view.options.rounds - view.round
        self._dangers: dict[Stance, Grid] = {}
        self._hopes: dict[tuple[Stance, int], Grid] = {}
        self._maps: dict[Stance, Grid] = {}
        self._lasting: dict[int, float] = {}
        self._ranges: dict[tuple[int, Stance], int] = {}

    def rough(self, stance: Stance) -> Grid:
        """The value of each square, supposing that the next Move can go in any direction."""
        if stance not in self._maps:
            hope = self._hope(stance, lead(self.view, self.unit, stance))
            self._maps[stance] = hope - self.danger(stance) + self._prizes
        return self._maps[stance]

    def value(self, pose: Pose) -> float:
        """The value of a pose. On wheels, that depends on where the next Move can really go."""
        (x, y), stance = pose.square, pose.stance
        if stance.mode is Mode.HUMANOID or pose.square in self.side.exits:
            return self.rough(stance).item(y, x)
        road = road_of(self.view, self.unit)
        hopes = [(self._hope(end.stance, 0).item(end.square[::-1]), end) for end in road.onward(pose)]
        hope = next((hope for hope, end in sorted(hopes, reverse=True) if road.can_stop(end)), None)
        if hope is None:
            return self.rough(stance).item(y, x) - RUIN * stance.category
        return hope - self.danger(stance).item(y, x) + self._prizes.item(y, x)

    def danger(self, stance: Stance) -> Grid:
        """The worth that the unit stands to lose on each square, weighed by its caution."""
        key = stance._replace(mode=Mode.HUMANOID)
        if key not in self._dangers:
            loss = np.zeros(self.ground.shape, np.float32)
            if self._caution:
                whole = worth(self.view, self.unit)
                loss = self._threats.damage(stance) * (per_point(self.view, self.unit) / whole)
                loss = np.tanh(loss) * np.float32(whole * self._caution)
            self._dangers[key] = loss
        return self._dangers[key]

    def lasting(self, target: Unit) -> float:
        """How much HP taken from a unit counts. Where it refills, only this round's attacks cash it in."""
        if not rulebook(self.view).refills(self.view.options):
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
        key = unit.id, Stance.of(unit)
        if key not in self._ranges:
            self._ranges[key] = lead(self.view, unit, key[1]) + reach_of(unit)
        return unit.square.distance(target.square) <= self._ranges[key]

    @property
    def pressed(self) -> bool:
        """Whether the objective calls for haste."""
        if self.side.objective is Objective.HOLD:
            return self.rounds_left <= 2 and self.unit.square not in self.side.squares
        return self.side.objective is Objective.ESCAPE

    @cached_property
    def _threats(self) -> Threats:
        return Threats(self.view, self.ground, self.enemies)

    @cached_property
    def _caution(self) -> float:
        """A side that would not win at the limit grows bolder as it nears, so nobody waits for ever."""
        if not self.style.caution or self.side.number in victory.at_limit(self.view).winners:
            return self.style.caution
        return self.style.caution * (self.rounds_left + 1) / self.view.options.rounds

    @cached_property
    def _prizes(self) -> Grid:
        """What is won simply by ending this turn on a square."""
        prizes = np.zeros(self.ground.shape, np.float32)
        for pickup in () if self.style.plain else self.view.pickups:
            prizes[pickup.square[::-1]] = PICKUP
        for x, y in self.side.exits:
            prizes[y, x] = 5 * ESCAPING
        if self.side.objective is Objective.HOLD:
            away = self.ground.distances(self.side.squares)
            walk = pace(self.view, self.unit, Mode.HUMANOID) / 2
            late = np.clip(away - walk * self.rounds_left, 0, None)
            prizes -= HOLDING * (np.minimum(late, 1) + late / (4 * walk)) / (1 + self.rounds_left)
        return prizes

    def _hope(self, stance: Stance, ahead: int) -> Grid:
        """What next turn promises from each square, with a Move of `ahead` squares to come first."""
        if (stance, ahead) not in self._hopes:
            self._hopes[stance, ahead] = self._promise(stance, ahead)
        return self._hopes[stance, ahead]

    def _promise(self, stance: Stance, ahead: int) -> Grid:
        objective, speed = self.side.objective, pace(self.view, self.unit, stance.mode)
        if objective is Objective.ESCAPE or (objective is Objective.HOLD and self.style.plain):
            away = self.ground.distances(self.side.squares)
            # Being there now beats being able to get there.
            return -np.float32(ESCAPING / speed) * (np.clip(away - ahead, 0, None) + away / 20)
        away = self._quarry.away - ahead
        if self.style.plain:
            nearest: Grid = away.min(axis=0)
            return np.maximum(nearest - 1, 0) * np.float32(-ESCAPING / speed)
        haste = {Objective.SURVIVE: 0, Objective.INTERCEPT: ESCAPING / 2}.get(objective, self.style.haste)
        near, far, reach = self._bite(stance)
        # Next turn's attack on an enemy fades with each square by which it would be out of reach.
        short, beyond = np.maximum(away - 1, 0), np.maximum(away - reach, 0)
        attack = np.maximum(near / (1 + short / 2), far / (1 + beyond / 2))
        best: Grid = (attack - beyond * (haste / speed)).max(axis=0)
        if objective is Objective.HOLD:
            best -= self.ground.distances(self.side.squares) * self.style.homing
        return best

    def _bite(self, stance: Stance) -> Grid:
        """What an attack is worth from near and from far, and its reach, with a layer for each quarry."""
        book, fighter, rows = self.view.options.book, attacker(self.unit, stance), []
        for enemy, rate in zip(self._quarry.enemies, self._quarry.rates, strict=True):
            near, far, reach = blows(book, fighter, defender(enemy))
            rows.append((near * rate, far * rate, reach))
        return np.array(rows, np.float32).T[..., None, None]

    @cached_property
    def _quarry(self) -> _Quarry:
        here, goals = self.unit.square[::-1], [self._bound_for(enemy) for enemy in self.enemies]
        fields = (self.ground.distances((goal,), NEARBY) for goal in goals)
        near = [
            (enemy, away) for enemy, away in zip(self.enemies, fields, strict=True) if away[here] < NEARBY
        ]
        if near:
            enemies, away = [enemy for enemy, _ in near], np.minimum([away for _, away in near], 2 * NEARBY)
        else:
            enemies, away = self.enemies[:1], self._long_way(tuple(sorted(goals)))[None]
        return _Quarry(
            enemies, [self.style.foresight * per_point(self.view, enemy) for enemy in enemies], away
        )

    def _long_way(self, goals: tuple[Square, ...]) -> Grid:
        away = self.ground.distances(goals)
        if away[self.unit.square[::-1]] < FAR:
            return away
        # With no way round, the best chance of a shot is from the nearest edge of what is in the way.
        (ys, xs), (x, y) = np.indices(self.ground.shape), self.enemies[0].square
        as_the_crow_flies: Grid = np.hypot(xs - x, ys - y)
        return as_the_crow_flies

    def _bound_for(self, enemy: Unit) -> Square:
        """Where a runner will be after its next Move. Anyone else is taken to stay put."""
        side, square = self.view.sides[enemy.side], enemy.square
        if not side.exits or self.style.plain:
            return square
        away = self.ground.distances(side.squares)
        travel = driving.allowance(self.view, enemy, max(enemy.category, Category.ALLEY))
        goal = max(1, away[square[::-1]] - travel)
        for _ in range(travel):
            if away[square[::-1]] > goal:
                onward = (way.square for way in self.view.board.ways(square).values())
                square = min(onward, key=lambda at: away.item(at.y, at.x), default=square)
        return square
