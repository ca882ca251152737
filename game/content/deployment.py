"""Stock squads for a map that has ground to fight on, but not two teams."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial
from heapq import nsmallest

from msgspec.structs import replace

from game.content.library import Library
from game.content.placing import SKIRMISH_SPARK
from game.content.regions import Regions
from game.model.battle import MAX_SIDES, MAX_UNITS, Battle, Side
from game.model.board import Terrain
from game.model.geometry import Square
from game.model.sheet import Sheet
from game.model.unit import Unit

_SQUADS = ("dawn-guard", "ash-legion")
_SQUAD_SIZE = 4
_ROOMY = 16  # squares that a region needs before a deploy area makes it the battlefield
_NEAR = 48  # how many squares, by walking distance, a squad chooses its places from
_CROWDING = 3  # how many squares further a unit will stand to have a gap around it


def stock_squad(side: int) -> list[Sheet]:
    """The squad that a side gets when its map gives it none."""
    library = Library()
    return library.members(library.squad(library.squad_files[_SQUADS[(side - 1) % len(_SQUADS)]]))


def has_two_teams(battle: Battle) -> bool:
    return len({side.team for side in battle.sides.values()}) > 1


def with_doors_open(battle: Battle) -> Regions:
    return Regions(battle.board.with_terrain([door.square for door in battle.doors], Terrain.OPEN))


def _battlefield(battle: Battle, regions: Regions, marked: Mapping[int, Sequence[Square]]) -> set[int]:
    """The regions where the map's units stand. With none, the roomy one that most sides deploy in."""
    if fighters := battle.fighters():
        return {regions.of(unit.square) for unit in fighters}
    sides = Counter(region for area in marked.values() for region in set(map(regions.of, area)))
    roomy = [regions.largest(), *(region for region in sides if regions.size(region) >= _ROOMY)]
    return {max(roomy, key=lambda region: (sides[region], regions.size(region)))}


def sealed_sides(battle: Battle, regions: Regions, marked: Mapping[int, Sequence[Square]]) -> list[int]:
    """The sides whose deploy areas have no way to the battle."""
    field = _battlefield(battle, regions, marked) - {0}
    return [
        side for side, area in marked.items() if field and area and field.isdisjoint(map(regions.of, area))
    ]


def connected(battle: Battle, marked: Mapping[int, Sequence[Square]]) -> dict[int, tuple[Square, ...]]:
    """What has a way to the battle of each deploy area. A sealed one moves to the nearest such square."""
    regions = with_doors_open(battle)
    field = _battlefield(battle, regions, marked)
    areas = {side: tuple(at for at in area if regions.of(at) in field) for side, area in marked.items()}
    for side in sealed_sides(battle, regions, marked):
        ground = (
            at for region in field for at in regions.squares(region) if not battle.board.terrain(at).barred
        )
        areas[side] = (min(ground, key=marked[side][len(marked[side]) // 2].distance),)
    return areas


def deployed(battle: Battle, vacant: Sequence[Side]) -> Battle | None:
    """The battle with a squad for each of the first vacant sides that it needs, or None if there is no room.

    The squads stand at opposite ends of the ground, and away from any enemy or exit of their own.
    """
    sides = vacant[: 1 if battle.sides else 2]
    regions, fighters = Regions(battle.board), battle.fighters()
    taken = {*battle.occupants, *(pickup.square for pickup in battle.pickups)}
    taken.update(*(side.exits for side in sides))
    region = regions.of(fighters[0].square) if fighters else regions.largest()
    ground = [square for square in regions.squares(region) if square not in taken]
    size = min(_SQUAD_SIZE, min(len(ground), MAX_UNITS - len(battle.units)) // len(sides)) if sides else 0
    if not size:
        return None
    ends = _ends(ground)
    if shunned := [unit.square for unit in fighters] or list(sides[0].exits):
        ends.sort(key=lambda end: -min(map(end.distance, shunned)))
    for side, end, far_end in zip(sides, ends, reversed(ends), strict=False):
        squares = nsmallest(
            size, _near(battle, ground, min(ground, key=end.distance)), key=partial(_rank, end)
        )
        ground = [square for square in ground if square not in squares]
        battle = _with_squad(battle, side, squares, far_end)
    return battle


def _ends(ground: list[Square]) -> list[Square]:
    """The middles of the two shorter edges of the box around the ground."""
    xs, ys = zip(*ground, strict=True)
    left, top, right, bottom = min(xs), min(ys), max(xs), max(ys)
    if right - left >= bottom - top:
        return [Square(x, (top + bottom) // 2) for x in (left, right)]
    return [Square((left + right) // 2, y) for y in (top, bottom)]


def _near(battle: Battle, ground: list[Square], start: Square) -> list[Square]:
    """The free squares a short walk from `start`, in reading order, so that no wall splits a squad."""
    free, reached, seen = set(ground), [start], {start}
    found = []
    for square in reached:
        found += [square] if square in free else []
        if len(found) == _NEAR:
            break
        onward = [way.square for way in battle.board.ways(square).values() if way.square not in seen]
        reached += onward
        seen.update(onward)
    return sorted(found, key=lambda square: (square.y, square.x))


def _rank(end: Square, square: Square) -> int:
    """Nearer squares come first, with gaps left where there is room, so that figures don't overlap."""
    return end.distance(square) + _CROWDING * ((square.x - end.x) % 2 or (square.y - end.y) % 2)


def _with_squad(battle: Battle, side: Side, squares: list[Square], facing: Square) -> Battle:
    units = dict(battle.units)
    heading = squares[0].heading_to(facing)
    for sheet, square in zip(stock_squad(side.number), squares, strict=False):
        number = max(units, default=0) + 1
        units[number] = Unit(number, sheet, side.number, square, sheet.max_hp, heading, spark=SKIRMISH_SPARK)
    teams = {other.team for other in battle.sides.values()}
    team = next(team for team in (side.number, *range(1, MAX_SIDES)) if team not in teams)
    sides = {**battle.sides, side.number: replace(side, team=team, escapes=min(side.escapes, len(squares)))}
    return replace(battle, units=units, sides=dict(sorted(sides.items())))
