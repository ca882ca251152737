"""Keeping the battle on screen safe: saving, loading and recording it, and telling the player."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Protocol, runtime_checkable

import pygame

from game.content.errors import BadFileError
from game.play import saves
from game.play.match import Match
from game.play.replays import keep_replay
from game.ui.board.map_picture import MapPicture
from game.ui.board.repainting import over_map
from game.ui.campaign import settling
from game.ui.printing import encoded

if TYPE_CHECKING:
    from game.ui.app import App

THUMBNAIL_SIZE = (384, 216)


@runtime_checkable
class Playing(Protocol):
    """A screen on which a match is being played."""

    app: "App"
    match: Match

    def thumbnail(self) -> pygame.Surface: ...


def picture_of(match: Match) -> MapPicture:
    """The map's own picture, repainted where its ground differs, or plain tiles if the map has gone."""
    return over_map(match.map_path, match.opening) or MapPicture.plain(match.opening.board.rows)


def play(app: "App", match: Match) -> None:
    """Make this match's battle the only screen."""
    from game.ui.battle.screen import BattleScreen

    app.reset(BattleScreen(match))
    with reporting(app, "This mission can't be counted"):
        if settling.is_uncounted(match):
            app.toast(settling.UNCOUNTED)


def load(app: "App", path: Path) -> bool:
    with reporting(app, "Not loaded"):
        play(app, saves.read_save(path))
        return True
    return False


def save_as(screen: Playing, name: str) -> bool:
    with reporting(screen.app, "Not saved"):
        saves.write_slot(screen.match, name, _thumbnail(screen))
        screen.app.toast(f"Saved as “{name.strip()}”")
        return True
    return False


def autosave(screen: Playing) -> bool:
    """Whether the battle is safe. One that is over has its replay instead."""
    with reporting(screen.app, "Not autosaved"):
        if screen.match.battle.result is None:
            saves.write_autosave(screen.match, _thumbnail(screen))
        return True
    return False


def quick_save(screen: Playing) -> None:
    with reporting(screen.app, "Not saved"):
        saves.write_quick_save(screen.match, _thumbnail(screen))
        screen.app.toast("Quick saved")


def quick_load(screen: Playing) -> None:
    if not any(saves.saves_folder().glob(saves.quick_path().name)):
        screen.app.toast("There is no quick save yet")
    elif autosave(screen):  # or a slip of the finger would lose this turn
        screen.app.toast("Quick save loaded")  # unless loading has more pressing news
        load(screen.app, saves.quick_path())


def finish(screen: Playing) -> None:
    """Record a battle that is over. Its autosaves go only once it is counted and its replay is safe."""
    counted = False
    with reporting(screen.app, "The battle was not counted"):
        settling.settle(screen.match)
        counted = True
    with reporting(screen.app, "The replay was not kept"):
        keep_replay(screen.match, _thumbnail(screen))
        if counted:
            saves.retire_autosaves(screen.match)


@contextmanager
def reporting(app: "App", failure: str) -> Iterator[None]:
    """Tell the player of a bad file: in the window, or on standard error if that is closing."""
    try:
        yield
    except BadFileError as error:
        app.toast(message := f"{failure}. {error}")
        if not app.running:
            print(message, file=sys.stderr)


def _thumbnail(screen: Playing) -> bytes:
    return jpeg(screen.thumbnail())


def jpeg(picture: pygame.Surface) -> bytes:
    """A thumbnail as it is stored."""
    size = picture.get_rect().fit((0, 0), THUMBNAIL_SIZE).size
    return encoded(pygame.transform.smoothscale(picture, size), ".jpg")
