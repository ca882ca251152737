"""Asking the people at the table for a die."""

from game.model.battle import Battle
from game.model.events import Purpose
from game.rules.dice import Call

ROLL_NAMES = {
    Purpose.ATTACK: "attack",
    Purpose.DODGE: "dodge",
    Purpose.JUMP_OUT: "landing",
    Purpose.REGAIN_CONTROL: "fight for control",
    Purpose.RESIST_STUN: "roll against the stun",
    Purpose.SURVIVE: "roll to survive",
    Purpose.HOLD: "grip",
    Purpose.BREAK_OUT: "roll to break out",
    Purpose.STEALTH: "Stealth",
    Purpose.BREAK_JAM: "roll against the jamming",
    "opposing": "opposing roll",
    "spark": "Spark Point",
    "brace": "bracing",
    "jam": "jamming",
    "mending": "HP repaired",
}


def die_name(battle: Battle, call: Call, rolled: int) -> str:
    """Such as "Flint's attack: d8". `rolled` is how many of the call's dice are known already."""
    which = f" ({rolled + 1} of {call.dice.count})" if call.dice.count > 1 else ""
    roll = ROLL_NAMES.get(call.reason, call.reason)
    return f"{battle.units[call.unit].name}'s {roll}: d{call.dice.sides}{which}"
