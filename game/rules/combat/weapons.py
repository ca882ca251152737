"""What a unit can attack with, and how far that reaches."""

from game.model.battle import Battle, HouseRule
from game.model.card import FORMED_MELEE, FORMED_RANGED, THROWN, UNARMED, AttackKind, Card
from game.model.geometry import divide_up
from game.model.sheet import Kind
from game.model.unit import Mode, Unit
from game.rules.refusal import RefusedError
from game.rules.secrets.electronics import jammers


def distinct_cards(unit: Unit) -> list[Card]:
    """A unit's cards without second copies, which add charges or a second weapon and nothing else."""
    return list({card.id: card for card in unit.sheet.cards}.values())


def weapons(unit: Unit) -> list[Card]:
    """Everything that a unit might attack with, plainest first."""
    formed = [FORMED_MELEE, FORMED_RANGED] if unit.sheet.kind is Kind.CYBERTRONIAN else []
    cards = (card for card in (*distinct_cards(unit), unit.gear.gun) if card and card.attack is not None)
    return [*formed, *cards, UNARMED]


def plain_weapon(unit: Unit, kind: AttackKind) -> Card | None:
    return next((card for card in weapons(unit) if card.attack is kind), None)


def reach_stat(weapon: Card) -> str | None:
    """The stat that is halved to give a weapon's range. Melee has none."""
    if weapon.attack is AttackKind.MELEE:
        return None
    if weapon is THROWN:
        return "power"
    return "technique" if weapon.attack is AttackKind.RANGED else "special"


def reach(battle: Battle, unit: Unit, weapon: Card) -> int:
    stat = reach_stat(weapon)
    return 1 if stat is None else scaled_range(battle, divide_up(unit.sheet.stat(stat), 2))


def scaled_range(battle: Battle, normal_squares: int) -> int:
    return battle.board.allowance(normal_squares) if battle.plays(HouseRule.SCALED_RANGES) else normal_squares


def find_card(unit: Unit, cards: list[Card], card_id: str) -> Card:
    """The card with this id, provided that it has a charge left."""
    card = next((card for card in cards if card.id == card_id), None)
    if card is None:
        raise RefusedError("cards.not_held", name=unit.name)
    if unit.charges_left(card) == 0:
        raise RefusedError("cards.no_charges", card=card.name)
    return card


def require_hands(battle: Battle) -> None:
    if battle.actor.mode is Mode.VEHICLE:
        raise RefusedError("modes.no_hands")


def require_both_hands(battle: Battle) -> None:
    require_hands(battle)
    if battle.mover.mode is Mode.VEHICLE:
        raise RefusedError("passengers.one_hand")
    if battle.actor.sheet.kind is Kind.TURRET:
        raise RefusedError("turrets.fixed")
    if (other := battle.grappling_with(battle.actor) or battle.load(battle.actor)) is not None:
        raise RefusedError("cards.hands_full", other=other.name)


def _armed(unit: Unit) -> bool:
    """With something better than bare hands to fight in melee. A turret has only its gun."""
    return unit.is_fixed or any(
        card is not UNARMED and card.attack is AttackKind.MELEE and unit.charges_left(card) != 0
        for card in weapons(unit)
    )


def ready_weapon(battle: Battle, weapon_id: str) -> Card:
    """The acting unit's weapon, if it can be used as things stand."""
    unit = battle.actor
    weapon = find_card(unit, weapons(unit), weapon_id)
    if unit.sheet.kind is Kind.TURRET and jammers(battle, unit):
        raise RefusedError("jamming.holds_fire", name=unit.name)
    if weapon.attack is AttackKind.MELEE:
        require_hands(battle)
    if weapon.hands == 2:
        require_both_hands(battle)
    if weapon is UNARMED and _armed(unit) and battle.grappling_with(unit) is None:
        raise RefusedError("cards.armed")
    if weapon.windup:
        if unit.windup is None or unit.windup.card != weapon.id:
            raise RefusedError("cards.not_charged", card=weapon.name)
        if unit.windup.round == battle.round:
            raise RefusedError("cards.still_charging", card=weapon.name)
    return weapon
