"""What a sheet's numbers come to in play, asked of the rules in a duel with the default robot."""

from typing import NamedTuple

from game.model.battle import Battle, Book, Options, Side
from game.model.board import Board
from game.model.card import FORMED_MELEE, FORMED_RANGED, UNARMED, Card
from game.model.geometry import Square
from game.model.sheet import Motive, Sheet
from game.model.unit import Unit
from game.rules.budget import stride
from game.rules.checks import chance
from game.rules.combat.strikes import aim, stun_resistance
from game.rules.combat.weapons import reach, weapons
from game.rules.movement import skating
from game.rules.movement.driving import travel_speed
from game.rules.odds import odds
from game.rules.rulebooks import rulebook
from game.text.words import damage_text, percent, plural

YARDSTICK = "Odds are against a plain Size 3 robot with 4 in each fighting stat, in the open."
STAT_USES = {
    "strength": "Hitting and hurting up close, and lifting",
    "intelligence": "Noticing things, and hacking",
    "speed": "Moving, dodging and ramming",
    "endurance": "How much it can take",
    "courage": "Rallying others, and resisting stuns",
    "firepower": "Special attacks, and under 2d6 all shooting",
    "skill": "Aim, range, stealth and machines",
}
MOTIVES = {
    Motive.PROTECTOR: "Looks after its allies.",
    Motive.DUELLIST: "Settles things face to face.",
    Motive.DAREDEVIL: "Fights at full tilt.",
    Motive.HUNTER: "Picks its prey off from afar.",
    Motive.TRICKSTER: "Wins by guile.",
    Motive.SURVIVOR: "Is still standing at the end.",
}

_HERO, _RIVAL = 1, 2
_PLAIN_NAMES = {FORMED_MELEE.id: "Melee", FORMED_RANGED.id: "Ranged"}


class Reading(NamedTuple):
    name: str
    value: str
    meaning: str


def readings(sheet: Sheet, book: Book) -> list[Reading]:
    """The same names in the same order under both rulebooks."""
    duel = _duel(sheet, book)
    unit, rules = duel.actor, rulebook(duel)
    attacks = [_attack(duel, weapon) for weapon in weapons(unit) if weapon is not UNARMED]
    drive = travel_speed(duel, unit)
    faster = f"skates {skating.limits(duel).move}, " + (f"drives {drive}" if drive else "can't drive")
    shots, blows = _hit_by(duel, FORMED_RANGED), _hit_by(duel, FORMED_MELEE)
    tiers = (
        "out at 0 HP"
        if rules.tiers == 1
        else f"each {sheet.max_hp} lost is a wound; out at {rules.tiers} wounds"
    )
    return [
        Reading("Health", f"{sheet.max_hp} HP", tiers),
        Reading("Move", f"walks {stride(duel, unit)}", faster),
        *attacks,
        Reading("Defence", f"hit by {shots} of shots", f"and by {blows} of blows"),
    ]


def talents(sheet: Sheet) -> list[Reading]:
    """What is the same under both rulebooks."""
    duel = _duel(sheet, Book.D8)
    unit = duel.actor
    hack = chance(rulebook(duel).task(unit, ("hacking",)))
    return [
        Reading("Hacking", str(sheet.hacking), f"beats an average terminal {percent(hack)} of the time"),
        Reading(
            "Nerve", str(sheet.courage), f"shakes off {percent(chance(stun_resistance(duel, unit)))} of stuns"
        ),
        Reading("Stealth", str(sheet.stealth), "to hide, against their Detection"),
        Reading("Detection", str(sheet.detection), "to find what hides"),
        Reading("ECM", str(sheet.ecm), "to jam radios and fool turrets"),
    ]


def d8_stats(sheet: Sheet) -> str:
    return (
        f"Power {sheet.power} · Speed {sheet.speed} · Technique {sheet.technique} · Special {sheet.special}"
    )


def identity(sheet: Sheet) -> str:
    """
    >>> identity(Sheet(role="Scout", spark=2))
    'Scout · Rank 1 · Size 3 racer · 2 Spark Points'
    """
    spark = plural(sheet.spark, "Spark Point") if sheet.spark else ""
    parts = (sheet.role, f"Rank {sheet.rank}", f"Size {sheet.size} {sheet.form.name}", spark)
    return " · ".join(filter(None, parts))


def _duel(sheet: Sheet, book: Book) -> Battle:
    sheets = {_HERO: sheet, _RIVAL: Sheet()}
    # Two squares apart, so that a card that is better point-blank doesn't flatter itself.
    units = {n: Unit(n, each, n, Square(2 * (n - 1), 0), each.max_hp) for n, each in sheets.items()}
    sides = {number: Side(number, "", number) for number in units}
    return Battle("", Board(("...",)), sides, units, Options(book)).as_turn_of(_HERO)


def _attack(duel: Battle, weapon: Card) -> Reading:
    strike = aim(duel, duel.units[_RIVAL], weapon)
    value = f"range {reach(duel, duel.actor, weapon)}, hits {percent(odds(strike).hit)}"
    harm = "no damage" if strike.damage is None else f"{damage_text(strike.damage)} damage"
    return Reading(_PLAIN_NAMES.get(weapon.id, weapon.name), value, harm + ", stuns" * weapon.stun)


def _hit_by(duel: Battle, weapon: Card) -> str:
    return percent(odds(aim(duel.as_turn_of(_RIVAL), duel.actor, weapon)).hit)
