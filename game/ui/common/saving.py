"""Saving, loading and recording the battle on screen, and telling the player."""

from contextlib import suppress
from pathlib import Path
from typing import Protocol, runtime_checkable
from weakref import WeakKeyDictionary

import pygame

from game.content.errors import BadFileError
from game.play import saves
from game.play.match import Match
from game.play.player_record import add_to_records
from game.play.replays import PendingReplay
from game.play.series import next_game
from game.ui.common import results
from game.ui.common.errors import reporting
from game.ui.common.printing import encoded
from game.ui.kit import Host

THUMBNAIL_SIZE = (384, 216)

# The replays that are still to be written, and whether each one's battle has been counted.
_pending = WeakKeyDictionary[Host, dict[PendingReplay, bool]]()


@runtime_checkable
class Playing(Protocol):
    """A screen on which a match is being played."""

    app: Host
    match: Match
    autosaves: bool

    def thumbnail(self) -> pygame.Surface: ...


def load(app: Host, path: Path) -> bool:
    with reporting(app, "Not loaded"):
        app.router.battle(saves.read_save(path))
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
    retry_replays(screen.app)
    with reporting(screen.app, "Not autosaved"):
        if screen.autosaves and screen.match.battle.result is None:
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
    retry_replays(screen.app)
    replay, counted = PendingReplay(screen.match, _thumbnail(screen)), False
    with suppress(BadFileError):
        replay.write()  # first, since counting a mission drops its autosaves
    with reporting(screen.app, "The battle was not counted"):
        results.count_result(screen.match)
        add_to_records(screen.match)
        counted = True
    _pending.setdefault(screen.app, {})[replay] = counted
    with reporting(screen.app, "The replay was not kept, and will be tried again"):
        _settle(screen.app, replay)
    with reporting(screen.app, "The series can't go on"):
        if (following := next_game(screen.match)) is not None:
            saves.write_autosave(following)  # so that Continue finds it


def retry_replays(app: Host) -> None:
    """The player has been told of each once already."""
    for replay in list(_pending.get(app, ())):
        with suppress(BadFileError):
            _settle(app, replay)


def _settle(app: Host, replay: PendingReplay) -> None:
    replay.write()
    if _pending[app].pop(replay):
        saves.retire_autosaves(replay.match)


def _thumbnail(screen: Playing) -> bytes:
    return jpeg(screen.thumbnail())


def jpeg(picture: pygame.Surface) -> bytes:
    """A thumbnail as it is stored."""
    size = picture.get_rect().fit((0, 0), THUMBNAIL_SIZE).size
    return encoded(pygame.transform.smoothscale(picture, size), ".jpg")
