"""Rolling real dice for initiative, before a battle's first turn."""

import pygame

from game.play.match import Entry, Match
from game.rules import engine
from game.rules.dice import DieWantedError, HandRolls
from game.text.namesakes import told_apart
from game.ui.battle.die_prompt import DiePrompt
from game.ui.common.backdrop import skyline
from game.ui.kit import Anchored, Button, Column, Label, Screen, Widget


def wants_initiative(match: Match) -> bool:
    """Whether it has just begun, and people have dice to roll for its order of turns."""
    fresh = len(match.history) == 1 and match.history[0].by_hand is None
    return fresh and match.setup.real_dice and isinstance(_start(match, ()), DieWantedError)


class InitiativeScreen(Screen):
    def __init__(self, match: Match) -> None:
        self.match = match
        self._faces: tuple[int, ...] = ()
        self._wanted: DieWantedError | None = None

    def on_open(self) -> None:
        self._prompt = DiePrompt(self.app, self.stage, lambda: self._wanted, self._answer)
        self.parts = (self._prompt,)
        self._go_on(())

    def build(self) -> Widget:
        back = Button("Back", lambda: self._go_on(self._faces[:-1]), id="back") if self._faces else None
        panel = self._prompt.panel(told_apart(self.match.opening), back)
        return Anchored(Column([Label(self.match.opening.title, "title"), panel], gap=10))

    def draw_backdrop(self, surface: pygame.Surface) -> None:
        surface.blit(skyline(surface.size))

    def _answer(self, face: int) -> None:
        self._go_on((*self._faces, face))

    def _go_on(self, faces: tuple[int, ...]) -> None:
        self._faces, started = faces, _start(self.match, faces)
        self._wanted = started if isinstance(started, DieWantedError) else None
        if isinstance(started, Entry):
            self.app.router.battle(self.match.begun_with(started))


def _start(match: Match, faces: tuple[int, ...]) -> Entry | DieWantedError:
    rolls = HandRolls(match.people, faces)
    try:
        return Entry(None, engine.play(match.opening, None, rolls).events, rolls)
    except DieWantedError as wanted:
        return wanted
