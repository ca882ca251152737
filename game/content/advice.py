"""Warnings about a map that can be played, but probably not as its author meant."""

from collections.abc import Iterator

from game.content.deployment import has_two_teams
from game.content.regions import Regions
from game.model.battle import Battle
from game.model.board import Terrain
from game.rules.objectives import OBJECTIVES

_WAY_OUT = "Open a way through the walls and pits."


def advice(battle: Battle) -> Iterator[str]:
    cure = "To choose your own, add objects of class unit with"
    if not battle.sides:
        yield f"The map has no units on any side, so stock squads will play it. {cure} side 1 and side 2."
    elif not has_two_teams(battle):
        yield f"The opposing side has no units, so a stock squad will play it. {cure} another side and team."
    yield from _out_of_reach(battle)


def _out_of_reach(battle: Battle) -> Iterator[str]:
    regions = Regions(battle.board.with_terrain([door.square for door in battle.doors], Terrain.OPEN))
    for side in battle.sides.values():
        squad, rules = battle.squad(side.number), OBJECTIVES[side.objective]
        wanted = set(map(regions.of, rules.destinations(battle, side)))
        if not wanted:
            continue
        goal = f"its {rules.area}" if rules.area else rules.destination
        able = sum(unit.sheet.form.flies or regions.of(unit.square) in wanted for unit in squad)
        if able < (side.escapes if side.exits else 1):
            who = f"only {able} of its units" if able else "none of its units"
            yield f"{side.name}'s objective is unreachable: {who} can get to {goal} by land. {_WAY_OUT}"
