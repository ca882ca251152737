"""Where a unit is bound, and how much each turn on the way counts."""

from typing import NamedTuple

from game.ai.journeys import Arrival
from game.ai.reasons import Why
from game.model.geometry import Square

# What a turn saved on the way is worth.
RACING = 0.6
PURPOSEFUL = 0.25
IDLE = 0.04


class Goal(NamedTuple):
    why: Why
    squares: tuple[Square, ...]
    urgency: float
    target: int | None = None
    meeting: Square | None = None  # where the target will be when a boarder next has a turn
    arrival: Arrival | None = None  # with one, the way there is planned turn by turn
    slack: int = 0  # turns that can be lost for nothing
