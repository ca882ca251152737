"""Text in the order in which it is drawn, for scripts that run from right to left."""

from arabic_reshaper import reshape
from bidi import get_display


def as_drawn(line: str) -> str:
    """From left to right, with Arabic letters joined. The game's own sentences are English.

    >>> as_drawn("אבג fires")
    'גבא fires'
    """
    return line if line.isascii() else str(get_display(reshape(line), base_dir="L"))
