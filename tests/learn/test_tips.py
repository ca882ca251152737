from game.learn.tips import next_tip
from game.model.unit import Category, Mode
from game.text.notes import Note
from tests.table import Table


def tips(battle, *news):
    """Every tip that a position would give, in order."""
    seen = []
    while tip := next_tip(battle, [Note("", rule) for rule in news], seen):
        seen.append(tip.id)
    return seen


def test_a_walker_learns_the_turn_and_then_diagonals():
    assert tips(Table("A..X").battle) == ["turn", "distance"]


def test_a_driver_learns_what_it_needs_before_it_moves():
    table = Table("A....X", scale="chase", A={"mode": Mode.VEHICLE, "category": Category.STREET})
    assert tips(table.battle) == ["turn", "throttle", "turning", "chase-scale"]


def test_the_latest_news_comes_first_and_an_enemy_skating_past_is_none():
    news = ("roll-under", "damage", "skating", "collision")
    assert tips(Table("A..X").battle, *news) == ["turn", "collision", "roll-under", "distance"]


def test_a_condition_brings_its_tip():
    assert "terrain" in tips(Table("A..X", A={"on": "+"}).battle)
