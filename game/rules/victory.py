"""Who has won."""

from collections import Counter
from fractions import Fraction

from game.model.battle import Battle, Ending, Objective, Result, Side
from game.model.unit import Fate
from game.rules.rulebooks import rulebook


def escaped(battle: Battle, side: Side) -> int:
    return sum(unit.fate is Fate.ESCAPED for unit in battle.squad(side.number))


def holders(battle: Battle, side: Side) -> Counter[int]:
    """How many units each team has in a side's zone."""
    zone = set(side.squares)
    return Counter(battle.sides[unit.side].team for unit in battle.fighters() if unit.square in zone)


def health_share(battle: Battle, team: int) -> Fraction:
    squads = [battle.squad(side.number) for side in battle.sides.values() if side.team == team]
    health = [rulebook(battle).health_left(unit) for squad in squads for unit in squad]
    return Fraction(sum(left for left, _ in health), sum(whole for _, whole in health) or 1)


def decided(battle: Battle) -> Result | None:
    """The result, if the battle is over before its round limit."""
    for side in battle.sides.values():
        if side.objective is Objective.ESCAPE and escaped(battle, side) >= side.escapes:
            return _won(battle, side.team, Ending.ESCAPED)
    teams = _in_the_running(battle)
    if len(teams) > 1:
        return None
    if not teams:
        return Result((), Ending.LAST_STANDING)
    (team,) = teams
    rivals_remain = any(battle.sides[unit.side].team != team for unit in battle.fighters())
    return _won(battle, team, Ending.STOPPED if rivals_remain else Ending.LAST_STANDING)


def at_limit(battle: Battle) -> Result:
    """The result when the rounds run out: by objective, then by health, and otherwise a draw."""
    teams = _in_the_running(battle)
    met = {side.team for side in battle.sides.values() if side.team in teams and _met(battle, side)}
    if len(met) == 1:
        return _won(battle, met.pop(), Ending.OBJECTIVE)
    shares = {team: health_share(battle, team) for team in met or teams}
    healthiest = [team for team, share in shares.items() if share == max(shares.values())]
    return _won(battle, healthiest[0], Ending.HEALTH) if len(healthiest) == 1 else Result((), Ending.LEVEL)


def _in_the_running(battle: Battle) -> set[int]:
    return {side.team for side in battle.sides.values() if _can_win(battle, side)}


def _can_win(battle: Battle, side: Side) -> bool:
    left = len(battle.fighters(side.number))
    if side.objective is Objective.ESCAPE:
        return left > 0 and left + escaped(battle, side) >= side.escapes
    return left > 0


def _met(battle: Battle, side: Side) -> bool:
    if side.objective is Objective.HOLD:
        counts = holders(battle, side)
        own = counts.pop(side.team, 0)
        return own > max(counts.values(), default=0)
    if side.objective is Objective.SURVIVE:
        return bool(battle.fighters(side.number))
    return side.objective is Objective.INTERCEPT


def _won(battle: Battle, team: int, ending: Ending) -> Result:
    return Result(tuple(side.number for side in battle.sides.values() if side.team == team), ending)
