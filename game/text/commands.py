"""What an order is called."""

from game.model.battle import Battle
from game.model.sheet import Kind
from game.model.unit import Category, Mode
from game.rules import actions
from game.rules.actions import Command
from game.rules.movement.crews import riding
from game.rules.plans import Plan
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
        case actions.Transform():
            return "Jump out" if plan.risk else _INTO[command.mode]
    # The rest are called what their commands are.
    return f"{command.id.replace('-', ' ').capitalize()} {target}".strip()


def _throttle(was: Category, category: Category) -> str:
    if category is Category.STATIONARY:
        return "Stop"
    verb = "Hold" if category is was else "Speed up to" if category > was else "Slow to"
    return f"{verb} {category_name(category)} speed"
