"""Have more units in the zone than any other team as the rounds run out."""

from collections import Counter

from game.model.battle import Battle, Objective, Side
from game.model.geometry import Square
from game.rules.objectives.base import ObjectiveRules, Phrase, troops


class Hold(ObjectiveRules):
    id = Objective.HOLD
    area = "zone"

    def met(self, battle: Battle, side: Side) -> bool:
        held, against = _count(battle, side)
        return held > against

    def destinations(self, battle: Battle, side: Side) -> tuple[Square, ...]:
        return side.squares

    def progress(self, battle: Battle, side: Side) -> Phrase:
        held, against = _count(battle, side)
        return Phrase("progress", {"held": held, "against": against})


def _count(battle: Battle, side: Side) -> tuple[int, int]:
    """The team's units in its zone, and the most that another team has there."""
    zone = set(side.squares)
    counts = Counter(battle.sides[unit.side].team for unit in troops(battle) if unit.square in zone)
    return counts.pop(side.team, 0), max(counts.values(), default=0)
