"""The hand-over between two people who keep secrets from each other."""

from collections.abc import Callable

import pygame

from game.model.battle import Side
from game.text.fortunes import tone_for
from game.text.notes import Note, Tone
from game.ui.battle.panels.context import side_emblem
from game.ui.board.tones import TONES
from game.ui.common.backdrop import skyline
from game.ui.kit import Anchored, Button, Label, Panel, Row, Screen, Scroll, Theme, Widget

RECAP_TITLE = "While you were away"
_RECAP_LINES = 12


class Curtain(Screen):
    """It covers the whole window, and shows nothing of the battle. Its menu opens over it."""

    fades = False

    def __init__(
        self, side: Side, on_lift: Callable[[], object], on_menu: Callable[[], object] | None = None
    ) -> None:
        self.side, self.on_lift, self.on_menu = side, on_lift, on_menu

    def build(self) -> Widget:
        name, paint = self.side.name, self.side.colour or self.side.number
        colour = Theme.SIDES_LIGHT[paint]
        buttons = [
            Button("Menu", self.on_menu, action="back", height=42, id="menu") if self.on_menu else None,
            Button("Ready", self._lift, look="primary", action="confirm", width=200, height=42, id="ready"),
        ]
        parts = [
            side_emblem(paint, 96),
            Label(f"Pass to {name}", "title", colour, wrap=True, align="centre"),
            Label(
                "Everyone else, look away: there are secrets on this board.", colour=Theme.MUTED, wrap=True
            ),
            Row(buttons, gap=10),
        ]
        return Anchored(Panel(parts, gap=14, align="centre", padding=(40, 26), width=520, accent=colour))

    def draw_backdrop(self, surface: pygame.Surface) -> None:
        surface.blit(skyline(surface.size))

    def _lift(self) -> None:
        self.app.pop()
        self.on_lift()


class Recap(Screen):
    """What a side missed, in words, for those who have turned animation off."""

    modal = True

    def __init__(self, notes: list[Note], foes: frozenset[int] = frozenset()) -> None:
        self.notes, self.foes = notes[-_RECAP_LINES:], foes

    def build(self) -> Widget:
        lines = Scroll(
            [Label(note.text, colour=TONES[tone_for(note, self.foes)], wrap=True) for note in self.notes],
            gap=2,
        )
        go = Button("Play", self.app.pop, look="primary", action="confirm", id="play")
        return Anchored(
            Panel([Label(RECAP_TITLE, "heading"), lines, go], width=420, padding=(20, 16), gap=10)
        )

    def on_action(self, name: str) -> None:
        if name == "back":
            self.app.pop()


def worth_recapping(notes: list[Note]) -> list[Note]:
    """Whose turn it was is no news."""
    return [note for note in notes if note.tone is not Tone.TURN and note.rule != "initiative"]
