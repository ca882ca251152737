"""Putting a squad of sheets into a battle that has not begun, in its side's deployment zone."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import cycle

from msgspec.structs import replace

from game.model.battle import Battle
from game.model.geometry import Square
from game.model.sheet import Kind, Sheet
from game.model.unit import NEUTRAL, Category, Mode, Unit
from game.rules.characters.prices import MAX_SQUAD
from game.rules.secrets.stealth import guise_for

_AROUND = 2  # how far from a side's units its zone reaches, where the map marks none


def replaceable(battle: Battle, side: int) -> list[Unit]:
    """A side's Cybertronians, less any that the map has given a job: a prize, a rider or a carrier."""
    prizes = {each.prize for each in battle.sides.values()}
    return [
        unit
        for unit in battle.squad(side)
        if unit.sheet.kind is Kind.CYBERTRONIAN
        and unit.id not in prizes
        and unit.aboard is None
        and not battle.crew(unit)
    ]


def zone_of(battle: Battle, side: int, marked: Sequence[Square]) -> tuple[Square, ...]:
    """Where a side may deploy: the marked squares, or else those near its units.

    It grows until a full squad fits, if the ground allows. What is hidden leaves no hole in it.
    """
    own = {unit.id for unit in replaceable(battle, side)}
    barred = {unit.square for unit in battle.occupants.values() if unit.id not in own and not unit.hidden}
    barred |= {pickup.square for pickup in battle.pickups} | battle.sides[side].exits
    seeds = marked or [unit.square for unit in replaceable(battle, side) or battle.squad(side)]
    ring = reached = {square for square in seeds if _is_ground(battle, square)}
    steps = 0 if marked else _AROUND
    while ring and (steps > 0 or len(reached - barred) < MAX_SQUAD):
        ring = {near for square in ring for near in _beside(square) if _is_ground(battle, near)} - reached
        reached, steps = reached | ring, steps - 1
    return tuple(sorted(reached - barred))


def mustered(
    battle: Battle,
    side: int,
    sheets: Sequence[Sheet],
    zone: Sequence[Square],
    squares: Sequence[Square],
    spark: int,
) -> Battle:
    """The battle with these sheets in place of a side's own, each starting as one of those did.

    They stand on `squares`, or else where those stood, or as near as the zone allows. Any that find no room
    are left out. Each has `spark` Spark Points besides those on its sheet.
    """
    old = replaceable(battle, side)
    battle = battle.without(unit.id for unit in old)
    models = old or [_newcomer(battle, side, zone)]
    wishes = [*squares, *(unit.square for unit in old[len(squares) :])]
    for index, (sheet, model) in enumerate(zip(sheets, cycle(models))):
        if not (free := [square for square in zone if square not in battle.occupants]):
            break
        wish = wishes[index] if index < len(wishes) else None
        square = wish if wish is not None and wish in free else _roomiest(battle, free, wish or model.square)
        battle = _with_recruit(battle, sheet, model, square, spark)
    battle = _with_decoys(battle, side)
    own = battle.sides[side]
    escapes = max(1, min(own.escapes, len(battle.squad(side))))
    return _renumbered(replace(battle, sides={**battle.sides, side: replace(own, escapes=escapes)}))


def rearranged(battle: Battle, squares: Mapping[int, Square], zone: Sequence[Square]) -> Battle:
    """The battle with units moved within their zone. One that is put on something unseen stands beside it."""
    taken = set(battle.without(squares).occupants)
    for number, wish in squares.items():
        unit = battle.units[number]
        square = min((at for at in (wish, *zone, unit.square) if at not in taken), key=wish.distance)
        taken.add(square)
        guise = unit.guise and replace(unit.guise, square=square)
        battle = battle.with_unit(number, square=square, guise=guise)
    return battle


def _beside(square: Square) -> Iterable[Square]:
    return (Square(square.x + dx, square.y + dy) for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)))


def _is_ground(battle: Battle, square: Square) -> bool:
    return battle.board.contains(square) and not battle.board.terrain(square).barred


def _newcomer(battle: Battle, side: int, zone: Sequence[Square]) -> Unit:
    """How a side with no Cybertronians starts: on foot in the middle of its zone, facing the board's."""
    middle = Square(battle.board.width // 2, battle.board.height // 2)
    square = zone[len(zone) // 2] if zone else middle
    unit = Unit(0, Sheet(), side, square, 1)
    return unit if square == middle else replace(unit, heading=square.heading_to(middle))


def _roomiest(battle: Battle, free: list[Square], near: Square) -> Square:
    """The nearest square, with a gap around it if there is one, so that figures don't overlap."""
    seen = [square for square, unit in battle.occupants.items() if not unit.hidden]
    return min(free, key=lambda at: (any(at.distance(other) <= 1 for other in seen), at.distance(near)))


def _with_recruit(battle: Battle, sheet: Sheet, model: Unit, square: Square, spark: int) -> Battle:
    mode = model.mode if sheet.kind is Kind.CYBERTRONIAN else Mode.HUMANOID
    stalled = mode is Mode.VEHICLE and model.driving and not sheet.form.drives
    unit = replace(
        model,
        id=max(battle.units, default=0) + 1,
        sheet=sheet,
        square=square,
        hp=sheet.max_hp,
        spark=sheet.spark + spark,
        guise=None,
    )
    if stalled or mode is not model.mode:
        unit = replace(unit, mode=Mode.HUMANOID, category=Category.STATIONARY, rolling=False)
    battle = replace(battle, units={**battle.units, unit.id: unit})
    disguised = model.guise is not None and unit.mode is Mode.VEHICLE
    return battle.with_guise(unit.id, guise_for(battle, unit)) if disguised else battle


def _with_decoys(battle: Battle, side: int) -> Battle:
    """A disguise that no civilian shares would hide nothing, so one of the commonest takes its form."""
    for unit in battle.squad(side):
        form = unit.sheet.form
        if unit.guise is None or not form.drives:
            continue
        traffic = [
            other
            for other in battle.squad(NEUTRAL)
            if other.is_plain_vehicle and not (other.hidden or battle.crew(other) or battle.is_prize(other))
        ]
        counts = Counter(other.sheet.form.name for other in traffic)
        if form.name in counts:
            continue
        if spare := [other for other in traffic if counts[other.sheet.form.name] > 1]:
            # Best is one that is parked if the disguise is, and driving if it is.
            decoy = max(spare, key=lambda u: (u.driving == unit.driving, counts[u.sheet.form.name]))
            battle = battle.with_unit(decoy.id, sheet=unit.guise.sheet, hp=unit.guise.sheet.max_hp)
    return battle


def _renumbered(battle: Battle) -> Battle:
    """Hidden units get the last ids, so that no gap in the others' gives them away."""
    order = sorted(battle.units.values(), key=lambda unit: unit.hidden)
    ids = {unit.id: number for number, unit in enumerate(order, 1)}
    return replace(
        battle,
        units={ids[u.id]: replace(u, id=ids[u.id], aboard=u.aboard and ids[u.aboard]) for u in order},
        sides={n: replace(side, prize=side.prize and ids[side.prize]) for n, side in battle.sides.items()},
        terminals=tuple(
            replace(each, unit=ids[each.unit], turrets=tuple(ids[turret] for turret in each.turrets))
            for each in battle.terminals
        ),
    )
