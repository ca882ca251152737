import shutil

import pytest

from game.content.paths import STOCK_MAPS
from game.learn.lessons.script import stock_lessons
from game.learn.puzzles.store import stock_puzzles
from game.ui import launch

HEAD = 'title = "Mine"\nrule = "distance"\n[[steps]]\nsay = "Go."\n'
WALK = 'goal = ["Flint square = 10,6"]\nsolution = ["walk 10,6"]\n'
ANSWER = '[[steps.answers]]\ntext = "5"\nwhy = "So."\n'


@pytest.fixture
def script(home):
    shutil.copytree(STOCK_MAPS / "tilesets", home / "tilesets", ignore=shutil.ignore_patterns("desert.*"))
    (home / "lessons").mkdir()
    shutil.copy(stock_lessons()[0].with_suffix(".tmx"), home / "lessons" / "mine.tmx")
    return home / "lessons" / "mine.toml"


def test_lessons_are_listed(ask):
    listed = [entry["name"] for entry in ask("list")["scenarios"] if entry["kind"] == "lesson"]
    assert listed == [path.stem for path in stock_lessons()]


def test_a_teachers_lesson_is_checked_by_path_or_by_name(ask, script):
    script.write_text(HEAD + WALK)
    report = ask("check", script)
    assert (report["kind"], report["steps"], len(report["units"])) == ("lesson", 1, 3)
    assert ask("check", "mine") == report


def test_play_opens_the_lesson(printed, monkeypatch):
    opened = []
    monkeypatch.setattr(launch, "open_lesson", opened.append)
    printed("play", "02-reach")
    assert opened == [stock_lessons()[1]]


@pytest.mark.parametrize(
    ("step", "words"),
    [
        ('hnit = "x"', "unknown key `hnit`"),
        ('rule = "rech"', "Did you mean reach?"),
        ('done = "{Flint sped}"', "Did you mean speed?"),
        ('done = "{key mele}"', "Did you mean melee?"),
        ('done = "{roll}"', "has not been made"),
        ('units = ["Flint", "Bob"]', 'no unit here is called "Bob"'),
        ('units = ["Vex"]', "nobody to play"),
        ('units = ["Flint"]\n' + WALK, "the battle is over"),
        ('turn = "Vex"\n' + WALK, "it is Vex's turn"),
        ('goal = ["did walk"]', "no solution"),
        (WALK.replace("walk", "wallk"), "Did you mean walk?"),
        (WALK.replace("walk 10", "walk 99"), "not a square of the map"),
        (WALK.replace("walk 10", "walk 20"), 'allow Flint no "walk 20,6"'),
        (WALK.replace("walk 10", "walk 11"), "that is 11,6"),
        ('measure = "Flint speed"\n' + ANSWER, '"Flint speed" is 4'),
        (ANSWER, "right = true"),
    ],
)
def test_a_mistake_is_reported_with_its_step_and_cure(refused, script, step, words):
    script.write_text(HEAD + step)
    message = refused("check", script)
    assert message.startswith(f"{script}: step 1: ")
    assert words in message


def test_a_lesson_needs_its_map(refused, tmp_path):
    (script := tmp_path / "lone.toml").write_text(HEAD)
    assert "lone.tmx" in refused("check", script)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "it is empty"),
        ("# to do\n", "it is empty"),
        ('title = "Mine"\nrule = "turn"', "it has no `steps`"),
        (HEAD.replace('title = "Mine"\n', ""), "it has no `title`"),
        (HEAD.replace('"Mine"', "7"), "title must be text in quotes"),
        (HEAD + 'goal = "did walk"', "step 1: goal must be a list in square brackets"),
        (HEAD + "dice = [3, 0]", "step 1: dice 2 is too small: the least is 1"),
        (HEAD + ANSWER + '[[steps.answers]]\ntext = "6"', "step 1: answer 2 has no `why`"),
        (HEAD + 'Say = "Stop."', "unknown key `Say`"),
    ],
)
def test_a_file_of_the_wrong_shape_is_refused_in_plain_words(refused, script, text, words):
    script.write_text(text)
    assert words in refused("check", script)


def test_keys_and_the_rule_ignore_letter_case(ask, script):
    script.write_text('Title = "Mine"\nRULE = "Roll Under"\n[[Steps]]\nSay = "Go."\nrule = "TURN"\n')
    assert ask("check", script)["steps"] == 1


@pytest.mark.parametrize("command", ["check", "play"])
def test_a_lesson_whose_map_has_gone_says_so_when_it_is_named(refused, script, command):
    script.write_text(HEAD)
    script.with_suffix(".tmx").unlink()
    assert "it has no map" in refused(command, "mine")


def test_a_puzzle_is_checked(ask):
    report = ask("check", stock_puzzles()[0])
    assert (report["kind"], report["turns"]) == ("puzzle", 1)
