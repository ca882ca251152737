"""The Academy: its lessons, what follows each, and the ways to the rest of it."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.content.errors import BadFileError
from game.learn.class_table import report_on
from game.learn.drills import TOPICS
from game.learn.drills.practice import mastered
from game.learn.lessons.lesson import Lesson
from game.learn.lessons.rehearsal import read_lesson
from game.learn.lessons.script import read_script, stock_lessons, user_lessons
from game.learn.puzzles.store import stock_puzzles
from game.play import lesson_progress
from game.ui.common.errors import reporting
from game.ui.common.page import grid, section
from game.ui.common.players import current_player
from game.ui.common.quick_battle import first_skirmish, quick_battle
from game.ui.kit import Button, Column, Dialog, Scroll, Theme, Widget
from game.ui.kit.keys import Keys
from game.ui.screens.academy.class_screen import ClassScreen
from game.ui.screens.academy.drills.drill_screen import DrillScreen
from game.ui.screens.academy.drills.topics_screen import DrillTopicsScreen, rules_in_use
from game.ui.screens.academy.lesson import LessonScreen
from game.ui.screens.academy.parts import PupilPage, badge, damage_notices, glyph, tile
from game.ui.screens.academy.puzzles.list_screen import PuzzleListScreen
from game.ui.screens.academy.recap import LessonRecap

CORE = 5  # the lessons that are enough for a first battle


class _Listing(NamedTuple):
    path: Path
    title: str
    summary: str


def load_lesson(path: Path, keys: Keys) -> Lesson:
    return read_lesson(path, {action: keys.label(action) for action in keys.bindings})


def _listing(path: Path) -> _Listing:
    try:
        script = read_script(path)
    except BadFileError:
        return _Listing(path, path.stem, "Its file has a mistake. Open it to see what.")
    return _Listing(path, script.title, script.summary)


def _topic_of(lesson: Lesson) -> str | None:
    """The drills on its rule. Of two topics on one rule, the later goes further."""
    return {topic.rule: topic.id for topic in TOPICS.values()}.get(lesson.rule)


class AcademyScreen(PupilPage):
    """With a `lesson`, it opens straight on that."""

    title = "Academy"

    def __init__(self, lesson: Path | None = None) -> None:
        self._opening = lesson

    def on_open(self) -> None:
        self.on_resume()
        if self._opening is not None:
            self.begin(self._opening)

    def on_resume(self) -> None:
        self.stock = [_listing(path) for path in stock_lessons()]
        self.own = [_listing(path) for path in user_lessons()]
        self.report = report_on(current_player(self.app))
        self.finished = self.report.lessons
        done = sum(self._is_done(listing) for listing in self.stock)
        self.subtitle = f"Learn by playing, a minute or two at a time. {done} of {len(self.stock)} finished."

    def body(self) -> Widget:
        rows = [self._row(number, listing) for number, listing in enumerate((*self.stock, *self.own), 1)]
        fight = tile(
            glyph(self.app, "melee", Theme.EXTRA),
            "First skirmish",
            "Ready? Your squad against the computer.",
            partial(first_skirmish, self.app),
            "skirmish",
        )
        groups = {
            "Start here": [*rows[:CORE], fight],
            "The rest of the rules": rows[CORE : len(self.stock)],
            "Your own lessons": rows[len(self.stock) :],
        }
        columns = 2 if self.narrow else 3
        parts = [
            part
            for name, tiles in groups.items()
            if tiles
            for part in (section(name), *grid(tiles, columns, 8))
        ]
        lessons = Scroll([*damage_notices(self.report.damaged), *parts], gap=7, grow=1, id="lessons")
        return Column([*grid(practice := self._practice(), len(practice), 8), lessons], gap=10)

    def _practice(self) -> list[Widget]:
        """What the Academy has besides lessons."""
        count = f"{mastered(self.report.drills)} of {len(TOPICS)} mastered."
        puzzles = stock_puzzles()
        solved = sum(path.stem in self.report.puzzles for path in puzzles)
        return [
            tile(
                glyph(self.app, "ranged", Theme.MOVE),
                "Drills",
                f"Endless questions on the rules. {count}",
                lambda: self.app.push(DrillTopicsScreen()),
                "drills",
            ),
            tile(
                glyph(self.app, "special", Theme.MOVE),
                "Puzzles",
                f"Find the best play. {solved} of {len(puzzles)} solved.",
                lambda: self.app.push(PuzzleListScreen()),
                "puzzles",
            ),
            tile(
                glyph(self.app, "person", Theme.MOVE),
                "Progress",
                "Mastery and slips, for you or a whole class.",
                lambda: self.app.push(ClassScreen()),
                "progress",
            ),
        ]

    def buttons(self) -> Sequence[Widget]:
        coming = next((listing for listing in self.stock if not self._is_done(listing)), None)
        if coming is None:
            return ()
        label = f"{'Continue' if self.finished else 'Begin'}: {coming.title}"
        return [Button(label, partial(self.begin, coming.path), look="primary", height=40, id="begin")]

    def begin(self, path: Path) -> None:
        try:
            lesson = load_lesson(path, self.app.keys)
            self.app.push(LessonScreen(lesson, partial(self._finish, lesson)))
        except BadFileError as error:
            self.app.push(Dialog(f"{error.path.name} can't be used", error.paragraphs))

    def _finish(self, lesson: Lesson) -> None:
        with reporting(self.app, "Your progress was not saved"):
            lesson_progress.record(lesson.path, self.report.player)
        self.app.sound.play("victory")
        series = self.stock if lesson.path.parent == self.stock[0].path.parent else self.own
        at = next((index for index, each in enumerate(series, 1) if each.path == lesson.path), len(series))
        buttons, text = (
            [Button("All lessons", self.app.pop, id="all lessons")],
            "That is the last of them. Go and use it!",
        )
        if topic := _topic_of(lesson):
            buttons.append(Button("Drill it", partial(self._drill, topic), id="drill"))
        if at < len(series):
            buttons.append(Button("Next lesson", partial(self._switch, series[at].path), id="next lesson"))
            text = f"Next: {series[at].title}. {series[at].summary}"
        if series is self.stock and at in (CORE, len(series)):
            label, start = ("Skirmish", quick_battle) if at > CORE else ("First skirmish", first_skirmish)
            buttons.append(Button(label, partial(start, self.app), id="skirmish"))
            text = "That is enough to win a battle. The other lessons can wait." if at == CORE else text
        buttons[-1].look, buttons[-1].action = "primary", "confirm"
        self.app.push(LessonRecap(lesson, text, buttons))

    def _switch(self, path: Path) -> None:
        self.app.pop()
        self.begin(path)

    def _drill(self, topic: str) -> None:
        self.app.replace(DrillScreen(rules_in_use(self.app), topic))

    def _is_done(self, listing: _Listing) -> bool:
        return listing.path.stem in self.finished

    def _row(self, number: int, listing: _Listing) -> Widget:
        mark, begin = badge(self.app, number, done=self._is_done(listing)), partial(self.begin, listing.path)
        return tile(mark, listing.title, listing.summary, begin, f"lesson {number}")
