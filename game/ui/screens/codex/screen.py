"""The codex, as a page of its own or as one rule opened over a battle."""

from collections.abc import Sequence
from functools import partial
from typing import Literal

import pygame

from game.content.library import Library
from game.model.battle import HouseRule
from game.text.codex import Chapter, CodexEntry, SearchHit, read_codex
from game.text.house_rules import house_titles
from game.text.notes import Note
from game.ui.common.page import Page, section
from game.ui.common.print_buttons import print_rules_button
from game.ui.kit import (
    Anchored,
    Button,
    Choice,
    Column,
    Label,
    Link,
    Panel,
    Pressable,
    Row,
    Scroll,
    Spacer,
    TextField,
    Theme,
    Widget,
)
from game.ui.screens.codex import measuring, rolling, steering
from game.ui.screens.codex.article import article, this_case
from game.ui.screens.codex.diagram import Diagram

DIAGRAMS: dict[str, type[Diagram]] = {
    "distance": measuring.DistanceDiagram,
    "terrain": measuring.TerrainDiagram,
    "walking": measuring.TerrainDiagram,
    "sight": measuring.SightDiagram,
    "reach": measuring.RangeDiagram,
    "chase-scale": steering.ChasingDiagram,
    "skating": steering.SkatingDiagram,
    "throttle": steering.TurningDiagram,
    "turning": steering.TurningDiagram,
    "roll-under": rolling.FacesDiagram,
    "critical": rolling.FacesDiagram,
    "contest": rolling.TradeDiagram,
    "trade": rolling.TradeDiagram,
    "wounds": rolling.WoundsDiagram,
}

Pane = Literal["contents", "rule", "diagram"]

_SOLID = Theme.PANEL[:3]
_LINKS_A_ROW = 4
_TWO_HALVES = 790  # the width in units that a diagram needs beside its controls


class CodexScreen(Page):
    """With a `note`, it opens over the screen beneath and puts the note's text, if any, above the rule."""

    title = "Codex"
    subtitle = "Every rule of the game. Those marked “try it” have a diagram to play with."

    def __init__(
        self, entry_id: str | None = None, note: Note | None = None, house: frozenset[HouseRule] = frozenset()
    ) -> None:
        self.note, self.modal, self.house = note, note is not None, house
        self.query = ""
        self.trail: list[CodexEntry] = []
        self._opening = entry_id or (note and note.rule)

    def on_open(self) -> None:
        self.app.toast_text = None  # a refusal's would lie over its own explanation
        self.codex = read_codex(Library().cards)
        self._show(self.codex.entries.get(self._opening or "", self.codex.chapters[0].entries[0]))

    def go_to(self, entry_id: str) -> None:
        if entry_id != self.entry.id:
            self.trail.append(self.entry)
        self._show(self.codex.entries[entry_id])

    def on_action(self, name: str) -> None:
        if name == "help" and self.modal:
            self.app.pop()

    def draw_backdrop(self, surface: pygame.Surface) -> None:
        if not self.modal:
            super().draw_backdrop(surface)

    def build(self) -> Widget:
        if not self.modal:
            return super().build()
        close = Button("Close", self.app.pop, look="primary", action="back", id="close")
        whole = Button("All rules", partial(setattr, self, "modal", False), id="all rules")
        foot = Row([self._tabs(), *self._retrace(), Spacer(), whole, close], gap=8)
        width = min(self.units_wide - 24, 940 if self.diagram else 640)
        return Anchored(Panel([*self._reading(), foot], width=width, padding=(18, 14), gap=8, fill=_SOLID))

    def body(self) -> Widget:
        reading = Panel(self._reading(), padding=(18, 12), gap=8, grow=1)
        if self.narrow:
            return self._contents(None) if self.pane == "contents" else reading
        return Row([self._contents(250), reading], gap=12, align="stretch")

    def heading(self) -> Widget:
        tabs = self._tabs()
        return Row([Label(self.title, "heading"), Spacer(), tabs]) if tabs else super().heading()

    def buttons(self) -> Sequence[Widget]:
        entries = list(self.codex.entries)
        following = entries[(entries.index(self.entry.id) + 1) % len(entries)]
        return [
            *self._retrace(),
            print_rules_button(self.app, self.house),
            Button("Next rule", partial(self.go_to, following), width=120, height=40, id="next rule"),
        ]

    def _show(self, entry: CodexEntry) -> None:
        self.entry = entry
        self.chapter: Chapter | None = self.codex.chapter_of(entry)
        self.diagram = DIAGRAMS[entry.id](self.app, self.house) if entry.id in DIAGRAMS else None
        self.pane: Pane = "rule"
        self._caption = "Try it"
        if self.diagram and (case := self._case()):
            real = case.check is not None and self.diagram.start_from(case.check)
            self._caption = "From this roll" if real else "Just an example"

    def _case(self) -> Note | None:
        """What the player asked about, while its rule is the one showing."""
        return self.note if self.note and self.note.text and self.note.rule == self.entry.id else None

    def _retrace(self) -> list[Widget]:
        if not self.trail:
            return []
        label = "Last rule" if self.narrow else f"Return to {self.trail[-1].title}"
        height = None if self.modal else 40
        return [
            Button(
                label,
                lambda: self._show(self.trail.pop()),
                action="undo",
                shows_key=False,
                height=height,
                id="return",
            )
        ]

    def _tabs(self) -> Widget | None:
        """Where there is no room for the panes side by side, they take turns."""
        panes = {
            "contents": "Contents" * (not self.modal),
            "rule": "Rule",
            "diagram": "Try it" * bool(self.diagram),
        }
        offered = {pane: label for pane, label in panes.items() if label}
        if not self.narrow or len(offered) == 1:
            return None
        return Choice(offered, self.pane, partial(setattr, self, "pane"), id="pane")

    def _reading(self) -> list[Widget | None]:
        entry, diagram = self.entry, self._diagram()
        if self.narrow and self.pane == "diagram":
            return [diagram]
        top = [
            this_case(case) if (case := self._case()) else None,
            Column(
                [Label(entry.title, "title"), Label(entry.summary, "strong", Theme.MUTED, wrap=True)], gap=0
            ),
        ]
        parts = article(entry, self.app.icons, self.go_to)
        if self.narrow:
            return [Scroll([*top, *parts], gap=10, id=f"text of {entry.id}"), self._see_also()]
        text = Scroll(parts, gap=14, grow=1, id=f"text of {entry.id}")
        beside = Row([text, diagram], gap=16, align="stretch", grow=0 if self.modal else 1)
        return [*top, beside, self._see_also()]

    def _diagram(self) -> Widget | None:
        if self.diagram is None:
            return None
        invitation = Label(self.diagram.invitation, "small", Theme.MUTED, wrap=True, grow=1)
        obeyed = house_titles(self.house & self.diagram.shows)
        notice = Label(f"With this table's house rules: {obeyed}.", "small", Theme.EXTRA, wrap=True)
        heading = Column(
            [Row([section(self._caption), invitation], gap=10), notice if obeyed else None], gap=2
        )
        shown = self.diagram.build()
        if self.narrow and self.units_wide >= _TWO_HALVES:
            # A short window has no room for the controls beneath the picture that they change.
            at = next(index for index, widget in enumerate(shown) if widget.id == "reading")
            halves = [Column(shown[:at], grow=1), Column(shown[at:], width=300)]
            return Scroll([heading, Row(halves, gap=12, align="start")], id="diagram")
        return Scroll([heading, *shown], gap=5, width=None if self.narrow else 412, id="diagram")

    def _see_also(self) -> Widget | None:
        linked = [self.codex.entries[link] for link in self.entry.links]
        links = [
            Link(
                Label(entry.title, "chip", Theme.MOVE, ellipsis=True),
                partial(self.go_to, entry.id),
                in_tab_order=True,
                id=f"see {entry.id}",
            )
            for entry in linked
        ]
        rows = [Row(links[at : at + _LINKS_A_ROW], gap=16) for at in range(0, len(links), _LINKS_A_ROW)]
        heading = Label("SEE ALSO", "section", Theme.MUTED, width=66)
        return Row([heading, Column(rows, gap=3)], gap=10, align="start") if links else None

    def _contents(self, width: float | None) -> Widget:
        found = self.codex.search(self.query)
        search = TextField(
            self.query,
            partial(setattr, self, "query"),
            on_submit=lambda _: self.go_to(found[0].entry.id) if found else None,
            placeholder="Search the rules",
            id="search",
        )
        if self.query.strip():
            nothing = Label("No rule has those words. Try fewer.", colour=Theme.MUTED, wrap=True)
            rows = Scroll([self._result(hit) for hit in found] or [nothing], gap=4, id=f"found {self.query}")
        else:
            chapters = [row for chapter in self.codex.chapters for row in self._chapter(chapter)]
            rows = Scroll(chapters, gap=2, id="contents")
        clear = (
            Button("Clear", partial(setattr, self, "query", ""), height=32, id="clear")
            if self.query
            else None
        )
        search.grow = 1
        return Panel([Row([search, clear]), rows], width=width, padding=10, gap=8)

    def _chapter(self, chapter: Chapter) -> list[Widget]:
        unfolded = chapter is self.chapter
        line = Row(
            [Label(chapter.title, "strong", grow=1), Label("−" if unfolded else "+", "strong", Theme.MUTED)]
        )
        fold = partial(setattr, self, "chapter", None if unfolded else chapter)
        entries = [self._listed(entry) for entry in chapter.entries if unfolded]
        return [Pressable(line, fold, padding=(10, 5), id=f"chapter {chapter.entries[0].id}"), *entries]

    def _listed(self, entry: CodexEntry) -> Widget:
        here = entry is self.entry
        name = Label(
            f"{'→ ' * here}{entry.title}",
            "strong" if here else "body",
            Theme.MOVE if here else Theme.TEXT,
            grow=1,
            ellipsis=True,
        )
        mark = Label("try it", "chip", Theme.FAINT) if entry.id in DIAGRAMS else None
        return Link(
            Row([name, mark]),
            partial(self.go_to, entry.id),
            padding=(14, 3, 6, 3),
            in_tab_order=True,
            selected=here,
            id=entry.id,
        )

    def _result(self, found: SearchHit) -> Widget:
        entry = found.entry
        lines = [
            Label(entry.title, "strong", ellipsis=True),
            Label(found.line, "small", Theme.MUTED, wrap=True),
        ]
        return Pressable(
            Column(lines, gap=0), partial(self.go_to, entry.id), selected=entry is self.entry, id=entry.id
        )
