"""The battle as one side knows it. Players and the computer are shown nothing else."""

from msgspec.structs import replace

from game.model.battle import Battle, Turn
from game.model.geometry import Heading
from game.model.sheet import Kind
from game.model.unit import NEUTRAL, Category, Mode, Unit


def unseen(battle: Battle, unit: Unit, side: int) -> bool:
    """Whether a unit is hidden from a side: it is no friend's, and none of the team has found it."""
    if not unit.hidden or battle.result or battle.same_team(unit.side or unit.owner, side):
        return False
    return not any(
        battle.same_team(battle.units[finder].side, side)
        for finder in unit.found_by
        if finder in battle.units
    )


def masked(battle: Battle, unit: Unit, side: int) -> bool:
    """Whether a side takes a unit for a civilian machine."""
    return unit.guise is not None and not battle.result and not battle.same_team(unit.side, side)


def unknown(battle: Battle, side: int) -> frozenset[int]:
    """The units that a side either can't see, or doesn't see for what they are."""
    if not battle.has_secrets:
        return frozenset()
    return frozenset(
        u.id for u in battle.units.values() if unseen(battle, u, side) or masked(battle, u, side)
    )


def in_doubt(battle: Battle, side: int) -> bool:
    """Whether a side has cause to think that enemies are hidden: it was told so, or saw one vanish."""
    if battle.result:
        return False
    return battle.partial or (side != NEUTRAL and battle.sides[side].wary) or bool(unknown(battle, side))


def view(battle: Battle, side: int) -> Battle:
    """Everything but the dice to come, the units that are hidden, and the truth behind disguises."""
    if battle.partial or not in_doubt(battle, side):
        return battle if battle.dice is None else replace(battle, dice=None)
    secret = unknown(battle, side)
    units = {
        number: _disguised(unit) if number in secret else _redacted(unit, secret)
        for number, unit in battle.units.items()
        if not unseen(battle, unit, side)
    }
    acted = tuple(number for number in battle.acted if number not in secret)
    turn = _seeming_turn(battle, secret, acted) if battle.turn.unit in secret else battle.turn
    order = tuple(number for number in battle.order if number not in secret)
    return replace(battle, dice=None, units=units, order=order, acted=acted, turn=turn, partial=True)


def _seeming_turn(battle: Battle, secret: frozenset[int], acted: tuple[int, ...]) -> Turn:
    """While a secret unit acts, the clock seems to stand where the last turn in plain sight ended.

    With no order, its side seems to be thinking about the next of its units that is in plain sight.
    """
    for unit in () if battle.order else battle.fighters(battle.actor.side):
        if unit.id not in secret and unit.id not in acted and battle.pilot(unit) is None:
            return Turn(unit.id)
    return Turn(acted[-1] if acted else 0)


def _disguised(unit: Unit) -> Unit:
    guise = unit.guise
    assert guise is not None
    if guise.sheet.kind is Kind.PROP:
        return Unit(unit.id, guise.sheet, NEUTRAL, guise.square, guise.sheet.max_hp, Heading.E)
    hp, mode = guise.sheet.max_hp, Mode.VEHICLE
    return Unit(unit.id, guise.sheet, NEUTRAL, guise.square, hp, guise.heading, mode, category=guise.category)


def _redacted(unit: Unit, secret: frozenset[int]) -> Unit:
    """A unit in plain sight, less whatever would give another away."""
    if unit.cruise:  # a real civilian must not be told from a false one by where it means to go
        unit = replace(unit, cruise=Category.STATIONARY)
    if unit.found_by:
        unit = replace(unit, found_by=tuple(finder for finder in unit.found_by if finder not in secret))
    if unit.stunned_by in secret:
        unit = replace(unit, stunned_by=unit.id)
    if unit.jam is not None:
        unit = replace(
            unit, jam=replace(unit.jam, through=tuple(u for u in unit.jam.through if u not in secret))
        )
    return unit
