import pytest

from game.model.sheet import Motive
from game.rules.characters.awards import Act, Award, earning_acts
from game.rules.characters.bonus_goals import BONUS_AWARDS, BonusGoal, bonus_goals
from game.rules.secrets.views import view
from game.text.awards import every_way_to_earn, one_way_to_earn
from tests.table import A, Table


def goals(picture, **settings):
    seen = view(Table(picture, **settings).battle, 1)
    return {goal.award: goal for goal in bonus_goals(seen, seen.units[A])}


@pytest.mark.parametrize(
    ("picture", "settings", "acts"),
    [
        ("A.X", {}, (Act.AMBUSHED,)),
        ("AOX", {}, (Act.PITTED, Act.AMBUSHED)),
        ("APX", {"P": {"cards": ["fuel-cell"]}}, (Act.BLEW_UP, Act.AMBUSHED)),
    ],
)
def test_a_goal_asks_only_for_what_the_map_offers(picture, settings, acts):
    assert goals(picture, **settings)[Award.THINKING].acts == acts


@pytest.mark.parametrize(("hidden", "words"), [(False, "Take out X"), (True, "Take out two enemies")])
def test_a_larger_foe_is_named_unless_it_is_hidden(hidden, words):
    heroism = goals("A#XY", X={"size": 5, "hidden": hidden})[Award.HEROISM]
    assert one_way_to_earn(heroism) == words


def test_roleplaying_needs_a_motive():
    assert Award.ROLEPLAYING not in goals("A.X")
    assert goals("A.X", A={"motive": Motive.HUNTER})[Award.ROLEPLAYING].acts == (Act.WON_AT_RANGE,)


@pytest.mark.parametrize("motive", Motive)
def test_every_way_to_meet_a_goal_has_words(motive):
    for award in BONUS_AWARDS:
        acts = earning_acts(motive)[award]
        assert len({every_way_to_earn(BonusGoal(award, (act,), ())) for act in acts}) == len(acts)
