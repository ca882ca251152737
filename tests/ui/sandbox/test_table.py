import pygame
import pytest

from game.model.battle import Book, HouseRule
from game.model.board import Scale, Terrain
from game.model.geometry import Heading, Square
from game.model.unit import Category, Mode
from game.play.sandbox.positions import list_positions, position_path, read_position
from game.ui.screens.battle.screen import BattleScreen
from game.ui.screens.sandbox.ruler_tool import straight_steps
from tests.table import A, B, X

YARD = "....... .A.X... .B..... ......."


def shoot(teacher):
    teacher.press("2")
    teacher.tap(3, 1)
    teacher.tap(3, 1)


def test_a_blank_table_is_set_saved_opened_again_and_played_as_a_battle(teacher):
    teacher.click("Sandbox")
    teacher.click("Blank table")
    teacher.click("place Flint")
    teacher.tap(8, 6)
    teacher.click("2", within="side")
    teacher.click("place Vex")
    teacher.tap(11, 6)
    teacher.click("place Barrel")
    teacher.tap(9, 8)
    laid = teacher.battle
    assert [(u.name, u.side) for u in laid.units.values()] == [("Flint", 1), ("Vex", 2), ("Barrel", 0)]
    teacher.press("escape")
    teacher.click("name")
    teacher.type(" ../Ω")
    teacher.press("return")
    teacher.click("Leave")
    teacher.click("Blank table ../Ω")
    assert teacher.battle == laid
    teacher.click("Table")
    teacher.click("Start battle")
    assert isinstance(teacher.screen, BattleScreen)
    assert not teacher.screen.match.battle.options.endless
    assert teacher.screen.match.battle.units[2].square == (11, 6)


def test_leaving_keeps_the_last_table_and_a_picture_shows_the_whole_board(teacher, home):
    teacher.lay_out(YARD)
    teacher.choose("scale", "Chase")
    teacher.click("Table")
    teacher.click("Save a picture")
    teacher.click("Leave")
    assert [file.summary.name for file in list_positions()] == ["Last table"]
    assert [pygame.image.load(path).size for path in (home / "pictures").iterdir()] == [(7 * 64, 4 * 64)]


def test_a_unit_is_dragged_edited_and_removed(teacher):
    teacher.lay_out(YARD)
    teacher.take("Units")
    teacher.drag(teacher.at(1, 1), teacher.at(2, 3))
    teacher.tap(2, 3)
    for control in (
        "Vehicle",
        "category up",
        "heading up",
        "size up",
        "hp down",
        "stated_technique up",
        "form up",
    ):
        teacher.click(control)
    teacher.click("On", within="hidden")
    teacher.click("3", within="side")
    teacher.click("strength")
    teacher.press("backspace")
    teacher.type("12")
    teacher.click("Add a card")
    teacher.click("arc-bolt")
    unit = teacher.battle.units[A]
    assert (unit.square, unit.mode, unit.category, unit.heading) == (
        (2, 3),
        Mode.VEHICLE,
        Category.ALLEY,
        Heading.SE,
    )
    assert (unit.hp, unit.sheet.max_hp, unit.hidden, unit.side) == (15, 16, True, 3)
    assert (unit.sheet.strength, unit.sheet.technique, unit.sheet.form.name) == (12, 7, "bike")
    assert [card.id for card in unit.sheet.cards] == ["arc-bolt"]
    teacher.press("delete")
    assert (A in teacher.battle.units, teacher.battle.actor.id) == (False, B)


def test_the_keyboard_alone_places_moves_and_paints(teacher):
    teacher.lay_out(YARD)
    teacher.press("f2", "up", "return", "return", "right", "return", "f2", "right", "return")
    assert teacher.battle.occupants[Square(2, 0)].name == "Robot"
    assert teacher.battle.board.rows[0] == "...#..."


def test_an_impossible_edit_is_refused_with_the_reason(teacher):
    teacher.lay_out(YARD)
    before = teacher.battle
    teacher.take("Units")
    teacher.drag(teacher.at(1, 1), teacher.at(3, 1))
    assert "shares a square" in teacher.app.toast_text
    teacher.take("Paint")
    teacher.tap(3, 1)
    assert "X stands in a wall" in teacher.app.toast_text
    assert teacher.battle is before


def test_a_stroke_of_paint_shows_and_is_one_step_back(teacher):
    teacher.lay_out(YARD)
    teacher.take("Paint")
    teacher.click("terrain pit")
    bare = teacher.app.surface.get_at(teacher.at(2, 3))
    teacher.drag(teacher.at(1, 3), teacher.at(4, 3))
    assert teacher.battle.board.rows[3] == ".OOOO.."
    assert teacher.app.surface.get_at(teacher.at(2, 3)) != bare
    teacher.press("ctrl+z")
    assert teacher.battle.board.terrain(Square(1, 3)) is Terrain.OPEN
    assert teacher.app.surface.get_at(teacher.at(2, 3)) == bare


def test_real_dice_are_asked_for_by_name_and_can_be_rewound(teacher):
    teacher.lay_out(YARD)
    teacher.choose("dice", "Real: type them in")
    shoot(teacher)
    assert "A's attack: d8" in teacher.texts()
    for impossible in "09":
        teacher.app.toast("")
        teacher.type(impossible)
        assert teacher.app.toast_text == "A d8 shows 1 to 8."
    teacher.type("1")
    assert "A's damage: d8" in teacher.texts()
    teacher.click("face of 5")
    assert teacher.battle.units[X].hp == 12 - 2 * 5
    teacher.click("undo")
    assert teacher.table.view.battle.units[X].hp == 12
    teacher.click("redo")
    assert teacher.table.view.battle.units[X].hp == 2


def test_a_contest_asks_each_side_and_an_order_can_be_called_off(teacher):
    teacher.lay_out(YARD)
    teacher.choose("book", "2d6")
    teacher.choose("dice", "Real: type them in")
    before = teacher.battle
    shoot(teacher)
    teacher.click("Roll it for me")
    assert "A's attack: d6 (2 of 2)" in teacher.texts()
    teacher.type("6")
    assert "X's opposing roll: d6 (1 of 2)" in teacher.texts()
    teacher.click("Cancel")
    assert teacher.table.orders.builder.battle is before
    assert (before.options.book, before.board.scale) == (Book.TWO_D6, Scale.NORMAL)


def test_play_goes_on_after_a_win_and_any_unit_can_be_given_the_turn(teacher):
    teacher.lay_out(YARD, X={"hp": 1})
    teacher.choose("dice", "Real: type them in")
    shoot(teacher)
    teacher.type("2")
    teacher.type("2")
    teacher.wait(0.2)
    assert "In a battle: Side 1 wins" in teacher.texts()
    teacher.click(f"face {B}")
    teacher.tap(2, 3)
    assert teacher.battle.units[B].square == (2, 3)


def test_the_ruler_counts_and_tells_sight_and_reach(teacher):
    teacher.lay_out("A.#.... ....... ....... ......X")
    teacher.take("Ruler")
    teacher.drag(teacher.at(0, 0), teacher.at(3, 3))
    assert {"Distance 4", "1 + 2 + 1", "Clear", "Formed blaster: 3"} <= set(teacher.texts())
    assert "In reach" not in teacher.texts()
    teacher.tap(0, 0)
    teacher.move_to(teacher.at(3, 0))
    assert {"Distance 3", "Blocked", "No sight"} <= set(teacher.texts())


def test_the_rulers_steps_add_up_to_the_distance():
    start = Square(0, 0)
    for end in start.within(9):
        steps = straight_steps(start, end)
        assert sum(step.cost for step in steps) == start.distance(end)
        assert [start, *(step.square for step in steps)][-1] == end


@pytest.mark.parametrize(("size", "scale"), [((1280, 720), 100), ((1920, 1080), 100), ((1280, 720), 200)])
def test_layout(teacher, size, scale):
    teacher.resize(size)
    teacher.app.change_settings(interface_scale=scale)
    teacher.click("Sandbox")
    faults = teacher.layout_faults()
    teacher.lay_out(YARD, A={"name": "Ångström-Ξενοφών Железнодорожный the Third"})
    teacher.table.sandbox.real_dice = True
    steps = [
        lambda: None,
        lambda: shoot(teacher),
        lambda: teacher.take("Units"),
        lambda: teacher.tap(1, 1),
        lambda: teacher.click("Add a card"),
        lambda: (teacher.press("escape"), teacher.take("Paint")),
        lambda: (teacher.take("Ruler"), teacher.drag(teacher.at(1, 1), teacher.at(3, 3))),
        lambda: teacher.click("Table"),
    ]
    for step in steps:
        step()
        faults += teacher.layout_faults()
    assert faults == []


def test_a_house_rule_is_a_step_that_is_rewound_saved_and_played(teacher):
    teacher.lay_out(YARD, lasting_damage=True)
    teacher.click("Table")
    teacher.click("House rules: 1 on")
    teacher.click("On", within="any-coup")
    teacher.click("Done")
    assert "House rules: 2 on" in teacher.texts()
    teacher.press("escape", "ctrl+z")
    assert teacher.battle.options.house == {"lasting-damage"}
    teacher.press("ctrl+y", "f6")
    assert read_position(position_path("Quick save")).battle.options.house == {"any-coup", "lasting-damage"}
    teacher.click("Table")
    teacher.click("Start battle")
    assert teacher.screen.match.battle.options.house == {"any-coup", "lasting-damage"}


@pytest.mark.parametrize(("house", "needed"), [((), 3), ((HouseRule.SCALED_RANGES,), 7)])
def test_the_ruler_knows_what_a_scaled_shot_needs(teacher, house, needed):
    teacher.lay_out("A..... ...... .....X", scale="chase", house_rules=house)
    teacher.take("Ruler")
    teacher.drag(teacher.at(1, 1), teacher.at(3, 1))
    assert any(text.startswith(f"A shot needs Technique {needed}.") for text in teacher.texts())


def test_a_picture_has_lines_to_count_squares_by(teacher, home):
    teacher.lay_out("A..... ...... .....X")
    teacher.click("Table")
    teacher.click("Save a picture")
    (picture,) = map(pygame.image.load, (home / "pictures").iterdir())
    line, beside = (pygame.transform.average_color(picture, (x, 0, 1, 192))[0] for x in (194, 197))
    assert line > beside + 15


def test_the_stock_maps_go_by_their_titles(teacher):
    teacher.click("Sandbox")
    assert "Devil's Elbow" in teacher.texts()
