"""Secrets, forms and electronics."""

import pytest
from msgspec.structs import replace

from game import ai
from game.model.battle import Door, Ending, Objective, Terminal
from game.model.board import Terrain
from game.model.geometry import Square
from game.model.sheet import Form, Kind, civilian
from game.model.unit import Category, Mode
from game.rules import actions
from game.rules.actions import Attack, Hack, Search
from game.rules.secrets.views import view
from tests.ai.turns import first, play_on, turn
from tests.table import A, P, Q, Table, X

ROOTED = {"speed": 0}
CAR = {"kind": Kind.VEHICLE, "mode": Mode.VEHICLE, "form": Form()}
DESK = {"kind": Kind.TERMINAL}
TURRET = {"kind": Kind.TURRET, "skill": 6, "firepower": 0, "endurance": 30, "cards": ["service-pistol"]}
HACKER = {1: {"objective": Objective.HACK}}


def wired(table, *terminals):
    doors = tuple(Door(square) for terminal in terminals for square in terminal.doors)
    table.battle = replace(table.battle, terminals=terminals, doors=doors)
    return table


CHANCES = {
    actions.Hack: lambda: wired(Table("A.P#WX", P=DESK, W=TURRET), Terminal(P, turrets=(5,))),
    actions.Hide: lambda: Table("A....X", A=ROOTED | {"on": "+", "kind": Kind.HUMAN}, X={"intelligence": 0}),
    actions.Search: lambda: Table("A..X", A=ROOTED | {"kind": Kind.HUMAN}, X={"hidden": True}),
    actions.Jam: lambda: Table("A..W#X", A=ROOTED | {"firepower": 9}, W=TURRET),
    actions.Scan: lambda: Table(
        "AP" + "." * 60 + "X", A={"form": Form("crate", 0, drives=False)}, P=CAR | {"form": Form(speed=9)}
    ),
    actions.Transponder: lambda: Table("AP#X", A={"mode": Mode.VEHICLE}, P=CAR),
    actions.Attack: lambda: Table("A..X", A={"hidden": True}),
}


@pytest.mark.parametrize("action", CHANCES, ids=lambda action: action.__name__)
def test_it_takes_its_chance(action):
    first(action, turn(CHANCES[action]()))


def test_it_does_not_search_without_cause():
    assert Search() not in turn(Table("A.#X", A=ROOTED))


@pytest.mark.parametrize("level", ai.LEVELS)
def test_where_an_enemy_hides_makes_no_difference(level):
    tables = [Table(picture, X={"hidden": True}) for picture in ("A.X.....", "A......X")]
    assert len({ai.computer(level, 1).choose(view(table.battle, 1)) for table in tables}) == 1


@pytest.mark.parametrize("level", ["recruit", "veteran", "elite"])
def test_it_opens_a_door_to_get_to_the_terminal_that_wins(level):
    table = Table("P.....A..#...Q#X", P=DESK, Q=DESK, sides=HACKER)
    commands = play_on(wired(table, Terminal(P, doors=(Square(9, 0),)), Terminal(Q, goal=True)), level, [1])
    assert first(Hack, commands).target == P
    assert table.battle.result.ending is Ending.HACKED


def test_it_shoots_a_trap_that_is_in_its_way():
    table = wired(
        Table("A.P..Q#X", P={"kind": Kind.TRAP, "owner": 2}, Q=DESK, sides=HACKER), Terminal(Q, goal=True)
    )
    assert first(Attack, turn(table)).target == P


def test_a_hidden_hacker_passes_up_a_shot():
    table = Table("A........Q ..X.......", A={"hidden": True, "skill": 7}, Q=DESK, sides=HACKER)
    assert not any(isinstance(command, Attack) for command in turn(wired(table, Terminal(Q, goal=True))))


@pytest.mark.parametrize("level", ["recruit", "veteran"])
def test_a_patrol_walks_round_its_room(level):
    table, beat = Table("A..#X ...##", A={"patrolling": True}), []
    for _ in range(6):
        turn(table, level)
        beat.append(table.skip_to(A)[A].square)
    assert beat == [(1, 0), (2, 0), (2, 1), (1, 1), (0, 1), (0, 0)]


def test_in_disguise_it_keeps_to_the_road_and_the_pace_of_traffic():
    table = Table(
        f"A{'=' * 50} P{'=' * 50} {'.' * 50}X",
        A={"mode": Mode.VEHICLE, "category": Category.ALLEY, "on": "="},
        P=CAR | {"category": Category.ALLEY, "on": "="},
    )
    table.battle = table.battle.with_guise(A, civilian(Form()))
    turn(table)
    assert (table[A].category, table.battle.board.terrain(table[A].square)) == (Category.ALLEY, Terrain.ROAD)
    assert table[A].guise is not None


def test_it_springs_the_ambush_when_it_has_a_shot():
    table = Table("A..X", A={"mode": Mode.VEHICLE})
    table.battle = table.battle.with_guise(A, civilian(Form()))
    assert first(Attack, turn(table)).target == X


@pytest.mark.parametrize(("gap", "keeps_it"), [(15, True), (5, False)])
def test_a_false_crate_waits_until_the_enemy_is_near(gap, keeps_it):
    crate = Form("crate", 0, drives=False)
    table = Table(f"A{'.' * gap}X", A={"mode": Mode.VEHICLE, "form": crate})
    table.battle = table.battle.with_guise(A, civilian(crate))
    turn(table)
    assert (table[A].guise is not None) == keeps_it


@pytest.mark.parametrize(("level", "hides"), [("veteran", False), ("elite", True)])
def test_elite_hides_long_before_the_fight(level, hides):
    table = Table(f"A{'.' * 18}X", A={"on": "+"})
    assert (actions.Hide() in turn(table, level)) == hides
