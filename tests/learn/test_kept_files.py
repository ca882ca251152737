"""The Academy's files, as the release that added them wrote them."""

import shutil
from pathlib import Path

from game.learn.class_table import report_on
from game.learn.puzzles.store import own_puzzles, read_puzzle
from game.model.battle import Book
from game.play.drill_progress import DrillRules, TopicProgress
from game.play.players import FIRST_PLAYER
from tests.learn.puzzles.test_store import BETTER


def test_progress_and_a_turning_point_open_whole(home):
    shutil.copytree(Path(__file__).parents[1] / "fixtures" / "kept" / "2" / "academy", home)
    report = report_on(FIRST_PLAYER)
    assert (report.damaged, report.puzzles) == ([], {"01-takedown"})
    assert report.drills.rules == DrillRules(Book.TWO_D6)
    assert report.drills.topics == {"range": TopicProgress(3, 2, (False, True, True), 3, {"not-halved": 1})}
    (puzzle,) = map(read_puzzle, own_puzzles(FIRST_PLAYER))
    assert (puzzle.answer, puzzle.why) == (BETTER, "Strike first.")
