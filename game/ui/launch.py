"""Opens the window. If the game fails, the battle is rescued and the player is told where it is."""

import sys
from collections.abc import Callable
from pathlib import Path

from game.content.errors import BadFileError
from game.play.garbage import fewer_collections
from game.play.match import Match
from game.play.rescue import rescue
from game.ui.app import App
from game.ui.common.saving import Playing
from game.ui.desktop import has_display
from game.ui.kit import Button, Dialog, Screen
from game.ui.screens.academy.screen import AcademyScreen
from game.ui.screens.battle.replay import ReplayScreen
from game.ui.screens.battle.screen import BattleScreen
from game.ui.screens.menus.title import TitleScreen

CRASHED = 1


def open_title() -> None:
    _run(TitleScreen)


def open_battle(match: Match) -> None:
    _run(lambda: BattleScreen(match))


def open_lesson(path: Path) -> None:
    _run(TitleScreen, lambda: AcademyScreen(path))


def open_replay(match: Match) -> None:
    _run(lambda: ReplayScreen(match))


def open_error(error: BadFileError) -> None:
    _run(lambda: _notice("This file can't be used", str(error)))


def _run(*screens: Callable[[], Screen]) -> None:
    app = App()
    try:
        for screen in screens:
            app.push(screen())
        with fewer_collections():
            app.run()
    except KeyboardInterrupt:
        app.quit()  # which autosaves, as closing the window does
        raise
    except Exception as error:
        match = next((screen.match for screen in app.screens if isinstance(screen, Playing)), None)
        _report_crash(app, rescue(error, match))
        raise SystemExit(CRASHED) from error
    finally:
        app.window.destroy()


def _report_crash(app: App, message: str) -> None:
    print(f"Sparkgrid had to stop. {message}", file=sys.stderr, flush=True)
    if has_display():
        # The broken screens are dropped without another word to them.
        app.screens, app.running = [], True
        app.surface.set_clip(None)
        app.push(_notice("Sparkgrid had to stop", message))
        app.run()


def _notice(title: str, text: str) -> Screen:
    return Dialog(title, text, [Button("Close", look="primary", action="confirm", id="close")])
