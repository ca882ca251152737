"""What a card does, put into words from its effects, so that a new card needs no text."""

from collections.abc import Iterator

from game.model.card import Card, Situation, Trail
from game.rules.combat.blasts import blast_damage
from game.rules.movement.hazards import FIRE_DAMAGE, SMOKE_PENALTY
from game.text.words import plural, signed

_WHEN = {
    Situation.ALWAYS: "",
    Situation.ADJACENT: " when adjacent",
    Situation.STEADY: " when standing still",
    Situation.TARGET_MOVING: " against a moving target",
    Situation.TARGET_LARGER: " against a larger target",
}
TRAILS = {
    Trail.OIL: "Oil stops a skater, and puts a vehicle out of control",
    Trail.SMOKE: f"Smoke puts penalty {SMOKE_PENALTY} on shots at a unit in it",
    Trail.FIRE: f"Fire does {FIRE_DAMAGE} damage to whoever enters it",
}
_HANDS = ("", "one-handed ", "two-handed ")


def describe(card: Card) -> str:
    phrases = [*_use(card), *_orders(card), *_on_attack(card), *_carried(card), *_charges(card)]
    return " ".join(f"{phrase[0].upper()}{phrase[1:]}." for phrase in phrases)


def _use(card: Card) -> Iterator[str]:
    if card.attack is not None:
        yield f"{_HANDS[card.hands]}{card.attack} attack"
    if card.rides is not None:
        yield f"rides on a {card.rides} attack"
    if card.shield:
        yield f"a shield that soaks up {card.shield} damage"
    if card.windup:
        yield "charge it on one turn and fire it on the next"
    if card.rams:
        yield "rides on every ram"


def _orders(card: Card) -> Iterator[str]:
    effects = {
        "change form without an Action": card.quick_change,
        "a vehicle goes up or down a category, besides the throttle": card.boost,
        f"leap from a moving form into a melee attack, with +{card.pounce} damage a category": card.pounce,
        f"after skating, carve again and roll up to {card.carve} more": card.carve,
        f"as the Move, leap up to {card.jump} over anything but walls": card.jump,
        f"after moving, lay a trail. {TRAILS[card.trail] if card.trail else ''}": card.trail,
        f"an Action brings an adjacent fallen ally back, with {card.revive} HP": card.revive,
        "can be held for the first enemy to come by": card.watch,
    }
    return (phrase for phrase, present in effects.items() if present)


def _charges(card: Card) -> Iterator[str]:
    if card.charges:
        yield f"{plural(card.charges, 'use')} a battle"


def _on_attack(card: Card) -> Iterator[str]:
    flat = [f"{'bonus' if card.bonus > 0 else 'penalty'} {abs(card.bonus)} to hit"] if card.bonus else []
    flat += [f"{signed(card.damage)} damage"] if card.damage else []
    if flat:
        yield " and ".join(flat) + _WHEN[card.when]
    d8_only = [f"{card.dice} damage"] if card.dice else []
    d8_only += [f"critical on 1 to {card.critical}"] if card.critical > 1 else []
    d8_only += [f"criticals do ×{card.multiplier}"] if card.multiplier > 2 else []
    if d8_only:
        yield f"under d8: {', '.join(d8_only)}"
    if card.tracking:
        yield "jamming takes its bonus away"
    if card.harmless:
        yield "no damage"
    if card.radius:
        yield f"also attacks everyone within {card.radius} of the target"
    if card.stun:
        yield "stuns, unless the target makes a Courage task"
    if card.knockback:
        yield f"a hit knocks the target back {card.knockback}"
    if card.pull:
        yield f"a hit pulls the target up to {card.pull} nearer"


def _carried(card: Card) -> Iterator[str]:
    attacks = f"{card.against} attacks" if card.against else "attacks"
    effects = {
        f"takes {card.armour} off the damage of {attacks}": card.armour,
        f"penalty {card.guard} on {attacks} at its bearer": card.guard,
        f"+{card.unarmed} unarmed damage": card.unarmed,
        f"bonus {card.grapple} in a grapple": card.grapple,
        "no penalty on a second weapon": card.two_weapons,
        f"bonus {card.repair} to repair": card.repair,
        f"bonus {card.rally} to rally": card.rally,
        f"takes up to {card.stabilised} off the penalty on shots for its own motion": card.stabilised,
        f"when taken out, a blast of {blast_damage(card.blast).dice} within {card.blast}": card.blast,
    }
    return (phrase for phrase, present in effects.items() if present)
