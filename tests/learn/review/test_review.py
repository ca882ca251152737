import re

import pytest

from game.learn.review.decisions import NOISE
from game.learn.review.estimate import chances
from game.learn.review.review import orders_in, review, try_again
from game.learn.review.summary import summary
from game.learn.review.turns import Span, spans
from game.learn.review.wording import compared, orders_text
from game.model.battle import Objective
from game.model.geometry import Square
from game.play.match import HUMAN, Entry, Match
from game.rules.actions import Attack, EndTurn, Jump, Search
from game.rules.stopping import Concede
from game.text.codex import stock_codex
from tests.learn.review.games import HITS, MISSES, SHOT, begun, standoff, wasted_turns
from tests.play.matches import duel, played
from tests.table import A, Y, card, field, walk


def first(match):
    return next(review(match))


def test_a_turn_is_a_units_orders_and_conceding_is_in_none():
    match = standoff(walk((1, 0)), EndTurn(), EndTurn(), Concede(1))
    assert spans(match) == [Span(1, 3), Span(3, 4)]


def test_luck_is_what_the_roll_gave_over_its_average():
    """The shot wins 7 times in 8. Otherwise A is left in the position after a miss."""
    hit, miss = standoff(SHOT, seed=HITS), standoff(SHOT, seed=MISSES)
    after_a_miss = chances(miss.battle)[1]
    assert (hit.battle.result.winners, miss.battle.result) == ((1,), None)
    assert first(hit).luck[1] == pytest.approx((1 - after_a_miss) / 8)
    assert first(miss).luck[1] == pytest.approx(-7 * (1 - after_a_miss) / 8)
    assert first(miss).luck[2] == pytest.approx(-first(miss).luck[1])


def test_a_right_shot_is_no_mistake_however_it_falls():
    assert [first(standoff(SHOT, seed=seed)).loss for seed in (HITS, MISSES)] == [0, 0]


def test_passing_up_the_winning_shot_is_a_mistake_with_no_luck_in_it():
    turn = first(wasted_turns())
    played, better = compared(turn.remark)
    assert turn.luck == {1: 0, 2: 0}
    assert turn.loss == pytest.approx(7 / 8 * (1 - turn.after[1]), abs=0.02)
    assert (orders_text(played.orders), orders_text(better.orders)) == (
        "End the turn",
        "Ranged attack on X (Formed blaster)",
    )
    assert turn.remark.reason.text == "It wins the battle there and then: about 88%, against 0%."
    assert turn.remark.reason.rule == "winning"


def test_a_hidden_enemy_makes_no_difference_to_the_judgement():
    def judged(square):
        board = field(14, 5, A=(0, 2), X=(4, 2), Y=square)
        return first(begun(board, EndTurn(), Y={"hidden": True, "hp": 1}))

    near, far = judged((1, 2)), judged((13, 0))
    assert near.loss == far.loss > 0
    assert Y not in near.remark.decision.best.start.units


def test_a_search_is_judged_only_when_there_can_be_nothing_to_find():
    assert first(standoff(Search())).loss > 0.3
    assert first(standoff(Search(), sides={1: {"wary": True}})).loss == 0


def test_the_wrong_target_is_a_mistake_that_names_the_takedown():
    match = begun("X..A..Y", Attack(Y, "ranged"), A={"skill": 7}, X={"hp": 1}, Y={"stated_hp": 40})
    assert first(match).remark.reason.text == "It can take out X: about 88%, against 0%."


def test_a_shot_not_taken_is_counted_in_mean_damage():
    """It hits on 1 to 7 for a d8, doubled on a 1: 4.5 on average."""
    remark = first(begun("A..X", EndTurn(), A={"skill": 7}, X={"stated_hp": 17})).remark
    said = re.fullmatch(
        r"It deals about (.+) damage on average, where the other deals none.", remark.reason.text
    )
    assert float(said[1]) == pytest.approx(4.5, abs=0.2)


def test_a_runner_that_dawdles_is_told_of_the_objective():
    sides = {1: {"objective": Objective.ESCAPE, "squares": [(29, 0)]}, 2: {"objective": Objective.INTERCEPT}}
    remark = first(begun(field(30, 1, A=(10, 0), X=(0, 0)), EndTurn(), sides=sides, rounds=3)).remark
    assert "from the objective" in remark.reason.text
    assert remark.decision.best.likeliest.units[A].square.x > 10


def test_a_better_move_than_the_obvious_one_is_praised():
    """A recruit shoots whichever it can hurt most, but X is one hit from going out."""
    match = begun(
        "X..A..Y",
        SHOT,
        A={"skill": 5},
        X={"hp": 1, "on": "+", "skill": 7},
        Y={"stated_hp": 40},
        sides={1: {"forbidden": ("walk", "transform")}},
    )
    turn = first(match)
    assert not turn.remark.is_mistake
    assert [option.label for option in compared(turn.remark)] == ["Obvious", "Played"]
    assert summary(match.opening, [turn], 1).best_move == 0


def test_there_are_three_turning_points_at_most_and_only_the_sides_own():
    match = wasted_turns(9)
    turns = list(review(match))
    found = summary(match.opening, turns, 1)
    assert [turns[place].side for place in found.turning_points] == [1, 1, 1]
    assert found.loss == pytest.approx(sum(turn.loss for turn in turns[::2]))
    assert found.gifts == pytest.approx(sum(turn.loss for turn in turns[1::2]))


@pytest.mark.parametrize("seed", range(2))
def test_random_play_is_reviewed_whole_and_nothing_is_said_of_noise(seed):
    turns = list(review(played(duel(seed), 24)))
    assert any(turn.remark for turn in turns)
    for turn in turns:
        assert 0 <= turn.loss <= 1
        assert sum(turn.before.values()) == pytest.approx(1)
        if turn.remark:
            assert turn.remark.size >= NOISE
            assert turn.remark.reason.rule in stock_codex().entries


def test_an_order_that_todays_rules_refuse_is_passed_over():
    match = wasted_turns(1)
    old = [match.history[0], Entry(Attack(A, "ranged"), match.history[1].events)]
    turn = first(Match(match.opening, match.players, history=old))
    assert (turn.loss, turn.luck, turn.remark) == (0, {1: 0, 2: 0}, None)


def test_trying_again_hands_over_the_side_and_leaves_the_record():
    match = wasted_turns(3)
    retry = try_again(match, 2)
    assert (retry.battle, retry.players) == (match.position(2), {1: HUMAN, 2: HUMAN})
    assert (len(match.history), match.players[2]) == (4, "veteran")


def test_a_jump_is_told_by_its_distance():
    match = begun("A.....X", Jump("jump-jets", Square(3, 0)), A={"cards": (card("jump-jets"),)})
    assert orders_text(list(orders_in(match, Span(1, 2)).values())) == "Jump (3 squares)"
