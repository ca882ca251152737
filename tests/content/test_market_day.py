from msgspec.structs import replace

from game.content.library import Library
from game.content.scenario import find_map, load_scenario
from game.model.battle import Turn
from game.model.unit import NEUTRAL
from game.rules import engine
from game.rules.actions import Drive


def test_every_disguised_driver_can_keep_its_lane_and_speed_on_turn_one():
    battle = load_scenario(find_map("market-day")).battle
    drivers = [unit for unit in battle.squad(1) if unit.under_way]
    assert drivers
    for unit in drivers:
        turn = replace(battle, round=1, order=(unit.id,), turn=Turn(unit.id))
        assert any(
            drive.category is unit.category
            and plan.route.crash is None
            and {step.heading for step in plan.route.steps} == {unit.heading}
            for drive, plan in engine.legal(turn, [Drive])
        ), unit.name


def test_a_hired_tank_and_jet_each_get_a_civilian_that_looks_the_same():
    scenario, library = load_scenario(find_map("market-day")), Library()
    battle = scenario.with_squad(1, [library.named(name) for name in ("anvil", "kestrel", "suture")]).battle
    assert len(battle.squad(NEUTRAL)) == len(scenario.battle.squad(NEUTRAL))
    for unit in battle.squad(1):
        twins = [other for other in battle.squad(NEUTRAL) if other.sheet == unit.guise.sheet]
        assert unit.driving in {twin.driving for twin in twins}, unit.name
