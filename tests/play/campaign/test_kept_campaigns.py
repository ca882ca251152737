"""Campaigns as earlier versions wrote them. Never rewrite these files."""

import shutil
from pathlib import Path

import pytest

from game.learn.wisdom import question_of
from game.play.campaign.progress import Campaign
from game.play.campaign.store import list_campaigns
from game.play.saves import read_save
from tests.play.campaign.endings import QUIZ, ended, sparks

FIXTURES = Path(__file__).parents[2] / "fixtures"


@pytest.fixture
def kept(home):
    def opened(folder, name):
        shutil.copytree(FIXTURES / folder, home, dirs_exist_ok=True)
        return next(file for file in list_campaigns().files if file.campaign.name == name)

    return opened


def test_a_campaign_from_before_the_choices_is_at_the_same_mission(kept):
    campaign = kept("kept/1", "Test").campaign
    assert (campaign.mission.title, campaign.mission_at(1).title) == ("Dead Letters", "The Salt Road")
    assert not any(member.dented for member in campaign.squad)


def test_its_mission_in_progress_is_resumed_and_counts(kept):
    file = kept("campaigns-in-progress", "On a mission")
    match = read_save(file.saves()[0].path)
    assert (match.battle.title, file.campaign.mission.title) == ("The Toll", "The Toll")
    file.change(lambda campaign: campaign.settled(ended(match), QUIZ).collected())
    assert file.campaign.mission.title == "Cold Storage"
    assert [card.id for card in file.campaign.locker] == ["scrap-grenade", "parry-guard"]


def test_its_waiting_debrief_keeps_its_question_and_pays(kept):
    file = kept("campaigns-in-progress", "Debriefing")
    assert question_of(file.campaign.report.debrief.quiz).rule == "distance"
    file.change(Campaign.collected)
    assert (file.campaign.mission.title, sparks(file.campaign)) == ("Cold Storage", [7] * 4)


def test_a_route_a_dent_and_a_question_of_the_battles_own_are_kept(kept):
    campaign = kept("kept/2", "Night watch").campaign
    assert campaign.mission_at(1).title == "Candle Market"
    assert [member.dented for member in campaign.squad] == [True, False, False, False]
    quiz = campaign.report.debrief.quiz
    assert (quiz.question, question_of(quiz).right) == ("longest-shot", "4")
