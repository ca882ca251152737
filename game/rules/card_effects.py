"""The list of card effects. Each is the field of `Card` of the same name, which also gives its limits."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from game.model.card import Card, Situation
from game.model.checks import D8

_UNLIMITED = 5  # the uses that a card with no charges is priced at


class Needs(Enum):
    """What a card must be for an effect to do anything."""

    NOTHING = auto()
    ANY_ATTACK = auto()  # an attack of its own, or one that it rides on
    OWN_ATTACK = auto()


class CardEffect(NamedTuple):
    id: str
    rule: str  # its codex entry
    action: str  # the id of the action whose plan it shows in, which is how the computer weighs it
    prices: tuple[float, float]  # of one unit of it, under d8 and under 2d6
    units: Callable[[Card], float]
    needs: Needs = Needs.NOTHING


def _sometimes(card: Card) -> float:
    return 1 if card.when is Situation.ALWAYS else 0.5


def _one_kind(card: Card) -> float:
    return 1 if card.against is None else 0.5


def _uses(card: Card) -> float:
    return min(card.charges or _UNLIMITED, _UNLIMITED)


def _over_a_d8(card: Card) -> float:
    dice = card.dice or D8
    return (dice.count * (dice.sides + 1) - (D8.sides + 1)) / 2


_ANY, _OWN = Needs.ANY_ATTACK, Needs.OWN_ATTACK
_FREE, _TRAINING = (0, 0), (0.3, 0.3)

CARD_EFFECTS = (
    CardEffect("windup", "specials", "charge", _FREE, lambda card: card.windup, _OWN),  # halves the rest
    CardEffect("bonus", "cards", "attack", (1, 1), lambda card: card.bonus * _sometimes(card), _ANY),
    CardEffect("damage", "cards", "attack", (0.5, 0.5), lambda card: card.damage * _sometimes(card), _ANY),
    CardEffect("dice", "cards", "attack", (0.5, 0), _over_a_d8, _OWN),
    CardEffect("critical", "critical", "attack", (0.5, 0), lambda card: card.critical - 1, _ANY),
    CardEffect("multiplier", "critical", "attack", (0.5, 0), lambda card: card.multiplier - 2, _ANY),
    CardEffect("tracking", "jamming", "attack", _FREE, lambda card: card.tracking),
    CardEffect("harmless", "specials", "attack", _FREE, lambda card: card.harmless, _OWN),
    CardEffect("radius", "specials", "attack", (1, 1), lambda card: card.radius, _OWN),
    CardEffect("stun", "stun", "attack", (2, 2), lambda card: card.stun, _ANY),
    CardEffect("shield", "specials", "shield", (0.3, 0.3), lambda card: card.shield * max(1, card.charges)),
    CardEffect("armour", "cards", "attack", (4, 3), lambda card: card.armour * _one_kind(card)),
    CardEffect("guard", "cards", "attack", (2, 2), lambda card: card.guard * _one_kind(card)),
    CardEffect("unarmed", "cards", "attack", _TRAINING, lambda card: card.unarmed),
    CardEffect("grapple", "grapple", "grab", _TRAINING, lambda card: card.grapple),
    CardEffect("two_weapons", "two-weapons", "attack", (1.5, 1.5), lambda card: card.two_weapons),
    CardEffect("repair", "repair", "repair", _TRAINING, lambda card: card.repair),
    CardEffect("rally", "rally", "rally", _TRAINING, lambda card: card.rally),
    CardEffect("stabilised", "stabilisers", "attack", (0.5, 0.5), lambda card: card.stabilised),
    CardEffect("blast", "blasts", "attack", (0.6, 0.6), lambda card: card.blast),
    CardEffect("knockback", "knockback", "attack", (0.5, 0.5), lambda card: card.knockback, _ANY),
    CardEffect("pull", "knockback", "attack", (0.5, 0.5), lambda card: card.pull, _ANY),
    CardEffect("rams", "ram", "ram", _FREE, lambda card: card.rams),
    CardEffect("watch", "watch", "watch-lane", (1, 1), lambda card: card.watch, _OWN),
    CardEffect("quick_change", "quick-change", "quick-change", (1, 1), _uses),
    CardEffect("boost", "boost", "boost", (0.5, 0.5), _uses),
    CardEffect("pounce", "pounce", "pounce", (0.5, 0.5), lambda card: card.pounce),
    CardEffect("carve", "second-carve", "carve-again", (0.12, 0.12), lambda card: card.carve * _uses(card)),
    CardEffect("jump", "jump", "jump", (0.15, 0.15), lambda card: card.jump * _uses(card)),
    CardEffect("trail", "trails", "lay-trail", (0.5, 0.5), _uses),
    CardEffect("revive", "revive", "revive", (0.3, 0.3), lambda card: card.revive * _uses(card)),
)
# The fields that say what a card is, and how and when its effects apply.
NOT_EFFECTS = ("id", "name", "text", "icon", "attack", "rides", "hands", "charges", "when", "against")

_BLANK = Card("", "")


def effects_of(card: Card) -> list[CardEffect]:
    return [effect for effect in CARD_EFFECTS if getattr(card, effect.id) != getattr(_BLANK, effect.id)]
