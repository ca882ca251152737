"""Still be there as the rounds run out."""

from game.model.battle import Battle, Objective, Side
from game.model.geometry import Square
from game.rules.objectives.base import ObjectiveRules, Phrase, rivals, troops


class Survive(ObjectiveRules):
    id = Objective.SURVIVE

    def met(self, battle: Battle, side: Side) -> bool:
        return bool(troops(battle, side.number))

    def destinations(self, battle: Battle, side: Side) -> tuple[Square, ...]:
        return ()

    def goal(self, battle: Battle, side: Side) -> Phrase:
        guarding = any(rival.objective is Objective.HACK for rival in rivals(battle, side))
        return Phrase("guard" if guarding else "goal")
