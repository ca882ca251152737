"""What a driver can see coming."""

from game.model.battle import Battle
from game.model.unit import Category
from game.rules.movement import driving
from game.rules.plans import Route


def boxed_in(battle: Battle, route: Route, category: Category) -> bool:
    """Whether, after this route, every route of the next round would crash, if nothing else moved."""
    unit = battle.mover
    if route.crash is not None or route.halts or route.end in battle.exits(unit):
        return False
    later = battle.with_unit(unit.id, square=route.end, heading=route.heading, category=category)
    later = later.as_turn_of(battle.turn.unit)
    return all(
        onward.crash is not None
        for choice in driving.throttle_choices(later)
        for onward in driving.routes(later, choice)
    )
