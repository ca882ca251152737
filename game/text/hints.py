"""The computer's reason for a suggestion, in one line."""

from game.ai import Reason, Why
from game.model.battle import Battle
from game.text.codex import stock_codex
from game.text.figures import FIGURES
from game.text.notes import Note, Tone

# why: (sentence, rule)
HINTS = {
    Why.ATTACK: (
        "Attack {target}: {chance} to hit, for {damage} damage on average, counting misses.",
        "reach",
    ),
    Why.FINISH: ("Go for {target}: {chance} to take it out.", "damage"),
    Why.STUN: ("Stun {target}, which would lose its turn: {chance}.", "stun"),
    Why.GRAB: ("Grab {target} to tie it down: {chance}.", "grapple"),
    Why.PIT: ("Push {target} into the pit: {chance} to take it out.", "pushing"),
    Why.BREAK_OUT: ("Break out of the hold: {chance}.", "grapple"),
    Why.REGAIN_CONTROL: ("Regain control before it hits something: {chance}.", "control"),
    Why.REPAIR: ("Repair {target}: {chance}.", "repair"),
    Why.SHIELD: ("Shield {target}, which is about to be hit.", "specials"),
    Why.RALLY: ("Rally the allies that are about to attack: {chance}.", "rally"),
    Why.CHARGE: ("Charge now, to fire next turn.", "specials"),
    Why.LIFT: ("Lift {target}, to throw it next turn.", "lifting"),
    Why.FREE_HANDS: ("Free your hands for something better.", "grapple"),
    Why.BRACE: ("Brace: an attack is coming.", "spark"),
    Why.PICK_UP: ("Pick up the card.", "cards"),
    Why.TRANSFORM: ("Change mode: it pays back its Action on the next turns.", "modes"),
    Why.ESCAPE: ("Make for the exit.", "winning"),
    Why.HOLD: ("Be in the zone: it decides the battle at the limit.", "winning"),
    Why.CONTROL: ("Be in the zone where one more unit counts for most.", "control-zones"),
    Why.SALVAGE: ("Race for the drop.", "salvage"),
    Why.FETCH: ("Get to the core, with hands to take it.", "haul"),
    Why.DELIVER: ("Get the core home without being hit.", "haul"),
    Why.INTERCEPT: ("Cut off {target}: any hit knocks the core loose.", "haul"),
    Why.OBJECTIVE: ("Make for the objective.", "winning"),
    Why.SHELTER: ("Move where fewer enemies can hit you.", "terrain"),
    Why.STUNT: ("Pull a stunt: at {chance} it is worth the risk.", "stunts"),
    Why.BOARD: ("Get alongside {target}, and aboard it.", "passengers"),
    Why.MOUNT: ("Mount {target}, which is faster than you are.", "mounts"),
    Why.TAKE_WHEEL: ("Take the wheel of {target}.", "passengers"),
    Why.THROW_OUT: ("Push {target} out of the vehicle: {chance}.", "passengers"),
    Why.GET_OUT: ("Get out: the rest is better done on foot.", "passengers"),
    Why.SCAN: ("Scan {target}, for a better form than yours.", "scan"),
    Why.DISGUISE: ("Switch off the transponder while no enemy is looking.", "disguise"),
    Why.HIDE: ("Hide: it is safer, and your next attack gets a bonus.", "stealth"),
    Why.SEARCH: ("Search: something may be hidden near here.", "stealth"),
    Why.JAM: ("Jam the turrets and trackers around you.", "jamming"),
    Why.HACK: ("Get to {target} and hack it.", "hacking"),
    Why.CLEAR: ("Break {target}, which is in the way.", "reach"),
    Why.BLAST: ("Set off {target}: {chance}, and the blast catches the enemy.", "blasts"),
    Why.WATCH: ("Hold the attack for whoever comes this way.", "watch"),
    Why.TRAIL: ("Lay the trail where it will trouble the enemy.", "trails"),
    Why.REVIVE: ("Bring {target} back.", "revive"),
    Why.PATROL: ("Walk the beat: nothing has raised the alarm.", "stealth"),
    Why.GUARD: ("No enemy is in view, so guard what they must come to.", "winning"),
    Why.SWEEP: ("No enemy is in view, so go and look for one.", "stealth"),
    Why.WAIT: ("Wait for a rider.", "mounts"),
    Why.ADVANCE: ("Close in, ready for next turn.", "walking"),
    Why.DONE: ("Nothing more is worth doing this turn.", "turn"),
}


def hint(reason: Reason, battle: Battle) -> Note:
    if reason.code is Why.ACTION:
        rule, words = stock_codex().actions[reason.action]
        sentence = f"{words.label}. {words.hint.format_map(FIGURES)}"
    else:
        sentence, rule = HINTS[reason.code]
    target = battle.units.get(reason.target or 0)
    values = {
        "target": target.name if target else "",
        "chance": f"{reason.chance or 0:.0%}" + " (with a Spark Point)" * reason.spark,
        "damage": f"{reason.damage or 0:.1f}",
    }
    return Note(f"The plan: {sentence[0].lower()}{sentence[1:]}".format(**values), rule, Tone.GOOD)
