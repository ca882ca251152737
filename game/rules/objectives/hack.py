"""Hold every goal terminal at once."""

from collections.abc import Iterator

from game.model.battle import Battle, Ending, Objective, Side
from game.model.geometry import Square
from game.model.unit import Unit
from game.rules.objectives.base import ObjectiveRules, Phrase


class HackTerminals(ObjectiveRules):
    id = Objective.HACK

    def met(self, battle: Battle, side: Side) -> bool:
        return False

    def destinations(self, battle: Battle, side: Side) -> tuple[Square, ...]:
        return tuple(way.square for goal in _goals(battle) for way in battle.board.ways(goal.square).values())

    def won(self, battle: Battle, side: Side) -> Ending | None:
        goals = _goals(battle)
        return Ending.HACKED if goals and all(battle.same_team(g.owner, side.number) for g in goals) else None

    def goal(self, battle: Battle, side: Side) -> Phrase:
        return Phrase("goal", {"terminals": tuple(goal.name for goal in _goals(battle)) or ("a terminal",)})

    def needs(self, battle: Battle, side: Side) -> Iterator[str]:
        if not _goals(battle):
            yield "a terminal whose goal is true"


def _goals(battle: Battle) -> list[Unit]:
    return [battle.units[terminal.unit] for terminal in battle.terminals if terminal.goal]
