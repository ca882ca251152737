"""Warnings about a map that can be played, but probably not as its author meant."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from game.content.deployment import has_two_teams, sealed_sides, with_doors_open
from game.content.regions import Regions
from game.model.battle import Battle
from game.model.geometry import Square
from game.rules.objectives import OBJECTIVES

_WAY_OUT = "Open a way through the walls and pits."
_ABOUT_AN_OBJECT = re.compile(r"(.*?\(object \d+\)): (.*)", re.DOTALL)


def once_each(warnings: Iterable[str]) -> Iterator[str]:
    """One line for a warning that is about many objects, or is simply repeated."""
    places = defaultdict[str, list[str]](list)
    for warning in dict.fromkeys(warnings):
        about = _ABOUT_AN_OBJECT.fullmatch(warning)
        places[about[2] if about else warning].append(about[1] if about else "")
    for text, (first, *others) in places.items():
        more = f" and {len(others)} more" if others else ""
        yield f"{first}{more}: {text}" if first else text


def stand_ins(battle: Battle) -> Iterator[str]:
    """Which sides stock squads will play."""
    cure = "To choose your own, add objects of class unit with"
    if not battle.sides:
        yield f"The map has no units on any side, so stock squads will play it. {cure} side 1 and side 2."
    elif not has_two_teams(battle):
        yield f"The opposing side has no units, so a stock squad will play it. {cure} another side and team."


def advice(battle: Battle, marked: Mapping[int, Sequence[Square]]) -> Iterator[str]:
    """`marked` has each side's deploy areas."""
    regions = with_doors_open(battle)
    for side in sorted(sealed_sides(battle, regions, marked)):
        moved = "" if side in battle.sides else ", so its stock squad starts outside it"
        yield f"Side {side}'s deploy area is sealed off from the battle{moved}. {_WAY_OUT}"
    yield from _out_of_reach(battle, regions)


def _out_of_reach(battle: Battle, regions: Regions) -> Iterator[str]:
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
