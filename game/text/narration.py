"""The battle log: a line for each event that a player would remark on."""

from collections.abc import Iterable
from functools import singledispatch

from msgspec.structs import replace

from game.model import events as ev
from game.model.battle import Battle, Initiative
from game.model.card import BUILT_IN, GRAB, RAM, THROWN, AttackKind
from game.model.checks import Outcome
from game.model.events import Cause, Event, Giveaway, Purpose
from game.model.sheet import Kind
from game.model.unit import Category, Mode
from game.rules.combat.blasts import radius_of
from game.rules.combat.modifiers import RALLY_BONUS
from game.rules.rulebooks.base import WOUND_PENALTY
from game.text import arithmetic, gear_narration, score_narration
from game.text.fortunes import sides_concerned
from game.text.namesakes import told_apart
from game.text.notes import Note, Tone
from game.text.objectives import result_text, result_title
from game.text.words import STUNT_NAMES, WOUND_TIERS, category_name, form_text, listed, plural

# What the roller is trying, and the rule that calls for the roll.
ATTEMPTS = {
    Purpose.ATTACK: ("attacks", ""),
    Purpose.DODGE: ("tries to dodge", "collision"),
    Purpose.JUMP_OUT: ("tries to land well", "jumping-out"),
    Purpose.REGAIN_CONTROL: ("fights for control", "control"),
    Purpose.RESIST_STUN: ("tries to resist the stun", "stun"),
    Purpose.SURVIVE: ("tries to survive", "coup"),
    Purpose.REPAIR: ("tries a repair", "repair"),
    Purpose.RALLY: ("calls a rally", "rally"),
    Purpose.HOLD: ("tries to hold on", "grapple"),
    Purpose.PIN: ("tries a pin", "grapple"),
    Purpose.BREAK_OUT: ("tries to break out", "grapple"),
    Purpose.LIFT: ("tries to lift", "lifting"),
    Purpose.PUSH: ("tries to push", "pushing"),
    Purpose.STUNT: ("tries a stunt", "stunts"),
    Purpose.STEALTH: ("tries to stay unnoticed", "stealth"),
    Purpose.BREAK_JAM: ("tries to beat the jamming", "jamming"),
    Purpose.HACK: ("tries a hack", "hacking"),
}
CAUSE_RULES = {
    Cause.ATTACK: "damage",
    Cause.FUMBLE: "critical",
    Cause.COLLISION: "collision",
    Cause.JUMPING_OUT: "jumping-out",
    Cause.COUP_DE_GRACE: "coup",
    Cause.PIT: "pushing",
    Cause.THROWN: "lifting",
    Cause.TRAP: "traps",
    Cause.SLAM: "knockback",
    Cause.FIRE: "trails",
    Cause.BLAST: "blasts",
    Cause.CONCEDING: "winning",
}
_MOVING = {
    Mode.HUMANOID: ("walks", "distance"),
    Mode.SKATING: ("skates", "skating"),
    Mode.VEHICLE: ("drives", "throttle"),
}
_INITIATIVE = {
    Initiative.TWO_D8: "2d8 + Speed",
    Initiative.TWO_D6: "2d6 + Speed + Rank",
    Initiative.SPEED: "Speed",
}
# The events whose line is always the same but for names: (text, rule, tone).
_PLAIN: dict[type[Event], tuple[str, str, Tone]] = {
    ev.TurnBegan: ("{unit}'s turn", "turn", Tone.TURN),
    ev.Stopped: ("{unit} stops rolling", "skating", Tone.QUIET),
    ev.Pushed: ("{by} pushes {unit} back", "pushing", Tone.COSTLY),
    ev.Escaped: ("{unit} reaches the exit", "winning", Tone.GOOD),
    ev.Braced: ("{unit} braces with a Spark Point", "spark", Tone.PLAIN),
    ev.Stunned: ("{unit} is stunned", "stun", Tone.HARM),
    ev.StunEnded: ("{unit} shakes off the stun", "stun", Tone.QUIET),
    ev.Held: ("{by} holds {unit}", "grapple", Tone.COSTLY),
    ev.Pinned: ("{by} pins {unit}", "grapple", Tone.HARM),
    ev.Freed: ("{unit} is free", "grapple", Tone.PLAIN),
    ev.Lifted: ("{by} lifts {unit}", "lifting", Tone.PLAIN),
    ev.PutDown: ("{unit} is put down", "lifting", Tone.QUIET),
    ev.PickedUp: ("{unit} picks up {event.card.name}", "cards", Tone.GOOD),
    ev.WindupBegan: ("{unit} charges {event.card.name}", "specials", Tone.COSTLY),
    ev.TookControl: ("{unit} takes control of {host}", "passengers", Tone.GOOD),
    ev.Spurred: ("{unit} spurs on for a double move", "mounts", Tone.PLAIN),
    ev.TrafficMoved: ("The civilians move", "traffic", Tone.QUIET),
    ev.Hid: ("{unit} hides", "stealth", Tone.PLAIN),
    ev.Disguised: ("{unit} switches off its transponder", "disguise", Tone.PLAIN),
    ev.Searched: ("{unit} searches", "stealth", Tone.PLAIN),
    ev.FoundNothing: ("{unit} finds nothing", "stealth", Tone.QUIET),
    ev.Found: ("{by} finds {unit}", "stealth", Tone.COSTLY),
    ev.Alerted: ("The patrols notice an enemy, and raise the alarm", "stealth", Tone.COSTLY),
    ev.TrapSprung: ("{target} sets off a trap", "traps", Tone.HARM),
    ev.BrokeThrough: ("{unit} breaks through the jamming", "jamming", Tone.GOOD),
    ev.JamEnded: ("{unit}'s jamming ends", "jamming", Tone.QUIET),
    ev.CoreTaken: ("{unit} takes the core", "haul", Tone.GOOD),
    ev.CorePassed: ("{by} passes the core to {unit}", "haul", Tone.PLAIN),
    ev.CoreLost: ("The core is knocked loose from {unit}", "haul", Tone.HARM),
    ev.CardUsed: ("{unit} uses {event.card.name}", "cards", Tone.PLAIN),
    ev.WatchBegan: ("{unit} holds its attack", "watch", Tone.COSTLY),
    ev.Revived: ("{by} brings {unit} back, with {event.hp} HP", "revive", Tone.GOOD),
    ev.TrailLaid: ("A trail of {event.patch.trail} lies on the ground", "trails", Tone.COSTLY),
    ev.TrailsFaded: ("A trail fades", "trails", Tone.QUIET),
    ev.Skidded: ("{unit} skids on the oil", "trails", Tone.HARM),
    ev.Exploded: ("{unit} explodes", "blasts", Tone.HARM),
    ev.DoorsOpened: ("A door opens", "hacking", Tone.GOOD),
}
_GIVEAWAYS = {
    Giveaway.ACTED: "shows itself",
    Giveaway.STRUCK: "is hit, and revealed",
    Giveaway.TOUCHED: "is stumbled upon",
    Giveaway.SEARCHED: "is seen through",
    Giveaway.HACKED: "shows up on the terminal",
    Giveaway.CHOSE: "switches on its transponder",
}
# Bookkeeping that the panels show well enough.
SILENT = (
    ev.DiceDrawn,
    ev.ActionSpent,
    ev.MoveEnded,
    ev.MoveSpent,
    ev.TurnEnded,
    ev.ChargeUsed,
    ev.Noticed,
    ev.MomentumEnded,
)


def story(battle: Battle, events: Iterable[Event]) -> list[Note]:
    """The log of some events, from the position before the first."""
    notes = []
    for event in events:
        if (note := log_line(event, told_apart(battle))) is not None:
            notes.append(note)
        battle = event.apply(battle)
    return notes


def log_line(event: Event, battle: Battle) -> Note | None:
    """An event's line and whose news it is, given the position before it."""
    note = narrate(event, battle)
    return None if note is None else replace(note, sides=sides_concerned(event, battle))


@singledispatch
def narrate(event: Event, battle: Battle) -> Note | None:
    """An event's line, given the position before it."""
    if isinstance(event, SILENT):
        return None
    text, rule, tone = _PLAIN[type(event)]
    assert event.about is not None
    roles = f"{event.about.subjects} {event.about.targets}".split()
    names = {role: listed(battle.units[unit].name for unit in event.units_in(role)) for role in roles}
    return Note(text.format(**names, event=event), rule, tone)


@narrate.register
def _boarded(event: ev.Boarded, battle: Battle) -> Note:
    unit, host = battle.units[event.unit], battle.units[event.host]
    verb, rule = ("mounts", "mounts") if host.sheet.kind is Kind.MOUNT else ("climbs aboard", "passengers")
    return Note(f"{unit.name} {verb} {host.name}", rule)


@narrate.register
def _initiative(event: ev.InitiativeRolled, battle: Battle) -> Note:
    lines = [
        f"{battle.units[placing.unit].name}: {placing.number}"
        + "".join(f" [{face}]" for face in placing.faces)
        + "".join(f", tie re-roll {again}" for again in placing.tie_breaks)
        for placing in event.placings
    ]
    return Note(f"Initiative by {_INITIATIVE[event.method]}", "initiative", Tone.QUIET, "\n".join(lines))


@narrate.register
def _round(event: ev.RoundBegan, battle: Battle) -> Note:
    return Note(f"Round {event.round} of {battle.options.rounds}", "turn", Tone.TURN)


@narrate.register
def _conceded(event: ev.Conceded, battle: Battle) -> Note:
    return Note(f"{battle.sides[event.side].name} concedes", "winning", Tone.HARM)


@narrate.register
def _ended(event: ev.BattleEnded, battle: Battle) -> Note:
    after = event.apply(battle)
    return Note(result_title(after), "winning", Tone.GOOD, result_text(after))


@narrate.register
def _moved(event: ev.Moved, battle: Battle) -> Note:
    unit, costs = battle.units[event.unit], [step.cost for step in event.steps]
    if event.leap:
        return Note(f"{unit.name} leaps {plural(costs[0], 'square')}", "jump", Tone.QUIET)
    verb, rule = _MOVING[unit.mode]
    text = f"{unit.name} {'sprints' if event.sprint else verb} {plural(len(costs), 'square')}"
    return Note(text, rule, Tone.QUIET, f"Spent {' + '.join(map(str, costs))} = {sum(costs)}")


@narrate.register
def _throttled(event: ev.Throttled, battle: Battle) -> Note | None:
    name, speed = battle.units[event.unit].name, category_name(event.category)
    if event.category is event.was:
        return Note(f"{name} holds {speed} speed", "throttle", Tone.QUIET) if event.was else None
    return Note(f"{name} {'speeds up' if event.category > event.was else 'slows'} to {speed}", "throttle")


@narrate.register
def _control(event: ev.ControlChanged, battle: Battle) -> Note:
    verb, tone = ("loses", Tone.HARM) if event.lost else ("regains", Tone.GOOD)
    return Note(f"{battle.units[event.unit].name} {verb} control", "control", tone)


@narrate.register
def _crashed(event: ev.Crashed, battle: Battle) -> Note:
    ground = f"a {battle.board.terrain(event.obstacle).id}"
    what = ground if event.struck is None else battle.units[event.struck].name
    detail = f"A collision at {category_name(event.category)} speed does {event.category.collision.dice}"
    return Note(f"{battle.units[event.unit].name} crashes into {what}", "collision", Tone.HARM, detail)


@narrate.register
def _transformed(event: ev.Transformed, battle: Battle) -> Note:
    unit = battle.units[event.unit]
    becomes = {
        Mode.HUMANOID: "and stands up",
        Mode.SKATING: "and skates on" if event.rolling else "and gets on its skates",
        Mode.VEHICLE: f"to {unit.sheet.form.name} form",
    }[event.mode]
    speed = " at Alley speed" if event.category is Category.ALLEY else ""
    return Note(f"{unit.name} transforms {becomes}{speed}", "modes")


@narrate.register
def _attacked(event: ev.Attacked, battle: Battle) -> Note:
    unit, target, weapon = battle.units[event.unit], battle.units[event.target], event.weapon
    if event.splash:
        return Note(f"The burst catches {target.name}", "specials")
    verbs = {RAM: "rams", GRAB: "grabs at", THROWN: "throws its load at"}
    verb = verbs.get(weapon, "strikes at" if event.kind is AttackKind.MELEE else "fires at")
    cards = [card.name for card in (weapon, event.rider) if card is not None and card not in BUILT_IN]
    text = f"{unit.name} {'gives the coup de grace to' if event.coup_de_grace else verb} {target.name}"
    return Note(
        f"{text} with {listed(cards)}" if cards else text,
        "coup" if event.coup_de_grace else "reach",
        detail=f"Distance {unit.square.distance(target.square)}",
    )


@narrate.register
def _rolled(event: ev.Rolled, battle: Battle) -> Note:
    trying, rule = ATTEMPTS[event.purpose]
    brief, verdict = arithmetic.in_brief(event), arithmetic.verdict(event)
    brief += " (with a Spark Point)" * bool(event.spark_face)
    if event.purpose is Purpose.ATTACK:
        spared = event.outcome is Outcome.FUMBLE and battle.units[event.unit].hp == 1
        text = f"{verdict.capitalize()}: {brief}{', but never the last HP' * spared}"
        extreme = event.outcome in (Outcome.CRITICAL, Outcome.FUMBLE)
        rule = "critical" if extreme else arithmetic.rule_of(event.check)
    else:
        text = f"{battle.units[event.unit].name} {trying}: {brief}, {verdict}"
    return Note(text, rule, Tone.GOOD if event.outcome.succeeded else Tone.QUIET, arithmetic.in_full(event))


@narrate.register
def _damage_rolled(event: ev.DamageRolled, battle: Battle) -> Note:
    return Note(f"Damage: {arithmetic.damage_in_full(event)}", "damage", Tone.QUIET)


@narrate.register
def _damaged(event: ev.Damaged, battle: Battle) -> Note:
    unit = battle.units[event.unit]
    spared = {
        "off for Endurance": event.endured,
        "dodged": event.dodged,
        "soaked by the shield": event.shielded,
    }
    detail = [f"{amount} {how}" for how, amount in spared.items() if amount]
    text = f"{unit.name} takes {event.amount} damage"
    if event.cause in (Cause.FUMBLE, Cause.SLAM, Cause.FIRE, Cause.BLAST):
        text += f" from the {event.cause}"
    if event.shielded:
        text += " through its shield" if event.amount else ", thanks to its shield"
    if event.hp and event.wounds > unit.wounds:
        detail.append(f"HP ran out, refilled, and the rest carried on: {event.hp} left")
        return Note(f"{text} and is {WOUND_TIERS[event.wounds]}", "wounds", Tone.HARM, "; ".join(detail))
    detail.append(f"HP {unit.hp} → {event.hp}")
    return Note(text, CAUSE_RULES[event.cause], Tone.COSTLY, "; ".join(detail))


@narrate.register
def _taken_out(event: ev.TakenOut, battle: Battle) -> Note | None:
    unit = battle.units[event.unit]
    if unit.is_prop and radius_of(unit) and event.cause is not Cause.PIT:
        return None  # the blast has the line
    fate = "falls into the pit" if event.cause is Cause.PIT else "breaks" if unit.is_prop else "is out"
    last_word = f": “{unit.sheet.last_word}”" if unit.sheet.last_word else ""
    return Note(f"{unit.name} {fate}{last_word}", CAUSE_RULES[event.cause], Tone.HARM)


@narrate.register
def _refilled(event: ev.Refilled, battle: Battle) -> Note:
    names = listed(battle.units[unit].name for unit in event.units)
    return Note(f"HP refills for {names}", "wounds", Tone.GOOD, "Wounds stay")


@narrate.register
def _rallied(event: ev.Rallied, battle: Battle) -> Note:
    names = listed(battle.units[unit].name for unit in event.units)
    return Note(
        f"{battle.units[event.by].name} rallies {names}",
        "rally",
        Tone.GOOD,
        f"Bonus {RALLY_BONUS} on the next attack",
    )


@narrate.register
def _repaired(event: ev.Repaired, battle: Battle) -> Note:
    unit = battle.units[event.unit]
    rolled = "".join(f"[{face}] " for face in event.faces)
    gain = f"now {WOUND_TIERS[event.wounds]}" if event.wounds < unit.wounds else f"HP {unit.hp} → {event.hp}"
    return Note(f"{_helps(event, 'repairs', battle)}: {rolled}{gain}", "repair", Tone.GOOD)


@narrate.register
def _shielded(event: ev.Shielded, battle: Battle) -> Note:
    return Note(f"{_helps(event, 'shields', battle)} with {event.card.name}", "specials", Tone.GOOD)


def _helps(event: ev.Repaired | ev.Shielded, verb: str, battle: Battle) -> str:
    whom = "itself" if event.unit == event.by else battle.units[event.unit].name
    return f"{battle.units[event.by].name} {verb} {whom}"


@narrate.register
def _windup_ended(event: ev.WindupEnded, battle: Battle) -> Note | None:
    return None if event.fired else Note(f"{battle.units[event.unit].name}'s charge is lost", "specials")


@narrate.register
def _stunted(event: ev.Stunted, battle: Battle) -> Note:
    name, speed = battle.units[event.unit].name, category_name(event.category)
    return Note(f"{STUNT_NAMES[event.stunt]}: {name} is at {speed} speed", "stunts", Tone.GOOD)


@narrate.register
def _slowed(event: ev.Slowed, battle: Battle) -> Note:
    name = battle.units[event.unit].name
    return Note(
        f"{name} slows to {category_name(event.category)}" if event.category else f"{name} stops", "control"
    )


@narrate.register
def _got_out(event: ev.GotOut, battle: Battle) -> Note:
    unit, host = battle.units[event.unit], battle.units[event.host]
    verb = "is thrown from" if event.thrown else "jumps from" if host.driving else "leaves"
    return Note(
        f"{unit.name} {verb} {host.name}", "jumping-out" if event.thrown or host.driving else "passengers"
    )


@narrate.register
def _revealed(event: ev.Revealed, battle: Battle) -> Note:
    unit = battle.units[event.unit]
    rule = "disguise" if unit.mode is Mode.VEHICLE and not unit.hidden else "stealth"
    return Note(f"{unit.name} {_GIVEAWAYS[event.giveaway]}", rule, Tone.COSTLY)


@narrate.register
def _scanned(event: ev.Scanned, battle: Battle) -> Note:
    text = f"{battle.units[event.unit].name} scans {battle.units[event.target].name}"
    return Note(text, "scan", Tone.GOOD, f"It now has the {event.form.name} form: {form_text(event.form)}")


@narrate.register
def _jam_began(event: ev.JamBegan, battle: Battle) -> Note:
    unit = battle.units[event.unit]
    wounded = f" − {WOUND_PENALTY} (Wounded)" if unit.wounds else ""
    total = f"[{event.face}] + ECM {unit.sheet.ecm}{wounded} = {event.jam.difficulty}"
    return Note(f"{unit.name} jams: {total}", "jamming", Tone.COSTLY, "That is the difficulty to beat it.")


@narrate.register
def _changed_hands(event: ev.ChangedHands, battle: Battle) -> Note:
    text = f"{battle.units[event.unit].name} now answers to {battle.sides[event.side].name}"
    return Note(text, "hacking", Tone.COSTLY)


for _line in (*gear_narration.LINES, *score_narration.LINES):
    narrate.register(_line)
