from functools import partial

import pytest

from game.ui.kit import Anchored, Button, Column, Row


@pytest.fixture
def pressed():
    return []


@pytest.fixture
def grid(pressed):
    """A B
    C D, where B is the primary button and D ends the turn."""

    def button(label, **options):
        return Button(label, partial(pressed.append, label), width=120, id=label, **options)

    return lambda: Anchored(
        Column(
            [
                Row([button("A"), button("B", look="primary")]),
                Row([button("C"), button("D", action="end_turn")]),
            ]
        )
    )


@pytest.mark.parametrize(
    ("keys", "focused"),
    [
        (["tab"], "A"),
        (["shift+tab"], "D"),
        (["tab"] * 5, "A"),
        (["down"], "B"),
        (["down", "down", "left"], "C"),
        (["tab", "left", "up"], "A"),
    ],
)
def test_tab_and_arrows_move_the_focus(show, grid, keys, focused):
    player = show(grid)
    player.press(*keys)
    assert player.focused == focused


def test_enter_presses_the_focused_button_or_else_the_primary(show, grid, pressed):
    show(grid).press("return", "tab", "return")
    assert pressed == ["B", "A"]


def test_space_presses_only_where_no_button_is_bound_to_it(show, grid, pressed):
    show(grid).press("tab", "space")
    show(lambda: Button("Alone", partial(pressed.append, "Alone"), id="alone")).press("tab", "space")
    assert pressed == ["D", "Alone"]


def test_the_ring_shows_only_from_a_key_until_a_click(show, grid):
    player = show(grid)
    rings = [player.screen.stage.ring]
    for use in (lambda: player.press("tab"), lambda: player.click("C")):
        use()
        rings.append(player.screen.stage.ring)
    assert rings == [False, True, False]


def test_a_screen_can_keep_the_arrows_and_enter_for_its_board(show, grid, pressed):
    player = show(grid, arrows_move_focus=False)
    player.click("A")
    player.press("return", "tab", "return", "left", "return")
    assert pressed == ["A", "B"]
    assert player.screen.actions == ["confirm", "cursor_left", "confirm"]
