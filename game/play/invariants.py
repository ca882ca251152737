"""What is true of every position that the rules can reach. Saves and the soak test are held to it."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.model.battle import MAX_UNITS, Battle
from game.model.board import MAX_SIDE, Board, Terrain
from game.model.scoring import MAX_AT_ONCE
from game.model.unit import NEUTRAL, Mode, Unit

_MARKS = frozenset(Terrain)


def board_faults(board: Board) -> Iterator[str]:
    if not (0 < board.height <= MAX_SIDE and 0 < board.width <= MAX_SIDE):
        yield f"the board is not between 1×1 and {MAX_SIDE}×{MAX_SIDE} squares"
    elif any(len(row) != board.width or not _MARKS.issuperset(row) for row in board.rows):
        yield "the board's rows are uneven or hold unknown terrain"


def faults(battle: Battle) -> Iterator[str]:
    """All that is impossible about a position on a sound board."""
    if broken := list(_reference_faults(battle)):
        yield from broken
        return
    for unit in battle.units.values():
        for fault in _unit_faults(battle, unit):
            yield f"{unit.name} {fault}"
    yield from _square_faults(battle)
    yield from _turn_faults(battle)


def _reference_faults(battle: Battle) -> Iterator[str]:
    if len(battle.units) > MAX_UNITS:
        yield f"there are more than {MAX_UNITS} units"
    if any(side.number != number for number, side in battle.sides.items()):
        yield "a side is listed under another's number"
    if battle.result and not battle.sides.keys() >= set(battle.result.winners):
        yield "a winner is not one of the sides"
    named: set[int | None] = {*battle.order, *battle.acted, battle.turn.unit if battle.under_way else None}
    named.update(side.prize for side in battle.sides.values())
    named.update(unit for terminal in battle.terminals for unit in (terminal.unit, *terminal.turrets))
    scoring = battle.scoring
    named.update(drop.carrier for drop in scoring.drops)
    places = (
        *scoring.sites,
        *(square for zone in scoring.zones for square in zone.squares),
        *(drop.square for drop in scoring.drops),
        *(each.unit.square for each in battle.reinforcements),
    )
    if not all(map(battle.board.contains, places)):
        yield "a zone, a drop or a reinforcement is off the board"
    if scoring.every < 1 or not 0 < scoring.at_once <= MAX_AT_ONCE:
        yield "its drops come at an impossible rate"
    if not all(battle.board.contains(door.square) for door in battle.doors):
        yield "a door is off the board"
    lanes = (unit.watch.lane for unit in battle.units.values() if unit.watch)
    marked = (battle.turn.track, *lanes, *(patch.squares for patch in battle.patches))
    if not all(battle.board.contains(square) for squares in marked for square in squares):
        yield "a trail or a watched lane is off the board"
    for number, unit in battle.units.items():
        named.update((unit.held_by, unit.carried_by, unit.stunned_by, unit.aboard, *unit.found_by))
        if unit.id != number:
            yield f"{unit.name} is listed under another's number"
        if unit.side != NEUTRAL and unit.side not in battle.sides:
            yield f"{unit.name} is on side {unit.side}, which is not in the battle"
    for missing in named - {None, *battle.units}:
        yield f"there is no unit {missing}"


def _unit_faults(battle: Battle, unit: Unit) -> Iterator[str]:
    if not 0 <= unit.hp <= unit.sheet.max_hp:
        yield f"has {unit.hp} HP out of {unit.sheet.max_hp}"
    if min(unit.spare_spark, unit.shield, unit.wounds) < 0:
        yield "has less than no Spark Points, shield or wounds"
    if not battle.board.contains(unit.square):
        yield "is off the board"
    if not unit.fighting:
        return
    if battle.board.terrain(unit.square).barred:
        yield "stands in a wall or a pit"
    if unit.id in (unit.held_by, unit.carried_by, unit.aboard):
        yield "holds itself"
    if (unit.rolling and unit.mode is not Mode.SKATING) or (unit.driving and unit.mode is not Mode.VEHICLE):
        yield f"is under way in a manner that its {unit.mode} mode doesn't allow"
    if unit.windup and all(card.id != unit.windup.card for card in unit.sheet.cards):
        yield "is charging a card that it doesn't have"
    if unit.carried_by is not None and battle.units[unit.carried_by].square != unit.square:
        yield "is not with its carrier"
    host = battle.host(unit)
    if host.square != unit.square or not host.fighting or host.aboard is not None:
        yield "is not with its vehicle or mount"
    if unit.piloting and battle.pilot(host) is not unit:
        yield "steers nothing, or what another steers"
    if sum(not member.piloting for member in battle.crew(unit)) > unit.gear.seats:
        yield "has more passengers than seats"
    yield from _secret_faults(battle, unit)


def _secret_faults(battle: Battle, unit: Unit) -> Iterator[str]:
    """A view leaves secret units out, so nothing in plain sight may depend on one."""
    guise = unit.guise
    if guise is not None and (unit.mode is not Mode.VEHICLE or not battle.board.contains(guise.square)):
        yield "is disguised while out of its form"
    company: object = battle.crew(unit) or battle.load(unit) or battle.grappling_with(unit)
    company = company or battle.scoring.carried_by(unit.id)
    if unit.concealed and (company or unit.aboard or unit.carried_by or unit.jam or battle.is_prize(unit)):
        yield "is hidden or disguised while it can't be"


def _square_faults(battle: Battle) -> Iterator[str]:
    """Who fills a square is for `occupants` to say. Its answer depends on the units' order only if two do."""
    backwards = replace(battle, units=dict(reversed(list(battle.units.items()))))
    for square, unit in backwards.occupants.items():
        if (other := battle.occupants[square]) is not unit:
            yield f"{unit.name} shares a square with {other.name}"


def _turn_faults(battle: Battle) -> Iterator[str]:
    turn = battle.turn
    if not 0 <= battle.round <= battle.options.rounds:
        yield f"it is round {battle.round} of {battle.options.rounds}"
    if any(len(set(units)) < len(units) for units in (battle.order, battle.acted)):
        yield "a unit has two turns in one round"
    if not battle.under_way:
        return
    if not battle.actor.fighting or battle.actor.side == NEUTRAL or turn.unit in battle.acted:
        yield f"it is the turn of {battle.actor.name}, which can't have one"
    if min(turn.moves, turn.actions, turn.spent, turn.diagonals) < 0 or turn.moves > 2 or turn.actions > 2:
        yield f"the turn has used {turn.moves} Moves and {turn.actions} Actions"
