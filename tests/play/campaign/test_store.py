import json

import pytest
from msgspec.structs import replace

from game.cli import main
from game.content.errors import BadFileError
from game.play import saves
from game.play.campaign.progress import Campaign, attempt
from game.play.campaign.store import CampaignFile, file_of, list_campaigns
from game.play.envelope import Format, seal
from game.play.match import Stake
from tests.play.campaign.endings import QUIZ, ended, fresh
from tests.play.matches import body_of


@pytest.fixture
def file():
    return CampaignFile.create(fresh(spark=2))


def launch(file):
    file.change(Campaign.launched)
    return attempt(file.campaign, file.key)


def test_every_state_comes_back_as_it_was_written(file):
    match = ended(launch(file))
    assert CampaignFile(file.path).campaign == file.campaign
    for step in (lambda c: c.settled(match, QUIZ), lambda c: c.answered("ü", right=True), Campaign.collected):
        file.change(step)
        assert CampaignFile(file.path).campaign == file.campaign
    assert file.campaign.won == 1


def test_a_mission_saved_in_mid_battle_counts_for_its_own_campaign_once(file):
    other = CampaignFile.create(fresh())
    path = saves.write_slot(launch(file), "Half way")
    launch(other)
    for _ in range(2):
        match = ended(saves.read_save(path))
        file_of(match.stake).change(lambda campaign, match=match: campaign.settled(match, QUIZ).collected())
    assert {each.key: each.campaign.won for each in list_campaigns().files} == {file.key: 1, other.key: 0}


def test_abandoning_drops_the_autosaves_and_keeps_the_players_own(file):
    match = launch(file)
    saves.write_autosave(match)
    slot = saves.write_slot(match, "Mine")
    assert len(file.saves()) == 2
    file.change(Campaign.abandoned)
    assert ([save.path for save in saves.list_saves()], file.saves()) == ([slot], [])


def test_a_change_builds_on_what_another_window_wrote(file):
    CampaignFile(file.path).change(lambda campaign: replace(campaign, won=3))
    file.change(Campaign.launched)
    assert CampaignFile(file.path).campaign.won == 3


def forged(path, **fields):
    body = body_of(path)
    return seal(Format.CAMPAIGN, {**body, "campaign": {**body["campaign"], **fields}})


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.read_bytes()[:200], "cut short"),
        (lambda path: path.read_bytes().replace(b"Flint", b"Flynt"), "checksum"),
        (lambda path: json.dumps({**json.loads(path.read_bytes()), "version": 99}).encode(), "newer"),
        (lambda path: b"{}", "not a Sparkgrid campaign"),
        (lambda path: forged(path, level="boss"), "not laid out as a campaign"),
        (lambda path: forged(path, won=9), "past the last"),
        (lambda path: forged(path, squad=body_of(path)["campaign"]["squad"][:1] * 4), "same name"),
    ],
)
def test_a_bad_file_is_explained_and_left_untouched(file, spoil, cause):
    file.path.write_bytes(spoilt := spoil(file.path))
    with pytest.raises(BadFileError, match=cause):
        file.change(Campaign.launched)
    assert [error.path for error in list_campaigns().errors] == [file.path]
    assert file.path.read_bytes() == spoilt


def test_a_missing_campaign_is_explained():
    with pytest.raises(BadFileError, match="no longer there"):
        file_of(Stake("gone", "ticket"))


def test_check_knows_a_campaign(file, capsys):
    assert main(["check", str(file.path)]) == 0
    assert "0 missions won" in capsys.readouterr().out
