"""What lies in wait along a route: oil, fire, watched lanes, and ground that gives way."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.model.battle import Battle
from game.model.card import AttackKind, Card, Trail
from game.model.events import Flattened
from game.model.geometry import Square, Step
from game.model.unit import NEUTRAL, Mode, Unit
from game.rules.resolution import Resolution
from game.rules.rulebooks import rulebook

FIRE_DAMAGE = 4
SMOKE_PENALTY = 2


class Hazard(NamedTuple):
    """It is met on entering the first of its squares. `cause` is a trail, or the unit that is watching."""

    cause: Trail | Unit
    squares: frozenset[Square]


def held_weapon(battle: Battle, unit: Unit) -> Card | None:
    """The weapon that a unit is watching its lane with, if it is still able to."""
    watch = unit.watch
    if watch is None or unit.square != watch.origin or unit.stunned or battle.grappling_with(unit):
        return None
    card = next((card for card in unit.sheet.cards if card.id == watch.card), None)
    needs_hands = card is not None and (card.attack is AttackKind.MELEE or card.hands == 2)
    return None if unit.carried_by or unit.aboard or (needs_hands and unit.mode is Mode.VEHICLE) else card


def hazards(battle: Battle, mover: Unit) -> list[Hazard]:
    """All that would trouble this unit, travelling as it now is."""
    found = []
    if battle.patches and not mover.gear.flies:
        trails = (Trail.FIRE,) if mover.mode is Mode.HUMANOID else (Trail.FIRE, Trail.OIL)
        found += [Hazard(trail, squares) for trail in trails if (squares := battle.covered_by(trail))]
    for unit in battle.units.values():
        if unit.watch is not None and _is_fair_game(battle, unit, mover) and held_weapon(battle, unit):
            found.append(Hazard(unit, frozenset(unit.watch.lane)))
    return found


def _is_fair_game(battle: Battle, watcher: Unit, mover: Unit) -> bool:
    spared = mover.concealed or battle.side_of(mover) == NEUTRAL or battle.allied(watcher, mover)
    return not spared and battle.sides[watcher.side].prize != mover.id


def met_along(battle: Battle, mover: Unit, steps: Sequence[Step]) -> list[tuple[int, Hazard]]:
    """Each hazard, with the number of steps that leads to it. It is met only where the mover could stand."""
    found = []
    for hazard in hazards(battle, mover):
        for count, (square, *_) in enumerate(steps, 1):
            if square in hazard.squares and can_stand(battle, mover, square):
                found.append((count, hazard))
                break
    return sorted(found, key=lambda each: each[0])


def burns_out(battle: Battle, unit: Unit) -> bool:
    """Whether going through fire would take it out."""
    return rulebook(battle).struck(unit, FIRE_DAMAGE).hp == 0


def can_stand(battle: Battle, unit: Unit, square: Square) -> bool:
    return battle.occupants.get(square, unit).id == unit.id and not battle.board.terrain(square).drop


def flimsy(battle: Battle, squares: Iterable[Square]) -> tuple[Square, ...]:
    return tuple(square for square in dict.fromkeys(squares) if battle.board.terrain(square).flimsy)


def smashed_by(battle: Battle, mover: Unit, steps: Sequence[Step]) -> tuple[Square, ...]:
    on_wheels = mover.mode is Mode.VEHICLE and not mover.gear.flies
    return flimsy(battle, (step.square for step in steps)) if on_wheels else ()


def flatten(run: Resolution, squares: Iterable[Square]) -> None:
    if broken := flimsy(run.battle, squares):
        run.emit(Flattened(broken))
