"""Cards, from TOML tables named by their ids."""

from pathlib import Path

from game.content.errors import BadFileError
from game.content.fields import Fields, tidy, words
from game.content.toml_file import read_toml
from game.model.card import BUILT_IN, AttackKind, Card, Situation

_AMOUNTS = ("charges", "shield", "armour", "guard", "unarmed", "grapple", "repair", "rally")
_KINDS = words(AttackKind)


def read_cards(path: Path) -> dict[str, Card]:
    problems: list[str] = []
    cards = {}
    for name, table in read_toml(path).items():
        if not isinstance(table, dict):
            problems.append(f'"{name}" is outside any card. Begin each card with its id, like [arc-bolt].')
            continue
        fields = Fields(f"card [{name}]", table, problems)
        if tidy(name) in cards:
            fields.complain("an earlier card has the same id. Rename one.")
        cards[tidy(name)] = card = _card(tidy(name), fields)
        for fault in _faults(card):
            fields.complain(fault)
        problems += fields.unknown()
    if problems:
        raise BadFileError(path, *problems)
    return cards


def _card(card_id: str, fields: Fields) -> Card:
    attack = fields.optional("attack", _KINDS)
    amount = {name: fields.number(name, 0, 0, 99) for name in _AMOUNTS}
    return Card(
        id=card_id,
        name=fields.text("name", card_id.replace("-", " ").capitalize()),
        text=fields.text("text"),
        icon=tidy(fields.text("icon")),
        attack=attack,
        rides=fields.optional("rides", _KINDS),
        hands=fields.number("hands", int(attack in (AttackKind.MELEE, AttackKind.RANGED)), 0, 2),
        charges=amount["charges"],
        windup=fields.flag("windup"),
        bonus=fields.number("bonus", 0, -99, 99),
        damage=fields.number("damage", 0, -99, 99),
        when=fields.choice("when", words(Situation), Situation.ALWAYS),
        dice=fields.dice("dice"),
        critical=fields.number("critical", 1, 1, 7),
        multiplier=fields.number("multiplier", 2, 2, 9),
        harmless=fields.flag("harmless"),
        radius=fields.number("radius", 0, 0, 9),
        stun=fields.flag("stun"),
        tracking=fields.flag("tracking"),
        shield=amount["shield"],
        armour=amount["armour"],
        guard=amount["guard"],
        against=fields.optional("against", _KINDS),
        unarmed=amount["unarmed"],
        grapple=amount["grapple"],
        two_weapons=fields.flag("two_weapons"),
        repair=amount["repair"],
        rally=amount["rally"],
    )


def _faults(card: Card) -> list[str]:
    """Mixes of effects that would silently do nothing."""
    on_attack = card.bonus or card.damage or card.stun or card.critical > 1 or card.multiplier > 2
    own_attack = card.dice or card.radius or card.windup or card.harmless
    tests = {
        "the game uses this id itself. Choose another.": any(card.id == own.id for own in BUILT_IN),
        "it has both attack and rides. Keep one.": card.attack and card.rides,
        "it changes an attack but has none. Add attack or rides.": on_attack
        and not (card.attack or card.rides),
        "dice, radius, windup and harmless need an attack of the card's own. Add attack.": (
            own_attack and not card.attack
        ),
        "when limits bonus and damage, and it has neither. Add one.": (
            card.when is not Situation.ALWAYS and not (card.bonus or card.damage)
        ),
        "against limits armour and guard, and it has neither. Add one.": (
            card.against and not (card.armour or card.guard)
        ),
        "a shield is an Action of its own. Take out attack or rides.": card.shield
        and (card.attack or card.rides),
    }
    return [fault for fault, found in tests.items() if found]
