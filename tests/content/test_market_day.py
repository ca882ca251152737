from msgspec.structs import replace

from game.content.scenario import find_map, load_scenario
from game.model.battle import Turn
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
