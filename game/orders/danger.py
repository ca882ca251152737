"""Who could attack the acting unit before its next turn, were it to end this one somewhere."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property, reduce
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from game.ai.board_maps import Grid
from game.ai.matchup import spread
from game.ai.stance import Pose, Stance
from game.ai.worth import staying_power
from game.model.battle import Battle
from game.model.geometry import Square
from game.model.unit import Unit
from game.orders.proposal import Proposal
from game.rules import engine
from game.rules.actions import Attack, Pounce, Push, Ram
from game.rules.actions.push import can_push
from game.rules.budget import actions_left
from game.rules.combat.blasts import chain, radius_of
from game.rules.combat.modifiers import cover, in_smoke
from game.rules.combat.sight import sees
from game.rules.combat.threat import Approach, approaches, can_threaten, reach_of, threatened
from game.rules.movement.hazards import FIRE_DAMAGE, burns_out
from game.rules.plans import Plan, Strike
from game.rules.rulebooks import rulebook

NEAREST = 8  # only so many enemies are weighed, so that a huge battle costs no more


class Danger(NamedTuple):
    attackers: tuple[Unit, ...] = ()
    out: float = 0  # the chance of being taken out, if each of them makes its hardest attack
    pushers: tuple[Unit, ...] = ()  # those that could push it into a pit instead
    fuel: Unit | None = None  # a prop that an enemy could shoot, with the unit in its blast


class Dangers:
    """It leaves out trades, Spark Points, slams and blasts, and any enemy that the view doesn't have."""

    def __init__(self, view: Battle) -> None:
        self._view, here = view, view.mover.square
        able = (enemy for enemy in view.enemies(view.actor) if can_threaten(enemy))
        self._enemies = sorted(able, key=lambda enemy: here.distance(enemy.square))[:NEAREST]
        self._approaches: dict[int, list[Approach]] = {}
        self._volleys: dict[object, Grid | None] = {}
        self._known: dict[tuple[Pose, bool, bool], Danger] = {}

    def think_ahead(self) -> bool:
        """Work out one more enemy's Moves. Returns whether there was one."""
        enemy = next((enemy for enemy in self._enemies if enemy.id not in self._approaches), None)
        if enemy is not None:
            self._approaches_of(enemy)
        return enemy is not None

    @cached_property
    def everywhere(self) -> Counter[Square]:
        """How many enemies could attack each square."""
        view = self._view
        return Counter(square for enemy in view.enemies(view.actor) for square in threatened(view, enemy))

    def after(self, proposal: Proposal) -> Danger | None:
        """None if where the order ends is not known, or it would not get there alive."""
        if (pose := proposal.end) is None or (proposal.burns and burns_out(self._view, self._view.mover)):
            return None
        return self.at(pose, burnt=proposal.burns, seen=bool(proposal.plan and proposal.plan.strikes))

    def at(self, pose: Pose, *, burnt: bool = False, seen: bool = False) -> Danger:
        """`burnt` is for a way there through fire, and `seen` for an attack, which gives a unit away."""
        if (key := (pose, burnt, seen)) not in self._known:
            mover = pose.taken_by(self._view.mover)
            if burnt:
                mover = rulebook(self._view).struck(mover, FIRE_DAMAGE)
            self._known[key] = self._work_out(replace(mover, hidden=False, guise=None) if seen else mover)
        return self._known[key]

    def _work_out(self, mover: Unit) -> Danger:
        view = self._view
        there = view.with_moved(mover.id, mover.square)
        there = replace(there, units={**there.units, mover.id: mover})
        volleys = {e.id: volley for e in self._enemies if (volley := self._hardest(there, e)) is not None}
        pushers = tuple(enemy for enemy in self._enemies if self._pushes_into_pit(there, enemy))
        return Danger(
            tuple(view.units[each] for each in volleys),
            _chance_out(there, volleys),
            pushers,
            self._fuel_beside(mover.square),
        )

    def _fuel_beside(self, square: Square) -> Unit | None:
        near = (prop for prop, squares in self._blasts if square in squares)
        return next(
            (prop for prop in near if any(self._can_hit(enemy, prop) for enemy in self._enemies)), None
        )

    @cached_property
    def _blasts(self) -> list[tuple[Unit, set[Square]]]:
        view = self._view
        fuel = (unit for unit in view.occupants.values() if unit.is_prop and radius_of(unit))
        return [(prop, {at for blast in chain(view, prop) for at in blast.squares}) for prop in fuel]

    def _can_hit(self, enemy: Unit, prop: Unit) -> bool:
        far, stands = reach_of(self._view, enemy), (way.square for way in self._approaches_of(enemy))
        return any(
            at.distance(prop.square) <= far and sees(self._view.board, at, prop.square) for at in stands
        )

    def _approaches_of(self, enemy: Unit) -> list[Approach]:
        if enemy.id not in self._approaches:
            view, mover = self._view, self._view.mover
            # The acting unit will have left its square, unless it is held there.
            stays = view.grappling_with(view.actor) or self._rides_along(enemy)
            left = view if stays else view.without(u.id for u in (mover, *view.crew(mover)))
            self._approaches[enemy.id] = approaches(left, enemy)
        return self._approaches[enemy.id]

    def _rides_along(self, enemy: Unit) -> bool:
        return self._view.host(enemy).id == self._view.host(self._view.actor).id

    def _ways_to_attack(self, there: Battle, enemy: Unit) -> dict[tuple[int, ...], Approach]:
        """One of each kind of approach that brings the acting unit within an enemy's reach."""
        target, far = there.actor, reach_of(there, enemy) + Pounce.reach(there) * _pounces(enemy)
        if self._rides_along(enemy):
            return {(0,): self._approaches_of(enemy)[0]._replace(square=target.square)}
        ways: dict[tuple[int, ...], Approach] = {}
        for way in self._approaches_of(enemy):
            if 0 < (distance := way.square.distance(target.square)) <= far:
                rams = way.rolling and way.square.step(way.heading) == target.square
                kind: tuple[int, ...] = distance, way.rolling, way.category, way.moved, rams
                if way.category and _pounces(enemy):  # it may leap round a corner, or have nowhere to land
                    ways[(*kind, *way.square, *target.square)] = way
                elif kind not in ways and sees(there.board, way.square, target.square):
                    ways[kind] = way
        return ways

    def _hardest(self, there: Battle, enemy: Unit) -> Grid | None:
        """The chance of each amount of damage from an enemy's hardest turn, or None if it can't attack."""
        target, ways = there.actor, self._ways_to_attack(there, enemy)
        exposure = (
            Stance.of(there.mover),
            cover(there, target),
            in_smoke(there, target),
            target.concealed,
            target.wounds,
        )
        for kind, way in ways.items():
            if (key := (enemy.id, kind, exposure)) not in self._volleys:
                self._volleys[key] = _best_volley(way.taken_by(there, enemy), target)
        found = (self._volleys[enemy.id, kind, exposure] for kind in ways)
        return max((volley for volley in found if volley is not None), key=_mean, default=None)

    def _pushes_into_pit(self, there: Battle, enemy: Unit) -> bool:
        target, board = there.actor, there.board
        brinks = [at for at in target.square.within(1) if board.terrain(at).drop]
        if not brinks or not can_push(enemy, target):
            return False
        behind = {target.square.step(at.heading_to(target.square)) for at in brinks}
        ways = (way for way in self._approaches_of(enemy) if way.square in behind)
        return any(isinstance(engine.plan(way.taken_by(there, enemy), Push(target.id)), Plan) for way in ways)


def _pounces(unit: Unit) -> bool:
    return any(card.pounce for card in unit.sheet.cards)


def _mean(chances: Grid) -> float:
    return float(chances @ np.arange(len(chances)))


def _best_volley(battle: Battle, target: Unit) -> Grid | None:
    volleys = [reduce(np.convolve, map(spread, strikes)) for strikes in _turns_of_attack(battle, target)]
    return max(volleys, key=_mean, default=None)


def _turns_of_attack(battle: Battle, target: Unit) -> Iterator[tuple[Strike, ...]]:
    unit = battle.actor
    for action in (Attack, Ram, Pounce):
        for command in action.candidates(battle) if action.applies(battle) else ():
            if command.target == target.id and isinstance(plan := engine.plan(battle, command), Plan):
                strikes = tuple(strike for strike in plan.strikes if not strike.splash)
                last = any(
                    card and unit.charges_left(card) == 1 for card in (strikes[0].weapon, strikes[0].rider)
                )
                yield strikes * (1 if last else actions_left(battle))


def _chance_out(battle: Battle, volleys: dict[int, Grid]) -> float:
    """Where HP refills, those yet to act this round strike before it does, and the rest after."""
    unit, book = battle.actor, rulebook(battle)
    early, late = (
        reduce(
            np.convolve, (v for enemy, v in volleys.items() if (enemy in battle.acted) == acted), np.ones(1)
        )
        for acted in (False, True)
    )
    out = 0.0
    for amount in early.nonzero()[0].tolist():
        after = book.struck(unit, amount)
        after = replace(after, hp=unit.sheet.max_hp) if after.hp and book.refills else after
        out += early[amount] * (late[staying_power(battle, after) :].sum() if after.hp else 1)
    return float(out)
