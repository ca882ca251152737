"""Hits that knock a unit back or pull it in."""

from collections.abc import Iterable

from game.model.battle import Battle
from game.model.card import Card
from game.model.events import Cause, Shoved, Slowed
from game.model.geometry import Square
from game.model.sheet import Kind
from game.model.unit import Category, Unit
from game.rules.combat.harm import drop_watch, end_grapple, hurt, stop, take_out
from game.rules.movement.hazards import flatten
from game.rules.plans import Shove
from game.rules.resolution import Resolution
from game.rules.rulebooks import rulebook

SLAM_DAMAGE = 3


def force_of(cards: Iterable[Card | None]) -> int:
    """Squares away from the attacker, or below zero, towards it."""
    return sum(card.knockback - card.pull for card in cards if card)


def shove_of(battle: Battle, attacker: Unit, target: Unit, force: int) -> Shove | None:
    """What a hit of this force does to its target, or None if it can't shift it."""
    anchored = target.is_fixed or target.aboard or target.carried_by or target.square == attacker.square
    if not force or anchored or target.sheet.size > attacker.sheet.size + 1:
        return None
    if target.driving:
        return Shove(pulled=force < 0, slows=True)
    path: list[Square] = []
    here, away = target.square, attacker.square.heading_to(target.square)
    for _ in range(battle.board.allowance(abs(force))):
        if force < 0 and here.distance(attacker.square) <= 1:
            break
        heading = away if force > 0 else here.heading_to(attacker.square)
        wall, ahead = battle.board.obstacle(here, heading, flying=True), here.step(heading)
        if wall is not None or ahead in battle.occupants:
            return Shove(tuple(path), force < 0, ahead if wall is None else wall)
        if battle.board.terrain(ahead).drop:
            if _catches_the_edge(battle, target):
                return Shove(tuple(path), force < 0, ahead)
            return Shove((*path, ahead), force < 0, into_pit=True)
        path.append(here := ahead)
    return Shove(tuple(path), force < 0) if path else None


def _catches_the_edge(battle: Battle, unit: Unit) -> bool:
    left, whole = rulebook(battle).health_left(unit)
    return left == whole and not unit.is_prop


def slammed(battle: Battle, shove: Shove) -> Unit | None:
    """The other unit that a shove hurts."""
    other = None if shove.obstacle is None else battle.occupants.get(shove.obstacle)
    return None if other is None or other.sheet.kind is Kind.TERMINAL else other


def shove(run: Resolution, attacker: int, target: int, planned: Shove) -> None:
    if planned.slows:
        run.emit(Slowed(target, Category(run.unit(target).category - 1)))
        return
    end_grapple(run, target)
    drop_watch(run, target)
    run.emit(Shoved(target, attacker, planned.path, planned.pulled, planned.obstacle))
    stop(run, target)
    flatten(run, planned.path)
    if planned.into_pit:
        take_out(run, target, Cause.PIT, attacker)
    elif planned.obstacle is not None:
        for unit in filter(None, (run.unit(target), slammed(run.battle, planned))):
            hurt(run, unit.id, SLAM_DAMAGE, Cause.SLAM, attacker)
