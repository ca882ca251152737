import pytest
from msgspec.structs import replace

from game.model.sheet import MAX_SPARK, STATS, Sheet
from game.rules.characters.advancement import with_points, with_rank, with_stat
from game.rules.characters.building import faults
from game.rules.refusal import RefusedError

THREE = ("speed", "courage", "skill")


def refusal(purchase, *arguments):
    with pytest.raises(RefusedError) as error:
        purchase(*arguments)
    return error.value.refusal.code


@pytest.mark.parametrize("stat", STATS)
@pytest.mark.parametrize(("value", "price"), [(1, 3), (4, 12), (9, 27)])
def test_a_stat_is_refused_one_point_short_and_leaves_nothing_at_its_price(stat, value, price):
    sheet = Sheet(**{stat: value}, spark=price)
    assert refusal(with_stat, replace(sheet, spark=price - 1), stat) == "advancement.too_dear"
    assert with_stat(sheet, stat) == Sheet(**{stat: value + 1}, spark=0, earned=1)


@pytest.mark.parametrize(("rank", "price"), [(1, 10), (2, 20), (5, 50)])
def test_a_rank_is_refused_one_point_short_and_leaves_nothing_at_its_price(rank, price):
    assert refusal(with_rank, Sheet(rank=rank, spark=price - 1), THREE) == "advancement.too_dear"
    after = with_rank(Sheet(rank=rank, spark=price), THREE)
    assert after == Sheet(rank=rank + 1, speed=5, courage=3, skill=5, earned=3, spark=0)


@pytest.mark.parametrize("stats", [THREE[:2], (*THREE, "strength"), ("skill", "skill", "speed")])
def test_a_rank_raises_three_different_stats(stats):
    assert refusal(with_rank, Sheet(spark=99), stats) == "advancement.three_stats"


def test_no_stat_passes_ten():
    sheet = Sheet(skill=10, spark=99)
    assert refusal(with_stat, sheet, "skill") == refusal(with_rank, sheet, THREE) == "advancement.at_the_top"


def test_an_advanced_character_is_still_a_legal_build():
    assert faults(with_stat(with_rank(Sheet(spark=99), THREE), "skill"), stock_speed=9) == []


def test_points_stay_within_what_a_sheet_can_hold():
    assert (with_points(Sheet(spark=2), -5).spark, with_points(Sheet(), 5000).spark) == (0, MAX_SPARK)
