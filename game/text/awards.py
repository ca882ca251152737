"""Why each Spark award was earned or missed."""

from game.model.sheet import Motive
from game.rules.characters.awards import Act, Award, Feat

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
    Act.TOOK_PART: "Took part.",
    Act.MET_GOAL: "The side met its objective.",
    Act.ENDURED: "Was hurt, and saw the battle out.",
    Act.REPAIRED: "Repaired {other} in round {round}.",
    Act.REPAIRED_IN_DANGER: "Repaired {other} with an enemy alongside, in round {round}.",
    Act.SHIELDED: "Shielded {other} in round {round}.",
    Act.RALLIED: "Rallied the squad in round {round}.",
    Act.AVENGED: "Hit {other}, who had hurt an ally, in round {round}.",
    Act.WON_UP_CLOSE: "Took out {other} up close in round {round}.",
    Act.WON_AT_RANGE: "Took out {other} from a distance in round {round}.",
    Act.TOPPLED: "Took out {other}, a larger foe, in round {round}.",
    Act.RAMMED: "Rammed {other} in round {round}.",
    Act.STUNTED: "Pulled off a stunt in round {round}.",
    Act.ATTACKED_AT_SPEED: "Attacked {other} at speed in round {round}.",
    Act.AMBUSHED: "Attacked {other} from hiding or disguise in round {round}.",
    Act.HID: "Hid in round {round}.",
    Act.HACKED: "Hacked {other} in round {round}.",
    Act.JAMMED: "Jammed the airwaves in round {round}.",
    Act.SCANNED: "Scanned {other} in round {round}.",
    Act.STUNNED: "Stunned {other} in round {round}.",
    Act.PUSHED: "Pushed {other} in round {round}.",
    Act.PITTED: "Pushed {other} into a pit in round {round}.",
    Act.FINISHED_OFF: "Gave {other} the coup de grace in round {round}.",
    Act.WRECKED_CIVILIAN: "Wrecked {other}, a civilian, in round {round}.",
}


def why_earned(award: Award, feat: Feat, motive: Motive | None) -> str:
    act = _DONE[feat.act].format(other=feat.other, round=feat.round)
    return f"A true {motive}. {act}" if award is Award.ROLEPLAYING else act


def why_missed(award: Award, motive: Motive | None) -> str:
    if award is Award.ROLEPLAYING and motive is not None:
        return f"A {motive} has to {MOTIVE_ASKS[motive]}."
    return _MISSED[award]
