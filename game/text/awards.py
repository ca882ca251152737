"""How each Spark award can be earned, and why it was earned or missed."""

from game.model.sheet import Motive
from game.rules.characters.awards import Act, Award, Feat
from game.rules.characters.bonus_goals import BonusGoal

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
    Award.THINKING: "No hack, no attack from hiding or disguise, and no enemy blown up or pushed into a pit.",
    Award.HEROISM: "No larger or second foe taken out, no second drop or core, and no ally rescued.",
    Award.VILLAINY: "Gave no coup de grace, and wrecked no civilian.",
    Award.GOAL: "The side didn't meet its objective.",
    Award.WISDOM: "The answer wasn't right.",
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
    Act.BLEW_UP: "Caught {other} in a blast in round {round}.",
    Act.WON_TWICE: "Took out a second enemy, {other}, in round {round}.",
    Act.REVIVED: "Brought {other} back in round {round}.",
    Act.SCORED: "Scored in round {round}.",
    Act.SCORED_TWICE: "Scored a second time in round {round}.",
}
_TO_DO = {
    Act.ENDURED: "be hurt, and see the battle out",
    Act.REPAIRED: "repair an ally",
    Act.REPAIRED_IN_DANGER: "repair an ally with an enemy next to you",
    Act.SHIELDED: "shield an ally",
    Act.RALLIED: "rally the squad",
    Act.AVENGED: "hit whoever hurt an ally",
    Act.WON_UP_CLOSE: "take out a foe up close",
    Act.WON_AT_RANGE: "take out a foe from afar",
    Act.TOPPLED: "take out {larger}",
    Act.RAMMED: "ram",
    Act.STUNTED: "pull a stunt",
    Act.ATTACKED_AT_SPEED: "attack rolling or driving",
    Act.AMBUSHED: "attack from hiding",
    Act.HID: "hide",
    Act.HACKED: "hack a terminal",
    Act.JAMMED: "jam",
    Act.SCANNED: "scan",
    Act.STUNNED: "stun an enemy",
    Act.PUSHED: "push an enemy",
    Act.PITTED: "push an enemy into a pit",
    Act.FINISHED_OFF: "finish off a helpless foe",
    Act.WRECKED_CIVILIAN: "wreck a civilian",
    Act.BLEW_UP: "blow up fuel by an enemy",
    Act.WON_TWICE: "take out two enemies",
    Act.REVIVED: "bring a fallen ally back",
    Act.SCORED_TWICE: "score twice",
}
_TO_DO_IN_FULL = _TO_DO | {
    Act.AMBUSHED: "attack from hiding or disguise",
    Act.FINISHED_OFF: "give the coup de grace to an enemy that an ally has stunned or pinned",
    Act.SCORED_TWICE: "bring in two drops or cores",
    Act.WON_AT_RANGE: "take out an enemy that isn't next to you",
    Act.WON_UP_CLOSE: "take out an enemy next to you",
}
QUESTION_OPEN = "The question is still open. Go back to answer it, if you like."
GOAL_TERMS = (
    "Meet the objective. Whoever ends up wrecked must first have scored, hacked or taken out an enemy."
)
GOAL_FORFEITED = "The side met its objective, but this one was wrecked before it had a hand in that."
NO_DENTS = "The wrecked are back for the next try, as they set out. Only a win leaves dents."
WRECK_TERMS = (
    "Whoever ends a won mission wrecked comes back dented: a third of its HP short, for one mission."
)


def one_way_to_earn(goal: BonusGoal) -> str:
    return _capital(_TO_DO[goal.acts[0]].format(larger=_larger(goal)))


def every_way_to_earn(goal: BonusGoal) -> str:
    *first, last = (_TO_DO_IN_FULL[act].format(larger=_larger(goal)) for act in goal.acts)
    return _capital(f"{', '.join(first)}, or {last}." if first else f"{last}.")


def _larger(goal: BonusGoal) -> str:
    return " or ".join(goal.larger) if 0 < len(goal.larger) <= 2 else "a larger enemy"


def _capital(text: str) -> str:
    return text[0].upper() + text[1:]


def why_earned(award: Award, feat: Feat, motive: Motive | None) -> str:
    act = _DONE[feat.act].format(other=feat.other, round=feat.round)
    return f"A true {motive}. {act}" if award is Award.ROLEPLAYING else act


def why_missed(award: Award, motive: Motive | None) -> str:
    if award is Award.ROLEPLAYING and motive is not None:
        return f"A {motive} has to {MOTIVE_ASKS[motive]}."
    return _MISSED[award]
