"""Who has won."""

from fractions import Fraction

from game.model.battle import Battle, Ending, Result, Side
from game.model.sheet import Kind
from game.rules.objectives import OBJECTIVES
from game.rules.objectives.base import troops
from game.rules.reinforcements import still_to_come
from game.rules.rulebooks import rulebook


def health_share(battle: Battle, team: int) -> Fraction:
    squads = [battle.squad(side.number) for side in battle.sides.values() if side.team == team]
    health = [
        rulebook(battle).health_left(unit)
        for squad in squads
        for unit in squad
        if unit.sheet.kind is not Kind.TURRET
    ]
    return Fraction(sum(left for left, _ in health), sum(whole for _, whole in health) or 1)


def decided(battle: Battle) -> Result | None:
    """The result, if the battle is over before its round limit."""
    if battle.options.endless and battle.fighters():
        return None
    for side in battle.sides.values():
        if (ending := OBJECTIVES[side.objective].won(battle, side)) is not None:
            return _won(battle, side.team, ending)
    teams = _in_the_running(battle)
    # A view that may be missing enemies can't tell that none is left.
    if len(teams) > 1 or battle.partial:
        return None
    if not teams:
        return Result((), Ending.LAST_STANDING)
    (team,) = teams
    rivals_remain = any(battle.sides[unit.side].team != team for unit in troops(battle))
    return _won(battle, team, Ending.STOPPED if rivals_remain else Ending.LAST_STANDING)


def at_limit(battle: Battle) -> Result:
    """The result when the rounds run out: by objective, then by health, and otherwise a draw."""
    teams = _in_the_running(battle)
    met = {side.team for side in battle.sides.values() if side.team in teams and objective_met(battle, side)}
    if len(met) == 1:
        return _won(battle, met.pop(), Ending.OBJECTIVE)
    shares = {team: health_share(battle, team) for team in met or teams}
    healthiest = [team for team, share in shares.items() if share == max(shares.values())]
    return _won(battle, healthiest[0], Ending.HEALTH) if len(healthiest) == 1 else Result((), Ending.LEVEL)


def on_conceding(battle: Battle, side: int) -> Result | None:
    """The result, if a side's giving up leaves only one team."""
    teams = {other.team for other in contenders(battle) if other.number != side}
    return _won(battle, teams.pop(), Ending.CONCEDED) if len(teams) == 1 else None


def contenders(battle: Battle) -> list[Side]:
    """The sides that can still win."""
    return [
        side
        for side in battle.sides.values()
        if (troops(battle, side.number) or still_to_come(battle, side.number))
        and OBJECTIVES[side.objective].possible(battle, side)
    ]


def _in_the_running(battle: Battle) -> set[int]:
    return {side.team for side in contenders(battle)}


def objective_met(battle: Battle, side: Side) -> bool:
    return OBJECTIVES[side.objective].met(battle, side)


def _won(battle: Battle, team: int, ending: Ending) -> Result:
    return Result(tuple(side.number for side in battle.sides.values() if side.team == team), ending)
