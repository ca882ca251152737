"""The kinds of map that can be made from a seed, and the sizes that suit each."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.content.generator.chase import chase
from game.content.generator.circuit import CIRCUIT_OBJECTIVES, circuit
from game.content.generator.sketch import Sketch
from game.content.generator.skirmish import skirmish
from game.model.battle import Objective

Size = tuple[int, int]

SEEDS = range(100_000)  # those that the game picks by itself, which are short enough to pass on


class Recipe(NamedTuple):
    draw: Callable[[str, int, int, int], Sketch]  # from a tileset, a width, a height and a seed
    usual: Size
    least: Size
    most: Size

    def allows(self, size: Size) -> bool:
        return all(low <= side <= high for low, side, high in zip(self.least, size, self.most, strict=True))


RECIPES = {
    "skirmish": Recipe(skirmish, (28, 20), (20, 16), (64, 64)),
    "chase": Recipe(chase, (100, 26), (40, 20), (300, 64)),
}
# Skirmishes by their objective. Those for points need room to get up speed.
SKIRMISHES = {
    Objective.HOLD: RECIPES["skirmish"],
    **{
        each: Recipe(partial(circuit, objective=each), (54, 34), (36, 24), (80, 64))
        for each in CIRCUIT_OBJECTIVES
    },
}
