"""The conditions that a unit is in, and what each one means."""

from collections.abc import Iterator
from typing import NamedTuple

from game.model.battle import Battle
from game.model.unit import Unit
from game.rules.actions.hack import terminal_of
from game.rules.combat.blasts import blast_damage, radius_of
from game.rules.combat.modifiers import RALLY_BONUS, cover, in_smoke
from game.rules.movement.hazards import SMOKE_PENALTY, held_weapon
from game.rules.rulebooks.base import WOUND_PENALTY
from game.rules.secrets.electronics import JAM_RADIUS, jammers
from game.rules.secrets.stealth import AMBUSH_BONUS
from game.text.notes import Note, Tone
from game.text.words import WOUND_TIERS, listed, plural


class Condition(NamedTuple):
    symbol: str
    note: Note


def conditions(battle: Battle, unit: Unit) -> list[Condition]:
    return [
        Condition(symbol, Note(name, rule, tone, meaning))
        for symbol, name, rule, tone, meaning in (
            *_troubles(battle, unit),
            *_secrets(battle, unit),
            *_advantages(battle, unit),
        )
    ]


_Row = tuple[str, str, str, Tone, str]


def _troubles(battle: Battle, unit: Unit) -> Iterator[_Row]:
    if unit.wounds:
        dice = ", and it rolls 1d6 in place of 2d6" if unit.wounds > 1 else ""
        yield (
            "wound",
            WOUND_TIERS[unit.wounds],
            "wounds",
            Tone.HARM,
            f"Penalty {WOUND_PENALTY} on its rolls{dice}.",
        )
    if unit.stunned:
        yield "stun", "Stunned", "stun", Tone.HARM, "Helpless until the end of its next turn."
    if unit.held_by is not None:
        holder = battle.units[unit.held_by].name
        if unit.pinned:
            yield "pinned", "Pinned", "grapple", Tone.HARM, f"Helpless until it breaks out of {holder}'s pin."
        else:
            yield "held", "Held", "grapple", Tone.HARM, f"It can't move or transform while {holder} holds it."
    if unit.out_of_control:
        yield "skid", "Out of control", "control", Tone.HARM, "It goes straight on until control is regained."
    if (left := unit.momentum) is not None and not unit.under_way:
        meaning = (
            f"On skates it must set off within {left.sharpest}° of {left.heading.name}. It can walk anywhere."
        )
        yield "skid", "Momentum", "modes", Tone.QUIET, meaning
    if jammers(battle, unit):
        yield (
            "jam",
            "Jammed",
            "jamming",
            Tone.HARM,
            "No radio and no tracking. It rolls to break through each turn.",
        )
    elif unit.side and unit.square in battle.shielded:
        yield "jam", "No radio", "radio", Tone.COSTLY, "Its square is shielded."
    if unit.patrolling:
        yield (
            "search",
            "Unaware",
            "stealth",
            Tone.QUIET,
            "It walks at Speed 1 until its side notices an enemy.",
        )


def _secrets(battle: Battle, unit: Unit) -> Iterator[_Row]:
    if unit.found_by:
        finders = listed(battle.units[finder].name for finder in unit.found_by if finder in battle.units)
        yield (
            "search",
            "Found",
            "stealth",
            Tone.COSTLY,
            f"Found by {finders}, whose allies need radio to aim at it.",
        )
    elif unit.hidden:
        yield (
            "hidden",
            "Hidden",
            "stealth",
            Tone.GOOD,
            f"Enemies can't see it. It attacks with bonus {AMBUSH_BONUS}.",
        )
    if unit.guise is not None:
        meaning = f"Enemies see a civilian: {unit.guise.sheet.name}. Its turn comes with the civilians'."
        yield "disguise", "Disguised", "disguise", Tone.GOOD, meaning
    if unit.jam is not None:
        meaning = (
            f"Enemies within {JAM_RADIUS} must beat {unit.jam.difficulty}, until round {unit.jam.until}."
        )
        yield "jam", "Jamming", "jamming", Tone.GOOD, meaning


def _advantages(battle: Battle, unit: Unit) -> Iterator[_Row]:
    if (captive := battle.captive(unit)) is not None:
        meaning = f"It {'has pinned' if captive.pinned else 'tries next turn to pin'} {captive.name}."
        yield "held", "Grappling", "grapple", Tone.COSTLY, meaning
    if (load := battle.load(unit)) is not None:
        yield "lift", "Carrying", "lifting", Tone.COSTLY, f"Its hands are full with {load.name}."
    if battle.scoring.carried_by(unit.id):
        yield "core", "Has a core", "haul", Tone.GOOD, "It scores at home. Any hit knocks the core loose."
    if unit.windup is not None:
        yield "charge", "Charging", "specials", Tone.COSTLY, "Its charged weapon can fire on its next turn."
    if unit.shield:
        meaning = f"The next {unit.shield} damage is soaked up."
        yield "shield", f"Shield {unit.shield}", "specials", Tone.GOOD, meaning
    if unit.braced:
        yield (
            "spark",
            "Braced",
            "spark",
            Tone.GOOD,
            "The next attack, push or grapple roll against it has a penalty of 1d6.",
        )
    if unit.rallied:
        yield "rally", "Rallied", "rally", Tone.GOOD, f"Bonus {RALLY_BONUS} on its next attack."
    if (weapon := held_weapon(battle, unit)) is not None:
        meaning = f"It attacks the first enemy to enter the marked squares, with {weapon.name}."
        yield "watch", "Watching", "watch", Tone.COSTLY, meaning
    if radius := radius_of(unit):
        meaning = f"When it is taken out, all within {radius} take {blast_damage(radius).dice}."
        yield "blast", "Explosive", "blasts", Tone.COSTLY, meaning
    if in_smoke(battle, unit):
        yield "smoke", "In smoke", "trails", Tone.GOOD, f"Penalty {SMOKE_PENALTY} on shots at it."
    elif penalty := cover(battle, unit):
        yield (
            "cover",
            "In cover",
            "terrain",
            Tone.GOOD,
            f"Penalty {penalty} on ranged and special attacks at it.",
        )


def terminal_note(battle: Battle, unit: Unit) -> Note:
    terminal = terminal_of(battle, unit.id)
    effects = {
        "opens a door": terminal.doors,
        f"takes over {plural(len(terminal.turrets), 'turret')}": terminal.turrets,
        "reveals hidden enemies": terminal.reveals,
        "is an objective": terminal.goal,
    }
    does = listed([words for words, has in effects.items() if has] or ["does nothing"])
    owner = f" It answers to {battle.sides[unit.owner].name}." if unit.owner else ""
    return Note(f"Difficulty {terminal.difficulty}. Hacking it {does}.{owner}", "hacking")
