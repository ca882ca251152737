"""The slips that drills can recognise."""

from enum import StrEnum
from typing import Self


class Mistake(StrEnum):
    """Each value is stored in players' progress. Its `words` follow "You" or a pupil's name."""

    DIAGONALS_ONE = "diagonals-one", "counted every diagonal as 1"
    DIAGONALS_TWO = "diagonals-two", "counted every diagonal as 2"
    DIAGONALS_SWAPPED = "diagonals-swapped", "counted diagonals 2, 1 instead of 1, 2"
    COUNT_RESTARTED = "count-restarted", "began the 1-2 count again after a straight step"
    ROUGH_AS_OPEN = "rough-as-open", "paid for rough ground as if it were open"
    CUT_CORNER = "cut-corner", "let a diagonal step cut the corner of a wall or a pit"
    THROUGH_OBSTACLE = "through-obstacle", "went straight through a wall or a pit"
    NO_DIAGONAL_REACH = "no-diagonal-reach", "left out the diagonal neighbours"
    LONG_ARM = "long-arm", "let melee reach two squares"
    THROUGH_WALL = "through-wall", "overlooked a wall that blocks sight"
    CORNER_BLOCKS = "corner-blocks", "let a single wall's corner block the way"
    UNITS_BLOCK = "units-block", "let a unit block sight"
    GROUND_BLOCKS = "ground-blocks", "let a pit or cover block sight"
    ROUNDED_DOWN = "rounded-down", "rounded down instead of up"
    NOT_HALVED = "not-halved", "didn't halve Technique"
    RANGE_DIVIDED = "range-divided", "divided a range by 3 at chase scale"
    NOT_DIVIDED = "not-divided", "didn't divide by 3 at chase scale"
    DIVIDED_FIRST = "divided-first", "divided by 3 before multiplying"
    EQUAL_HITS = "equal-hits", "let a roll equal to the stat succeed"
    NO_NATURALS = "no-naturals", "forgot that a 1 always hits and an 8 always misses"
    NO_MODIFIERS = "no-modifiers", "left out a bonus or a penalty"
    MODIFIERS_REVERSED = "modifiers-reversed", "applied a bonus or a penalty the wrong way round"
    TIE_TO_ATTACKER = "tie-to-attacker", "gave a tie to the attacker"
    NO_SIZE = "no-size", "left out the gap in Size"
    NO_WOUND_PENALTY = "no-wound-penalty", "left out the penalty for a wound"
    WEAKER_STAT = "weaker-stat", "didn't let the defender use its better stat"
    STOPPED_SHORT = "stopped-short", "let it stop short of the distance that it must cover"
    ONE_STRIDE = "one-stride", "gave a skater one stride instead of two"
    NO_TURN = "no-turn", "forgot that it may make one turn"
    TOO_SHARP = "too-sharp", "allowed a sharper turn than the limit"
    TOO_GENTLE = "too-gentle", "held it to 45° where it may turn 90°"
    OLD_CATEGORY = "old-category", "used the speed from before the throttle"
    TWO_CATEGORIES = "two-categories", "shifted two categories in one turn"
    NOT_MULTIPLIED = "not-multiplied", "didn't multiply Speed by the category"
    LEFTOVER_LOST = "leftover-lost", "didn't carry the leftover damage into the next tier"
    ZERO_STANDS = "zero-stands", "didn't drop a tier at exactly 0 HP"
    NO_REFILL = "no-refill", "forgot that HP refills each round"
    WOUNDS_HEALED = "wounds-healed", "let a new round heal a wound"
    ONE_TIER = "one-tier", "took a unit out as soon as its HP ran out"
    NO_CRITICAL = "no-critical", "didn't double a critical hit"
    DOUBLED_DIE = "doubled-die", "doubled only the die, not the whole total"
    NO_ARMOUR = "no-armour", "left out the armour"
    WOUND_ON_DAMAGE = "wound-on-damage", "took the wound's penalty off the damage"
    GRABBED_GIANT = "grabbed-giant", "grabbed something two Sizes larger"
    SPARED_LARGER = "spared-larger", "thought that one Size larger is too large to grab"
    GRABBED_MACHINE = "grabbed-machine", "grabbed a prop or a moving vehicle"
    INTO_OBSTACLE = "into-obstacle", "stopped on the obstacle, not on the square before it"
    FENCE_STOPS = "fence-stops", "let a fence stop a vehicle"
    ONE_DIE_EACH = "one-die-each", "rolled 1d8 a category instead of 2d8"
    NO_ENDURANCE = "no-endurance", "didn't take Endurance off the crash"
    DODGE_MISREAD = "dodge-misread", "got the dodge the wrong way round"
    NO_HOUSE_RULE = "no-house-rule", "forgot a house rule that is on"

    words: str

    def __new__(cls, name: str, words: str = "") -> Self:
        mistake = str.__new__(cls, name)
        mistake._value_, mistake.words = name, words
        return mistake
