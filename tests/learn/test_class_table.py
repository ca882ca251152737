import csv
from pathlib import Path

import pytest

from game.learn.class_table import export_class, report_on, reset_progress
from game.model.battle import Book
from game.play import lesson_progress
from game.play.drill_progress import DrillProgress, DrillRules, drill_store
from game.play.players import FIRST_PLAYER, Player, Profile
from game.play.puzzle_progress import record_solved

ADA = Player("ada", Profile(name="Ада"))


def exported(*players):
    with export_class(map(report_on, players)).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def study(player):
    progress = DrillProgress(1, rules=DrillRules(Book.TWO_D6)).with_answer("range", False, "not-halved")
    drill_store(player).write(progress.with_answer("range", True).with_answer("range", True))
    lesson_progress.record(Path("01-diagonals.toml"), player)
    record_solved(player, Path("01-takedown.json"))


def test_the_table_has_a_row_for_each_player():
    study(ADA)
    first, ada = exported(FIRST_PLAYER, ADA)
    assert list(ada.values())[:6] == ["Ада", "1", "1", "3", "2", "0"]
    assert (ada["Range %"], ada["Odds %"], ada["Common slips"]) == ("40", "", "didn't halve Technique (1)")
    assert list(first.values())[:6] == ["Player 1", "0", "0", "0", "0", "0"]


@pytest.mark.parametrize("name", ["=1+1", "+44", "-Vex", "@home", "007", "1e5", "TRUE", "Mar 3", "＝A1"])  # noqa: RUF001
def test_a_name_that_a_spreadsheet_would_work_out_stays_text(name):
    assert exported(Player("x", Profile(name=name)))[0]["Player"] == f"'{name}"


@pytest.mark.parametrize("name", ["May", 'Lee, "Sam"', "O'Neil; J", "李"])
def test_any_other_name_is_left_alone(name):
    assert exported(Player("x", Profile(name=name)))[0]["Player"] == name


def test_an_export_never_replaces_another():
    assert export_class([]) != export_class([])


def test_a_reset_is_of_one_player_and_keeps_their_rules():
    study(ADA)
    study(FIRST_PLAYER)
    reset_progress(ADA, everything=False)
    report = report_on(ADA)
    assert report.drills == DrillProgress(1, rules=DrillRules(Book.TWO_D6))
    assert (report.lessons, report.puzzles) == ({"01-diagonals"}, {"01-takedown"})
    reset_progress(ADA, everything=True)
    assert report_on(ADA).lessons == report_on(ADA).puzzles == set()
    assert report_on(FIRST_PLAYER).drills.asked == 3


def test_a_damaged_file_is_noted_and_the_rest_still_count():
    study(ADA)
    (ADA.folder / "academy.toml").write_text("finished = [")
    (row,) = exported(ADA)
    assert (row["Lessons finished"], row["Drills answered"]) == ("0", "3")
    assert row["Note"] == "academy.toml is damaged"
