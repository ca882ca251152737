"""For a teacher: every player's mastery by topic, their common slips, a reset and an export."""

from collections.abc import Sequence
from functools import partial

from game.learn.class_table import PupilReport, export_class, report_on, reset_progress
from game.learn.drills import TOPICS, Mistake
from game.learn.drills.practice import common_slips, mastered, standing
from game.play.drill_progress import RECENT
from game.play.players import Player, all_players, new_player
from game.text.words import plural
from game.ui.common.errors import reporting
from game.ui.common.page import Page, grid, section
from game.ui.common.players import PlayerEditor, current_player
from game.ui.kit import Button, Column, Dialog, Label, Meter, Panel, Pressable, Row, Scroll, Theme, Widget
from game.ui.screens.academy.drills.mastery import standing_colour

_SLIPS_SHOWN = 5


def damage_notices(report: PupilReport) -> list[Widget]:
    return [
        Label(
            f"{error.path.name} is damaged, so its progress isn't shown. {error.paragraphs} "
            f"Mend it in {error.path.parent}, or carry on: it will be kept under another name.",
            "small",
            Theme.EXTRA,
            wrap=True,
        )
        for error in report.damaged
    ]


class ClassScreen(Page):
    title = "Progress"
    subtitle = f"Mastery is the share of a topic's last {RECENT} drills that were right."

    def on_open(self) -> None:
        self.chosen: str | None = current_player(self.app).key  # None is the whole class
        self.on_resume()

    def on_resume(self) -> None:
        self.reports = [report_on(player) for player in all_players()]

    @property
    def report(self) -> PupilReport | None:
        return next((report for report in self.reports if report.player.key == self.chosen), None)

    def body(self) -> Widget:
        rows = [self._row(report.player.key, report.player.name, _totals(report)) for report in self.reports]
        if len(rows) > 1:
            rows.insert(0, self._row(None, "Whole class", plural(len(rows), "player")))
        add = Button("New player…", lambda: self.app.push(PlayerEditor(new_player())), id="new player")
        players = Column([Scroll(rows, gap=4, id="players"), add], width=220 if self.narrow else 290)
        details = self._pupil(self.report) if self.report else self._whole_class()
        panel = Panel([Scroll(details, gap=8, id=f"details {self.chosen}")], padding=(18, 14), grow=1)
        return Row([players, panel], gap=14, align="stretch")

    def buttons(self) -> Sequence[Widget]:
        export = Button("Export the class as CSV", self._export, look="primary", height=40, id="export")
        if self.report is None:
            return [export]
        return [
            Button("Reset…", partial(self._ask_to_reset, self.report.player), height=40, id="reset"),
            export,
        ]

    def _row(self, key: str | None, name: str, detail: str) -> Widget:
        words = [Label(name, "strong", ellipsis=True), Label(detail, "small", Theme.MUTED, ellipsis=True)]
        choose = partial(setattr, self, "chosen", key)
        return Pressable(Column(words, gap=0), choose, selected=key == self.chosen, id=f"pupil {key}")

    def _pupil(self, report: PupilReport) -> list[Widget]:
        cells = []
        for topic in TOPICS.values():
            done = report.drills.of(topic.id)
            detail = f"{standing(done)}, {done.right} of {done.asked} right" if done.asked else "Not tried"
            meter = Meter(done.mastery, colour=standing_colour(done))
            cells.append(_cell(topic.title, done.mastery if done.asked else None, meter, detail))
        return self._details(report.player.name, damage_notices(report), cells, report.slips)

    def _whole_class(self) -> list[Widget]:
        cells = []
        for topic in TOPICS.values():
            tried = [done for report in self.reports if (done := report.drills.of(topic.id)).asked]
            mean = sum(done.mastery for done in tried) / len(tried) if tried else None
            weak = sum(standing(done) == "Weak" for done in tried)
            detail = f"Tried by {len(tried)}, weak for {weak}" if tried else "Not tried"
            cells.append(_cell(topic.title, mean, Meter(mean or 0, colour=Theme.MOVE), detail))
        slips = common_slips(*(topic for report in self.reports for topic in report.drills.topics.values()))
        return self._details("Whole class", [], cells, slips)

    def _details(
        self, name: str, notices: list[Widget], cells: list[Widget], slips: list[tuple[Mistake, int]]
    ) -> list[Widget]:
        lines: list[Widget] = [
            Row([Label(f"{times}×", "strong", Theme.EXTRA, width=44), Label(slip.words, wrap=True, grow=1)])
            for slip, times in slips[:_SLIPS_SHOWN]
        ]
        return [
            Label(name, "heading", ellipsis=True),
            *notices,
            section("Mastery"),
            *grid(cells, 2 if self.narrow else 3, 22),
            section("Common slips"),
            Column(lines or [Label("None so far.", colour=Theme.MUTED)], gap=2),
        ]

    def _export(self) -> None:
        with reporting(self.app, "Not exported"):
            path = export_class(self.reports)
            self.app.push(Dialog("Exported", f"A row for each player, ready for a spreadsheet:\n\n{path}"))

    def _ask_to_reset(self, player: Player) -> None:
        buttons = [
            Button("Keep", look="primary", id="keep"),
            Button("Reset drills", partial(self._reset, player, lessons=False), id="reset drills"),
            Button("Drills and lessons", partial(self._reset, player, lessons=True), id="reset all"),
        ]
        text = "This can't be undone. Their battles, saves and characters stay."
        self.app.push(Dialog(f"Reset the progress of {player.name}?", text, buttons))

    def _reset(self, player: Player, *, lessons: bool) -> None:
        with reporting(self.app, "Not reset"):
            reset_progress(player, lessons=lessons)
        self.on_resume()
        self.refresh()


def _totals(report: PupilReport) -> str:
    counts = plural(len(report.lessons), "lesson"), plural(report.drills.asked, "drill")
    return f"{', '.join(counts)}, {mastered(report.drills)} mastered"


def _cell(title: str, mastery: float | None, meter: Widget, detail: str) -> Widget:
    figure = None if mastery is None else Label(f"{mastery:.0%}", "strong")
    head = Row([Label(title, "strong", grow=1, ellipsis=True), figure])
    return Column([head, meter, Label(detail, "small", Theme.MUTED, ellipsis=True)], gap=2)
