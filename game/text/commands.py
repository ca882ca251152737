"""What an order is called, and what it does that its odds don't show."""

from collections.abc import Iterator

from game.model.battle import Battle
from game.model.sheet import Kind
from game.model.unit import Category, Mode, Unit
from game.rules import actions
from game.rules.actions import Command
from game.rules.actions.revive import restored
from game.rules.movement.crews import riding
from game.rules.plans import Plan
from game.text.cards import TRAILS
from game.text.consequences import aftermath_notes
from game.text.notes import Note, Tone
from game.text.words import STUNT_NAMES, category_name

_INTO = {Mode.HUMANOID: "Stand up", Mode.SKATING: "Change to skating", Mode.VEHICLE: "Become a vehicle"}


def order_title(battle: Battle, command: Command, plan: Plan) -> str:
    unit, route = battle.mover, plan.route
    target = "" if command.target is None else battle.units[command.target].name
    if route and route.crash and not plan.attempt:
        struck, ground = battle.units.get(route.crash.struck or 0), battle.board.terrain(route.crash.obstacle)
        return f"Crash into {struck.name if struck else f'a {ground.id}'}"
    match command:
        case actions.Attack():
            return f"{plan.strikes[0].kind.capitalize()} attack on {target}"
        case actions.CoupDeGrace():
            return f"Coup de grace on {target}"
        case actions.Throw():
            return f"Throw at {target}"
        case actions.Walk():
            ways = ("Ride", "Double move") if battle.actor.piloting else ("Walk", "Sprint")
            return ways[bool(route and route.sprint)]
        case actions.Skate():
            return (
                "Push off"
                if not unit.rolling
                else f"Carve {route.angle}°"
                if route and route.angle
                else "Roll on"
            )
        case actions.Drive() | actions.Throttle():
            return _throttle(unit.category, command.category)
        case actions.PullStunt():
            speed = category_name(command.category + command.stunt.gears)
            return f"{STUNT_NAMES[command.stunt]} {'to' if command.stunt.gears else 'at'} {speed} speed"
        case actions.GetOut():
            return "Jump out" if plan.risk else "Get off" if riding(battle, battle.actor) else "Get out"
        case actions.BoardRide() if battle.units[command.target].sheet.kind is Kind.MOUNT:
            return f"Mount {target}"
        case actions.PassCore():
            return f"Pass the core to {target}"
        case actions.TakeCore():
            return "Take the core"
        case actions.Pounce():
            return f"Pounce on {target}"
        case actions.Revive():
            return f"Jump-start {target}"
        case actions.LayTrail():
            return command.ready(battle).name
        case actions.WatchLane():
            return "Hold the attack"
        case actions.Boost():
            return f"Boost to {category_name(unit.category + (1 if command.faster else -1))} speed"
        case actions.Transform() | actions.QuickChange():
            return "Jump out" if plan.risk else _INTO[command.mode]
    # The rest are called what their commands are.
    return f"{command.id.replace('-', ' ').capitalize()} {target}".strip()


def order_notes(battle: Battle, command: Command, plan: Plan) -> Iterator[Note]:
    if plan.square is not None and battle.board.terrain(plan.square).drop:
        yield Note("Into the pit, and out of the battle", "pushing", Tone.GOOD)
    match command:
        case actions.BoardRide() if plan.risk:
            yield Note(
                "A jump to a slower ride. Even if it lands badly, it gets aboard", "jumping-out", Tone.COSTLY
            )
        case actions.Push() if (holder := _holder_resisting(battle, command, plan)) is not None:
            yield Note(f"{holder.name} has hold of it, and resists", "pushing")
        case actions.WatchLane():
            yield Note("It attacks the first enemy to enter the marked squares", "watch", Tone.GOOD)
        case actions.LayTrail() if trail := command.ready(battle).trail:
            yield Note(f"{TRAILS[trail]}, to the end of next round", "trails")
        case actions.Revive():
            hp, wounds = restored(battle, battle.units[command.target], command.ready(battle))
            yield Note(f"Back with {hp} HP{', and Wounded' * wounds}", "revive", Tone.GOOD)
        case actions.Pounce():
            yield Note("It ends on foot beside its target, hit or miss", "pounce", Tone.COSTLY)
        case actions.TakeCore():
            yield Note("It can then transform, and carry it home", "haul", Tone.GOOD)
        case actions.PassCore():
            yield Note(f"{battle.units[command.target].name} carries it from here", "haul", Tone.GOOD)
    yield from aftermath_notes(battle, plan)
    if (lost := _loses_core(battle, command, plan)) is not None:
        yield Note(f"This can knock {lost.name}'s core loose", "haul", Tone.GOOD)


def _holder_resisting(battle: Battle, command: Command, plan: Plan) -> Unit | None:
    opponent = plan.attempt.opponent if plan.attempt else None
    return None if opponent is None or opponent == command.target else battle.units[opponent]


def _loses_core(battle: Battle, command: Command, plan: Plan) -> Unit | None:
    """The enemy carrier that an order strikes or shoves."""
    if command.target is None or not (plan.strikes or isinstance(command, actions.Push)):
        return None
    target = battle.units[command.target]
    carrying = battle.scoring.carried_by(target.id) is not None
    return target if carrying and not battle.allied(battle.actor, target) else None


def _throttle(was: Category, category: Category) -> str:
    if category is Category.STATIONARY:
        return "Stop"
    verb = "Hold" if category is was else "Speed up to" if category > was else "Slow to"
    return f"{verb} {category_name(category)} speed"
