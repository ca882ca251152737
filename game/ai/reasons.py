"""Why the computer gives a command, as a code and numbers. The words are not its business."""

from enum import StrEnum

from msgspec import Struct

from game.model.geometry import Square


class Why(StrEnum):
    ATTACK = "attack"  # target, chance, damage
    FINISH = "finish"  # target, damage, and the chance of taking it out
    STUN = "stun"  # target, chance
    GRAB = "grab"  # target, chance
    PIT = "pit"  # target, chance
    BREAK_OUT = "break-out"  # chance
    REGAIN_CONTROL = "regain-control"  # chance
    REPAIR = "repair"  # target, chance
    SHIELD = "shield"  # target
    RALLY = "rally"  # chance
    CHARGE = "charge"
    LIFT = "lift"  # target
    FREE_HANDS = "free-hands"
    BRACE = "brace"
    PICK_UP = "pick-up"
    TRANSFORM = "transform"
    ESCAPE = "escape"
    HOLD = "hold"
    CONTROL = "control"
    SALVAGE = "salvage"
    FETCH = "fetch"
    DELIVER = "deliver"
    INTERCEPT = "intercept"  # target
    OBJECTIVE = "objective"
    ACTION = "action"  # action: one whose button says enough about it
    SHELTER = "shelter"
    STUNT = "stunt"  # chance
    BOARD = "board"  # target
    MOUNT = "mount"  # target
    TAKE_WHEEL = "take-wheel"  # target
    THROW_OUT = "throw-out"  # target, chance
    GET_OUT = "get-out"
    SCAN = "scan"  # target
    DISGUISE = "disguise"
    HIDE = "hide"
    SEARCH = "search"
    JAM = "jam"
    HACK = "hack"  # target
    CLEAR = "clear"  # target
    BLAST = "blast"  # target, chance
    WATCH = "watch"
    TRAIL = "trail"
    REVIVE = "revive"  # target
    PATROL = "patrol"
    GUARD = "guard"
    SWEEP = "sweep"
    WAIT = "wait"
    ADVANCE = "advance"
    DONE = "done"


class Reason(Struct, frozen=True):
    """The point of the rest of the turn. The command may be just its first step, such as a walk."""

    code: Why
    target: int | None = None
    chance: float | None = None
    damage: float | None = None  # the mean, with a miss as 0
    square: Square | None = None  # where the unit means to end its turn
    action: str = ""  # its id
    spark: bool = False  # its chance counts on a Spark Point
