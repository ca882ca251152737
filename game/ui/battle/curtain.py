"""The hand-over between two people who keep secrets from each other."""

from collections.abc import Callable

import pygame

from game.model.battle import Side
from game.text.fortunes import tone_for
from game.text.notes import Note, Tone
from game.ui.battle.panels.context import side_emblem
from game.ui.board.tones import TONES
from game.ui.common.backdrop import skyline
from game.ui.kit import Anchored, Button, Label, Panel, Screen, Scroll, Theme, Widget

_RECAP_LINES = 12


class Curtain(Screen):
    """It covers the whole window, and shows nothing of the battle."""

    fades = False

    def __init__(self, side: Side, on_lift: Callable[[], object]) -> None:
        self.side, self.on_lift = side, on_lift

    def build(self) -> Widget:
        name, colour = self.side.name, Theme.SIDES_LIGHT[self.side.number]
        parts = [
            side_emblem(self.side.number, 96),
            Label(f"Pass to {name}", "title", colour, wrap=True, align="centre"),
            Label(
                "Everyone else, look away: there are secrets on this board.", colour=Theme.MUTED, wrap=True
            ),
            Button("Ready", self._lift, look="primary", action="confirm", width=200, height=42, id="ready"),
        ]
        return Anchored(Panel(parts, gap=14, align="centre", padding=(40, 26), width=520, accent=colour))

    def draw_backdrop(self, surface: pygame.Surface) -> None:
        surface.blit(skyline(surface.size))

    def _lift(self) -> None:
        self.app.pop()
        self.on_lift()


class Recap(Screen):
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
            Panel([Label("Since your last turn", "heading"), lines, go], width=420, padding=(20, 16), gap=10)
        )

    def on_action(self, name: str) -> None:
        if name == "back":
            self.app.pop()


def worth_recapping(notes: list[Note]) -> list[Note]:
    """Whose turn it was is no news."""
    return [note for note in notes if note.tone is not Tone.TURN and note.rule != "initiative"]
