"""Keep the enemy from the exit until the rounds run out."""

from game.model.battle import Battle, Objective, Side
from game.model.geometry import Square
from game.rules.objectives.base import ObjectiveRules, Phrase
from game.rules.objectives.escape import escaped, to_spare


class Intercept(ObjectiveRules):
    id = Objective.INTERCEPT
    area = "exit"
    uses_rivals_area = True

    def met(self, battle: Battle, side: Side) -> bool:
        return True

    def destinations(self, battle: Battle, side: Side) -> tuple[Square, ...]:
        return ()

    def progress(self, battle: Battle, side: Side) -> Phrase | None:
        for runner in battle.sides.values():
            if runner.exits and runner.escapes > 1:
                left = to_spare(battle, runner) + 1
                values = {"escaped": escaped(battle, runner), "escapes": runner.escapes, "left": left}
                return Phrase("chasing" if left > 0 and not battle.partial else "progress", values)
        return None
