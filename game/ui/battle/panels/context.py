"""Small pieces that several panels use."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import pygame

from game.text.notes import Note
from game.ui.board.emblems import emblem
from game.ui.board.tones import TONES
from game.ui.kit import Button, Colour, Host, ImageBox, Label, Link, Row, Size, Stage, Theme, Widget


@dataclass(eq=False, kw_only=True)
class NoteLink(Link):
    note: Note


@dataclass(frozen=True)
class PanelContext:
    """What a panel needs from the app."""

    app: Host
    tabbed: bool = False  # Tab stops at each of its links

    def why(self, note: Note) -> None:
        """Open the rule behind a note."""
        self.app.router.codex(note)

    def tool_button(
        self, action: str, name: str, use: Callable[[], object], refusal: str | None = None
    ) -> Button:
        """A button at the top right, with only the action's symbol on it."""
        icon, hint = self.glyph(action), f"{name} ({self.app.keys.label(action)})"
        return Button(
            "",
            use,
            icon=icon,
            action=action,
            shows_key=False,
            refusal=refusal,
            hint=hint,
            width=38,
            id=action,
        )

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


def pointed_note(stage: Stage) -> Note | None:
    """The note under the focus ring, or else under the pointer."""
    widget = stage.focused if stage.ring else stage.find(stage.context.hovered)
    return widget.note if isinstance(widget, NoteLink) else None


def side_emblem(colour: int, size: float = 16) -> Widget:
    return ImageBox(lambda pixels: emblem(colour, pixels[0]), width=size, height=size)
