import pytest
from msgspec.structs import replace

from game.model.battle import Objective, Reinforcement
from game.rules.actions import Attack
from game.text.objectives import briefing_for, progress_text, result_text
from tests.table import A, Table, X


@pytest.mark.parametrize(
    ("wants", "reason"),
    [({"prize": X}, "X was taken out before the exit"), ({"escapes": 2}, "Side 2 had too few left to win")],
)
def test_the_result_says_why_the_runners_were_stopped(wants, reason):
    runners = {"objective": Objective.ESCAPE, "squares": [(5, 0)], **wants}
    table = Table("AX.Y..", sides={2: runners}, X={"stated_hp": 1}).play(Attack(X, "melee"), 2, 1)
    assert result_text(table.battle) == f"{reason} in round 1."


def test_pursuers_are_told_how_many_are_still_to_take_out():
    sides = {
        1: {"objective": Objective.INTERCEPT},
        2: {"objective": Objective.ESCAPE, "squares": [(5, 0)], "escapes": 2},
    }
    battle = Table("AXYZ..", sides=sides).battle
    assert progress_text(battle, 1) == "Escaped: 0 of 2. Still to take out: 2"
    assert progress_text(battle, 2) == "Escaped: 0 of 2"


@pytest.mark.parametrize(("returning", "whose"), [((A, X), ""), ((X,), " for Side 2")])
def test_a_briefing_says_that_lost_units_come_back(returning, whose):
    battle = Table("A.X").battle
    marks = tuple(Reinforcement((3,), battle.units[unit], returns=True) for unit in returning)
    told = briefing_for(replace(battle, briefing="Hold on.", reinforcements=marks), 1)
    assert told == f"Hold on. Lost units can come back{whose}, with a round's warning."
