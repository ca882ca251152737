"""Telling the player that a file can't be read or written."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from game.content.errors import BadFileError
from game.ui.kit import Host


@contextmanager
def reporting(app: Host, failure: str) -> Iterator[None]:
    """Tell the player of a bad file: in the window, or on standard error if that is closing."""
    try:
        yield
    except BadFileError as error:
        app.toast(message := f"{failure}. {error}")
        if not app.running:
            print(message, file=sys.stderr)
