"""Choosing what to print and on what paper, waiting for the PDF, and opening it."""

import webbrowser
from collections.abc import Mapping
from concurrent.futures import CancelledError
from functools import partial
from pathlib import Path
from threading import Event

from game.content.errors import BadFileError
from game.play.background import BackgroundTask
from game.play.files import write_file
from game.play.roster import unused_path
from game.printing.document import Printed, PrintError
from game.printing.jobs import print_pdf
from game.printing.requests import (
    BattlePages,
    BattleRequest,
    BookletRequest,
    PrintRequest,
    RulesRequest,
    WorksheetRequest,
)
from game.printing.style import INCH, Paper, PrintStyle
from game.printing.tiling import largest_square, tiled
from game.text.words import plural
from game.ui.common.page import option
from game.ui.desktop import has_display
from game.ui.kit import (
    Anchored,
    Button,
    Choice,
    Label,
    Meter,
    Panel,
    Row,
    Screen,
    Scroll,
    Spacer,
    Theme,
    Widget,
)

_PAPERS = {Paper.A4.value: "A4", Paper.LETTER.value: "US Letter"}
_INKS = {False: "Colour", True: "Low ink"}
_INK_MEANINGS = {False: "The game's own art.", True: "Black line art, which survives a photocopy."}
_SQUARES = {INCH: "1 inch", 20.0: "20 mm", 15.0: "15 mm", 10.0: "10 mm"}
_BEGUN = 0.03  # of the meter, before the first page is done
_SIZINGS = {
    BattlePages.UNITS: "The standees are cut to fit.",
    BattlePages.POSITION: "A position is fitted to its page, whatever the size.",
}
_MEANINGS = {
    BattlePages.KIT: "All that you need to play it: the set-up, rules, cards, standees, dials and the map.",
    BattlePages.MAP: "The board at full size, with its grid and terrain key. No units, and no secrets.",
    BattlePages.REFEREES_MAP: "The board at full size, and a referee's page with the set-up and secrets.",
    BattlePages.UNITS: "Cards with what to roll, fold-up standees, and a blank sheet.",
    BattlePages.POSITION: "The table as it stands, with its labels and arrows.",
}


class PrintDialog(Screen):
    """`offers` are what may be printed, by their labels. The first is chosen to begin with."""

    modal = True

    def __init__(self, offers: Mapping[str, PrintRequest]) -> None:
        self.offers, self.chosen = offers, next(iter(offers))
        self.square = INCH
        self.problem = ""
        self.saved: tuple[Path, int] | None = None  # the file, and its pages
        self._task = BackgroundTask[Printed]()
        self.working = False
        self._done = 0.0  # the share of the work, as the other thread tells it
        self._shown = 0.0

    @property
    def request(self) -> PrintRequest:
        return self.offers[self.chosen]

    @property
    def style(self) -> PrintStyle:
        return PrintStyle.of(Paper(self.app.settings.paper), self.app.settings.low_ink, self.square)

    def build(self) -> Widget:
        content = (
            self._result(*self.saved) if self.saved else self._waiting() if self.working else self._choices()
        )
        return Anchored(Panel(content, width=620, padding=(22, 16), gap=12, fill=Theme.PANEL[:3]))

    def update(self, seconds: float) -> None:
        if not self.working:
            return
        try:
            if printed := self._task.result(self):
                path = unused_path("prints", f"{printed.subject[:16]} {self.chosen}", ".pdf")
                write_file(path, printed.pdf)
                self.saved, self.working = (path, printed.pages), False
        except (BadFileError, PrintError) as error:
            self.problem, self.working = f"Nothing was printed. {error}", False
        if not self.working or self._done != self._shown:  # drawing takes time from the other thread
            self.refresh()

    def on_leave(self) -> None:
        self._task.cancel()

    def _choices(self) -> list[Widget | None]:
        settings, change = self.app.settings, self.app.change_settings
        what = Choice({label: label for label in self.offers}, self.chosen, self._choose, id="what")
        paper = Choice(_PAPERS, settings.paper, lambda paper: change(paper=paper), id="paper")
        ink = Choice(_INKS, settings.low_ink, lambda low: change(low_ink=low), id="ink")
        square = Choice(self._squares(), self.square, partial(setattr, self, "square"), id="square")
        sizing, refusal = self._sizing()
        options = [
            what if len(self.offers) > 1 else None,
            Label(_meaning(self.request), wrap=True),
            option("Paper", paper, "Print it at actual size, not “fit to page”."),
            option("Ink", ink, _INK_MEANINGS[settings.low_ink]),
            option("Squares", square, sizing) if sizing else None,
            Label(self.problem, colour=Theme.THREAT, wrap=True) if self.problem else None,
        ]
        buttons = [
            Button("Cancel", self.app.pop, action="back", id="cancel"),
            Spacer(),
            Button("Make the PDF", self._start, look="primary", refusal=refusal, width=170, id="make"),
        ]
        return [Label("Print", "title"), Scroll(options, gap=10, id="options"), Row(buttons)]

    def _squares(self) -> dict[float, str]:
        """A huge map is also offered at the largest size that will do."""
        if not isinstance(self.request, BattleRequest):
            return _SQUARES
        usual = PrintStyle(self.style.paper)
        sizes = largest_square(self.request.battle.board, usual), self.square
        return _SQUARES | {size: f"{size:g} mm" for size in sizes if size < min(_SQUARES)}

    def _sizing(self) -> tuple[str, str | None]:
        """What the size of a square bears on, if anything, and why it can't be printed at that size."""
        request = self.request
        if isinstance(request, WorksheetRequest):
            return "", None
        if not isinstance(request, BattleRequest):
            return "The turning template is cut to fit.", None
        if request.pages in _SIZINGS:
            return _SIZINGS[request.pages], None
        try:
            return f"The map takes {plural(tiled(request.battle.board, self.style).pages, 'page')}.", None
        except PrintError as error:
            return str(error), "Choose smaller squares"

    def _waiting(self) -> list[Widget | None]:
        stop = Button("Stop", self._stop, action="back", id="stop")
        self._shown = self._done
        meter = Meter(max(_BEGUN, self._shown), colour=Theme.MOVE, height=12, id="progress")
        return [Label("Making the PDF…", "title"), meter, Row([Spacer(), stop])]

    def _result(self, path: Path, pages: int) -> list[Widget | None]:
        buttons = [
            Button("Done", self.app.pop, action="back", id="done"),
            Spacer(),
            Button("Open the folder", partial(self._open, path.parent), id="open folder"),
            Button("Open it", partial(self._open, path), look="primary", width=140, id="open"),
        ]
        where = [
            Label(f"{plural(pages, 'page')}, saved as", colour=Theme.MUTED),
            Label(str(path), "strong", wrap=True),
        ]
        return [Label("Ready to print", "title"), Scroll(where, gap=2, id="where"), Row(buttons, gap=8)]

    def _choose(self, label: str) -> None:
        self.chosen, self.problem = label, ""

    def _start(self) -> None:
        request, style = self.request, self.style

        def work(stop: Event) -> Printed:
            def progress(share: float) -> None:
                if stop.is_set():
                    raise CancelledError
                self._done = share

            return print_pdf(request, style, progress)

        self.working, self._done, self.problem = True, 0.0, ""
        self._task.start(self, work)

    def _stop(self) -> None:
        self._task.cancel()
        self.working = False

    def _open(self, path: Path) -> None:
        # With no desktop, `webbrowser` would start a browser in the terminal and wait for it.
        if not (has_display() and webbrowser.open(path.resolve().as_uri())):
            self.app.toast("No program here would open it. Open it from its folder.")


def _meaning(request: PrintRequest) -> str:
    if isinstance(request, BattleRequest):
        return _MEANINGS[request.pages]
    if isinstance(request, RulesRequest):
        return "The rules on two pages, with throttle dials and a turning template to cut out."
    if isinstance(request, BookletRequest):
        return "Every rule of both rulebooks, as a booklet."
    return "A page of six fresh drills, and a separate answer key with the working."
