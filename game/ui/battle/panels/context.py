"""Small pieces that several panels use."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import pygame

from game.text.notes import Note
from game.ui.board.emblems import emblem
from game.ui.board.tones import TONES
from game.ui.kit import Colour, Host, ImageBox, Label, Link, Row, Screen, Size, Theme, Widget


@dataclass(eq=False, kw_only=True)
class NoteLink(Link):
    note: Note


@dataclass(frozen=True)
class PanelContext:
    """What a panel needs from its screen. `why` opens the rule behind a note."""

    app: Host
    why: Callable[[Note], object]
    tabbed: bool = False  # Tab stops at each of its links

    def glyph(self, name: str, colour: Colour = Theme.TEXT) -> Callable[[Size], pygame.Surface]:
        return lambda size: self.app.icons.glyph(name, min(size), colour)

    def card_icon(self, name: str) -> Callable[[Size], pygame.Surface]:
        return lambda size: self.app.icons.card(name, size[0])

    def link(self, note: Note, shown: Widget | None = None) -> Widget:
        """Something to click for the rule behind it."""
        shown = shown or Label(note.text, "small", TONES[note.tone], wrap=True)
        return NoteLink(
            shown, partial(self.why, note), note=note, in_tab_order=self.tabbed, hint=note.detail or None
        )

    def fact(self, note: Note, value: str) -> Widget:
        """A name on the left and its number on the right."""
        name = Label(note.text, "small", Theme.MUTED, grow=1, ellipsis=True)
        return self.link(note, Row([name, Label(value, "chip", TONES[note.tone])]))


def pointed_note(screen: Screen) -> Note | None:
    """The note under the focus ring, or else under the pointer."""
    stage = screen.stage
    widget = stage.focused if stage.ring else stage.find(stage.context.hovered)
    return widget.note if isinstance(widget, NoteLink) else None


def side_emblem(side: int, size: float = 16) -> Widget:
    return ImageBox(lambda pixels: emblem(side, pixels[0]), width=size, height=size)
