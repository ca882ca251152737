import pytest
from msgspec.structs import replace

from game.content.library import Library, Squad
from game.content.scenario import find_map, load_scenario
from game.play import saves
from game.play.campaign.progress import Campaign, Member, attempt
from game.play.campaign.store import CampaignFile, list_campaigns
from game.play.match import HUMAN, Match
from game.play.roster import save_sheet, save_squad
from game.text.awards import GOAL_FORFEITED, QUESTION_OPEN
from game.ui.common import saving
from game.ui.common.results import UNCOUNTED
from game.ui.kit import Widget
from game.ui.screens.battle.result import ResultScreen
from game.ui.screens.campaign.screen import CampaignScreen
from game.ui.screens.menus.title import TitleScreen
from tests.play.campaign.endings import ended, fresh, sparks, wreck
from tests.table import card
from tests.ui.driver import Driver

LONG_NAME = "Żółć Ωμέγα Железнодорожник Ill"


@pytest.fixture
def player():
    with Driver(TitleScreen(), size=(960, 540)) as player:
        player.app.change_settings(reduced_motion=True, animation_speed="instant", tips=False)
        yield player


def finish(player, match, *events, won=True):
    player.app.router.battle(ended(match, *events, won=won))
    player.wait(0.2)
    assert isinstance(player.screen, ResultScreen)


def stored():
    return list_campaigns().files[0].campaign


def own_character(**fields):
    return save_sheet(replace(Library().named("wisp"), name="Zoë", **fields))


def test_briefing_mission_debrief_and_spending(player):
    own_character(spark=7)
    for name in ("Campaign", "Easy", "Zoë", "Begin the campaign"):
        player.click(name)
    assert "Lights Out" in player.texts()
    player.click("Begin mission 1")
    match = player.screen.match
    assert match.players == {1: HUMAN, 2: "recruit"}
    assert [unit.name for unit in match.battle.squad(1)] == ["Haul", "Kestrel", "Suture", "Zoë"]

    finish(player, match)
    assert stored().won == 1  # before any click, so that closing the window loses nothing
    player.click("Debrief")
    player.click("See the awards")
    assert {QUESTION_OPEN, "Collect 8 Spark Points"} <= set(player.texts())
    player.click("Back")
    question = player.screen.question
    player.click(question.right)
    player.click("codex")
    assert player.screen.entry.id == question.rule
    player.press("escape")
    player.click("See the awards")
    assert {"Took part.", "Gave no coup de grace, and wrecked no civilian."} <= set(player.texts())
    player.click("Collect 12 Spark Points")
    assert sparks(stored()) == [3, 3, 3, 10]

    player.click("rank")
    assert "That costs 10 Spark Points, and Haul has 3." in player.texts()
    for name in ("give alloy-plate", "member 3", "rank", "speed", "courage", "skill", "Confirm", "Done"):
        player.click(name)
    haul, *_, zoe = stored().sheets
    assert (haul.cards[-1].id, zoe.rank, zoe.speed, zoe.spark) == ("alloy-plate", 2, 7, 0)
    assert {"The Salt Road", "Begin mission 2"} <= set(player.texts())


def test_hiring_explains_whoever_is_pointed_at(player):
    player.click("Campaign")
    player.hover("Haul")
    assert {"Tow Line", "Girder Axe", "Protector", "How much it can take"} <= set(player.texts())
    player.hover("Anvil")
    assert "Girder Axe" not in player.texts()


@pytest.mark.parametrize(("earned", "begins"), [(0, True), (4, False)])
def test_a_saved_squad_sets_out_if_it_is_within_the_budget(player, earned, begins):
    path = own_character(endurance=Library().named("wisp").endurance + earned, earned=earned)
    squad = save_squad(Squad("Mine", (path.stem, "flint", "kestrel", "vex")))
    for name in ("Campaign", f"squad {squad.stem}", "Begin the campaign"):
        player.click(name)
    hired = [[sheet.name for sheet in file.campaign.sheets] for file in list_campaigns().files]
    assert hired == [["Zoë", "Flint", "Kestrel", "Vex"]] * begins
    assert begins or any("budget" in text for text in player.texts())


def test_a_fifth_member_is_told_to_replace_the_first(player):
    player.click("Campaign")
    screen = player.screen
    first, *rest = screen.squad
    index, fifth = next(each for each in enumerate(screen.offered) if each[1] not in screen.squad)
    player.click(f"candidate {index}")
    assert screen.squad == [*rest, fifth]
    assert f"{fifth.name} replaces {first.name}" in player.app.toast_text


def test_the_other_way_is_chosen_won_with_a_wreck_and_mended(player):
    file = CampaignFile.create(fresh(won=1))
    for name in ("Campaign", file.key, "choose candle-market", "Bonus goals"):
        player.click(name)
    assert "Attack rolling or driving, ram, or pull a stunt." in player.texts()
    for name in ("Back", "Begin mission 2"):
        player.click(name)
    match = player.screen.match
    assert match.battle.title == "Candle Market"
    player.click("bonus goals")
    assert "Attack rolling or driving, ram, or pull a stunt." in player.texts()
    player.click("Back")

    finish(player, match, wreck(match, 0))
    player.click("Debrief")
    assert {"Flint was wrecked, and is dented", "Bull Bar"} <= set(player.texts())
    for name in (player.screen.question.right, "See the awards"):
        player.click(name)
    assert GOAL_FORFEITED in player.texts()
    for name in ("Collect 11 Spark Points", "Done"):
        player.click(name)
    assert "Dented: 10/15 HP" in player.texts()
    for name in ("member 0", "mend"):
        player.click(name)
    assert (stored().squad[0].hp, sparks(stored())) == (15, [0, 3, 3, 3])


def choose(player, name):
    """Tab to a control, and press it."""
    for _ in range(40):
        if player.find(name) in (player.screen.stage.focused or Widget()).walk():
            return player.press("return")
        player.press("tab")
    raise AssertionError(f"Tab never reaches {name}")


def test_a_defeat_by_keyboard_alone_leads_to_a_retry(player):
    for name in ("Campaign", "Begin the campaign", "Begin mission 1"):
        choose(player, name)
    finish(player, player.screen.match, won=False)
    choose(player, "Debrief")
    for name in (player.screen.question.wrong[0], "onward", "onward", "Done"):
        choose(player, name)
    assert ("Retry mission 1" in player.texts(), sparks(stored())) == (True, [1] * 4)


def test_a_mission_is_resumed_and_its_save_says_when_it_no_longer_counts(player):
    file = CampaignFile.create(fresh())
    file.change(Campaign.launched)
    path = saves.write_slot(match := attempt(file.campaign, file.key), "Mine")
    for name in ("Campaign", file.key, "Resume the mission"):
        player.click(name)
    assert (player.screen.match.key, player.app.toast_text) == (match.key, None)
    finish(player, player.screen.match)
    saving.load(player.app, path)
    assert player.app.toast_text == UNCOUNTED
    finish(player, player.screen.match)
    assert stored().won == 1


def test_a_win_that_cannot_be_counted_keeps_its_autosave(player):
    file = CampaignFile.create(fresh())
    file.change(Campaign.launched)
    saves.write_autosave(match := attempt(file.campaign, file.key))
    file.path.write_text("{")
    finish(player, match)
    player.click("Debrief")
    assert "cut short" in player.app.toast_text
    assert (file.path.read_text(), saves.latest_save().summary.stake) == ("{", match.stake)


def test_the_table_ticks_awards_and_a_saved_character_is_paid_once(player):
    path = own_character(spark=3, courage=2, endurance=5)
    scenario = load_scenario(find_map("lights-out")).with_squad(1, [Library().sheet(path)])
    finish(player, Match.begin(scenario.battle, {1: HUMAN, 2: HUMAN}, scenario.path))
    for name in ("Debrief", "See the awards", "villainy", "heroism", "goal", "Collect 3 Spark Points"):
        player.click(name)
    assert Library().sheet(path).spark == 6
    for name in ("courage", "Raise it", "Done"):
        player.click(name)
    assert (Library().sheet(path).spark, Library().sheet(path).courage) == (0, 3)
    assert {"Debrief", "Training"} & set(player.texts()) == {"Training"}


@pytest.mark.parametrize(("size", "scale"), [((1280, 720), 100), ((1920, 1080), 100), ((1280, 720), 200)])
def test_every_screen_fits(player, size, scale):
    player.resize(size)
    player.app.change_settings(interface_scale=scale)
    squad = (
        Member(replace(s, name=f"{LONG_NAME} {n}", spark=120), dented=True)
        for n, s in enumerate(fresh().sheets)
    )
    campaign = replace(fresh(won=5, locker=(card("siege-cannon"),)), name=LONG_NAME, squad=tuple(squad))
    file = CampaignFile.create(campaign)
    file.path.with_stem("broken").write_text("{")

    def visit(*names):
        for name in names:
            player.click(name)
            assert player.layout_faults() == [], name

    visit("Campaign", "New campaign", "Back", file.key, "choose hot-coals", "Bonus goals", "Back")
    visit("mission 2", "member 1", "rank", "Cancel", "Done")
    file.change(Campaign.launched)
    player.app.replace(CampaignScreen(file))
    assert player.layout_faults() == []
    finish(player, match := attempt(file.campaign, file.key), wreck(match, 0))
    visit("Debrief")
    visit(player.screen.question.wrong[0], "onward", "onward", "Done")


def test_a_second_campaign_is_offered_another_name(player):
    for name in ("Campaign", "Begin the campaign", "Back", "Campaign", "New campaign", "Begin the campaign"):
        player.click(name)
    assert {file.campaign.name for file in list_campaigns().files} == {"Night watch", "Night watch 2"}
