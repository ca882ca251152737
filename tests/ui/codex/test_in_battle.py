import pytest

from game.play.match import HUMAN, Match
from game.ui.screens.battle.screen import BattleScreen
from tests.table import X, draw
from tests.ui.battle.seat import Seat
from tests.ui.driver import Driver


def battle():
    start = draw("A.X...... ......... ....#....", A={"speed": 40, "on": "+"}, X={"on": "+"})
    player = Driver(BattleScreen(Match.begin(start, {1: HUMAN, 2: HUMAN}, None)))
    player.app.change_settings(animation_speed="instant")
    player.wait(0.2)
    return player


def ask(player, name, how):
    player.hover(name)
    player.press("f1") if how == "f1" else player.click(name)
    assert player.screen.modal
    assert {"IN THIS CASE", name} <= set(player.texts())
    return player.screen.entry.id


@pytest.mark.parametrize("how", ["click", "f1"])
def test_a_condition_a_log_line_and_a_modifier_each_open_their_rule(how):
    with battle() as player:
        table = player.screen
        assert ask(player, "In cover", how) == "terrain"
        player.press("escape")
        assert ask(player, "Initiative by 2d8 + Speed", how) == "initiative"
        player.press("escape")
        player.click_at(table.view.camera.rect(table.view.battle.units[X].square).center)
        assert ask(player, "Target in cover", how) == "terrain"
        assert "Target in cover: penalty 1." in player.texts()


@pytest.mark.parametrize("how", ["click", "f1"])
def test_a_refusal_opens_its_rule(how):
    with battle() as player:
        player.click_at(player.screen.view.camera.rect((4, 2)).center)
        player.press("f1") if how == "f1" else player.click("Why not?")
        assert player.screen.entry.id == "terrain"
        assert "A wall can't be entered." in player.texts()


def test_f1_on_an_action_button_opens_its_rule():
    with battle() as player:
        assert ask(player, "Ranged", "f1") == "reach"


def test_a_tip_is_shown_once_ever_and_leads_to_the_codex():
    with battle() as player:
        assert "TIP · A TURN" in player.texts()
        player.click("More…")
        assert player.screen.entry.id == "turn"
        assert "IN THIS CASE" not in player.texts()
    with battle() as player:
        assert "TIP · TERRAIN" in player.texts()


def test_tips_can_be_turned_off_and_a_broken_record_does_no_harm(home):
    home.mkdir()
    (home / "tips.toml").write_text("seen = 3")
    with battle() as player:
        player.click("No more tips")
        player.press("space")
        assert not player.app.settings.tips
        assert player.screen.rect_of("tip") is None


def test_a_tip_is_not_carried_past_the_curtain():
    start = draw("A#.X", A={"speed": 40, "hidden": True}, X={"hidden": True})
    with Driver(BattleScreen(Match.begin(start, {1: HUMAN, 2: HUMAN}, None))) as player:
        table = player.app.screens[0]
        player.app.change_settings(animation_speed="instant")
        player.wait(0.2)
        player.press("return")
        player.wait(0.2)
        assert table.tips.showing
        player.press("space")
        player.wait(0.2)
        assert player.screen is not table
        assert table.rect_of("tip") is None


def test_the_diagram_starts_from_the_roll_or_else_is_called_an_example():
    with battle() as player:
        player.click_at(player.screen.view.camera.rect(player.screen.view.battle.units[X].square).center)
        player.press("f1")
        assert "FROM THIS ROLL" in player.texts()
        assert player.screen.diagram.penalty == 1  # for the target's cover
        player.press("escape")
        ask(player, "Target in cover", "f1")
        assert "JUST AN EXAMPLE" in player.texts()


def test_a_damage_modifier_gives_its_number():
    with Seat.at("AX", A={"speed": 5}, X={"cards": ["alloy-plate"]}) as seat:
        seat.tap(1, 0).click("Alloy Plate")
        assert seat.says("Alloy Plate: −1 to the damage.")
