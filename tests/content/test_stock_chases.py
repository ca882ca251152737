"""What the stock chases and the scenarios of secrets promise, short of playing them out."""

from itertools import combinations, pairwise

import pytest
from msgspec.structs import replace

from game.ai.driving_distances import race_of
from game.ai.stance import Pose
from game.content.library import Library
from game.content.regions import Regions
from game.content.scenario import find_map
from game.model.battle import Initiative, Objective
from game.model.board import Scale, Terrain
from game.model.geometry import Heading, Square
from game.model.sheet import Kind
from game.model.unit import NEUTRAL, Category, Fate, Mode, Stunt
from game.rules.combat.blasts import radius_of
from game.rules.combat.sight import sees
from game.rules.movement import driving, stunts, traffic
from game.rules.movement.crews import free_seats, riding
from game.rules.resolution import Resolution
from tests.play.matches import stock

CHASES = ["mesa-run", "rush-hour", "devils-elbow", "hot-cargo"]
SECRETS = ["listening-post", "market-day"]


def opening(name):
    return stock(find_map(name)).battle


def of_kind(battle, kind):
    return [unit for unit in battle.units.values() if unit.sheet.kind is kind]


@pytest.mark.parametrize("name", CHASES + SECRETS)
def test_it_loads_without_a_warning_and_says_how_to_win(name):
    scenario = stock(find_map(name))
    assert scenario.warnings == ()
    assert scenario.description.count(".") == 2
    assert list(scenario.battle.sides) == [1, 2]
    assert scenario.battle.board.scale is (Scale.CHASE if name in CHASES else Scale.NORMAL)


@pytest.mark.parametrize(
    ("name", "approach", "into", "out"),
    [
        ("mesa-run", (47, 7), Heading.E, Heading.S),
        ("rush-hour", (53, 29), Heading.E, Heading.N),
        ("devils-elbow", (29, 8), Heading.E, Heading.S),
        ("hot-cargo", (42, 8), Heading.E, Heading.S),
    ],
)
def test_a_hard_corner_takes_the_brakes_or_the_stunt(name, approach, into, out):
    battle = opening(name)
    driver = next(unit for unit in battle.squad(1) if unit.mode is Mode.VEHICLE and not unit.gear.flies)
    alone = battle.without(battle.units.keys() - {driver.id}).with_moved(driver.id, Square(*approach))

    def at(category):
        return alone.with_unit(driver.id, heading=into, category=category).as_turn_of(driver.id)

    def gets_round(routes):
        return any(route.heading is out and route.crash is None for route in routes)

    plain = [route for route in driving.routes(at(Category.STREET), Category.STREET) if not route.crash]
    assert all(route.heading.angle_to(out) >= 90 for route in plain)
    assert gets_round(stunts.routes(at(Category.ALL_OUT), Stunt.TURN, Category.ALL_OUT))
    slowed = at(Category.STREET).with_moved(driver.id, Square(*approach).step(into).step(into))
    assert gets_round(driving.routes(slowed, Category.ALLEY))


@pytest.mark.parametrize("name", CHASES)
def test_stunts_save_a_runner_a_turn_but_it_can_be_in_time_without(name):
    battle = opening(name)
    runner = next(
        unit
        for unit in battle.units.values()
        if battle.exits(unit) and unit.mode is Mode.VEHICLE and not unit.gear.flies
    )
    side = battle.sides[battle.side_of(runner)]
    denied = replace(battle, sides={**battle.sides, side.number: replace(side, forbidden=("pull-stunt",))})
    daring, careful = (
        race_of(each, runner, side.squares).turns(Pose.of(runner)) for each in (battle, denied)
    )
    assert daring + 1 <= careful <= battle.options.rounds


@pytest.mark.parametrize("name", CHASES)
def test_it_has_fuel_and_flimsy_ground(name):
    battle = opening(name)
    assert any(radius_of(unit) for unit in battle.units.values())
    assert battle.board.flattened != battle.board


def traffic_by_round(name, rounds):
    """The civilians' vehicles that are on the map, round by round, with the squads out of the way."""
    battle = opening(name)
    ids = {unit.id for unit in of_kind(battle, Kind.VEHICLE) if unit.cruise}
    run = Resolution(battle.without(unit.id for unit in battle.units.values() if unit.side), None)
    for _ in range(rounds + 1):
        yield {number: run.unit(number) for number in ids if run.unit(number).fighting}
        traffic.end_round(run)


@pytest.mark.parametrize(("name", "fewest"), [("rush-hour", 10), ("market-day", 6)])
def test_traffic_keeps_to_the_road_and_keeps_moving_for_twenty_rounds(name, fewest):
    board, rounds = opening(name).board, list(traffic_by_round(name, 20))
    for before, after in pairwise(rounds):
        assert all(board.terrain(unit.square) is Terrain.ROAD for unit in after.values())
        assert sum(unit.square != before[unit.id].square for unit in after.values()) >= fewest
        assert any(a.heading.angle_to(b.heading) > 90 for a, b in combinations(after.values(), 2))
    for number in rounds[-1]:
        assert len({position[number].square for position in rounds[-3:]}) > 1


def test_the_race_is_between_like_teams_and_each_has_a_jet_and_a_rider():
    battle = opening("devils-elbow")
    one, two = battle.sides.values()
    assert one.exits == two.exits != frozenset()
    for side in battle.sides:
        squad = battle.squad(side)
        assert sorted(u.sheet.form.name for u in squad if u.mode is Mode.VEHICLE) == ["bike", "jet", "racer"]
        assert sum(riding(battle, unit) for unit in squad) == 1


def test_the_hijackers_can_board_the_prize_as_soon_as_they_are_alongside():
    battle = opening("hot-cargo")
    one, two = battle.sides.values()
    prize = battle.units[one.prize]
    assert (two.prize, battle.pilot(prize).side) == (prize.id, 2)
    assert not one.exits & two.exits
    (carrier,) = (unit for unit in battle.squad(1) if battle.crew(unit))
    boarders = battle.crew(carrier)
    assert free_seats(battle, prize) >= len(boarders)
    assert battle.options.initiative is Initiative.SPEED
    for boarder in boarders:
        assert boarder.sheet.size < prize.sheet.size
        assert carrier.sheet.speed > boarder.sheet.speed > battle.pilot(prize).sheet.speed


def test_gunfire_alone_cannot_win_the_hijacking():
    battle = opening("hot-cargo")
    regions = Regions(battle.board)
    (streets,) = {regions.of(unit.square) for unit in battle.squad(1)}
    (walled_in,) = (unit for unit in battle.squad(2) if regions.of(unit.square) != streets)
    assert not any(sees(battle.board, square, walled_in.square) for square in regions.squares(streets))


def test_the_infiltration_has_every_kind_of_electronics():
    battle = opening("listening-post")
    assert battle.options.explore
    assert battle.sides[1].objective is Objective.HACK
    assert all(unit.concealed for unit in battle.squad(1))
    assert any(unit.patrolling and unit.gear.detection for unit in battle.squad(2))
    assert of_kind(battle, Kind.TRAP)
    assert any(unit.fate is Fate.OUT for unit in of_kind(battle, Kind.VEHICLE))
    terminals = battle.terminals
    assert {square for t in terminals for square in t.doors} == {door.square for door in battle.doors}
    assert {unit for t in terminals for unit in t.turrets} == {u.id for u in of_kind(battle, Kind.TURRET)}
    assert any(terminal.reveals for terminal in terminals)


def test_the_archive_is_shielded_and_can_be_reached_with_every_door_shut():
    battle = opening("listening-post")
    (archive,) = (battle.units[terminal.unit].square for terminal in battle.terminals if terminal.goal)
    regions = Regions(battle.board)
    assert archive in battle.shielded
    assert {regions.of(unit.square) for unit in battle.squad(1)} == {regions.of(archive)}


@pytest.mark.parametrize("name", SECRETS)
def test_each_disguise_has_real_civilians_that_look_and_drive_the_same(name):
    battle = opening(name)
    disguised = [unit for unit in battle.squad(1) if unit.guise]
    assert disguised
    for unit in disguised:
        twins = [other for other in battle.squad(NEUTRAL) if other.sheet == unit.guise.sheet]
        assert len(twins) >= 2
        assert any(twin.category == unit.category for twin in twins)
        assert driving.travel_speed(battle, unit) == driving.travel_speed(battle, twins[0])


def test_between_them_they_show_every_form():
    units = [unit for name in CHASES + SECRETS for unit in opening(name).units.values()]
    assert {unit.sheet.form.name for unit in units if unit.mode is Mode.VEHICLE} == set(Library().forms)
