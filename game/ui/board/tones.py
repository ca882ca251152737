"""The colour of each kind of news."""

from game.text.notes import Tone
from game.ui.kit import Colour, Theme

TONES: dict[Tone, Colour] = {
    Tone.PLAIN: Theme.TEXT,
    Tone.QUIET: Theme.MUTED,
    Tone.TURN: Theme.MOVE,
    Tone.GOOD: Theme.SUCCESS,
    Tone.COSTLY: Theme.EXTRA,
    Tone.HARM: Theme.THREAT,
}


def health_colour(hp: int, whole: int, wounds: int) -> Colour:
    """A wounded unit never looks well, however its HP has refilled."""
    worn = (2 * hp <= whole) + (4 * hp <= whole)
    return (Theme.SUCCESS, Theme.EXTRA, Theme.THREAT)[min(2, max(worn, wounds))]
