"""Questions that a lesson puts to the engine, such as "Flint distance Vex".

Its text quotes them, its goals compare them and they mark its answers, so it can't disagree with the rules.
"""

from collections.abc import Callable
from math import ceil
from typing import TypeVar

from game.content.fields import suggestion, tidy
from game.learn.lessons.orders import LessonError, Order, square_named, unit_named, units_named
from game.learn.lessons.take import PUPIL, Take
from game.model.battle import Battle
from game.model.card import FORMED_RANGED
from game.model.checks import total
from game.model.events import Damaged, DamageRolled, Event, Rolled
from game.model.sheet import STATS
from game.model.unit import Category, Unit
from game.rules import budget
from game.rules.characters.advancement import rank_price, stat_price
from game.rules.checks import chance
from game.rules.combat.sight import sees
from game.rules.combat.weapons import reach
from game.rules.movement import driving, walking
from game.rules.objectives.control import holder
from game.rules.odds import odds
from game.rules.turns import turn_order
from game.text.figures import FIGURES
from game.text.score import team_name
from game.text.words import percent

_E = TypeVar("_E", bound=Event)

_SHEET = (*STATS, "rank", "size", "power", "technique", "special", "max_hp")
_DERIVED = ("hacking", "ecm", "stealth", "detection")
_STATE = ("hp", "wounds", "fate", "mode", "initiative", "spark", "shield")
_FLAGS = ("rolling", "hidden", "stunned", "pinned", "piloting", "rallied", "braced", "out_of_control")
_CATEGORIES = {category.word: category for category in Category}
_FURTHEST = 99


def measure(take: Take, question: str) -> str:
    first, *rest = question.split() or [""]
    if units_named(take.battle, first) and rest:
        unit = unit_named(take.battle, first)
        value = _of_unit(take.battle, unit, rest[0].lower(), " ".join(rest[1:]))
    elif first in _OF_TAKE:
        value = _OF_TAKE[first](take, " ".join(rest))
    elif first in FIGURES:
        value = FIGURES[first]
    else:
        known = [*_OF_TAKE, *FIGURES, *(unit.name for unit in take.battle.units.values())]
        cure = suggestion(first, known) or " Begin with a unit that is in this step."
        raise LessonError(f'"{question}" can\'t be measured.{cure}')
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)


def holds(take: Take, condition: str) -> bool:
    """Whether "MEASURE = VALUE" is so. With no value, the measure must be yes."""
    question, _, value = condition.partition("=")
    return tidy(measure(take, question.strip())) == tidy(value or "yes")


def _of_unit(battle: Battle, unit: Unit, name: str, about: str) -> object:
    if name in _SHEET or name in _DERIVED:
        return unit.sheet.stat(name)
    if name in _STATE or name in _FLAGS:
        return getattr(unit, name)
    if name in _OF_UNIT:
        return _OF_UNIT[name](battle, unit, about)
    known = [*_SHEET, *_DERIVED, *_STATE, *_FLAGS, *_OF_UNIT]
    cure = suggestion(name, known) or f" Use one of: {', '.join(known)}."
    raise LessonError(f'a unit has no "{name}" to measure.{cure}')


def _category(word: str) -> Category:
    if tidy(word) not in _CATEGORIES:
        raise LessonError(f'"{word}" is not a speed category. Use one of: {", ".join(_CATEGORIES)}.')
    return _CATEGORIES[tidy(word)]


def _cost(battle: Battle, unit: Unit, where: str) -> int:
    costs = walking.Field(battle.as_turn_of(unit.id), _FURTHEST).costs
    if (square := square_named(battle, where)) not in costs:
        raise LessonError(f"{unit.name} can't walk to {where}. Choose a free square with a way to it.")
    return costs[square]


def _sprints(battle: Battle, unit: Unit, where: str) -> int:
    """The fewest turns that its stride allows."""
    if not (stride := budget.stride(battle, unit)):
        raise LessonError(f"{unit.name} can't sprint. Give it a Speed of 1 or more.")
    return ceil(_cost(battle, unit, where) / (2 * stride))


def _price(_: Battle, unit: Unit, raised: str) -> int:
    if raised not in (*STATS, "rank"):
        raise LessonError(f'"{raised}" can\'t be raised. Use rank, or one of: {", ".join(STATS)}.')
    return rank_price(unit.sheet) if raised == "rank" else stat_price(unit.sheet, raised)


def _chance(battle: Battle, unit: Unit, order: str) -> str:
    found = Order.parse(battle, order).find(battle.as_turn_of(unit.id))
    if found and found[1].strikes:
        return percent(odds(found[1].strikes[0]).hit)
    if found and found[1].attempt:
        return percent(chance(found[1].attempt.check))
    raise LessonError(
        f'{unit.name} can\'t roll for "{order}" from where it stands. Name an order that rolls.'
    )


_OF_UNIT: dict[str, Callable[[Battle, Unit, str], object]] = {
    "square": lambda _, unit, __: f"{unit.square.x},{unit.square.y}",
    "category": lambda _, unit, __: unit.category.word,
    "form": lambda _, unit, __: unit.sheet.form.name,
    "held": lambda _, unit, __: unit.held_by is not None,
    "aboard": lambda _, unit, __: unit.aboard is not None,
    "disguised": lambda _, unit, __: unit.guise is not None,
    "drives": lambda _, unit, __: unit.sheet.form.drives,
    "reach": lambda battle, unit, _: reach(battle, unit, FORMED_RANGED),
    "stride": lambda battle, unit, _: budget.stride(battle, unit),
    "form_speed": lambda battle, unit, _: driving.travel_speed(battle, unit),
    "allowance": lambda battle, unit, word: driving.allowance(battle, unit, _category(word)),
    "distance": lambda battle, unit, name: unit.square.distance(unit_named(battle, name).square),
    "sees": lambda battle, unit, name: sees(battle.board, unit.square, unit_named(battle, name).square),
    "can": lambda battle, unit, order: bool(Order.parse(battle, order).find(battle.as_turn_of(unit.id))),
    "hurt": lambda _, unit, __: unit.hp < unit.sheet.max_hp,
    "price": _price,
    "cost": _cost,
    "sprints": _sprints,
    "has_core": lambda battle, unit, _: battle.scoring.carried_by(unit.id) is not None,
    "chance": _chance,
}


def _last(take: Take, kind: type[_E]) -> _E:
    for event in reversed(take.events):
        if isinstance(event, kind):
            return event
    raise LessonError("it asks about a roll that has not been made. Move it to `done`, or add a solution.")


def _did(take: Take, text: str) -> bool:
    order = Order.parse(take.battle, text)
    return any(order.describes(*given) for given in take.given)


def _score(take: Take, _: str) -> int:
    roll = _last(take, Rolled)
    return total(roll.check.stats) + sum(roll.faces) + total(roll.check.modifiers) + roll.spark_face


def _against(take: Take, _: str) -> int:
    roll = _last(take, Rolled)
    return total(roll.check.against) + sum(roll.against_faces)


def _winner(take: Take, _: str) -> str:
    result = take.battle.result
    return take.battle.sides[result.winners[0]].name if result and result.winners else "nobody"


def _holder(take: Take, name: str) -> str:
    zones = take.battle.scoring.zones
    if (zone := next((zone for zone in zones if tidy(zone.name) == tidy(name)), None)) is None:
        cure = suggestion(name, [zone.name for zone in zones]) or " Name a zone of a map played for control."
        raise LessonError(f'no zone is called "{name}".{cure}')
    team = holder(take.battle, zone)
    return "nobody" if team is None else team_name(take.battle, team)


_OF_TAKE: dict[str, Callable[[Take, str], object]] = {
    "did": _did,
    "attacks": lambda take, _: sum(bool(plan.strikes) for _, plan in take.given),
    "roll": lambda take, _: sum(_last(take, Rolled).faces),
    "outcome": lambda take, _: _last(take, Rolled).outcome.name.lower(),
    "bonus": lambda take, _: total(_last(take, Rolled).check.modifiers),
    "penalty": lambda take, _: -total(_last(take, Rolled).check.modifiers),
    "score": _score,
    "against": _against,
    "damage_dice": lambda take, _: _last(take, DamageRolled).damage.dice,
    "damage_roll": lambda take, _: sum(_last(take, DamageRolled).faces),
    "damage": lambda take, _: _last(take, Damaged).amount,
    "first": lambda take, _: turn_order(take.battle)[0].name,
    "winner": _winner,
    "round": lambda take, _: take.battle.round,
    "points": lambda take, _: take.battle.scoring.of(take.battle.sides[PUPIL].team),
    "holder": _holder,
}
