import pytest
from msgspec.structs import replace

from game.content.library import Library
from game.content.muster import replaceable
from game.content.scenario import load_scenario
from game.model.board import Scale
from game.model.checks import Outcome
from game.model.events import Purpose, Rolled
from game.play.campaign.progress import PLAYER, attempt, default_squad, why_no_squad
from game.play.campaign.story import story
from game.rules.characters.advancement import with_rank
from game.rules.characters.awards import Award
from game.rules.refusal import RefusedError
from game.rules.rulebooks import rulebook
from tests.play.campaign.endings import QUIZ, ended, fresh, sparks
from tests.table import card


def after(campaign, *, won, right=True):
    campaign = campaign.launched()
    match = ended(attempt(campaign, "key", 1), won=won)
    return campaign.settled(match, QUIZ).answered("an answer", right=right).collected()


def spending(match, points):
    """The rolls on which the squad's first member spends some Spark Points."""
    unit = replaceable(match.battle, PLAYER)[0]
    check = replace(rulebook(match.battle).check(unit, "power"), spark=True)
    return [Rolled(unit.id, Purpose.LIFT, check, (5,), Outcome.FAILURE)] * points


def test_the_whole_campaign_pays_its_awards_and_its_cards():
    campaign = fresh()
    for number, mission in enumerate(story().missions):
        assert (campaign.mission, sparks(campaign)) == (mission, [3 * number] * 4)  # playing, goal, wisdom
        campaign = after(campaign, won=True)
    assert (campaign.won, campaign.mission, len(campaign.locker)) == (8, None, 14)


def test_a_retry_pays_no_award_twice():
    campaign = after(fresh(), won=False)
    assert (campaign.won, campaign.locker, sparks(campaign)) == (0, (), [2] * 4)
    campaign = after(after(campaign, won=False), won=False)
    assert (campaign.losses, sparks(campaign)) == (3, [2] * 4)
    assert sparks(after(campaign, won=True)) == sparks(after(fresh(), won=True)) == [3] * 4


def test_only_the_first_answer_counts_and_awards_are_collected_once():
    campaign = fresh().launched()
    campaign = campaign.settled(ended(attempt(campaign, "key")), QUIZ)
    campaign = campaign.answered("wrong", right=False).answered("right", right=True)
    assert campaign.report.debrief.merits[0].awards == {Award.PLAYING, Award.GOAL}
    assert sparks(campaign.collected().collected()) == [2] * 4


@pytest.mark.parametrize(("spent", "kept"), [(0, 5), (1, 5), (2, 4), (6, 0)])
def test_points_spent_in_battle_are_gone_but_the_lent_one_goes_first(spent, kept):
    campaign = fresh(spark=5).launched()
    match = attempt(campaign, "key")
    assert sparks(campaign.settled(ended(match, *spending(match, spent), won=False), QUIZ)) == [kept, 5, 5, 5]


def test_an_attempt_counts_once_and_not_after_it_is_abandoned():
    campaign = fresh().launched()
    match = ended(attempt(campaign, "key"))
    for later in (campaign.settled(match, QUIZ).collected(), campaign.abandoned(), campaign.launched()):
        assert later.settled(match, QUIZ) == later


def test_a_restart_still_counts_and_a_replay_taken_over_does_not():
    campaign = fresh().launched()
    match = attempt(campaign, "key")
    assert (campaign.counts(match.again()), campaign.counts(match.branch(1, match.players))) == (True, False)


def test_training_goes_into_the_next_battle_and_waits_while_one_is_on():
    campaign = fresh(spark=12).trained(0, lambda sheet: with_rank(sheet, ("endurance", "skill", "speed")))
    flint = replaceable(attempt(campaign.launched(), "key").opening, PLAYER)[0]
    assert (flint.sheet.rank, flint.hp, flint.spark) == (2, 18, 3)
    with pytest.raises(RefusedError, match="on_a_mission"):
        campaign.launched().trained(0, lambda sheet: sheet)


def test_cards_move_between_the_locker_and_hands_of_four():
    plate = card("alloy-plate")
    campaign = fresh(locker=(plate,) * 3).handed(plate, 0).handed(plate, 0)
    assert (campaign.sheets[0].cards[2:], campaign.locker) == ((plate, plate), (plate,))
    with pytest.raises(RefusedError, match="no_room"):
        campaign.handed(plate, 0)
    with pytest.raises(RefusedError, match="card_gone"):
        campaign.stowed(plate, 1)
    assert campaign.stowed(plate, 0).locker == (plate, plate)


def test_a_squad_is_four_different_characters():
    squad = default_squad()
    assert why_no_squad(squad) is None
    assert "You have 3" in why_no_squad(squad[:3])
    assert "same name" in why_no_squad([*squad[:3], squad[0]])
    assert "chases" in why_no_squad([*squad[:2], *map(Library().named, ("parcel", "tombstone"))])


@pytest.mark.parametrize("mission", story().missions, ids=lambda mission: mission.map)
def test_a_mission_stands_alone_and_has_room_for_any_squad(mission):
    scenario = load_scenario(mission.path)
    assert (scenario.kind, scenario.battle.title, scenario.warnings) == ("campaign", mission.title, ())
    assert (scenario.battle.board.scale is Scale.CHASE) == (mission.style == "chase")
    assert [unit.name for unit in replaceable(scenario.battle, PLAYER)] == [s.name for s in default_squad()]
    others = list(map(Library().named, ("parcel", "anvil", "wisp", "tombstone")))
    assert len(replaceable(scenario.with_squad(PLAYER, others).battle, PLAYER)) == 4
