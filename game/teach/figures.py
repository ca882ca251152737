"""The tuned numbers that the codex quotes, taken from the code that uses them."""

from game.content.placing import SKIRMISH_SPARK
from game.rules.rulebooks.base import AVERAGE_TASK
from game.rules.rulebooks.two_d6 import METRES_A_SQUARE, TwoD6Rulebook

FIGURES = {
    "task": AVERAGE_TASK,
    "trade": TwoD6Rulebook.trade,
    "metres_a_square": METRES_A_SQUARE,
    "skirmish_spark": SKIRMISH_SPARK,
    "scan_range": 3,
    "detection_range": 6,
    "ambush_bonus": 2,
    "jam_radius": 4,
    "jam_rounds": 2,
}
