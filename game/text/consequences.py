"""What an order would run into or set off, besides what it is for."""

from collections.abc import Container, Iterator

from game.model.battle import Battle
from game.model.card import Trail
from game.model.checks import Damage, Dice
from game.model.geometry import Square
from game.model.unit import NEUTRAL, Category, Mode, Unit
from game.rules.combat.blasts import Blast, caught, may_set_off, radius_of
from game.rules.combat.shoving import SLAM_DAMAGE, force_of, slammed
from game.rules.movement.hazards import FIRE_DAMAGE, Hazard, burns_out, met_along, smashed_by
from game.rules.movement.travel import held_attack
from game.rules.odds import odds, wrecked
from game.rules.plans import Plan, Route, Strike
from game.text.notes import Note, Tone
from game.text.words import category_name, damage_text, listed, percent


def route_notes(battle: Battle, route: Route, speed: Category | None = None) -> Iterator[Note]:
    """`speed` is the category that a vehicle would travel at."""
    mover = battle.mover
    travelling = battle.with_unit(
        mover.id, category=speed or mover.category, rolling=mover.mode is Mode.SKATING
    )
    for count, hazard in met_along(battle, mover, route.steps):
        yield _hazard(travelling, route.steps[count - 1].square, hazard)
    if smashed := smashed_by(battle, mover, route.steps):
        kinds = dict.fromkeys(battle.board.terrain(square).id for square in smashed)
        yield Note(f"Smashes through: {listed(kinds)}", "terrain", Tone.GOOD)


def _hazard(battle: Battle, square: Square, hazard: Hazard) -> Note:
    battle = battle.with_moved(battle.mover.id, square)
    mover = battle.mover
    if isinstance(watcher := hazard.cause, Unit):
        attack = held_attack(battle, watcher, mover)
        assert attack is not None
        harm = f" for {damage_text(attack.damage)}" if attack.damage else ""
        stops = "" if mover.mode is Mode.VEHICLE else ", which ends the Move"
        return Note(
            f"{watcher.name} is waiting: {percent(odds(attack).hit)} to be hit{harm}{stops}",
            "watch",
            Tone.HARM,
        )
    if hazard.cause is Trail.FIRE:
        fatal = ", which takes it out" if burns_out(battle, mover) else ""
        return Note(f"Through fire: {FIRE_DAMAGE} damage{fatal}", "trails", Tone.HARM)
    result = "it ends out of control" if mover.mode is Mode.VEHICLE else "it stops there"
    return Note(f"Onto oil: {result}", "trails", Tone.HARM)


def aftermath_notes(battle: Battle, plan: Plan) -> Iterator[Note]:
    if plan.strikes and force_of((plan.strikes[0].weapon, plan.strikes[0].rider)):
        yield _shove(battle, plan.strikes[0])
    if blasts := may_set_off(battle, plan):
        battle = battle.with_moved(battle.mover.id, _end(battle, plan))
        for strike in plan.strikes:
            if strike.shove and strike.shove.path:
                battle = battle.with_moved(strike.target, strike.shove.path[-1])
        hurt_first = [strike.target for strike in plan.strikes] + [battle.mover.id] * bool(
            plan.route and plan.route.crash
        )
        yield from blast_notes(battle, blasts, hurt_first)


def _end(battle: Battle, plan: Plan) -> Square:
    return plan.route.end if plan.route else plan.square or battle.mover.square


def _shove(battle: Battle, strike: Strike) -> Note:
    shove, target = strike.shove, battle.units[strike.target]
    if shove is None:
        return Note(f"{target.name} won't be moved", "knockback", Tone.QUIET)
    if shove.slows:
        return Note(f"A hit slows it to {category_name(target.category - 1)}", "knockback", Tone.GOOD)
    how = "A hit pulls it in" if shove.pulled else "A hit knocks it back"
    how += f" {len(shove.path)}" if shove.path else ""
    if shove.into_pit:
        return Note(f"{how}, into the pit and out of the battle", "knockback", Tone.GOOD)
    if shove.obstacle is None:
        return Note(how, "knockback", Tone.GOOD)
    if (other := slammed(battle, shove)) is None:
        brink = battle.board.terrain(shove.obstacle).drop
        where = "to the pit, whose edge it catches while unhurt" if brink else "into a wall"
        return Note(f"{how} {where}: {SLAM_DAMAGE} more damage", "knockback", Tone.GOOD)
    tone = Tone.HARM if battle.allied(battle.actor, other) else Tone.GOOD
    return Note(f"{how} into {other.name}: {SLAM_DAMAGE} damage to each", "knockback", tone)


def blast_notes(battle: Battle, blasts: list[Blast], hurt_first: Container[int] = ()) -> Iterator[Note]:
    """No chance is given of taking out a unit that is `hurt_first`, since its HP won't be what it is now."""
    first, others = blasts[0], len(blasts) - 1
    more = f", and sets off {others} more" if others else ""
    text = f"If {first.unit.name} is taken out, it explodes for {first.damage.dice}{more}"
    yield Note(text, "blasts", Tone.COSTLY, f"The blast has radius {radius_of(first.unit)}.")
    dice: dict[int, int] = {}
    for blast in blasts:
        for unit in caught(battle, blast):
            if battle.side_of(unit) != NEUTRAL:
                dice[unit.id] = dice.get(unit.id, 0) + blast.damage.dice.count
    for number, count in dice.items():
        unit, damage = battle.units[number], Damage(Dice(count, first.damage.dice.sides))
        own = battle.allied(battle.actor, unit)
        chance = wrecked(battle, unit, damage)
        out = f", {percent(chance)} to take out" if chance and number not in hurt_first else ""
        yield Note(f"Catches {unit.name}: {damage.dice}{out}", "blasts", Tone.HARM if own else Tone.GOOD)
