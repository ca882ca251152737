"""What each unit did in a match, counted from its events."""

from collections.abc import Mapping

from msgspec import Struct

from game.model.battle import Battle
from game.model.events import (
    Attacked,
    CoreDelivered,
    Damaged,
    Moved,
    Purpose,
    Rolled,
    Salvaged,
    TakenOut,
    ZoneScored,
)
from game.model.unit import Fate, Unit
from game.play.match import Match

_TAKEDOWN, _OBJECTIVE = 5, 15  # in points of damage: a takedown, and a hack, an escape or a point


class Tally(Struct):
    """Props count for nothing. `dealt` also leaves out harm to friends, and `takedowns` are of enemies."""

    attacks: int = 0
    hits: int = 0
    dealt: int = 0
    taken: int = 0
    takedowns: int = 0
    squares: int = 0
    hacks: int = 0
    escaped: bool = False
    points: int = 0

    @property
    def merit(self) -> int:
        return (
            self.dealt + _TAKEDOWN * self.takedowns + _OBJECTIVE * (self.hacks + self.escaped + self.points)
        )


def tallies(match: Match) -> dict[int, Tally]:
    counts = {number: Tally() for number in match.battle.units}
    battle = match.opening  # kept in step, because a plain vehicle is a friend only while a friend steers it

    def unfriendly(by: int, unit: int) -> bool:
        victim = battle.units[unit]
        return not victim.is_prop and by != unit and not battle.allied(battle.units[by], victim)

    at_a_prop = False
    for event in (event for entry in match.history for event in entry.events):
        match event:
            case Attacked():
                at_a_prop = battle.units[event.target].is_prop
            case Rolled(purpose=Purpose.ATTACK) if not at_a_prop:
                counts[event.unit].attacks += 1
                counts[event.unit].hits += event.outcome.succeeded
            case Rolled(purpose=Purpose.HACK):
                counts[event.unit].hacks += event.outcome.succeeded
            case Damaged():
                counts[event.unit].taken += event.amount
                if event.by is not None and unfriendly(event.by, event.unit):
                    counts[event.by].dealt += event.amount
            case TakenOut() if event.by is not None and unfriendly(event.by, event.unit):
                counts[event.by].takedowns += battle.units[event.unit].side in battle.sides
            case Salvaged() | CoreDelivered():
                scorer = battle.units[event.unit]
                counts[(scorer if scorer.side else battle.pilot(scorer) or scorer).id].points += 1
            case ZoneScored():
                area = battle.scoring.zones[event.zone].area
                for unit in battle.fighters():
                    counts[unit.id].points += (
                        unit.square in area and battle.sides[unit.side].team == event.team
                    )
            case Moved():
                mover = battle.units[event.unit]
                pilot = None if mover.side else battle.pilot(mover)
                counts[(pilot or mover).id].squares += (
                    mover.square.distance(event.path[-1]) if event.leap else len(event.steps)
                )
        battle = event.apply(battle)
    for unit in battle.units.values():
        counts[unit.id].escaped = unit.fate is Fate.ESCAPED
    return counts


def best_on_the_field(battle: Battle, counts: Mapping[int, Tally]) -> Unit | None:
    """The winner that did most, or else anyone that did. Nobody, if nobody did anything."""
    winners = battle.result.winners if battle.result else ()
    deserving = [unit for side in battle.sides for unit in battle.squad(side) if counts[unit.id].merit]
    return max(deserving, key=lambda unit: (unit.side in winners, counts[unit.id].merit), default=None)
