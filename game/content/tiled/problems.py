"""How the reader says what is wrong, and where."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.content.errors import BadFileError

_MOST_PROBLEMS = 50
_LONGEST_QUOTE = 60


class FlawError(Exception):
    """One thing is wrong. The message gives the cause and the cure; callers add the place."""


class KnownFlawError(FlawError):
    """A part can't be read because of a flaw that has been reported already."""


class LimitError(FlawError):
    """The map is past a limit, so reading stops at once."""


def quoted(text: str) -> str:
    """A user's words, made short and printable for a message."""
    return repr(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…")


@contextmanager
def within(place: str) -> Iterator[None]:
    """Put a place in front of any flaw found inside."""
    try:
        yield
    except FlawError as flaw:
        raise type(flaw)(f"{place}: {flaw}") from None


class Problems:
    """Gathers a map's flaws, so that its author can mend them all in one go."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self.found: list[str] = []

    @contextmanager
    def noted(self, place: str) -> Iterator[None]:
        """Note a flaw found inside, and carry on after the block if it is worth doing so."""
        try:
            yield
        except KnownFlawError:
            return
        except FlawError as flaw:
            self.found.append(f"{place}: {flaw}")
            if len(self.found) == _MOST_PROBLEMS:
                self.found.append(
                    f"reading stopped after {_MOST_PROBLEMS} problems. Mend these to see any more."
                )
            if isinstance(flaw, LimitError) or len(self.found) > _MOST_PROBLEMS:
                self.raise_any()

    def raise_any(self) -> None:
        if self.found:
            raise BadFileError(self._path, *self.found) from None
