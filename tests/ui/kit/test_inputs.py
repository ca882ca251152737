import pytest

from game.ui.kit import Anchored, Button, Choice, Label, Scroll, Slider, TextField


def test_a_choice_changes_by_click_and_arrow(show):
    values = [1]
    player = show(lambda: Anchored(Choice({1: "Human", 2: "Recruit", 3: "Elite"}, values[-1], values.append)))
    player.click("Elite")
    player.press("right", "left")
    assert values == [1, 3, 2]


def test_a_slider_keeps_its_drag_across_rebuilds_and_stays_in_range(show):
    values = [0]
    player = show(lambda: Anchored(Slider(values[-1], 0, 100, values.append, step=10, id="volume")))
    player.drag(player.point_of("volume"), (1279, 0))
    player.press("right", "left")
    assert values == [0, 50, 100, 90]


@pytest.fixture
def typed():
    return [""]


@pytest.fixture
def field(show, typed):
    def submit(text):
        typed.append(text.upper())

    def build():
        return Anchored(TextField(typed[-1], typed.append, on_submit=submit, max_length=6, id="name"))

    player = show(build)
    player.click("name")
    return player


def test_typing_edits_at_the_caret(field, typed):
    field.type("Flnté")
    field.press("backspace", "left", "left")
    field.type("ixyz")
    assert typed[-1] == "Flixnt"
    field.press("home", "delete", "return")
    assert typed[-1] == "LIXNT"


def test_bound_keys_wait_until_the_field_is_left(field):
    field.type("t 1")
    field.press("escape", "t")
    assert field.screen.actions == ["skate"]


def log(lines, **options):
    rows = [Label(line, height=20) for line in lines]
    return Anchored(Scroll(rows, id="log", gap=0, width=200, height=100, **options), "top_left", 0)


def test_a_scroll_moves_by_wheel_bar_and_key(show):
    player = show(lambda: log([f"Line {number}" for number in range(20)]))
    player.hover("log")
    player.wheel(-2)
    assert player.find("Line 0").rect.top == -80
    player.drag((198, 30), (198, 500))
    assert player.find("Line 19").rect.bottom == 100
    player.press("page up")
    assert player.find("Line 19").rect.bottom == 200


def test_a_log_sticks_to_its_end_until_scrolled_back(show):
    lines = [f"Line {number}" for number in range(10)]
    player = show(lambda: log(lines, stick_to_end=True))

    def top_of_added(line):
        lines.append(line)
        player.screen.refresh()
        return player.find(line).rect.top

    assert top_of_added("First") == 80
    player.hover("log")
    player.wheel(1)
    assert top_of_added("Second") == 140
    player.wheel(-9)
    assert top_of_added("Third") == 80


def test_a_scroll_follows_the_focus_and_hides_the_rest_from_the_mouse(show):
    player = show(
        lambda: Anchored(
            Scroll([Button(f"Map {number}", id=f"Map {number}") for number in range(9)], id="maps", height=99)
        )
    )
    player.press("shift+tab")
    assert player.screen.rect_of("maps").contains(player.screen.rect_of("Map 8"))
    assert not player.screen.stage.covers(player.screen.rect_of("Map 3").center)


def test_select_all_is_replaced_by_typing_or_pasting(field, typed, monkeypatch):
    monkeypatch.setattr("pygame.scrap.get_text", lambda: "Big\nHauler")
    field.type("Flinty")
    field.press("ctrl+a")
    field.type("Vex")
    assert typed[-1] == "Vex"
    field.press("ctrl+a", "ctrl+v")
    assert typed[-1] == "Big Ha"
    field.press("ctrl+a", "left", "delete")
    assert typed[-1] == "ig Ha"
    field.press("ctrl+a", "backspace")
    assert typed[-1] == ""
