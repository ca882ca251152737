"""Take out every enemy. Any side wins by that; this one has no other way."""

from game.model.battle import Battle, Objective, Side
from game.model.geometry import Square
from game.rules.objectives.base import ObjectiveRules, rivals


class Eliminate(ObjectiveRules):
    id = Objective.ELIMINATE
    destination = "any enemy"

    def met(self, battle: Battle, side: Side) -> bool:
        return False

    def destinations(self, battle: Battle, side: Side) -> tuple[Square, ...]:
        return tuple(unit.square for rival in rivals(battle, side) for unit in battle.fighters(rival.number))
