"""Every player's progress in the Academy, for a teacher."""

import csv
import re
from collections.abc import Iterable
from datetime import datetime
from io import StringIO
from itertools import count
from pathlib import Path
from typing import NamedTuple

from game.content.errors import BadFileError
from game.content.paths import home
from game.learn.drills import TOPICS, Mistake
from game.learn.drills.practice import common_slips, mastered
from game.play.drill_progress import DrillProgress, drill_store
from game.play.files import write_file
from game.play.lesson_progress import lesson_store
from game.play.players import Player

_SLIPS_EXPORTED = 3
# A spreadsheet would make these a formula, a number, a truth value or a date.
_NOT_PLAIN_TEXT = re.compile(
    r"[\W\d_].*|true|false|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[\W\d]*\d",
    re.IGNORECASE | re.DOTALL,
)


class PupilReport(NamedTuple):
    player: Player
    lessons: set[str]
    drills: DrillProgress
    damaged: list[BadFileError]  # its files that can't be read, and so count as no progress

    @property
    def slips(self) -> list[tuple[Mistake, int]]:
        return common_slips(*self.drills.topics.values())


def report_on(player: Player) -> PupilReport:
    lessons, drills = lesson_store(player), drill_store(player)
    damaged = [error for error in (lessons.problem(), drills.problem()) if error]
    return PupilReport(player, lessons.read().finished, drills.read(), damaged)


def reset_progress(player: Player, *, lessons: bool) -> None:
    """Forget their drills, and perhaps their lessons, but not their chosen rules. Raises `BadFileError`."""
    drill_store(player).change(lambda stored: DrillProgress(1, rules=stored.rules))
    if lessons:
        store = lesson_store(player)
        store.write(store.empty)


def as_text(name: str) -> str:
    """
    >>> as_text("=1+1"), as_text("007"), as_text("May 5"), as_text("Player 1")
    ("'=1+1", "'007", "'May 5", 'Player 1')
    """
    return f"'{name}" if _NOT_PLAIN_TEXT.fullmatch(name) else name


def class_csv(reports: Iterable[PupilReport]) -> str:
    """A row for each player. A topic's cell is its mastery in percent, or blank if it was never tried."""
    text = StringIO()
    table = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    totals = ("Player", "Lessons finished", "Drills answered", "Drills right", "Topics mastered")
    table.writerow([*totals, *(f"{topic.title} %" for topic in TOPICS.values()), "Common slips", "Note"])
    for report in reports:
        drills = report.drills
        counts = (len(report.lessons), drills.asked, drills.right, mastered(drills))
        masteries = (round(100 * topic.mastery) if topic.asked else "" for topic in map(drills.of, TOPICS))
        slips = "; ".join(f"{slip.words} ({times})" for slip, times in report.slips[:_SLIPS_EXPORTED])
        note = "; ".join(f"{error.path.name} is damaged" for error in report.damaged)
        table.writerow([as_text(report.player.name), *counts, *masteries, slips, note])
    return text.getvalue()


def export_class(reports: Iterable[PupilReport]) -> Path:
    """To a new file among the player's. Raises `BadFileError`."""
    names = (home() / "exports" / f"class-{datetime.now():%Y%m%d}-{number}.csv" for number in count(1))
    path = next(name for name in names if not name.exists())
    write_file(path, class_csv(reports).encode("utf-8-sig"))  # Excel needs the mark to read it as UTF-8
    return path
