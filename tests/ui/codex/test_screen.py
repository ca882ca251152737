import pytest

from game.text.codex import stock_codex
from game.text.notes import Note
from game.ui.kit import Choice, Slider
from game.ui.screens.codex.diagram import DiagramBoard
from game.ui.screens.codex.prose import Prose
from game.ui.screens.codex.screen import DIAGRAMS, CodexScreen
from game.ui.screens.menus.title import TitleScreen
from tests.ui.driver import Driver


def slide(player, name, steps):
    player.screen.focus(name)
    player.press(*["right" if steps > 0 else "left"] * abs(steps))


def reading(player):
    return player.find("reading").text


@pytest.mark.parametrize(("scale", "over_battle"), [(1, False), (1, True), (2, False), (2, True)])
def test_every_entry_fits(scale, over_battle):
    with Driver(CodexScreen(note=Note("Case", "turn") if over_battle else None)) as player:
        player.set_scale(scale)
        for entry in stock_codex().entries:
            player.screen.go_to(entry)
            for pane in ("rule", "diagram") if entry in DIAGRAMS and scale > 1 else ("rule",):
                player.screen.pane = pane
                player.screen.refresh()
                assert player.layout_faults() == [], entry


@pytest.mark.parametrize("entry", {diagram: entry for entry, diagram in DIAGRAMS.items()}.values())
def test_a_diagram_takes_every_control_to_its_ends(entry):
    with Driver(CodexScreen(entry)) as player:
        controls = [
            w.name for w in player.find("diagram").walk() if isinstance(w, Slider | Choice | DiagramBoard)
        ]
        for side in ("topleft", "bottomright"):
            for name in controls:
                player.click_at(getattr(player.find(name).rect.inflate(-30, -20), side))
                assert player.layout_faults() == []


def test_by_mouse_from_the_title_through_the_contents_and_a_link_and_back():
    with Driver(TitleScreen()) as player:
        for name in ("Codex", "Dice and damage", "wounds"):
            player.click(name)
        stage = player.screen.stage
        lines = [widget for widget in stage.root.walk() if isinstance(widget, Prose)]
        player.click_at(lines[-3].links(stage.context)[0][1].center)  # the last two are house rules
        assert player.screen.entry.id == "repair"
        player.click("return")
        assert player.screen.entry.id == "wounds"
        player.click("Back")
        assert isinstance(player.screen, TitleScreen)


def test_by_keyboard_from_a_search_to_a_diagram():
    with Driver(CodexScreen()) as player:
        player.press("tab")
        player.type("diagonal")
        player.press("return")
        assert reading(player).endswith("= 7, with 4 diagonals.")
        for _ in range(20):
            if player.focused != "board":
                player.press("tab")
        player.press("up")
        assert reading(player) == "1 + 2 + 1 + 2 + 1 = 7, with 5 diagonals."


def test_a_target_is_dragged_into_range_and_technique_takes_it_out():
    with Driver(CodexScreen("reach")) as player:
        camera = player.find("board").camera
        player.drag(camera.rect((7, 2)).center, camera.rect((6, 2)).center)
        assert reading(player) == "In range. Distance 3; Technique 5 reaches 3."
        slide(player, "technique slider", -1)
        assert reading(player) == "Too far. Distance 3; Technique 4 reaches 2."


def test_a_wall_blocks_sight_and_the_target_stays_out_of_it():
    with Driver(CodexScreen("sight")) as player:
        camera = player.find("board").camera
        player.drag(camera.rect((5, 1)).center, camera.rect((4, 1)).center)
        assert player.screen.diagram.target == (5, 1)
        assert reading(player).startswith("Blocked")


def test_the_fan_follows_category_and_scale():
    with Driver(CodexScreen("turning")) as player:
        assert reading(player) == "2 × Speed 4 is 8 squares, with one turn of up to 45°."
        player.click("Alley", within="category")
        player.click("Chase scale", within="scale")
        assert reading(player) == "1 × Speed 4 ÷ 3, rounded up, is 2 squares, with one turn of up to 90°."


def test_a_stopped_skater_pushes_off_any_way():
    with Driver(CodexScreen("skating")) as player:
        player.click("Stopped")
        assert reading(player).startswith("It spends 1 to 6, in a straight line")


def test_a_penalty_takes_a_face_off_the_die():
    with Driver(CodexScreen("roll-under")) as player:
        assert "62.5%" in player.texts()
        slide(player, "penalty slider", 1)
        assert "50%" in player.texts()


def test_a_trade_moves_points_from_the_roll_to_the_damage():
    with Driver(CodexScreen("trade")) as player:
        slide(player, "trade slider", 2)
        assert reading(player) == "Roll 8+2d6 against 8+2d6, for 1d6+6 damage."


def test_damage_carries_across_the_tiers():
    with Driver(CodexScreen("wounds")) as player:
        slide(player, "damage slider", 9)
        assert reading(player).startswith("Critical, with 12 HP left")


def test_broken_cards_of_the_players_own_are_left_out(home):
    (home / "cards").mkdir(parents=True)
    (home / "cards" / "mine.toml").write_text("[")
    with Driver(CodexScreen("card-list")) as player:
        assert "Razor Edge" in player.texts()
