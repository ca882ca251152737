"""Looking over the player's folder as the game starts."""

import time
from contextlib import suppress

from game.content.library import Library
from game.content.paths import home

_DRAFT = f".{'[0-9a-f]' * 12}.draft"  # as `write_file` names one
_DEEPEST = 4
_STALE_SECONDS = 600  # a younger one may be another window's, still being written


def clear_drafts() -> None:
    """Delete the half-written files that a kill left behind."""
    with suppress(OSError):
        for draft in [path for depth in range(_DEEPEST) for path in home().glob("*/" * depth + _DRAFT)]:
            with suppress(OSError):
                if time.time() - draft.lstat().st_mtime > _STALE_SECONDS:
                    draft.unlink()


def skipped_files_notice() -> str | None:
    """One notice, however many files there are."""
    if not (skipped := Library().skipped):
        return None
    first, more = skipped[0], len(skipped) - 1
    rest = f" The workshop lists it, and {more} more." if more else ""
    return f"{first.path.parent.name}/{first.path.name} is skipped: {first.problems[0]}{rest}"
