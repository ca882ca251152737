import shutil

import pytest

from game.content.paths import STOCK_MAPS
from game.learn.lessons.script import stock_lessons
from game.play import lesson_progress
from game.ui.board.pen import Pen
from game.ui.screens.academy.screen import CORE, AcademyScreen
from game.ui.screens.battle.screen import BattleScreen
from game.ui.screens.new_battle.setup import SetupScreen
from tests.ui.academy.pupil import do_lesson


def test_a_first_launch_offers_the_first_lesson_and_then_the_next(player):
    player.press("return")
    assert player.screen.session.lesson.path == stock_lessons()[0]
    do_lesson(player)
    assert lesson_progress.finished() == {stock_lessons()[0].stem}
    player.click("Next lesson")
    assert player.screen.session.lesson.path == stock_lessons()[1]
    player.press("escape")
    assert "Continue: Reach" in player.texts()
    player.press("escape")
    player.click("Academy")
    assert isinstance(player.screen, AcademyScreen)


def test_the_core_lessons_lead_to_a_skirmish(player):
    player.app.push(AcademyScreen(stock_lessons()[CORE - 1]))
    do_lesson(player)
    player.press("return")
    assert isinstance(player.screen, BattleScreen)
    assert not player.screen.match.battle.scoring.target  # points are taught later


@pytest.mark.parametrize(("size", "scale"), [((1280, 720), 1), ((1920, 1080), 1), ((1280, 720), 1.6)])
def test_the_list_fits(player, size, scale):
    player.resize(size)
    player.set_scale(scale)
    player.app.push(AcademyScreen())
    assert player.layout_faults() == []


def test_a_teachers_lessons_are_listed_and_a_broken_one_explains_itself(player, home):
    shutil.copytree(STOCK_MAPS / "tilesets", home / "tilesets")
    (folder := home / "lessons").mkdir()
    shutil.copy(stock_lessons()[0].with_suffix(".tmx"), folder / "mine.tmx")
    title = "Πρώτο μάθημα, Первый урок " * 4
    (folder / "mine.toml").write_text(f'title = "{title}"\nrule = "turn"\n[[steps]]\nsay = "Hi"', "utf-8")
    (folder / "oops.toml").write_text('title = "Oops"')
    player.app.push(AcademyScreen())
    assert player.layout_faults() == []
    player.click("oops")
    assert any("`rule`" in text for text in player.texts())
    player.click("OK")
    player.click(title)
    assert player.layout_faults() == []
    do_lesson(player)
    assert lesson_progress.finished() == {"mine"}


def test_the_setup_screen_lists_no_lesson(player):
    player.app.push(SetupScreen())
    assert not {path.stem for path in player.screen.maps.paths} & {path.stem for path in stock_lessons()}


def test_progress_that_cannot_be_read_is_kept_aside(home):
    home.mkdir()
    (home / "academy.toml").write_text("version = 2")
    assert lesson_progress.finished() == set()
    lesson_progress.record(stock_lessons()[0])
    assert (home / "academy-kept-1.toml").read_text() == "version = 2"
    assert lesson_progress.finished() == {stock_lessons()[0].stem}


def test_the_first_lesson_marks_sprints_and_ranges_only_once_it_explains_them(player):
    player.press("return")
    session = player.screen.session
    while player.screen.plain:
        session.advance()
    assert "a sprint" in session.step.say


def test_a_goals_label_gives_way_to_the_cost_of_a_walk_there(player, monkeypatch):
    labels = []
    monkeypatch.setattr(Pen, "pill", lambda pen, text, *_: labels.append(text))
    player.press("return")
    player.wait(0.5)
    player.screen.draw_backdrop(player.app.surface)
    ((goal, label),) = player.screen.session.step.marks.items()
    assert label in labels
    player.move_to(player.screen.arrow.rect_of(goal).center)
    labels.clear()
    player.screen.draw_backdrop(player.app.surface)
    assert "+1" in labels
    assert label not in labels
