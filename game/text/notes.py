"""What the game tells a player, tied to the rule behind it."""

from enum import StrEnum

from msgspec import Struct

from game.model.checks import Check


class Tone(StrEnum):
    PLAIN = "plain"
    QUIET = "quiet"
    TURN = "turn"
    GOOD = "good"
    COSTLY = "costly"
    HARM = "harm"


class Note(Struct, frozen=True):
    """`rule` is the id of a codex entry, and `detail` spells out this case's numbers."""

    text: str
    rule: str
    tone: Tone = Tone.PLAIN
    detail: str = ""
    check: Check | None = None  # the roll that it is about, for the codex's diagram to start from
    sides: tuple[int, ...] = ()  # whom a line of the log is about
