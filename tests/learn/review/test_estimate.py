import json
from math import log

import pytest
from msgspec.structs import replace

from game.learn.review import fit
from game.learn.review.corpus import FITTED, GAMES_A_MAP, GENERATED, HELD_OUT
from game.learn.review.estimate import WEIGHTS, chances, features
from game.model.battle import Book, Ending, Objective, Result
from tests.learn.review.games import standoff
from tests.table import A, Table, X, field

EXIT = {1: {"objective": Objective.ESCAPE, "squares": [(29, 1)]}, 2: {"objective": Objective.INTERCEPT}}


def chance(picture, **settings):
    return chances(Table(picture, **settings).battle)[1]


@pytest.mark.parametrize("book", Book)
def test_an_even_fight_is_even_and_numbers_and_health_tell(book):
    even = chance(field(40, 3, A=(0, 1), X=(39, 1)), book=book)
    assert even == pytest.approx(0.5)
    assert chance(field(40, 3, A=(0, 1), B=(0, 2), X=(39, 1)), book=book) > 0.7
    assert chance(field(40, 3, A=(0, 1), X=(39, 1)), book=book, A={"hp": 1}) < even


def test_the_first_shot_of_a_standoff_is_worth_most_of_the_battle():
    """Shooting in turn at 7 in 8, the first wins 8 times in 9."""
    assert chances(standoff().battle)[1] == pytest.approx(8 / 9, abs=0.15)


def test_a_runner_gains_as_it_nears_its_exit():
    found = [chance(field(30, 3, A=(x, 1), X=(0, 0)), sides=EXIT) for x in (10, 18, 26)]
    assert found[0] < found[1] < found[2]


def test_allies_share_one_chance_and_the_teams_add_up():
    found = chances(Table("A.B..X", B={"side": 3}, sides={3: {"team": 1}}).battle)
    assert found[1] == found[3] == pytest.approx(1 - found[2])


@pytest.mark.parametrize(("winners", "shares"), [((2,), {1: 0, 2: 1}), ((), {1: 0.5, 2: 0.5})])
def test_a_finished_battle_is_certain(winners, shares):
    assert chances(replace(Table("A.X").battle, result=Result(winners, Ending.LEVEL))) == shares


def test_harming_your_own_unit_never_helps():
    battle = Table("AB..XY").battle
    own, enemy = (chances(battle.with_unit(unit, hp=1))[1] for unit in (A, X))
    assert own < chances(battle)[1] < enemy


def test_the_fit_covers_every_objective_and_has_a_weight_for_each_feature():
    weights, objectives = json.loads(WEIGHTS.read_text()), set()
    maps = (
        "foundry-junction",
        "listening-post",
        "last-light",
        "long-parade",
        "crucible-run",
        "starfall-speedway",
        "rush-hour",
    )
    for name in maps:
        battle = FITTED.begin(FITTED.maps.index(name) * GAMES_A_MAP).battle
        objectives |= {side.objective for side in battle.sides.values()}
        assert {feature for team in features(battle).values() for feature in team} <= weights.keys()
    assert objectives == set(Objective)


def test_the_benchmark_shares_no_stock_map_with_the_fit():
    assert set(FITTED.maps) & set(HELD_OUT.maps) == set(GENERATED)
    assert FITTED.first_seed + fit.GAMES < HELD_OUT.first_seed


def test_sharpening_suits_the_weights_to_the_results():
    examples = [fit.Example([{1: {"lead": 1.0}, 2: {}}], {winner: 1.0}) for winner in (1, 1, 1, 2)]
    assert fit.sharpened({"lead": 0.6}, examples) == {"lead": pytest.approx(log(3), abs=0.03)}


def test_the_fit_finds_known_odds_and_lets_no_feature_count_against_its_team():
    """A lead wins 3 games in 4, and a jinx loses as many."""

    def games(name, winners):
        return [fit.Example([{1: {name: 1.0}, 2: {}}], {winner: 1.0}) for winner in winners]

    weights = fit.fit([*games("lead", (1, 1, 1, 2)), *games("jinx", (1, 2, 2, 2))])
    assert weights == {"lead": pytest.approx(log(3), abs=0.1), "jinx": 0}
