"""What each unit did in a match, counted from its events."""

from msgspec import Struct

from game.model.events import Damaged, Moved, Purpose, Rolled, TakenOut
from game.play.match import Match


class Tally(Struct):
    """`attacks` counts attack rolls. `dealt` and `takedowns` count only what was done to enemies."""

    attacks: int = 0
    hits: int = 0
    dealt: int = 0
    taken: int = 0
    takedowns: int = 0
    squares: int = 0


def tallies(match: Match) -> dict[int, Tally]:
    battle = match.battle
    counts = {number: Tally() for number in battle.units}

    def hostile(by: int, unit: int) -> bool:
        target = battle.units[unit]
        return target.side in battle.sides and not battle.allied(battle.units[by], target)

    for event in (event for entry in match.history for event in entry.events):
        match event:
            case Rolled(purpose=Purpose.ATTACK):
                counts[event.unit].attacks += 1
                counts[event.unit].hits += event.outcome.succeeded
            case Damaged():
                counts[event.unit].taken += event.amount
                if event.by is not None and hostile(event.by, event.unit):
                    counts[event.by].dealt += event.amount
            case TakenOut() if event.by is not None and hostile(event.by, event.unit):
                counts[event.by].takedowns += 1
            case Moved():
                counts[event.unit].squares += len(event.steps)
    return counts
