"""Real dice and the turn clock, which may be set before a battle or during it."""

from collections.abc import Callable

from game.ui.common.page import option
from game.ui.kit import Choice, Widget

_DICE = {False: "The game's", True: "Real dice"}
_DICE_MEANINGS = {
    False: "The game rolls every die.",
    True: "You roll for your units, and type each face. The game rolls for the computer and for secrets.",
}
_CLOCKS = {0: "Off", 30: "30 s", 60: "1 min", 120: "2 min"}


def dice_option(real: bool, on_change: Callable[[bool], object]) -> Widget:
    return option("Dice", Choice(_DICE, real, on_change, id="dice"), _DICE_MEANINGS[real])


def clock_option(seconds: int, on_change: Callable[[int], object]) -> Widget:
    meaning = (
        "When the time for a unit's turn is up, the turn ends." if seconds else "Take as long as you like."
    )
    return option("Turn clock", Choice(_CLOCKS, seconds, on_change, id="clock"), meaning)
