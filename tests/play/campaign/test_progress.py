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
from tests.play.campaign.endings import QUIZ, ended, fresh, sparks, wreck
from tests.table import card

MISSIONS = {mission.map: mission for mission in story().missions}


def after(campaign, *, won, right=True, wrecked=()):
    campaign = campaign.launched()
    match = attempt(campaign, "key", 1)
    match = ended(match, *(wreck(match, member) for member in wrecked), won=won)
    return campaign.settled(match, QUIZ).answered("an answer", right=right).collected()


def spending(match, points):
    """The rolls on which the squad's first member spends some Spark Points."""
    unit = replaceable(match.battle, PLAYER)[0]
    check = replace(rulebook(match.battle).check(unit, "power"), spark=True)
    return [Rolled(unit.id, Purpose.LIFT, check, (5,), Outcome.FAILURE)] * points


@pytest.mark.parametrize(("way", "cards"), [(0, 14), (-1, 17)])
def test_the_whole_campaign_pays_its_awards_and_its_cards(way, cards):
    campaign, route = fresh(), [stage[way] for stage in story().stages]
    for number, mission in enumerate(route):
        campaign = campaign.chose(mission)
        assert (campaign.mission, sparks(campaign)) == (mission, [3 * number] * 4)  # playing, goal, wisdom
        campaign = after(campaign, won=True)
    assert (campaign.won, campaign.mission, len(campaign.locker)) == (8, None, cards)
    assert [campaign.mission_at(stage) for stage in range(8)] == route


def test_three_stages_offer_a_choice_of_objective_and_of_prizes():
    forks = [stage for stage in story().stages if len(stage) > 1]
    assert [other.style for _, other in forks] == ["control", "salvage", "haul"]
    for usual, other in forks:
        assert set(usual.cards).isdisjoint(other.cards)
        assert load_scenario(other.path).battle.sides[PLAYER].objective == other.style


def test_a_choice_is_open_until_it_is_won_but_not_during_a_mission():
    road, market = MISSIONS["salt-road"], MISSIONS["candle-market"]
    campaign = after(fresh(won=1).chose(market), won=False)
    assert (campaign.mission, campaign.chose(road).mission) == (market, road)
    assert sparks(after(campaign.chose(road), won=False)) == [2] * 4  # the other way pays nothing twice
    with pytest.raises(RefusedError, match="on_a_mission"):
        campaign.launched().chose(road)
    with pytest.raises(RefusedError, match="not_next"):
        after(campaign, won=True).chose(road)


def test_a_wreck_loses_the_goal_and_a_third_of_its_hp_for_one_mission():
    campaign = after(fresh(), won=True, wrecked=[0])
    assert sparks(campaign) == [2, 3, 3, 3]
    squad = replaceable(attempt(campaign.launched(), "key").again().opening, PLAYER)
    assert [(unit.hp, unit.sheet.max_hp) for unit in squad[:2]] == [(10, 15), (15, 15)]
    assert [member.dented for member in after(campaign, won=False, wrecked=[1]).squad[:2]] == [True, False]
    assert not any(member.dented for member in after(campaign, won=True).squad)


def test_mending_costs_two_points_once():
    campaign = after(fresh(), won=True, wrecked=[0])
    mended = campaign.mended(0).mended(0).mended(1)
    assert (mended.squad[0].hp, sparks(mended)) == (15, [0, 3, 3, 3])
    with pytest.raises(RefusedError, match="too_dear"):
        after(fresh(), won=True, right=False, wrecked=[0]).mended(0)


def test_playing_alone_buys_something_from_the_stores():
    campaign, gun = after(fresh(), won=False, right=False), story().wares[0]
    for member in range(4):
        campaign = campaign.bought(gun, member)
    assert (sparks(campaign), [sheet.cards[-1] for sheet in campaign.sheets]) == ([0] * 4, [gun] * 4)
    with pytest.raises(RefusedError, match="too_dear"):
        campaign.bought(gun, 0)


def test_a_card_bought_with_full_hands_goes_to_the_locker():
    gun = card("scatter-gun")
    campaign = fresh(spark=3).bought(gun, 0).bought(gun, 0).bought(gun, 0)
    assert (len(campaign.sheets[0].cards), campaign.locker) == (4, (gun,))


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
    assert "110" in why_no_squad([replace(sheet, endurance=9) for sheet in squad])


@pytest.mark.parametrize("mission", story().missions, ids=lambda mission: mission.map)
def test_a_mission_stands_alone_and_has_room_for_any_squad(mission):
    scenario = load_scenario(mission.path)
    assert (scenario.kind, scenario.battle.title, scenario.warnings) == ("campaign", mission.title, ())
    assert (scenario.battle.board.scale is Scale.CHASE) == (mission.style == "chase")
    assert [unit.name for unit in replaceable(scenario.battle, PLAYER)] == [s.name for s in default_squad()]
    others = list(map(Library().named, ("parcel", "anvil", "wisp", "tombstone")))
    assert len(replaceable(scenario.with_squad(PLAYER, others).battle, PLAYER)) == 4
