"""What every level promises."""

from concurrent.futures import ThreadPoolExecutor

import msgspec
import pytest
from msgspec.structs import replace

from game import ai
from game.ai.square_values import SquareValues
from game.ai.stance import Stance
from game.ai.style import ELITE, VETERAN
from game.model.battle import Battle, DiceState, Initiative, Objective
from game.model.events import Crashed
from game.model.geometry import Heading
from game.model.sheet import Form, Kind
from game.model.unit import Category, Fate, Mode
from game.play.match import Match
from game.play.selfplay import play_out
from game.rules import engine
from game.rules.actions import Attack, Walk
from tests.ai.turns import first, turn
from tests.table import A, Table, X, draw

SKIRMISH = "A...+..W ..#..... B..O...X"
PLANNERS = ai.LEVELS[1:]


def test_an_unknown_level_is_refused_with_the_choices():
    with pytest.raises(ValueError, match="random, recruit, veteran, elite"):
        ai.computer("genius", 0)


@pytest.mark.parametrize("level", ai.LEVELS)
def test_a_command_depends_on_the_seed_and_view_alone(level):
    view = Table("A...+..X").battle
    command = ai.computer(level, 3).choose(view)
    reloaded = msgspec.json.decode(msgspec.json.encode(view), type=Battle)
    others = [reloaded, replace(view, dice=DiceState(99)), view]
    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(ai.computer(level, 3).choose, others)) == [command] * 3


def test_random_gives_every_legal_command_and_no_other():
    view = Table("A.X").battle
    chosen = {ai.computer("random", seed).choose(view) for seed in range(80)}
    assert chosen == {command for command, _ in engine.legal(view)}


@pytest.mark.parametrize("level", ["random", "recruit", "veteran"])
@pytest.mark.parametrize(
    "settings",
    [
        {"book": "d8"},
        {"book": "2d6"},
        {"explore": True, "scale": "chase"},
        {"A": {"kind": Kind.HUMAN, "size": 2, "speed": 0}, "W": {"side": 3, "skill": 0}},
    ],
)
def test_it_plays_a_battle_to_its_end(level, settings):
    battle = draw(SKIRMISH, rounds=4, **settings)
    match = Match.begin(battle, dict.fromkeys(battle.sides, level), seed=1)
    play_out(match)
    assert match.battle.result is not None


@pytest.mark.parametrize("level", PLANNERS)
def test_it_copes_with_an_enemy_that_it_can_never_reach(level):
    table = Table("A.#.X")
    turn(table, level)
    assert table.actor == X


@pytest.mark.parametrize("level", ["recruit", "veteran"])
@pytest.mark.parametrize("category", list(Category))
def test_a_driver_brakes_for_a_bend_and_reaches_the_exit(level, category):
    road = ["A" + "." * 39, *["." * 40] * 2, *["#" * 37 + "..."] * 8, "X" + "#" * 36 + "..."]
    table = Table(
        " ".join(road),
        scale="chase",
        A={"mode": Mode.VEHICLE, "category": category, "heading": Heading.E, "form_speed": 9},
        sides={1: {"objective": Objective.ESCAPE, "squares": [(x, 11) for x in (37, 38, 39)]}},
    )
    while table.battle.under_way:
        turn(table, level)
        assert not table.happened(Crashed)
    assert table[A].fate is Fate.ESCAPED


def test_advice_is_a_command_and_the_point_of_it():
    command, reason = ai.advise(Table("A...X", X={"hp": 1}, A={"skill": 4}).battle)
    assert isinstance(command, Walk)
    assert (reason.code, reason.target, reason.chance) == (ai.Why.FINISH, X, 5 / 8)


def test_elite_takes_a_sure_win():
    table = Table("A.X", X={"hp": 1}, A={"skill": 6, "strength": 1})
    assert Attack(X, "ranged") in turn(table, "elite")


@pytest.mark.parametrize(("style", "minds"), [(VETERAN, False), (ELITE, True)])
def test_only_elite_keeps_away_from_a_brink(style, minds):
    gunner, brute = (
        {"strength": 0, "speed": 1, "kind": Kind.HUMAN, "cards": ["service-pistol"]},
        {"strength": 9},
    )
    table = Table("OA..X .....", A=gunner, X=brute | {"skill": 0})
    danger = SquareValues(table.battle, style).risks.danger(Stance(Mode.HUMANOID))
    assert (danger[0, 1] > danger[1, 1]) == minds


@pytest.mark.parametrize(("order", "weapon"), [("ABX", "static-lance"), ("AXB", "ranged")])
def test_elite_stuns_when_an_ally_can_follow_up_in_time(order, weapon):
    table = Table("A..X..B", order=order, A={"speed": 0, "skill": 6, "cards": ["static-lance"]})
    assert first(Attack, turn(table, "elite")).weapon == weapon


def test_random_cannot_go_round_in_circles_with_free_commands():
    battle = draw(
        "AB#X", initiative=Initiative.NO_ORDER, rounds=3, A={"mode": Mode.VEHICLE, "form": Form().shell}
    )
    for seed in range(10):
        play_out(Match.begin(battle, dict.fromkeys(battle.sides, "random"), seed=seed))
