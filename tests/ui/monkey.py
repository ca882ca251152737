"""Random clicks, keys and resizes through every screen. A long run: `python -m tests.ui.monkey 200000`."""

import argparse
import gc
import os
import tempfile
from collections import Counter
from functools import cache
from pathlib import Path
from random import Random

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")

import pygame

from game.content.scenario import find_map, load_scenario
from game.learn.authoring.solution import Solution
from game.learn.lessons.script import stock_lessons
from game.play.match import Match
from game.text.notes import Note
from game.ui.battle.curtain import Recap
from game.ui.battle.order_input import OrderInput
from game.ui.board.repainting import picture_of
from game.ui.kit import Button
from game.ui.kit.keys import BINDINGS
from game.ui.kit.widget import Control
from game.ui.screens.academy.recap import LessonRecap
from game.ui.screens.codex.screen import CodexScreen
from game.ui.screens.menus.controls import ControlsScreen
from game.ui.screens.menus.title import TitleScreen
from game.ui.screens.sandbox.card_picker import CardPicker
from game.ui.screens.sandbox.solution_screen import SolutionScreen
from tests.learn.lessons.stock import lesson_at
from tests.play.matches import duel
from tests.table import stock_cards
from tests.ui.driver import Driver
from tests.ui.everywhere import PEOPLE, far_matches, have_played_before, kinds

SIZES = ((960, 540), (1000, 700), (1280, 720), (1100, 560))
KEYS = [key for binding in BINDINGS if binding.action != "full_screen" for key in binding.keys]
WORDS = ("Zoë", "Ωμέγα", "Шлак", "../x", "<b>{0}", "7", " ", "x" * 70)
CHASES = ("mesa-run", "rush-hour", "devils-elbow", "hot-cargo")
_STAY = 700  # events, after which it goes back to the title so that no screen keeps it


class Monkey(Driver):
    def __init__(self, seed):
        have_played_before("Zoë")
        self.events = 0
        self.visited = Counter()
        super().__init__(TitleScreen(), SIZES[0])
        self.chance = Random(seed)
        self._doors = []

    def post(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, fields))
        self.app.running = True  # it may have pressed Quit
        self.app.step(0.25)
        self.events += 1
        self.visited[type(self.screen).__name__] += 1

    def run(self, events, stay=_STAY):
        moves = (
            self._press_control,
            self._click,
            self._key,
            self._play,
            self._wander,
            self._type,
            self._resize,
            self._back,
        )
        while self.events < events:
            self._enter()
            leave_at = min(events, self.events + stay)
            while self.events < leave_at:
                self.chance.choices(moves, (30, 12, 30, 25, 8, 2, 1, 12))[0]()

    def _enter(self):
        """Take each of the title screen's entries in turn, and then what random play would seldom reach."""
        self.app.reset(title := TitleScreen())
        entries = {entry.id: entry.choose for entry in title.entries() if entry.id != "quit"}
        entries["a bad file"] = lambda: self.post(pygame.DROPFILE, file=__file__)
        entries["cards"] = lambda: self.app.push(CardPicker(stock_cards().values(), lambda _: None))
        entries["solution"] = self._play_a_solution
        entries["missed"] = lambda: self.app.push(Recap([Note(word, "turn") for word in WORDS]))
        entries["recap"] = lambda: self.app.push(
            LessonRecap(lesson_at(self.chance.choice(stock_lessons())), "", [Button("Next", id="next")])
        )
        if not self._doors:
            chase = load_scenario(find_map(self.chance.choice(CHASES)))
            self._doors = [*far_matches(f"Zoë {self.events}"), Match.begin(chase.battle, PEOPLE), *entries]
        door = self._doors.pop()
        if isinstance(door, Match):
            self.app.router.battle(door)
        elif door in entries:
            entries[door]()

    def _play_a_solution(self):
        match = duel()
        self.app.push(
            SolutionScreen(Solution(match.battle), picture_of(match), lambda _: None, lambda _: None)
        )

    def _back(self):
        """Or the codex, which every screen links to, would get most of the events."""
        if isinstance(self.screen, CodexScreen | ControlsScreen):
            self.press("escape")

    def _anywhere(self):
        return tuple(self.chance.randrange(side) for side in self.app.surface.size)

    def _press_control(self):
        controls = [widget for widget in self.screen.stage.root.walk() if isinstance(widget, Control)]
        if controls := [control for control in controls if control.focusable and control.rect]:
            rect = self.chance.choice(controls).rect
            self.click_at((self.chance.randrange(rect.left, rect.right), rect.centery))

    def _click(self):
        self.click_at(self._anywhere(), self.chance.choice((1, 1, 1, 2, 3)))

    def _key(self):
        key = self.chance.choice(KEYS)
        code = self.chance.choice((key.code, key.code, key.code, pygame.K_TAB, pygame.K_RETURN))
        fields = {"key": code, "mod": pygame.KMOD_LCTRL * key.ctrl | pygame.KMOD_LSHIFT * key.shift}
        self.post(pygame.KEYDOWN, **fields)
        self.post(pygame.KEYUP, **fields)

    def _play(self):
        """Aim at something that matters, or battles would never get anywhere."""
        screen = self.screen
        if any(isinstance(part, OrderInput) for part in screen.parts) and screen.orders.builder:
            squares = [
                *screen.view.battle.occupants,
                *screen.orders.builder.moves.fan.ends,
                screen.orders.builder.locked_at,
            ]
            point = screen.view.camera.rect(self.chance.choice(sorted(squares))).center
            self.click_at(point)
            if screen.orders.builder and screen.orders.builder.locked and self.chance.random() < 0.7:
                self.click_at(point)
        else:
            self._press_control()

    def _wander(self):
        self.drag(self._anywhere(), self._anywhere())
        self.wheel(self.chance.choice((-1, 1)))

    def _type(self):
        self.post(pygame.TEXTINPUT, text=self.chance.choice(WORDS))

    def _resize(self):
        self.app.window.size = self.chance.choice(SIZES)
        self.post(pygame.WINDOWSIZECHANGED)


def empty_caches():
    """They are all bounded, but slow to fill, which would hide a leak behind them."""
    for thing in gc.get_objects():
        if isinstance(thing, type(cache(len))):
            thing.cache_clear()


def resident_megabytes():
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("events", type=int)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--empty-caches", action="store_true", help="before each count of objects")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ["SPARKGRID_HOME"] = home
        with Monkey(args.seed) as monkey:
            for tenth in range(1, 11):
                monkey.run(args.events * tenth // 10)
                monkey.app.reset(TitleScreen())
                if args.empty_caches:
                    empty_caches()
                gc.collect()
                objects, memory = len(gc.get_objects()), resident_megabytes()
                print(f"{monkey.events} events: {memory:.0f} MB resident, {objects} objects", flush=True)
            print(dict(monkey.visited.most_common()))
            print("Not reached:", sorted({kind.__name__ for kind in kinds()} - monkey.visited.keys()))
