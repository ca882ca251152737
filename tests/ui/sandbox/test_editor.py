"""From a blank table to a scenario or a lesson, by clicks alone."""

import pygame
import pytest

from game.cli import main
from game.content.scenario import find_map, load_scenario, user_maps
from game.learn.lessons.script import user_lessons
from game.model.board import Terrain
from game.play.sandbox import designing
from game.play.sandbox.positions import list_positions, write_position
from game.play.sandbox.scenarios import as_scenario
from game.ui.board.map_picture import MapPicture
from game.ui.board.table_picture import TablePicture
from game.ui.screens.academy.lesson import LessonScreen
from game.ui.screens.battle.trial import TrialScreen
from game.ui.screens.sandbox.screen import SandboxScreen
from tests.play.editor.tables import box, place, table

YARD = "....... .A.X... ....... ......."


def write(teacher, field, text):
    teacher.click(field)
    teacher.post(pygame.TEXTINPUT, text=text)


def test_a_control_map_is_made_tested_saved_and_shared(teacher, home):
    teacher.click("Sandbox")
    teacher.click("Desert", within="tileset")
    teacher.click("width down")
    teacher.click("Blank table")
    teacher.click("Scenario", within="making")
    teacher.click("goal control")
    assert any("needs a zone" in text for text in teacher.texts())
    teacher.click("Objects", within="making")
    teacher.drag(teacher.at(9, 6), teacher.at(10, 7))
    teacher.drag(teacher.at(9, 6), teacher.at(10, 6))
    teacher.click("Test")
    assert isinstance(teacher.screen, TrialScreen)
    teacher.click("Back to the editor")
    teacher.click("Save as scenario")
    write(teacher, "title", "Dust")
    teacher.press("return")
    teacher.click("Share")
    battle = load_scenario(*user_maps()).battle
    assert (battle.title, battle.board.width) == ("Dust", 21)
    assert battle.scoring.zones[0].squares == ((10, 6), (10, 7), (11, 6), (11, 7))
    assert [path.stem for path in (home / "shared").iterdir()] == ["dust"]
    assert not (home / "saves").exists()


def test_a_lesson_is_made_and_taken(teacher):
    teacher.lay_out(YARD)
    teacher.click("Lesson", within="making")
    write(teacher, "say", "Step down.")
    teacher.click("Play the solution")
    teacher.click_at(teacher.screen.view.camera.rect((1, 2)).center)
    teacher.wait(0.2)
    assert teacher.layout_faults() == []
    teacher.click("Done")
    assert teacher.layout_faults() == []
    teacher.click("Add this step")
    teacher.click("Save as lesson")
    write(teacher, "title", "Down")
    teacher.press("return")
    teacher.click("Take it now")
    assert isinstance(teacher.screen, LessonScreen)
    assert teacher.screen.session.step.goal == ("A square = 1,2",)
    assert [path.name for path in user_lessons()] == ["down.toml"]
    assert "Lesson: down" in [file.summary.name for file in list_positions()]


def test_a_picture_keeps_labels_arrows_and_the_route_on_show(teacher, home):
    def picture():
        teacher.press("escape")
        teacher.click("Save a picture")
        teacher.click("Resume")
        return pygame.image.load(max((home / "pictures").iterdir()))

    def differs(first, second, x, y):
        squares = (each.subsurface((64 * x + 24, 64 * y + 24, 16, 16)) for each in (first, second))
        return len({pygame.image.tobytes(square, "RGB") for square in squares}) == 2

    teacher.lay_out(YARD)
    plain = picture()
    teacher.take("Draw")
    teacher.drag(teacher.at(4, 3), teacher.at(6, 3))
    teacher.tap(6, 0)
    teacher.type("B")
    teacher.press("return")
    teacher.take("Play")
    teacher.move_to(teacher.at(1, 3))
    drawn = picture()
    assert [differs(plain, drawn, *at) for at in ((5, 3), (6, 0), (1, 2), (5, 0))] == [
        True,
        True,
        True,
        False,
    ]


def test_the_table_shows_the_tiles_that_its_file_will():
    sandbox = table("desert")
    picture = TablePicture.of(sandbox)
    for terrain, squares in ((Terrain.ROAD, box(0, 3, 12, 2)), (Terrain.WALL, box(4, 1, 3, 3))):
        designing.paint(sandbox, squares, terrain)
        picture.repaint(sandbox.draft.tiles)
    shown = (each.overview(16) for each in (picture, MapPicture(as_scenario(sandbox).picture)))
    assert len({pygame.image.tobytes(each, "RGB") for each in shown}) == 1


def test_a_map_dropped_on_the_sandbox_is_edited_and_the_last_table_is_not_lost(teacher):
    write_position(table(), "Last table")
    teacher.click("Sandbox")
    teacher.post(pygame.DROPFILE, file=str(find_map("dry-wells")))
    assert isinstance(teacher.screen, SandboxScreen)
    teacher.choose("scale", "Chase")
    teacher.app.pop()
    kept = {file.summary.name: file.summary.title for file in list_positions()}
    assert kept == {"Last table": "Dry Wells", "The table before": "Blank table"}


def test_render_and_explain_take_a_position(tmp_path, capsys):
    sandbox = table()
    place(sandbox, "flint", 1, 3, 2)
    path = write_position(sandbox, "Tuesday")
    assert main(["explain", "Tuesday"]) == main(["render", str(path), "-o", str(tmp_path / "t.png")]) == 0
    assert "Flint (Side 1) at (3, 2)" in capsys.readouterr().out
    assert pygame.image.load(tmp_path / "t.png").size == (12 * 64, 8 * 64)


@pytest.mark.parametrize("scale", [1, 2])
def test_every_tool_fits(teacher, scale):
    sandbox = table()
    designing.set_values(sandbox, {"objective": "salvage", "side1_objective": "escape"})
    for x, kind in enumerate(("zone", "door", "terminal", "trap", "pickup", "reinforcement")):
        designing.add_thing(sandbox, kind, box(x, 0, 1, 1), {})
    teacher.app.push(screen := SandboxScreen(sandbox))
    teacher.set_scale(scale)
    toolbox, faults = screen.toolbox, []

    def look():
        screen.refresh()
        faults.extend(teacher.layout_faults())

    for thing in designing.fixtures(sandbox):
        toolbox.point_out(thing)
        look()
    for name, pages in {"scenario": ("Story", "Sides", "Rules"), "lesson": ("Question",)}.items():
        toolbox.choose(name)
        for page in pages:
            teacher.click(page)
            look()
    for name in toolbox.tools:
        toolbox.choose(name)
        look()
    assert faults == []


def test_a_hack_map_says_what_it_lacks_before_asking_for_a_title(teacher):
    teacher.click("Sandbox")
    teacher.click("Blank table")
    teacher.click("Scenario", within="making")
    teacher.click("goal hack")
    teacher.click("Save as scenario")
    assert any("a terminal with “Counts for the hack goal” on" in text for text in teacher.texts())
    assert "Not saved" in teacher.texts()
    teacher.press("escape")
    teacher.click("Objects", within="making")
    teacher.click("Terminal")
    teacher.click_at(teacher.at(9, 7))
    assert not any("needs a terminal" in text for text in teacher.texts())
