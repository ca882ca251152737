"""Changing a position by hand. Each edit gives a new one, which `checked` then makes whole or refuses."""

from collections.abc import Collection
from itertools import count
from typing import Any

from msgspec.structs import replace

from game.content.placing import SKIRMISH_SPARK
from game.model.battle import Battle, Book, Initiative, Side, Turn
from game.model.board import Board, Scale, Terrain
from game.model.geometry import Heading, Square
from game.model.scoring import Drop
from game.model.sheet import Kind, Sheet
from game.model.unit import NEUTRAL, Category, Fate, Mode, Unit
from game.play.invariants import faults
from game.rules import initiative
from game.rules.rulebooks import rulebook
from game.rules.secrets.stealth import guise_for
from game.rules.turns import turn_order, waiting

SIDELESS = frozenset({Kind.PROP, Kind.TRAP, Kind.TERMINAL, Kind.VEHICLE})


class ImpossibleError(Exception):
    """Its text is the reason, as a sentence for the player."""


def checked(battle: Battle) -> Battle:
    """The position with every fighter in the order and one of them to move. Raises `ImpossibleError`."""
    battle = _with_actor(_with_order(battle))
    if (fault := next(faults(battle), None)) is not None:
        raise ImpossibleError(f"That can't be: {fault}.")
    return battle


def placed(battle: Battle, sheet: Sheet, side: int, square: Square) -> Battle:
    side = NEUTRAL if sheet.kind in SIDELESS else side
    taken = {unit.name for unit in battle.units.values()}
    names = (sheet.name if copy == 1 else f"{sheet.name} {copy}" for copy in count(1))
    unit = Unit(
        max(battle.units, default=0) + 1,
        replace(sheet, name=next(name for name in names if name not in taken)),
        side,
        square,
        sheet.max_hp,
        Heading.E if 2 * square.x < battle.board.width else Heading.W,
        Mode.VEHICLE if sheet.kind is Kind.VEHICLE else Mode.HUMANOID,
        spark=SKIRMISH_SPARK if side and sheet.kind is not Kind.TURRET else 0,
    )
    return replace(_with_side(battle, side), units={**battle.units, unit.id: unit})


def moved(battle: Battle, number: int, square: Square) -> Battle:
    """It takes its crew and its load along, and leaves whatever held or carried it."""
    battle = _released(battle, number).with_unit(number, aboard=None, piloting=False, carried_by=None)
    for unit in _with_company(battle, number):
        battle = _released(battle, unit).with_moved(unit, square)
        if (guise := battle.units[unit].guise) is not None:
            battle = battle.with_guise(unit, guise.sheet)
    return battle


def removed(battle: Battle, number: int) -> Battle:
    """Its crew and its load go with it."""
    gone = _with_company(battle, number)

    def kept(numbers: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(other for other in numbers if other not in gone)

    for unit in gone:
        battle = _released(battle, unit)
    units = {
        unit.id: replace(
            unit,
            found_by=kept(unit.found_by),
            stunned_by=unit.id if unit.stunned_by in gone else unit.stunned_by,
        )
        for unit in battle.without(gone).units.values()
    }
    drops = (
        Drop(battle.units[d.carrier].square, 0) if d.carrier and d.carrier in gone else d
        for d in battle.scoring.drops
    )
    return replace(
        battle.with_scoring(drops=tuple(drops)),
        units=units,
        acted=kept(battle.acted),
        sides={
            n: replace(side, prize=None) if side.prize in gone else side for n, side in battle.sides.items()
        },
        terminals=tuple(replace(t, turrets=kept(t.turrets)) for t in battle.terminals if t.unit not in gone),
    )


def changed(battle: Battle, number: int, **changes: Any) -> Battle:
    """A unit with other values. A change of mode ends what belonged to the old mode."""
    old = battle.units[number]
    unit = replace(old, **changes)
    if unit.mode is not old.mode:
        unit = replace(unit, rolling=False, category=Category.STATIONARY, guise=None, momentum=None)
    if not unit.driving:
        unit = replace(unit, out_of_control=False)
    if unit.side == NEUTRAL and unit.category is not old.category:
        unit = replace(unit, cruise=unit.category)
    if unit.side != old.side or unit.hidden != old.hidden:
        unit = replace(unit, found_by=(), guise=None)
    _require_sense(battle, unit, old)
    battle = replace(_with_side(battle, unit.side), units={**battle.units, number: unit})
    # What was spent of a turn means nothing to a unit that now moves in another way.
    moves_anew = (unit.mode, unit.rolling, unit.category) != (old.mode, old.rolling, old.category)
    return replace(battle, turn=Turn(number)) if moves_anew and battle.turn.unit == number else battle


def with_sheet(battle: Battle, number: int, **changes: Any) -> Battle:
    """An unhurt unit stays unhurt when its Health Points change."""
    unit = battle.units[number]
    sheet = replace(unit.sheet, **changes)
    hp = sheet.max_hp if unit.hp == unit.sheet.max_hp else min(unit.hp, sheet.max_hp)
    return changed(battle, number, sheet=sheet, hp=hp)


def restored(battle: Battle, number: int) -> Battle:
    hp = battle.units[number].sheet.max_hp
    return battle.with_unit(number, fate=Fate.FIGHTING, hp=hp, wounds=0, aboard=None, piloting=False)


def given_turn(battle: Battle, number: int) -> Battle:
    """A whole fresh turn, even if it has had one this round."""
    unit = battle.units[number]
    if unit.side == NEUTRAL or not unit.fighting:
        raise ImpossibleError(f"{unit.name} takes no turns: only a standing unit of a side does.")
    if unit.stunned:
        raise ImpossibleError(f"{unit.name} is stunned, and loses its turn.")
    if (rider := battle.pilot(unit)) is not None:
        raise ImpossibleError(f"{unit.name} moves on {rider.name}'s turn.")
    return replace(battle.as_turn_of(number), acted=tuple(done for done in battle.acted if done != number))


def painted(battle: Battle, squares: Collection[Square], terrain: Terrain) -> Battle:
    if any(door.square in squares for door in battle.doors):
        raise ImpossibleError("A door is there, and it decides that square's ground.")
    if terrain.barred and any(pickup.square in squares for pickup in battle.pickups):
        raise ImpossibleError("A card lies there, and nobody could reach it.")
    if terrain.barred and not wanted_squares(battle).isdisjoint(squares):
        raise ImpossibleError("A drop or a reinforcement arrives there.")
    return replace(
        battle, board=battle.board.with_terrain([*filter(battle.board.contains, squares)], terrain)
    )


def wanted_squares(battle: Battle) -> set[Square]:
    """Where something is to land or arrive."""
    drops = (drop.square for drop in battle.scoring.drops)
    return {*battle.scoring.sites, *drops, *(each.unit.square for each in battle.reinforcements)}


def disguised(battle: Battle, number: int, wanted: bool) -> Battle:
    unit = battle.units[number]
    if not wanted:
        return battle.with_unit(number, guise=None)
    if unit.hidden:
        raise ImpossibleError(f"{unit.name} is hidden, and needs no disguise.")
    return battle.with_guise(number, guise_for(battle, unit))


def with_team(battle: Battle, side: int, team: int) -> Battle:
    return replace(battle, sides={**battle.sides, side: replace(battle.sides[side], team=team)})


def with_book(battle: Battle, book: Book) -> Battle:
    """Wounds go if the new rulebook has none. The turn starts again, since its budget differs."""
    battle = replace(battle, options=replace(battle.options, book=book), turn=Turn(battle.turn.unit))
    if rulebook(battle).tiers == 1:
        return replace(battle, units={n: replace(unit, wounds=0) for n, unit in battle.units.items()})
    return battle


def with_scale(battle: Battle, scale: Scale) -> Battle:
    return replace(battle, board=Board(battle.board.rows, scale), turn=Turn(battle.turn.unit))


def _require_sense(battle: Battle, unit: Unit, old: Unit) -> None:
    """What no rule can bring about, and so the invariants don't look for."""
    kind, form = unit.sheet.kind, unit.sheet.form
    tests = {
        "only a Cybertronian transforms": unit.mode is not old.mode and kind is not Kind.CYBERTRONIAN,
        f"a {kind} has no side of its own": unit.side != old.side and kind in SIDELESS,
        f"a {form.name} can't move": unit.driving and not form.drives,
        "only a unit of a side, or a trap, is hidden": (unit.hidden, unit.side) != (old.hidden, old.side)
        and unit.hidden
        and not (unit.side or kind is Kind.TRAP),
        f"{unit.name} is the prize, and stays in plain sight": unit.hidden > old.hidden
        and any(side.prize == unit.id for side in battle.sides.values()),
        "only a skater rolls": unit.rolling and unit.mode is not Mode.SKATING,
        "only a vehicle has a category": unit.driving and unit.mode is not Mode.VEHICLE,
        f"{unit.name} is carrying someone": unit.mode is not old.mode
        and len(_with_company(battle, unit.id)) > 1,
        f"{unit.name} is held, carried or aboard": (unit.under_way or unit.mode is not old.mode)
        and bool(battle.grappling_with(old) or unit.carried_by or unit.aboard),
    }
    if (reason := next((reason for reason, found in tests.items() if found), None)) is not None:
        raise ImpossibleError(f"That can't be: {reason}.")


def _with_company(battle: Battle, number: int) -> list[int]:
    unit = battle.units[number]
    borne = filter(None, (battle.load(unit), *battle.crew(unit)))
    return [number, *(along for other in borne for along in _with_company(battle, other.id))]


def _released(battle: Battle, number: int) -> Battle:
    for unit in filter(None, (battle.units[number], battle.captive(battle.units[number]))):
        battle = battle.with_unit(unit.id, held_by=None, pinned=False)
    return battle


def _with_side(battle: Battle, side: int) -> Battle:
    if side == NEUTRAL or side in battle.sides:
        return battle
    teams = {other.team for other in battle.sides.values()}
    new = Side(side, f"Side {side}", next(team for team in count(side) if team not in teams))
    return replace(battle, sides=dict(sorted({**battle.sides, side: new}.items())))


def _with_order(battle: Battle) -> Battle:
    """Newcomers go last."""
    if not battle.order and (battle.options.explore or initiative.method(battle) is Initiative.NO_ORDER):
        return battle
    order = [number for number in battle.order if number in battle.units and battle.units[number].side]
    return replace(battle, order=(*order, *(unit.id for unit in battle.fighters() if unit.id not in order)))


def _with_actor(battle: Battle) -> Battle:
    battle = replace(battle, result=None)
    if battle.round and any(unit.id == battle.turn.unit for unit in waiting(battle)):
        return battle
    if able := [unit for unit in (*waiting(battle), *turn_order(battle)) if not battle.pilot(unit)]:
        first = min(able, key=lambda unit: unit.stunned)
        return given_turn(battle.with_unit(first.id, stunned_by=None), first.id)
    return replace(battle, round=0, acted=(), turn=Turn())
