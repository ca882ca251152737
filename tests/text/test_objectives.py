import pytest

from game.model.battle import Objective
from game.rules.actions import Attack
from game.text.objectives import progress_text, result_text
from tests.table import Table, X


@pytest.mark.parametrize(
    ("wants", "reason"),
    [({"prize": X}, "X fell short of the exit"), ({"escapes": 2}, "Side 2 had too few left to win")],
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
