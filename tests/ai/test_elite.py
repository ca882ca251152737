"""Where elite's judgement differs from a veteran's."""

import pytest

from game import ai
from game.ai.board_maps import maps_of
from game.ai.lookahead import decide
from game.ai.planner import best_intent
from game.ai.square_values import SquareValues
from game.ai.stance import Stance
from game.ai.style import ELITE, VETERAN
from game.ai.threats import ADDED_HARM, SHARED_HARM, STILL_THERE, Threats
from game.content.scenario import find_map
from game.model.events import Attacked
from game.model.unit import Mode
from game.rules.actions import EndTurn, TakeCore
from tests.ai.turns import first, turn
from tests.play.matches import begin, stock
from tests.rules.test_points import LYING, haul
from tests.table import Table, X, Y, field

ON_FOOT = Stance(Mode.HUMANOID)


def test_of_two_squares_as_far_from_the_enemy_it_prefers_the_one_by_its_squad():
    battle = Table(field(21, 15, A=(2, 7), B=(0, 0), X=(20, 7))).battle
    veteran, elite = (SquareValues(battle, style).rough(ON_FOOT) for style in (VETERAN, ELITE))
    assert veteran[2, 2] == veteran[12, 2]
    assert elite[2, 2] > elite[12, 2]


def test_it_fears_the_enemys_reach_twice_as_much_before_it_is_engaged():
    far, near = (SquareValues(Table(row).battle, ELITE) for row in ("A...........X", "......A.....X"))
    assert far.risks.danger(ON_FOOT)[0, 8] == 2 * near.risks.danger(ON_FOOT)[0, 8] > 0


A_SHOT = 4.5 * (4 / 8 + 2 * 1 / 8)  # Technique 6 hits on 1 to 5, and a 1 doubles the d8


@pytest.mark.parametrize(
    ("row", "settings", "added"),
    [
        ("A..X......B", {"order": "AXB"}, 1),
        ("A..X..B", {"order": "AXB"}, 0),
        ("A..X..B", {"order": "ABX"}, 1 - STILL_THERE),
        ("A..X..B", {"order": "AXB", "B": {"hidden": True}}, 1),
    ],
    ids=["ally out of reach", "ally in reach", "ally may yet move", "ally hidden"],
)
def test_it_fears_most_a_shot_that_has_no_other_target(row, settings, added):
    battle = Table(row, X={"speed": 0}, **settings).battle
    threats = Threats(battle, maps_of(battle.board), [battle.units[X]])
    assert threats.added_damage(ON_FOOT)[0, 0] == pytest.approx(A_SHOT * (SHARED_HARM + ADDED_HARM * added))


@pytest.mark.parametrize(("order", "target"), [("AXY", X), ("AYX", Y)])
def test_of_two_like_enemies_it_shoots_the_one_about_to_act(order, target):
    rooted = {"speed": 0, "hp": 1}
    battle = Table("X..A..Y", order=order, A={"speed": 0}, X=rooted, Y=rooted).battle
    assert best_intent(battle, ELITE).reason.target == target


@pytest.mark.parametrize("seed", range(3))
def test_looking_ahead_leaves_an_ally_the_only_enemy_in_its_reach(seed):
    marksman, weak = {"speed": 0, "skill": 7}, {"speed": 0, "hp": 1}
    battle = Table("B.X..A..Y", order="ABXY", A=marksman, B=marksman, X=weak, Y=weak).battle
    assert best_intent(battle, ELITE).reason.target == X
    assert decide(battle, ELITE, seed).reason.target == Y


def test_playouts_know_nothing_of_points_so_a_unit_with_a_goal_does_without(monkeypatch):
    monkeypatch.delattr("game.ai.lookahead.Playouts")
    first(TakeCore, turn(haul("...A.......X", LYING), "elite"))


@pytest.mark.parametrize("name", ["dry-wells", "foundry-junction"])
def test_it_does_not_wait_for_ever_for_an_enemy_that_holds_back(name):
    match, elite, events = begin(stock(find_map(name)).battle, seed=77), ai.computer("elite", 0), ()
    while not any(isinstance(event, Attacked) for event in events):
        assert match.battle.round <= 4
        events = match.order(elite.choose(match.view(2)) if match.battle.actor.side == 2 else EndTurn())
