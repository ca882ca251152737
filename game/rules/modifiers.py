"""The named bonuses and penalties that a situation puts on an attack."""

from collections.abc import Callable, Iterator

from game.model.battle import Battle
from game.model.board import Terrain
from game.model.card import UNARMED, AttackKind, Card, Situation
from game.model.checks import Term
from game.model.unit import Unit
from game.rules.weapons import distinct_cards


def from_cards(unit: Unit, value: Callable[[Card], int]) -> tuple[Term, ...]:
    """A term for each of a unit's cards that has this effect."""
    return tuple(Term("card", amount, card.name) for card in distinct_cards(unit) if (amount := value(card)))


def to_hit(battle: Battle, target: Unit, kind: AttackKind, cards: tuple[Card, ...]) -> Iterator[Term]:
    unit, melee = battle.actor, kind is AttackKind.MELEE
    if not melee and battle.board.terrain(target.square) is Terrain.COVER:
        yield Term("cover", -1)
    if unit.rolling:
        yield Term("rolling", 1 if melee else -1)
    if target.rolling:
        yield Term("target_rolling", 1 if melee else -1)
    if unit.driving and unit.category is target.category:
        yield Term("same_speed", -1)
    elif unit.category > target.category:
        yield Term("own_speed", -unit.category)
    elif target.driving:
        yield Term("target_speed", -target.category)
    if unit.rallied:
        yield Term("rallied", 1)
    for card in cards:
        if card.bonus and _applies(battle, card.when, target):
            yield Term("card", card.bonus, card.name)
    yield from from_cards(target, lambda card: -card.guard if card.against in (None, kind) else 0)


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
            return battle.turn.spent == 0 and not unit.under_way
        case Situation.TARGET_MOVING:
            return target.under_way
        case Situation.TARGET_LARGER:
            return target.sheet.size > unit.sheet.size
