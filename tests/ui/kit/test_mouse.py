import pygame

from game.ui.kit import Anchored, Button, Canvas, Chip, Label, Panel, Pressable

DOWN, UP, MOTION = pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEMOTION


def test_a_click_fires_and_rebuilds(show):
    clicks = []
    player = show(
        lambda: Anchored(
            Panel([Label(f"{len(clicks)} clicks"), Button("Go", lambda: clicks.append(1), id="go")])
        )
    )
    player.click("Go")
    assert player.texts() == ["1 clicks", "Go"]
    assert player.screen.events == []


def test_sliding_off_a_button_cancels_the_click(show):
    clicks = []
    player = show(lambda: Anchored(Button("Go", lambda: clicks.append(1), id="go")))
    player.drag(player.point_of("Go"), (5, 5))
    assert clicks == []
    assert player.screen.events == []


def test_panels_swallow_the_mouse_but_not_a_drag_from_the_board(show):
    player = show(lambda: Anchored(Panel([], width=100, height=100)))
    player.click_at((640, 360))
    player.wheel(1)
    assert player.screen.events == []
    player.drag((5, 5), (640, 360))
    assert player.screen.events == [MOTION, DOWN, MOTION, UP]


def test_a_refused_button_says_why_instead_of_firing(show):
    clicks = []
    player = show(
        lambda: Anchored(
            Button("Melee", lambda: clicks.append(1), action="melee", refusal="Too far", id="melee")
        )
    )
    player.press("1")
    assert player.app.toast_text == "Too far"
    player.wait(3)
    assert "Too far" not in player.texts()
    player.click("Melee")
    assert player.app.toast_text == "Too far"
    assert clicks == player.screen.actions == []


def test_any_widget_shows_its_hint_after_a_moment(show):
    player = show(lambda: Anchored(Chip("MOVE", hint="One Move a turn")))
    player.hover("MOVE")
    assert player.texts() == ["MOVE"]
    player.wait(0.5)
    assert player.texts() == ["MOVE", "One Move a turn"]


def test_hover_is_reported_once_across_rebuilds(show):
    heard = []
    player = show(lambda: Anchored(Pressable(Label("Flint"), on_hover=heard.append)))
    player.click("Flint")
    player.post(pygame.WINDOWLEAVE)
    assert heard == [True, False]


def test_a_canvas_is_clipped_and_hears_clicks(show):
    clicks = []
    canvas = Canvas(lambda surface, _: surface.fill("red"), clicks.append, width=50, height=50)
    player = show(lambda: Anchored(canvas, "top_left", 10))
    player.click_at((20, 30))
    assert clicks == [(20, 30)]
    assert player.app.surface.get_at((59, 59)) == pygame.Color("red") != player.app.surface.get_at((60, 60))


def test_a_change_shows_though_the_callback_looked_at_the_tree_first(show):
    clicks = []

    def go():
        player.screen.focus(None)
        clicks.append(1)

    player = show(lambda: Anchored(Button(f"{len(clicks)} clicks", go, id=f"{len(clicks)} clicks")))
    player.click("0 clicks")
    assert player.texts() == ["1 clicks"]
