"""Following a route, and what a unit finds at its end."""

from game.model.events import Escaped, Moved, PickedUp
from game.rules.plans import Route
from game.rules.resolution import Resolution


def travel(run: Resolution, route: Route) -> None:
    if not route.steps:
        return
    unit = run.actor
    run.emit(Moved(unit.id, route.steps, route.sprint))
    for pickup in run.battle.pickups:
        if pickup.square == route.end:
            run.emit(PickedUp(unit.id, pickup.card))
    if route.end in run.battle.exits(unit):
        if (load := run.battle.load(unit)) is not None:
            run.emit(Escaped(load.id))
        run.emit(Escaped(unit.id))
