"""Vehicles, crews, secrets, traps, terminals and doors, as a map describes them."""

import pytest

from game.cli import main
from game.content.errors import BadFileError
from game.content.scenario import load_scenario
from game.model.battle import Terminal
from game.model.board import Terrain
from game.model.unit import Category, Fate
from game.play.invariants import faults
from game.rules.secrets.views import view
from tests.content.drawing import draw_map, thing, unit

ROWS = "...... ====== ......"
RIVALS = (unit("Ace", 0, 0), unit("Rex", 5, 2, side=2))
CAR = thing("vehicle", 2, 1, "Cab")


@pytest.fixture
def load(tmp_path):
    def battle(*things, **values):
        loaded = load_scenario(draw_map(tmp_path, ROWS, *things, *RIVALS, **values)).battle
        assert not list(faults(loaded))
        return loaded, {unit.name: unit for unit in loaded.units.values()}

    return battle


def test_a_vehicle_is_traffic_a_runaway_or_a_wreck(load):
    _, units = load(
        thing("vehicle", 0, 1, "Cab", category="street"),
        thing("vehicle", 1, 1, "Loose", category="alley", runaway="true"),
        thing("vehicle", 2, 1, "Hulk", form="tank", wreck="true"),
    )
    assert (units["Cab"].cruise, units["Cab"].sheet.form.name) == (Category.STREET, "car")
    assert (units["Loose"].cruise, units["Loose"].out_of_control) == (Category.STATIONARY, True)
    assert (units["Hulk"].fate, units["Hulk"].sheet.form.name) == (Fate.OUT, "tank")


def test_units_on_a_vehicles_square_are_aboard(load):
    battle, units = load(unit("Dot", 2, 1, size=2, pilot="true"), CAR, unit("Kit", 2, 1, side=2, size=1))
    assert battle.crew(units["Cab"]) == (units["Dot"], units["Kit"])
    assert (battle.pilot(units["Cab"]), battle.side_of(units["Cab"])) == (units["Dot"], 1)


def test_a_disguise_borrows_a_civilians_sheet_and_makes_the_enemy_wary(load):
    battle, units = load(CAR, unit("Spy", 4, 1, mode="vehicle", form="car", disguised="true"))
    assert view(battle, 2).units[units["Spy"].id].sheet == units["Cab"].sheet
    assert [side.wary for side in battle.sides.values()] == [False, True]


def test_a_hidden_unit_or_a_trap_leaves_no_gap_in_ids_or_names(load):
    nameless = unit("", 3, 0)
    plain, _ = load(nameless, secrets="true")
    secret, units = load(
        unit("Spy", 1, 0, hidden="true"), thing("trap", 2, 0, side=1), nameless, secrets="true"
    )
    assert view(plain, 2) == view(secret, 2)
    assert list(secret.units) == [1, 2, 3, 4, 5]
    assert (units["Trap"].hidden, units["Trap"].owner) == (True, 1)


def test_a_terminal_is_wired_to_doors_and_turrets_by_name(load):
    battle, units = load(
        thing("terminal", 1, 0, doors=" GATE", turrets="Gun", difficulty=12, reveals="true"),
        thing("door", 3, 0, "Gate", (1, 2)),
        thing("shielded", 0, 2, squares=(2, 1)),
        unit("Gun", 4, 0, side=2, sheet="turret"),
    )
    wired = Terminal(units["Terminal"].id, 12, ((3, 0), (3, 1)), (units["Gun"].id,), reveals=True)
    assert (battle.terminals, battle.shielded) == ((wired,), ((0, 2), (1, 2)))
    assert [battle.board.terrain(door.square) for door in battle.doors] == [Terrain.WALL] * 2


@pytest.mark.parametrize(
    ("things", "values", "complaint"),
    [
        ([CAR, unit("Big", 2, 1)], {}, "carries only units under Size 3"),
        ([CAR, *(unit(f"P{n}", 2, 1, size=2) for n in range(4))], {}, "has 3 seats"),
        ([CAR, *(unit(f"P{n}", 2, 1, size=2, pilot="true") for n in range(2))], {}, "no pilot's seat"),
        ([unit("Dot", 2, 1, pilot="true")], {}, "it is in no vehicle"),
        ([CAR, unit("Dot", 2, 1, size=2, hidden="true")], {}, "can't be hidden or disguised"),
        ([unit("Spy", 2, 1, disguised="true")], {}, "Set mode to vehicle"),
        ([unit("Spy", 2, 1, side=0, hidden="true", patrol="true")], {}, "a civilian on the move"),
        ([unit("Spy", 2, 1, hidden="true")], {"side1_prize": "Spy"}, "a prize is known to all"),
        ([thing("vehicle", 2, 1, form="crate", category="alley")], {}, "a crate can't move"),
        ([thing("terminal", 1, 0, doors="Gaet"), thing("door", 3, 0, "Gate")], {}, 'doors names "Gaet"'),
        ([thing("terminal", 1, 0, difficulty=4)], {}, "difficulty"),
        ([thing("door", 0, 0)], {}, "stands in a closed door"),
        (
            [thing("terminal", 1, 0, turrets="Gun"), unit("Gun", 4, 0, sheet="turret", hidden="true")],
            {},
            "a terminal's turret is known to all",
        ),
    ],
)
def test_what_cannot_be_is_explained(load, things, values, complaint):
    with pytest.raises(BadFileError, match=complaint):
        load(*things, **values)


def test_explain_says_the_same_wherever_a_secret_is(tmp_path, capsys):
    def explained(*secrets):
        path = draw_map(tmp_path, ROWS, *secrets, CAR, *RIVALS, secrets="true")
        assert main(["explain", str(path), "Ace", "--json"]) == 0
        return capsys.readouterr().out

    spies = (unit("Spy", x, 0, side=2, hidden="true") for x in (1, 3))
    assert {explained(secret) for secret in (*spies, thing("trap", 1, 1))} == {explained()}
