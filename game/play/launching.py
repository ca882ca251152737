"""Looking over the player's folder as the game starts."""

import time
from contextlib import suppress
from pathlib import Path

from game.content.library import Library
from game.content.paths import home
from game.play.player_record import record_store
from game.play.players import all_players, profile_store
from game.play.setup_choices import choices_store

_DRAFT = f".{'[0-9a-f]' * 12}.draft"  # as `write_file` names one
_DEEPEST = 4
_MOST_NAMED = 3
_STALE_SECONDS = 600  # a younger one may be another window's, still being written


def clear_drafts() -> None:
    """Delete the half-written files that a kill left behind."""
    with suppress(OSError):
        for draft in [path for depth in range(_DEEPEST) for path in home().glob("*/" * depth + _DRAFT)]:
            with suppress(OSError):
                if time.time() - draft.lstat().st_mtime > _STALE_SECONDS:
                    draft.unlink()


def skipped_files_notice() -> str | None:
    """One notice, however many files there are. What they hold would otherwise just seem to be gone."""
    stores = [store(player) for player in all_players() for store in (profile_store, record_store)]
    records = filter(None, (store.problem() for store in (*stores, choices_store())))
    if not (skipped := [*Library().skipped, *records]):
        return None
    first, *others = skipped
    names = [_in_home(error.path) for error in others]
    if len(names) > _MOST_NAMED:
        names[_MOST_NAMED - 1 :] = [f"and {len(names) - _MOST_NAMED + 1} more"]
    rest = f" Also skipped: {', '.join(names)}." if names else ""
    return f"{_in_home(first.path)} is skipped: {first.problems[0]}{rest}"


def _in_home(path: Path) -> str:
    return path.relative_to(home()).as_posix()
