"""Every screen is laid out at each size with awkward names: nothing is clipped, off screen or overlapped."""

import pygame
import pytest

from game.learn.authoring.solution import Solution
from game.learn.lessons.script import stock_lessons
from game.model.unit import Category, Mode
from game.play.saves import write_slot
from game.ui.battle.curtain import Recap
from game.ui.battle.panels.log import LogScreen
from game.ui.common.bonus_goals import BonusGoalsScreen, prospects
from game.ui.kit import Button
from game.ui.kit.buttons import Trigger
from game.ui.open_files import open_file
from game.ui.screens.academy.recap import LessonRecap
from game.ui.screens.battle.screen import BattleScreen
from game.ui.screens.menus.title import TitleScreen
from game.ui.screens.sandbox.card_picker import CardPicker
from game.ui.screens.sandbox.rule_picker import RulePicker
from game.ui.screens.sandbox.solution_screen import SolutionScreen
from tests.learn.lessons.stock import lesson_at
from tests.play.matches import duel
from tests.table import field, stock_cards
from tests.ui.battle.seat import Seat
from tests.ui.everywhere import far_matches, have_played_before, kinds

NAME = "Żółć Ωμέγα Железнодорожник Ångström"
FOR_GOOD = ("delete", "quit", "concede", "finish now")  # buttons that going back a screen can't undo
# (window, interface scale)
FITS = [((1280, 720), 1), ((1920, 1080), 1), ((3840, 2160), 1), ((1280, 720), 0.75), ((1920, 1080), 2)]


def faults(seat):
    """The top screen's faults at each fit. Layout needs no drawing, so the window itself stays small."""
    app, found = seat.app, []
    for size, scale in [*FITS, (app.window.size, 1)]:
        app.surface = pygame.Surface(size, 0, 8)
        app.theme.fit(size, scale)
        seat.screen.stage.area = app.surface.get_rect()
        seat.screen.refresh()
        seat.screen.on_resize()
        found += [f"{type(seat.screen).__name__} at {size} × {scale}: {f}" for f in seat.layout_faults()]
    return found


def explore(seat, seen):
    """Check this screen, and press each of its buttons to find others."""
    app, screen = seat.app, seat.screen
    seen.add(type(screen))
    found, stack = faults(seat), list(app.screens)
    for name in [widget.name for widget in screen.stage.root.walk() if isinstance(widget, Trigger)]:
        trigger = screen.stage.find(name)
        if trigger is None or not trigger.focusable or "#" in name or name.startswith(FOR_GOOD):
            continue
        trigger.press(screen.stage.context)
        if type(seat.screen) not in seen:
            seat.screen.update(0)
            found += explore(seat, seen)
        app.screens, app.running = list(stack), True
        screen.refresh()
    return found


def test_every_screen_fits(tmp_path):
    write_slot(duel(), NAME)
    matches = far_matches(NAME)
    have_played_before(NAME)
    seen, found = set(), []
    with Seat(TitleScreen(), size=(960, 540)) as seat:
        for match in matches:
            seat.app.router.battle(match)
            seen.discard(type(seat.settle().screen))
            found += explore(seat, seen)
        table = seat.table
        for screen in (
            Recap(log := table.view.playback.log),
            LogScreen(log),
            CardPicker(stock_cards().values(), print),
            RulePicker(print),
            SolutionScreen(Solution(table.match.battle), table.view.scene.picture, lambda pen: None, print),
            LessonRecap(lesson_at(stock_lessons()[0]), NAME, [Button("All lessons", id="all lessons")]),
            BonusGoalsScreen([prospects(table.match.opening, table.match.opening.squad(1)[0], {}, ())] * 4),
        ):
            seat.app.push(screen)
            seen.add(type(screen))
            found += faults(seat)
        open_file(seat.app, tmp_path / f"{NAME}.tmx")
        found += explore(seat, seen)
        seat.app.reset(TitleScreen())
        seen.discard(TitleScreen)
        found += explore(seat, seen)
    assert not found, "\n".join(found)
    assert kinds() - seen == set()


CARDS = [
    "needle-pistol",
    "overcharge",
    "arc-bolt",
    "scrap-grenade",
    "siege-cannon",
    "bubble-field",
    "rail-rifle",
]
BUSY = {"name": NAME, "speed": 5, "cards": CARDS, "spark": 2, "braced": True, "rallied": True, "shield": 3}


@pytest.mark.parametrize(
    "mode",
    [{}, {"mode": Mode.SKATING, "rolling": True}, {"mode": Mode.VEHICLE, "category": Category.STREET}],
    ids=["walking", "skating", "driving"],
)
@pytest.mark.parametrize("book", ["d8", "2d6"])
def test_the_battle_fits_at_its_busiest(mode, book):
    board = field(16, 9, A=(3, 4), B=(1, 1), C=(1, 2), D=(1, 3), W=(9, 1), X=(5, 4), Y=(9, 3), Z=(9, 5))
    others = {letter: {"speed": 2, "name": NAME} for letter in "BCDWXYZ"}
    sides = {1: {"name": NAME}, 2: {"name": NAME}}
    with Seat.at(board, book=book, scale="chase", sides=sides, A=BUSY | mode, **others) as seat:
        assert isinstance(seat.screen, BattleScreen)
        seat.app.change_settings(tips=True)
        found = []
        for keys in (["c"], ["m"], ["m", "n", "return"], ["return"], ["i"]):
            seat.press(*keys)
            found += faults(seat.settle())
        assert not found, "\n".join(found)
