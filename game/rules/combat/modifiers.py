"""The named bonuses and penalties that a situation puts on an attack."""

from collections.abc import Callable, Iterator

from game.model.battle import Battle
from game.model.board import Terrain
from game.model.card import UNARMED, AttackKind, Card, Situation, Trail
from game.model.checks import Term
from game.model.unit import Category, Unit
from game.rules.budget import double_moving
from game.rules.combat.weapons import distinct_cards
from game.rules.movement.crews import DOUBLE_MOVE_PENALTY, in_vehicle, speed_of, together
from game.rules.movement.hazards import SMOKE_PENALTY
from game.rules.secrets.electronics import jammers
from game.rules.secrets.stealth import AMBUSH_BONUS

RALLY_BONUS = 1
ROLLING = 1  # a bonus in melee and a penalty on shots, whichever of the two is rolling


def from_cards(unit: Unit, value: Callable[[Card], int]) -> tuple[Term, ...]:
    """A term for each of a unit's cards that has this effect."""
    return tuple(Term("card", amount, card.name) for card in distinct_cards(unit) if (amount := value(card)))


def cover(battle: Battle, unit: Unit) -> int:
    """The penalty on shots at a unit, from the better of its ground and the vehicle that it is in."""
    return max(battle.board.terrain(unit.square).cover, Terrain.COVER.cover * in_vehicle(battle, unit))


def in_smoke(battle: Battle, unit: Unit) -> bool:
    return bool(battle.patches) and unit.square in battle.covered_by(Trail.SMOKE)


def to_hit(battle: Battle, target: Unit, kind: AttackKind, cards: tuple[Card, ...]) -> Iterator[Term]:
    unit, melee = battle.actor, kind is AttackKind.MELEE
    apart = not together(battle, unit, target)
    if apart and not melee:
        if in_smoke(battle, target):
            yield Term("smoke", -SMOKE_PENALTY)
        elif penalty := cover(battle, target):
            yield Term("cover", -penalty)
    if unit.rolling:
        yield Term("rolling", ROLLING if melee else -ROLLING)
    if target.rolling:
        yield Term("target_rolling", ROLLING if melee else -ROLLING)
    if apart:
        yield from _for_speed(speed_of(battle, unit), speed_of(battle, target))
    if not melee:
        own_motion = unit.rolling * ROLLING + apart * max(
            0, speed_of(battle, unit) - speed_of(battle, target)
        )
        yield from _steadied(unit, own_motion)
    if unit.piloting and double_moving(battle):
        yield Term("double_move", -DOUBLE_MOVE_PENALTY)
    if unit.hidden and not any(battle.allied(battle.units[finder], target) for finder in unit.found_by):
        yield Term("hidden", AMBUSH_BONUS)
    if unit.rallied:
        yield Term("rallied", RALLY_BONUS)
    for card in cards:
        if card.bonus and _applies(battle, card.when, target):
            yield Term("card", card.bonus, card.name)
            if card.tracking and jammers(battle, unit):
                yield Term("jammed", -card.bonus)
    yield from from_cards(target, lambda card: -card.guard if card.against in (None, kind) else 0)


def _steadied(unit: Unit, penalty: int) -> Iterator[Term]:
    for term in from_cards(unit, lambda card: card.stabilised) if penalty else ():
        if bonus := min(penalty, term.value):
            yield Term(term.code, bonus, term.card)
        penalty -= bonus


def _for_speed(own: Category, other: Category) -> Iterator[Term]:
    if own and own is other:
        yield Term("same_speed", -1)
    elif own > other:
        yield Term("own_speed", -own)
    elif other:
        yield Term("target_speed", -other)


def to_damage(battle: Battle, target: Unit, kind: AttackKind, cards: tuple[Card, ...]) -> Iterator[Term]:
    for card in cards:
        if card.damage and _applies(battle, card.when, target):
            yield Term("card", card.damage, card.name)
    if cards[0] is UNARMED:
        yield from from_cards(battle.actor, lambda card: card.unarmed)
    yield from from_cards(target, lambda card: -card.armour if card.against in (None, kind) else 0)


def _applies(battle: Battle, situation: Situation, target: Unit) -> bool:
    unit = battle.actor
    match situation:
        case Situation.ALWAYS:
            return True
        case Situation.ADJACENT:
            return unit.square.distance(target.square) <= 1
        case Situation.STEADY:
            return battle.turn.spent == 0 and not battle.host(unit).under_way
        case Situation.TARGET_MOVING:
            return battle.host(target).under_way
        case Situation.TARGET_LARGER:
            return target.sheet.size > unit.sheet.size
