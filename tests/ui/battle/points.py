"""Drawn battles, made into battles for points."""

from msgspec.structs import replace

from game.model.battle import Objective
from game.model.geometry import Square


def for_points(battle, objective, target=3, **scoring):
    """In a haul, each side's home is the square where its first unit starts."""

    def home(number):
        return (Square(*battle.squad(number)[0].square),) if objective is Objective.HAUL else ()

    sides = {n: replace(side, objective=objective, squares=home(n)) for n, side in battle.sides.items()}
    return replace(battle, sides=sides).with_scoring(target=target, **scoring)
