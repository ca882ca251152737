"""Cards, from TOML tables named by their ids."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, cast

from msgspec.inspect import BoolType, IntType, StructType, type_info

from game.content.errors import BadFileError
from game.content.fields import Fields, tidy, words
from game.content.toml_file import read_toml
from game.model.card import BUILT_IN, AttackKind, Card, Situation, Trail
from game.rules.card_effects import CARD_EFFECTS, Needs, effects_of

_FIELDS = {field.name: field for field in cast("StructType", type_info(Card)).fields}
_KINDS = words(AttackKind)


def read_cards(path: Path) -> dict[str, Card]:
    return cards_from(path, read_toml(path))


def cards_from(path: Path, tables: Mapping[str, object]) -> dict[str, Card]:
    problems: list[str] = []
    cards = {}
    for name, table in tables.items():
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
    return Card(
        id=card_id,
        name=fields.text("name", card_id.replace("-", " ").capitalize()),
        text=fields.text("text"),
        icon=tidy(fields.text("icon")),
        attack=attack,
        rides=fields.optional("rides", _KINDS),
        hands=fields.number("hands", int(attack in (AttackKind.MELEE, AttackKind.RANGED)), 0, 2),
        when=fields.choice("when", words(Situation), Situation.ALWAYS),
        against=fields.optional("against", _KINDS),
        **{name: _value(name, fields) for name in ("charges", *(effect.id for effect in CARD_EFFECTS))},
    )


def _value(name: str, fields: Fields) -> Any:
    """A number within the limits that `Card` declares for it, a flag, a trail or dice."""
    match _FIELDS[name].type:
        case IntType(ge=int(least), le=int(most)):
            return fields.number(name, _FIELDS[name].default, least, most)
        case BoolType():
            return fields.flag(name)
    return fields.optional(name, words(Trail)) if name == "trail" else fields.dice(name)


def _faults(card: Card) -> list[str]:
    """Mixes of effects that would silently do nothing."""
    needs = {effect.needs for effect in effects_of(card)}
    *own, last = (effect.id for effect in CARD_EFFECTS if effect.needs is Needs.OWN_ATTACK)
    tests = {
        "the game uses this id itself. Choose another.": any(card.id == own.id for own in BUILT_IN),
        "it has both attack and rides. Keep one.": card.attack and card.rides,
        "it changes an attack but has none. Add attack or rides.": (
            Needs.ANY_ATTACK in needs and not (card.attack or card.rides or card.rams or card.pounce)
        ),
        f"{', '.join(own)} and {last} need an attack of the card's own. Add attack.": (
            Needs.OWN_ATTACK in needs and not card.attack
        ),
        "when limits bonus and damage, and it has neither. Add one.": (
            card.when is not Situation.ALWAYS and not (card.bonus or card.damage)
        ),
        "against limits armour and guard, and it has neither. Add one.": (
            card.against and not (card.armour or card.guard)
        ),
        "it has both knockback and pull. Keep one.": card.knockback and card.pull,
        "a burst or a weapon that must be charged can't be held. Take watch out.": (
            card.watch and (card.radius or card.windup)
        ),
        "a shield is an Action of its own. Take out attack or rides.": card.shield
        and (card.attack or card.rides),
    }
    return [fault for fault, found in tests.items() if found]
