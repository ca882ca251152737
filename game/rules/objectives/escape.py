"""Get enough units, or the prize, to the exit."""

from game.model.battle import Battle, Ending, Objective, Side
from game.model.geometry import Square
from game.model.unit import Fate
from game.rules.objectives.base import ObjectiveRules, Phrase, troops


class Escape(ObjectiveRules):
    id = Objective.ESCAPE
    area = "exit"

    def met(self, battle: Battle, side: Side) -> bool:
        return False

    def destinations(self, battle: Battle, side: Side) -> tuple[Square, ...]:
        return side.squares

    def won(self, battle: Battle, side: Side) -> Ending | None:
        return Ending.ESCAPED if escaped(battle, side) >= side.escapes else None

    def possible(self, battle: Battle, side: Side) -> bool:
        return to_spare(battle, side) >= 0 if side.prize is None else battle.units[side.prize].fighting

    def goal(self, battle: Battle, side: Side) -> Phrase:
        if side.prize is not None and side.prize in battle.units:
            return Phrase("prize", {"prize": battle.units[side.prize].name})
        return Phrase("goal", {"escapes": side.escapes})

    def progress(self, battle: Battle, side: Side) -> Phrase | None:
        values = {"escaped": escaped(battle, side), "escapes": side.escapes}
        return Phrase("progress", values) if side.escapes > 1 else None


def escaped(battle: Battle, side: Side) -> int:
    """A unit that was carried off through another side's exit doesn't count."""
    runners = battle.squad(side.number)
    if side.prize is not None:
        prize = battle.units[side.prize]
        runners = [prize] if battle.same_team(battle.side_of(prize), side.number) else []
    return sum(unit.fate is Fate.ESCAPED and unit.square in side.exits for unit in runners)


def to_spare(battle: Battle, side: Side) -> int:
    """How many more units a side can lose and still get enough to its exit."""
    return len(troops(battle, side.number)) + escaped(battle, side) - side.escapes
