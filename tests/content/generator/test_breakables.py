from random import Random

import pytest

from game.content.generator import SKIRMISHES, THEMES, Mark
from game.content.generator.breakables import Breakables
from game.content.generator.draft import Draft
from game.content.generator.layers import rectangle
from game.model.board import Terrain
from game.rules.combat.blasts import chain

every_tileset = pytest.mark.parametrize("tileset", THEMES)
every_objective = pytest.mark.parametrize("objective", SKIRMISHES)


def sketches(objective, tileset):
    recipe = SKIRMISHES[objective]
    sizes = (recipe.usual, recipe.least, (recipe.least[0] + 11, recipe.least[1] + 7))
    return [recipe.draw(tileset, *size, seed) for seed, size in enumerate(sizes)]


def squares_of(things):
    return [square for t in things for square in rectangle(t.x, t.y, t.width, t.height)]


def sort_of(thing):
    return thing.properties.get("terrain") or thing.properties.get("kind")


def breakable(thing):
    return thing.kind == "ground" or sort_of(thing) in ("fuel-drum", "tanker")


@every_objective
@every_tileset
def test_a_map_of_the_usual_size_has_fuel_a_fence_and_the_light_cover_of_its_tileset(objective, tileset):
    recipe = SKIRMISHES[objective]
    sorts = {sort_of(thing) for thing in recipe.draw(tileset, *recipe.usual, 0).things if breakable(thing)}
    assert sorts == {"fuel-drum", "tanker", "fence", "stall" if tileset == "city" else "brush"}


@every_objective
@every_tileset
def test_each_piece_has_a_twin_and_bare_ground_to_itself(objective, tileset):
    for sketch in sketches(objective, tileset):
        width, height = len(sketch.rows[0]), len(sketch.rows)
        pieces = list(filter(breakable, sketch.things))
        boxes = {(sort_of(t), t.x, t.y, t.width, t.height) for t in pieces}
        assert boxes == {(sort, width - x - w, height - y - h, w, h) for sort, x, y, w, h in boxes}
        squares = squares_of(pieces)
        assert len(set(squares)) == len(squares)
        assert {Mark(sketch.rows[y][x]).terrain for x, y in squares} == {Terrain.OPEN}
        assert set(squares).isdisjoint(squares_of(t for t in sketch.things if not breakable(t)))


@every_objective
def test_blasts_reach_a_goal_and_spare_the_camps_and_homes(loaded, objective):
    for sketch in sketches(objective, "desert"):
        battle = loaded(sketch).battle
        chains = [chain(battle, unit) for unit in battle.units.values() if unit.is_prop]
        assert max(map(len, chains)) > 1
        burnt = {square for blasts in chains for blast in blasts for square in blast.squares}
        goals = squares_of(t for t in sketch.things if t.kind in ("zone", "drop", "core"))
        assert any(burnt.intersection(goal.within(1)) for goal in goals)
        assert burnt.isdisjoint(squares_of(t for t in sketch.things if t.kind in ("deploy", "home")))


@every_tileset
def test_they_never_crowd_out_the_pickups(tileset):
    recipe = SKIRMISHES["hold"]
    for seed in range(10):
        assert [t.kind for t in recipe.draw(tileset, *recipe.usual, seed).things].count("pickup") == 2


def test_what_has_no_room_is_left_out():
    draft = Draft(20, 16, Random(0), mirrored=True)
    draft.keep_clear(draft.marks)
    breakables = Breakables(draft, THEMES["city"], [])
    for add in (
        breakables.add_drums,
        breakables.add_tanker,
        breakables.add_light_cover,
        breakables.add_fence,
    ):
        add(rectangle(8, 6, 4, 4))
    assert breakables.things == []
