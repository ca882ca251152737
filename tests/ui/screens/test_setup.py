import shutil

import pytest

from game.content.paths import STOCK_MAPS
from game.model.battle import Book, Initiative
from game.rules import initiative
from game.ui.common.map_options import grouped
from game.ui.screens.new_battle import map_list
from tests.ui.driver import text_of

FEW = [STOCK_MAPS / f"{name}.tmx" for name in ("dry-wells", "mesa-run")]


@pytest.fixture(autouse=True)
def few_maps(monkeypatch):
    monkeypatch.setattr(map_list, "stock_maps", lambda: FEW)


def units_map(home, sides):
    """A bare map in the player's folder, with one unit for each side."""
    units = "".join(
        f'<object id="{side}" class="unit" x="{32 * side}" y="16"><properties>'
        f'<property name="side" value="{side}"/></properties></object>'
        for side in sides
    )
    (home / "maps").mkdir(exist_ok=True)
    (home / "maps" / "mine.tmx").write_text(
        '<map orientation="orthogonal" width="6" height="2" tilewidth="32" tileheight="32">'
        f"<objectgroup>{units}</objectgroup></map>"
    )


def test_maps_are_grouped_by_what_they_are(tmp_path):
    stealthy, mine = STOCK_MAPS / "listening-post.tmx", tmp_path / "mine.tmx"
    assert grouped([*FEW, stealthy], [mine]) == {
        "Skirmishes": FEW[:1],
        "Stealth and disguise": [stealthy],
        "Chases": FEW[1:],
        "Your maps": [mine],
    }


def test_the_choices_reach_the_battle_and_outlast_a_change_of_map(player):
    player.click("New battle")
    player.click("Elite", within="side 2")
    player.click("2d6", within="book")
    player.click("house rules")
    player.click("On", within="lasting-damage")
    player.click("Done")
    player.click("Mesa Run")
    player.click("Start battle")
    match = player.screen.match
    assert (match.battle.title, match.players) == ("Mesa Run", {1: "human", 2: "elite"})
    assert (match.battle.options.book, match.battle.options.lasting_damage) == (Book.TWO_D6, True)
    assert initiative.method(match.battle) is Initiative.TWO_D6


def test_a_players_own_map_can_seat_four(player, home):
    units_map(home, (1, 2, 3, 4))
    player.click("New battle")
    player.wait(1)
    player.click("mine")
    player.click("Human", within="side 4")
    assert not player.layout_faults()
    player.click("Start battle")
    assert player.screen.match.players == {1: "human", 2: "recruit", 3: "recruit", 4: "human"}


def test_a_bad_map_shows_its_message_and_spoils_no_other(player, home):
    units_map(home, (1, 7))
    shutil.copy(STOCK_MAPS / "mesa-run.tmx", home / "maps" / "lost.tmx")
    player.click("New battle")
    player.wait(1)
    for name, cause in (("mine.tmx", "side is"), ("lost.tmx", "desert.tsx")):
        player.click(name)
        player.click("Start battle")
        assert any(cause in (text_of(widget) or "") for widget in player.find("problem").walk())
    player.click("Dry Wells")
    player.click("Start battle")
    assert player.screen.match.battle.title == "Dry Wells"


def test_a_side_that_starts_hidden_says_only_that(player, monkeypatch):
    monkeypatch.setattr(map_list, "stock_maps", lambda: [STOCK_MAPS / "listening-post.tmx"])
    player.click("New battle")
    assert player.texts().count("Starts unseen") == 1


def test_f5_takes_up_a_mended_map(player, home):
    units_map(home, (1, 7))
    player.click("New battle")
    player.click(str(home / "maps" / "mine.tmx"))
    assert any(text.startswith("Unit (object 7): ") for text in player.texts())
    units_map(home, (1, 2))
    player.press("f5")
    player.click("Start battle")
    assert player.screen.match.battle.title == "mine"
