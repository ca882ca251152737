"""The computer's reason for a suggestion, in one line."""

from game.ai import Reason, Why
from game.model.battle import Battle
from game.teach.notes import Note, Tone

# why: (sentence, rule)
HINTS = {
    Why.ATTACK: ("Attack {target}: {chance} to hit, for {damage} damage on average.", "reach"),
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
    Why.SHELTER: ("Move where fewer enemies can hit you.", "terrain"),
    Why.ADVANCE: ("Close in, ready for next turn.", "walking"),
    Why.DONE: ("Nothing more is worth doing this turn.", "turn"),
}


def hint(reason: Reason, battle: Battle) -> Note:
    sentence, rule = HINTS[reason.code]
    target = battle.units.get(reason.target or 0)
    values = {
        "target": target.name if target else "",
        "chance": f"{reason.chance or 0:.0%}",
        "damage": f"{reason.damage or 0:.1f}",
    }
    return Note(sentence.format(**values), rule, Tone.GOOD)
