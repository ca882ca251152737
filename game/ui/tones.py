"""The colour of each kind of news."""

from game.teach.notes import Tone
from game.ui.kit import Colour, Theme

TONES: dict[Tone, Colour] = {
    Tone.PLAIN: Theme.TEXT,
    Tone.QUIET: Theme.MUTED,
    Tone.TURN: Theme.MOVE,
    Tone.GOOD: Theme.SUCCESS,
    Tone.COSTLY: Theme.EXTRA,
    Tone.HARM: Theme.THREAT,
}


def health_colour(hp: int, whole: int) -> Colour:
    return Theme.SUCCESS if 2 * hp > whole else Theme.EXTRA if 4 * hp > whole else Theme.THREAT
