"""Why each Spark award was earned or missed."""

from game.model.sheet import Motive
from game.rules.characters.awards import Award, Deed, Feat

AWARD_NAMES = {
    Award.PLAYING: "Playing",
    Award.ROLEPLAYING: "Good roleplaying",
    Award.THINKING: "Good thinking",
    Award.HEROISM: "Dramatic heroism",
    Award.VILLAINY: "Dramatic villainy",
    Award.GOAL: "A major goal",
    Award.WISDOM: "Gaining wisdom",
}
MOTIVE_ASKS = {
    Motive.PROTECTOR: "repair, shield or rally an ally, or hit whoever hurt one",
    Motive.DUELLIST: "take out an enemy up close",
    Motive.DAREDEVIL: "ram, pull a stunt, or attack while rolling or driving",
    Motive.HUNTER: "take out an enemy from a distance",
    Motive.TRICKSTER: "hide, hack, jam, scan, stun or push",
    Motive.SURVIVOR: "be hurt, and not be taken out",
}
_MISSED = {
    Award.PLAYING: "Took no part.",
    Award.ROLEPLAYING: "There is no motive on this sheet to keep to. Choose one in the workshop.",
    Award.THINKING: "Made no successful hack, no attack from hiding or disguise, and no push into a pit.",
    Award.HEROISM: "Took out no larger foe, and repaired no ally while next to an enemy.",
    Award.VILLAINY: "Gave no coup de grace, and wrecked no civilian.",
    Award.GOAL: "The side didn't meet its objective.",
    Award.WISDOM: "The question wasn't answered correctly.",
}
_DONE = {
    Deed.TOOK_PART: "Took part.",
    Deed.MET_GOAL: "The side met its objective.",
    Deed.ENDURED: "Was hurt, and saw the battle out.",
    Deed.REPAIRED: "Repaired {other} in round {round}.",
    Deed.REPAIRED_IN_DANGER: "Repaired {other} with an enemy alongside, in round {round}.",
    Deed.SHIELDED: "Shielded {other} in round {round}.",
    Deed.RALLIED: "Rallied the squad in round {round}.",
    Deed.AVENGED: "Hit {other}, who had hurt an ally, in round {round}.",
    Deed.WON_UP_CLOSE: "Took out {other} up close in round {round}.",
    Deed.WON_AT_RANGE: "Took out {other} from a distance in round {round}.",
    Deed.TOPPLED: "Took out {other}, a larger foe, in round {round}.",
    Deed.RAMMED: "Rammed {other} in round {round}.",
    Deed.STUNTED: "Pulled off a stunt in round {round}.",
    Deed.ATTACKED_AT_SPEED: "Attacked {other} at speed in round {round}.",
    Deed.AMBUSHED: "Attacked {other} from hiding or disguise in round {round}.",
    Deed.HID: "Hid in round {round}.",
    Deed.HACKED: "Hacked {other} in round {round}.",
    Deed.JAMMED: "Jammed the airwaves in round {round}.",
    Deed.SCANNED: "Scanned {other} in round {round}.",
    Deed.STUNNED: "Stunned {other} in round {round}.",
    Deed.PUSHED: "Pushed {other} in round {round}.",
    Deed.PITTED: "Pushed {other} into a pit in round {round}.",
    Deed.FINISHED_OFF: "Gave {other} the coup de grace in round {round}.",
    Deed.WRECKED_CIVILIAN: "Wrecked {other}, a civilian, in round {round}.",
}


def why_earned(award: Award, feat: Feat, motive: Motive | None) -> str:
    deed = _DONE[feat.deed].format(other=feat.other, round=feat.round)
    return f"A true {motive}. {deed}" if award is Award.ROLEPLAYING else deed


def why_missed(award: Award, motive: Motive | None) -> str:
    if award is Award.ROLEPLAYING and motive is not None:
        return f"A {motive} has to {MOTIVE_ASKS[motive]}."
    return _MISSED[award]
