"""The tuned numbers that the codex quotes, taken from the code that uses them."""

from game.content.placing import SKIRMISH_SPARK
from game.rules.actions.scan import SCAN_RANGE
from game.rules.crews import DOUBLE_MOVE_PENALTY
from game.rules.electronics import JAM_RADIUS, JAM_ROUNDS
from game.rules.rulebooks.base import AVERAGE_TASK
from game.rules.rulebooks.two_d6 import METRES_A_SQUARE, TwoD6Rulebook
from game.rules.stealth import AMBUSH_BONUS, NOTICE_RANGE
from game.rules.travel import TRAP_DAMAGE

FIGURES = {
    "task": AVERAGE_TASK,
    "trade": TwoD6Rulebook.trade,
    "metres_a_square": METRES_A_SQUARE,
    "skirmish_spark": SKIRMISH_SPARK,
    "double_move_penalty": DOUBLE_MOVE_PENALTY,
    "scan_range": SCAN_RANGE,
    "notice_range": NOTICE_RANGE,
    "ambush_bonus": AMBUSH_BONUS,
    "trap_damage": TRAP_DAMAGE.dice,
    "jam_radius": JAM_RADIUS,
    "jam_rounds": JAM_ROUNDS,
}
