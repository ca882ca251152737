"""The title screen."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple

import pygame

from game.learn.lessons.script import stock_lessons
from game.play import lesson_progress
from game.play.saves import latest_save
from game.ui.common import backdrop, saving
from game.ui.common.page import MenuButton, grid
from game.ui.common.players import current_player
from game.ui.common.quick_battle import quick_battle
from game.ui.kit import (
    Anchored,
    Button,
    Column,
    ImageBox,
    Label,
    Point,
    Screen,
    Scroll,
    Size,
    Spacer,
    Theme,
    Widget,
)
from game.ui.kit.fonts import DISPLAY
from game.ui.media.sprites import Frame
from game.ui.screens.menus.saves import LoadScreen, ReplaysScreen
from game.ui.screens.menus.settings import SettingsScreen

_MODES = ("Walk", "Skate", "Drive")
_HOLD, _CHANGE = 2.0, 0.9  # seconds in each mode, and between two
_ATTENTION = 4.0  # seconds without input, after which the embers die and the robot takes its time
_LONG_HOLD = 14.0
_RESTING_RATE = 0.5
_STAND = 0.77  # how far down the window the robot's feet are
_WAYS_TO_PLAY = ("continue", "academy", "quick battle", "campaign", "new battle")  # the large buttons
_ROOMY = 600  # the height in units that the full-size heading needs


class MenuEntry(NamedTuple):
    """`detail` is written on a large button, and is the tooltip of a small one."""

    id: str
    label: str
    choose: Callable[[], object]
    detail: str = ""


class TitleScreen(Screen):
    """Left alone, it is drawn only when the robot's picture changes."""

    seconds = 0.0
    _mode = 0.0  # counts modes, with a fraction while the robot is between two
    _held = 0.0
    _embers = 1.0
    _drawn: pygame.Surface | None = None

    def entries(self) -> list[MenuEntry]:
        push, router = self.app.push, self.app.router
        return [
            *self._continuing(),
            self._academy(),
            MenuEntry(
                "quick battle",
                "Quick Battle",
                partial(quick_battle, self.app),
                "Your squad against the computer, on a new map",
            ),
            MenuEntry("campaign", "Campaign", router.campaigns, "Eight missions, and a squad that grows"),
            MenuEntry(
                "new battle", "New battle", router.new_battle, "Choose the map, the players and the rules"
            ),
            MenuEntry("workshop", "Workshop", router.workshop, "Build your own robots and squads"),
            MenuEntry("codex", "Codex", router.codex, "Every rule, with diagrams to play with"),
            MenuEntry("sandbox", "Sandbox", router.sandbox, "A free table: any position, real dice, rewind"),
            MenuEntry("load", "Load", lambda: push(LoadScreen())),
            MenuEntry("replays", "Replays", lambda: push(ReplaysScreen())),
            MenuEntry("settings", "Settings", lambda: push(SettingsScreen())),
            MenuEntry("quit", "Quit", self.app.quit),
        ]

    def on_open(self) -> None:
        self.on_resume()

    def on_resume(self) -> None:
        self.latest = latest_save()
        self.newcomer = self.latest is None and not lesson_progress.finished(current_player(self.app))

    def build(self) -> Widget:
        entries, roomy = self.entries(), self.app.surface.height >= self.theme.px(_ROOMY)
        suggested = "continue" if self.latest else "academy" if self.newcomer else "quick battle"
        large = [
            MenuButton(
                label, choose, detail=detail * roomy, look="primary" if id == suggested else "plain", id=id
            )
            for id, label, choose, detail in entries
            if id in _WAYS_TO_PLAY
        ]
        small = [
            Button(label, choose, hint=detail or None, id=id)
            for id, label, choose, detail in entries[len(large) :]
        ]
        menu = [*large, Spacer(height=4) if roomy else None, *grid(small[:3], 3, 8), *grid(small[3:], 4, 8)]
        column = [
            ImageBox(_logo, height=76 if roomy else 56),
            Label(
                "Transforming robots. Tabletop rules. Every die in plain sight.",
                colour=Theme.MUTED,
                wrap=True,
            ),
            Column([Scroll(menu, gap=8 if roomy else 5)], padding=(0, 24 if roomy else 6, 0, 0)),
        ]
        return Anchored(Column(column, width=400 if roomy else 350, gap=2), "left", (72 if roomy else 24, 16))

    @property
    def animating(self) -> bool:
        return self._embers > 0 or self._robot().image is not self._drawn

    def update(self, seconds: float) -> None:
        watched = self.app.since_input < _ATTENTION
        self.idle_rate = Screen.idle_rate if watched or self.app.toast_text else _RESTING_RATE
        if self.app.settings.reduced_motion:
            self._mode = self._embers = 0
            return
        self.seconds += seconds
        self._embers = max(0, min(self._embers + (seconds if watched else -seconds), 1))
        if self._mode % 1 or self._held >= (_HOLD if watched else _LONG_HOLD):
            self._mode, self._held = min(self._mode + seconds / _CHANGE, int(self._mode) + 1), 0
        else:
            self._held += seconds

    def draw_backdrop(self, surface: pygame.Surface) -> None:
        surface.blit(_set(surface.size))
        (x, y), frame, stage = _feet(surface.size), self._robot(), self._mode
        if self._embers:
            backdrop.draw_sparks(surface, self.seconds, self._embers)
        surface.blit(frame.image, (x - frame.anchor[0], y - frame.anchor[1]))
        self._drawn = frame.image
        for index, name in enumerate(_MODES):
            fill = Theme.MOVE if index == round(stage) % len(_MODES) else Theme.RAISED
            pill = self.theme.pill(name.upper(), fill)
            surface.blit(
                pill, pill.get_rect(center=(x + self.theme.px(64) * (index - 1), 0.96 * surface.height))
            )

    def _robot(self) -> Frame:
        progress = self._mode % len(_MODES) / len(_MODES)
        return self.app.sprites.showcase(progress, Theme.SIDES[1], _square(self.app.surface.size))

    def _continuing(self) -> list[MenuEntry]:
        if self.latest is None or (summary := self.latest.summary) is None:
            return []
        resume = partial(saving.load, self.app, self.latest.path)
        game = (
            f"Game {len(summary.series.winners) + 1} of {len(summary.series.maps)}: "
            if summary.series
            else ""
        )
        return [MenuEntry("continue", "Continue", resume, f"{game}{summary.title}, round {summary.round}")]

    def _academy(self) -> MenuEntry:
        first = next(iter(stock_lessons()), None) if self.newcomer else None
        detail = "New here? Play the first lesson: one minute" if first else "Learn the rules by playing them"
        return MenuEntry("academy", "Academy", partial(self.app.router.academy, first), detail)


@lru_cache(1)
def _logo(size: Size) -> pygame.Surface:
    font = pygame.Font(DISPLAY, 160)
    words = pygame.Surface(font.size("SPARKGRID"), pygame.SRCALPHA)
    tints = {"SPARK": ((255, 240, 190), (255, 140, 60)), "GRID": ((240, 250, 255), (60, 170, 255))}
    left = 0
    for text, (top, bottom) in tints.items():
        word = font.render(text, True, "white")
        word.blit(backdrop.gradient(word.size, {0.25: top, 0.8: bottom}), special_flags=pygame.BLEND_RGB_MULT)
        left = words.blit(word, (left, 0)).right
    words = words.subsurface(words.get_bounding_rect())
    return pygame.transform.smoothscale(words, words.get_rect().fit((0, 0), size).size)


def _feet(size: Size) -> Point:
    return round(backdrop.FOCUS * size[0]), round(_STAND * size[1])


def _square(size: Size) -> int:
    return round(min(0.44 * size[1], 0.27 * size[0]))


@lru_cache(1)
def _set(size: Size) -> pygame.Surface:
    """All that stands still behind the robot."""
    picture, pad = backdrop.skyline(size).copy(), _pad(_square(size))
    picture.blit(pad, pad.get_rect(center=_feet(size)))
    return picture


def _pad(square: int) -> pygame.Surface:
    """The lit ring that the robot stands in."""
    side = 3 * square
    pad = backdrop.glow((side, side), Theme.MOVE, 0.8)
    for share, width, alpha in ((0.23, 0.006, 255), (0.26, 0.002, 150)):
        ring = pygame.Surface(pad.size, pygame.SRCALPHA)
        pygame.draw.circle(
            ring, (*Theme.MOVE, alpha), ring.get_rect().center, share * side, round(width * side) + 1
        )
        pad.blit(ring)
    return pygame.transform.smoothscale(pad, (round(0.9 * side), round(0.42 * side)))
