"""The name and the rule of each number that goes into a roll."""

from game.model.checks import Term
from game.model.sheet import STATS
from game.text.notes import Note, Tone
from game.text.words import signed

_SHEET_VALUES = (*STATS, "power", "technique", "special", "rank", "stealth", "detection", "hacking")

# code: (name, rule)
TERMS = {code: (code.capitalize(), "sheet") for code in _SHEET_VALUES} | {
    "ecm": ("ECM", "sheet"),
    "card": ("Card", "cards"),
    "cover": ("Target in cover", "terrain"),
    "smoke": ("Target in smoke", "trails"),
    "rolling": ("Rolling", "skating"),
    "target_rolling": ("Target rolling", "skating"),
    "same_speed": ("Both at the same speed", "speed-penalty"),
    "own_speed": ("Own speed", "speed-penalty"),
    "target_speed": ("Target's speed", "speed-penalty"),
    "rallied": ("Rallied", "rally"),
    "trade": ("Trade", "trade"),
    "second_weapon": ("Second weapon", "two-weapons"),
    "wounded": ("Wounded", "wounds"),
    "target_wounded": ("Opponent wounded", "wounds"),
    "smaller": ("Smaller", "size"),
    "target_smaller": ("Opponent smaller", "size"),
    "larger": ("Larger", "size"),
    "target_larger": ("Opponent larger", "size"),
    "size_factor": ("Size factor", "size"),
    "ram": ("Ramming", "ram"),
    "difficulty": ("Difficulty", "task"),
    "coup_de_grace": ("Coup de grace", "coup"),
    "jumping_out": ("Jumping out", "jumping-out"),
    "double_move": ("Mount's double move", "mounts"),
    "hidden": ("From hiding", "stealth"),
    "radar": ("Radar", "forms"),
    "ambulance": ("Ambulance", "forms"),
    "jammed": ("Tracking jammed", "jamming"),
    "jamming": ("Jamming", "jamming"),
}


def term_name(term: Term) -> str:
    return term.card or TERMS[term.code][0]


def modifier(term: Term) -> Note:
    """A bonus or a penalty, in words that hold under both rulebooks."""
    name, helps = term_name(term), term.value > 0
    detail = f"{name}: {'bonus' if helps else 'penalty'} {abs(term.value)}."
    return Note(name, TERMS[term.code][1], Tone.GOOD if helps else Tone.COSTLY, detail)


def damage_modifier(term: Term) -> Note:
    note = modifier(term)
    return Note(note.text, note.rule, note.tone, f"{note.text}: {signed(term.value)} to the damage.")
