from collections import deque

import pytest
from msgspec.structs import replace

from game.content.generator import RECIPES, SKIRMISHES, THEMES, Mark, tmx
from game.content.generator.layers import rectangle
from game.content.reading import TERRAINS
from game.content.regions import Regions
from game.model.board import Board, Terrain
from game.model.geometry import Square
from game.model.unit import Category, Fate
from game.play.match import Match
from game.rules.actions.drive import Drive
from game.rules.actions.end_turn import EndTurn
from game.rules.combat.blasts import radius_of
from game.rules.movement import driving

every_tileset = pytest.mark.parametrize("tileset", THEMES)
every_kind = pytest.mark.parametrize("kind", RECIPES)


def sketches(kind, tileset, seeds):
    """At the usual size, the least, and an odd one."""
    recipe = RECIPES[kind]
    sizes = (recipe.usual, recipe.least, (recipe.least[0] + 11, recipe.least[1] + 7))
    return [recipe.draw(tileset, *sizes[seed % 3], seed) for seed in range(seeds)]


def board_of(sketch):
    rows = [[Mark(mark).terrain for mark in row] for row in sketch.rows]
    for thing in sketch.things:
        if thing.kind == "ground":
            for x, y in rectangle(thing.x, thing.y, thing.width, thing.height):
                rows[y][x] = TERRAINS[thing.properties["terrain"]]
    return Board(tuple(map("".join, rows)))


@every_kind
def test_the_same_seed_gives_the_same_file_and_another_seed_another(kind):
    recipe = RECIPES[kind]
    first, again, other = (tmx(recipe.draw("frost", *recipe.least, seed)) for seed in (7, 7, 8))
    assert first == again != other


@every_kind
@every_tileset
def test_generated_maps_load_with_no_warning(loaded, kind, tileset):
    for sketch in sketches(kind, tileset, 3):
        scenario = loaded(sketch)
        assert (scenario.kind, scenario.warnings) == (kind, ())
        board = board_of(sketch)
        for patch in (thing for thing in sketch.things if thing.kind == "ground"):
            board = board.with_terrain(rectangle(*patch[2:6]), Terrain[patch.properties["terrain"].upper()])
        assert scenario.battle.board.rows == board.rows


@every_kind
@every_tileset
def test_all_the_ground_is_connected_and_every_object_has_a_square_of_it(kind, tileset):
    for sketch in sketches(kind, tileset, 9):
        regions = Regions(board_of(sketch))
        assert regions.squares(2) == []
        squares = [Square(t.x, t.y) for t in sketch.things if t.kind in ("unit", "prop", "pickup")]
        assert len(set(squares)) == len(squares)
        assert all(regions.of(square) for square in squares)


@every_tileset
def test_a_skirmish_is_the_same_from_either_end(tileset):
    for sketch in sketches("skirmish", tileset, 12):
        board = board_of(sketch)
        assert board.rows == tuple(row[::-1] for row in reversed(board.rows))
        boxes = {(t.kind, t.x, t.y, t.width, t.height) for t in sketch.things}
        assert boxes == {
            (kind, board.width - x - w, board.height - y - h, w, h) for kind, x, y, w, h in boxes
        }


def test_opposite_numbers_in_a_skirmish_have_the_same_stats(loaded):
    battle = loaded(RECIPES["skirmish"].draw("city", 20, 16, 0)).battle
    for ours, theirs in zip(battle.squad(1), battle.squad(2), strict=True):
        assert theirs.square == (19 - ours.square.x, 15 - ours.square.y)
        for stat in ("size", "strength", "speed", "endurance", "firepower", "skill", "form"):
            assert getattr(ours.sheet, stat) == getattr(theirs.sheet, stat)


def way_out(battle):
    """Drives that take the acting unit to its exit, never crashing or dropping below Street speed."""
    runner, seen = battle.actor, set()
    queue = deque([(runner, [])])
    while queue:
        unit, drives = queue.pop()
        now = replace(battle, units={**battle.units, unit.id: unit})
        for route in driving.routes(now, Category.STREET):
            if route.crash or (state := (route.steps[-1].square, route.heading)) in seen:
                continue
            seen.add(state)
            further = [*drives, Drive.along(route, Category.STREET)]
            if state[0] in battle.exits(runner):
                return further
            if state[0].x > unit.square.x:
                queue.appendleft((replace(unit, square=state[0], heading=route.heading), further))
    return None


@every_tileset
@pytest.mark.parametrize("seed", range(2))
def test_a_chase_can_be_driven_to_its_exit_in_time_without_a_crash(loaded, tileset, seed):
    battle = loaded(RECIPES["chase"].draw(tileset, 60, 20, seed)).battle
    racer, tank = battle.squad(1)[0], battle.squad(2)[-1]
    sides = {**battle.sides, 1: replace(battle.sides[1], escapes=1)}
    battle = replace(battle, units={racer.id: racer, tank.id: tank}, sides=sides)
    match, drives = Match.begin(battle, {1: "human", 2: "human"}, seed=0), None
    while match.battle.result is None:
        if match.battle.actor.id == racer.id and driving.must_travel(match.battle):
            drives = way_out(match.battle) if drives is None else drives
            match.order(drives.pop(0))
        else:
            match.order(EndTurn())
    arrived = match.battle.units[racer.id]
    assert (arrived.fate, arrived.hp) == (Fate.ESCAPED, racer.hp)


@every_tileset
def test_a_chase_has_fuel_beside_its_road_and_flimsy_ground(loaded, tileset):
    for seed, size in enumerate([(40, 20), (47, 21), (60, 20), (100, 26)]):
        scenario = loaded(RECIPES["chase"].draw(tileset, *size, seed))
        board = scenario.battle.board
        drums = [unit.square for unit in scenario.battle.units.values() if unit.is_prop and radius_of(unit)]
        assert drums
        assert scenario.warnings == ()
        for drum in drums:
            assert not board.terrain(drum).traffic
            assert any(board.terrain(way.square).traffic for way in board.ways(drum).values())
        flimsy = {terrain for row in board.rows for terrain in map(Terrain, set(row)) if terrain.flimsy}
        assert flimsy == {Terrain.FENCE, Terrain.STALL if tileset == "city" else Terrain.BRUSH}


@every_tileset
@pytest.mark.parametrize("objective", ["control", "salvage", "haul"])
def test_a_skirmish_for_points_is_fair_connected_and_free_of_warnings(loaded, objective, tileset):
    recipe = SKIRMISHES[objective]
    largest = [recipe.most] if tileset == "city" else []  # it is slow, so one tileset stands for all
    for seed, size in enumerate((recipe.usual, recipe.least, (47, 31), *largest)):
        scenario = loaded(recipe.draw(tileset, *size, seed))
        battle, (width, height) = scenario.battle, size
        assert ({side.objective for side in battle.sides.values()}, scenario.warnings) == ({objective}, ())
        assert battle.board.rows == tuple(row[::-1] for row in reversed(battle.board.rows))
        places = {
            *battle.scoring.sites,
            *(square for zone in battle.scoring.zones for square in zone.squares),
        }
        assert places == {Square(width - 1 - x, height - 1 - y) for x, y in places}
        assert set(map(Regions(battle.board).of, places)) == {1}
