import pytest

from game.model.battle import Initiative
from game.model.sheet import Motive
from game.play.campaign.goals_met import GoalsMet
from game.rules.actions import Attack, Hide
from game.rules.characters.awards import Award, judge
from tests.play.matches import begin, played
from tests.table import A, B, P, X, draw


def test_a_goal_is_ticked_as_it_is_met_and_unticked_by_undo():
    match = begin(draw("A#X", initiative=Initiative.SPEED, A={"motive": Motive.TRICKSTER, "speed": 9}))
    met, unit = GoalsMet(match), match.battle.units[A]
    match.order(Hide())
    assert (met.catch_up(), met.catch_up(), set(met.by(unit))) == (True, False, {Award.ROLEPLAYING})
    match.undo()
    assert (met.catch_up(), met.by(unit)) == (True, {})


@pytest.mark.parametrize("hidden", [False, True])
def test_a_blast_ticks_its_goal_only_if_the_squad_sees_the_enemy_that_it_caught(hidden):
    drum = {"cards": ["fuel-cell"], "size": 1, "endurance": 1}
    settings = {"A": {"speed": 9, "skill": 9}, "X": {"hidden": hidden, "endurance": 9, "speed": 1}, "P": drum}
    match = begin(draw("A..PX#Y", initiative=Initiative.SPEED, **settings), seed=1)
    match.order(Attack(P, "ranged"))
    (met := GoalsMet(match)).catch_up()
    assert match.battle.units[X].hp < match.opening.units[X].hp
    assert (Award.THINKING in met.by(match.battle.units[A])) == (X in match.view(1).units)


def test_the_ticks_are_what_the_debrief_pays():
    motives = {"A": {"motive": Motive.DAREDEVIL}, "B": {"motive": Motive.TRICKSTER}}
    match = played(begin(draw("A.X. B~.Y", **motives), seed=2), 150)
    (met := GoalsMet(match)).catch_up()
    paid = judge(match.opening, (entry.events for entry in match.history))
    ticked = {unit: set(met.by(match.opening.units[unit])) for unit in (A, B)}
    assert ticked == {unit: set(paid[unit]) - {Award.PLAYING, Award.GOAL} for unit in (A, B)}
    assert any(ticked.values())
