"""Buying a squad, seating it at a map and deploying it."""

import pytest

from game.content.library import Library
from game.model.battle import Book
from game.model.geometry import Square
from game.rules.characters.prices import price
from game.ui.battle.curtain import Curtain
from game.ui.screens.new_battle import map_list, setup
from game.ui.screens.workshop.squad import SquadScreen
from tests.content.drawing import draw_map, thing, unit

FIELD = "............ " * 8
CORNERS = [
    unit(f"Unit {side}", x, y, side=side) for side, (x, y) in enumerate([(1, 1), (10, 6), (1, 6), (10, 1)], 1)
]


@pytest.fixture
def set_up(player, tmp_path, monkeypatch):
    """The setup screen, with one small map on offer."""

    def set_up(*things):
        monkeypatch.setattr(map_list, "stock_maps", lambda: [draw_map(tmp_path, FIELD, *things)])
        player.app.push(setup.SetupScreen())

    return set_up


def clicks(player, *names):
    for name in names:
        player.click(name)


def squares(battle, side):
    return [each.square for each in battle.squad(side)]


@pytest.mark.parametrize("book", Book)
def test_a_hire_is_refused_one_point_short_and_leaves_nothing_at_its_price(player, book):
    cost = price([Library().named("anvil")], book)
    player.app.push(SquadScreen(terms=(book, cost - 1)))
    player.click("anvil")
    assert (player.screen.squad.members, "1 over" in player.app.toast_text) == ((), True)
    player.app.replace(SquadScreen(terms=(book, cost)))
    player.click("anvil")
    assert player.find("purse").text == f"0 left of {cost}"


def test_an_illegal_build_cannot_be_hired(player, home):
    (home / "sheets").mkdir()
    (home / "sheets" / "titan.toml").write_text("strength = 10")
    player.app.push(SquadScreen())
    player.click("titan")
    assert "6 points over its 25" in player.app.toast_text


def test_a_squad_built_for_a_battle_is_saved_and_fights(player, set_up):
    set_up(*CORNERS[:2])
    clicks(
        player, "seat 1", "Build a squad", "kestrel", "wisp", "wisp", "Save and use", "Done", "Start battle"
    )
    assert [each.name for each in player.screen.match.battle.squad(1)] == ["Kestrel", "Wisp", "Wisp 2"]
    library = Library()
    assert library.squad(library.squad_files["my-squad"]).members == ("kestrel", "wisp", "wisp")


def test_a_smaller_budget_stops_the_battle_until_the_squad_fits(player, set_up):
    set_up(*CORNERS[:2])
    clicks(player, "seat 2", "Ash Wing", "Done", "50", "Start battle")
    assert "over the budget of 50" in player.app.toast_text


def test_names_teams_and_an_empty_seat_reach_the_battle(player, set_up):
    set_up(*CORNERS)
    clicks(player, "seat 3", "name")
    player.type("Ann")
    player.click("1", within="team")
    clicks(player, "Done", "seat 4", "Sits out", "Done")
    player.click("Human", within="side 3")
    player.click("Start battle")
    match = player.screen.match
    assert match.players == {1: "human", 2: "recruit", 3: "human"}
    assert [(side.name, side.team) for side in match.battle.sides.values()][1:] == [("Side 2", 2), ("Ann", 1)]


def test_a_battle_needs_two_teams(player, set_up):
    set_up(*CORNERS[:3])
    for side in (2, 3):
        player.click(f"seat {side}")
        player.click("1", within="team")
        player.click("Done")
    player.click("Start battle")
    assert "needs two teams" in player.app.toast_text


def test_deploying_by_mouse_keeps_to_the_zone_and_swaps_on_a_drag(player, set_up):
    set_up(*CORNERS[:2], unit("Mate", 1, 3), thing("deploy", 0, 0, squares=(3, 4)))
    player.click("Deploy first")

    def point(x, y):
        return player.screen.camera.rect((x, y)).center

    player.click_at(point(2, 2))
    player.click_at(point(3, 2))
    assert "outside" in player.app.toast_text
    player.drag(point(1, 3), point(2, 2))
    player.click("Ready")
    assert squares(player.screen.match.opening, 1) == [Square(1, 3), Square(2, 2)]


def test_deploying_by_keyboard(player, set_up):
    set_up(*CORNERS[:2], unit("Mate", 1, 3))
    player.click("Deploy first")
    player.press("right", "return", "n", "down", "down", "return", "space")
    assert squares(player.screen.match.opening, 1) == [Square(2, 1), Square(1, 5)]


def test_people_with_secrets_deploy_behind_a_curtain_and_learn_nothing(player, set_up):
    set_up(*CORNERS[:2], unit("Lurker", 2, 1, side=2, hidden="true"))
    player.click("Human", within="side 2")
    player.click("Deploy first")
    player.click("Ready")
    assert Square(2, 1) in player.screen.zone
    assert "Lurker" not in [each.name for each in player.screen.shown.units.values()]
    player.press("right", "return", "space")
    assert isinstance(player.screen, Curtain)
    clicks(player, "Ready", "Ready")
    assert len(player.app.screens[0].match.opening.occupants) == 3


@pytest.mark.parametrize(("size", "scale"), [((1280, 720), 1), ((1920, 1080), 1), ((1280, 720), 2)])
def test_every_page_fits(player, set_up, size, scale):
    player.resize(size)
    player.set_scale(scale)
    set_up(*CORNERS)
    clicks(player, "seat 1", "name")
    player.type("Щитоносец Ωμέγα Żółć the Unwieldy")
    for step in ("Build a squad", "tombstone", "Save and use", "Done", "Deploy first"):
        player.click(step)
        assert not player.layout_faults()
