import pygame
import pytest

from game.ui.kit import Anchored, Button, Column, Floating, Label, Layers, Panel, Row, Scroll, Spacer


def block(name, width=None, height=None, grow=0):
    return Spacer(id=name, width=width, height=height, grow=grow)


def test_a_row_shares_its_spare_room_by_grow(show):
    blocks = [block("fixed", 100, 20), block("one", height=20, grow=1), block("three", height=40, grow=3)]
    player = show(lambda: Anchored(Row(blocks, width=540, gap=10, padding=10), "top_left", 0))
    assert [tuple(player.screen.rect_of(name)) for name in ("fixed", "one", "three")] == [
        (10, 20, 100, 20),
        (120, 20, 100, 20),
        (230, 10, 300, 40),
    ]


@pytest.mark.parametrize(
    ("justify", "tops"),
    [("start", [0, 100]), ("centre", [260, 360]), ("end", [520, 620]), ("between", [0, 620])],
)
def test_a_column_justifies_and_skips_none(show, justify, tops):
    player = show(lambda: Column([block("a", 50, 100), None, block("b", 50, 100)], gap=0, justify=justify))
    assert [player.screen.rect_of(name).top for name in "ab"] == tops


@pytest.mark.parametrize(
    ("anchor", "corner"), [("top_left", (10, 10)), ("bottom", (590, 660)), ("right", (1170, 335))]
)
def test_anchors(show, anchor, corner):
    player = show(lambda: Anchored(block("card", 100, 50), anchor, 10))
    assert player.screen.rect_of("card").topleft == corner


def test_sizes_follow_the_window_and_the_players_scale(show):
    player = show(lambda: Anchored(block("card", 100, 40)))
    player.resize((1920, 1200))
    assert player.screen.rect_of("card").size == (120, 48)
    player.set_scale(2)
    assert player.screen.rect_of("card").size == (240, 96)


@pytest.mark.parametrize(("beside", "corner"), [((100, 300), (162, 275)), ((1200, 690), (988, 612))])
def test_a_floating_card_stays_on_screen_and_lets_the_mouse_through(show, beside, corner):
    player = show(
        lambda: Floating(Panel([], id="card", width=200, height=100), pygame.Rect(beside, (50, 50)))
    )
    card = player.screen.rect_of("card")
    assert card.topleft == corner
    assert not player.screen.stage.covers(card.center)


def test_the_longest_label_gives_way_in_a_tight_row(show):
    row = [Label("Slagjaw " * 20, ellipsis=True), Spacer(), Label("10/12")]
    assert show(lambda: Anchored(Panel([Row(row)], width=200))).layout_faults() == []


def test_a_panel_grows_to_hold_wrapped_text(show):
    player = show(
        lambda: Anchored(Panel([Row([Label("word " * 60, wrap=True), Button("OK", id="ok")])], width=240))
    )
    assert player.find("word " * 60).rect.height > 100
    assert player.layout_faults() == []


def test_a_scroll_gives_way_when_the_window_is_too_short(show):
    rows = [Label(f"Line {number}") for number in range(99)]
    player = show(lambda: Anchored(Panel([Scroll(rows), Button("Close", id="close")], id="panel"), margin=10))
    assert player.screen.rect_of("panel").height == 700
    assert player.layout_faults() == []


def test_the_driver_finds_each_kind_of_fault(show):
    layers = [
        Anchored(Label("Far too long", width=20), "top"),
        Anchored(Button("Under", id="under")),
        Anchored(Button("Over", id="over")),
        Anchored(Button("Lost", id="lost"), "left", -20),
    ]
    assert show(lambda: Layers(layers)).layout_faults() == [
        "Label 'Far too long' is clipped",
        "Button 'lost' is off screen",
        "Button 'under' overlaps Button 'over'",
    ]
