"""Who has won."""

from collections import Counter
from fractions import Fraction

from game.model.battle import Battle, Ending, Objective, Result, Side
from game.model.sheet import Kind
from game.model.unit import Fate, Unit
from game.rules.rulebooks import rulebook


def escaped(battle: Battle, side: Side) -> int:
    """A unit that was carried off through another side's exit doesn't count."""
    if side.prize is None:
        runners = battle.squad(side.number)
    else:
        runners = (
            [prize]
            if battle.same_team(battle.side_of(prize := battle.units[side.prize]), side.number)
            else []
        )
    return sum(unit.fate is Fate.ESCAPED and unit.square in side.exits for unit in runners)


def troops(battle: Battle, side: int | None = None) -> list[Unit]:
    """The units that keep a side in the battle. Turrets don't."""
    return [unit for unit in battle.fighters(side) if unit.sheet.kind is not Kind.TURRET]


def to_spare(battle: Battle, side: Side) -> int:
    """How many more units a side can lose and still get enough to its exit."""
    return len(troops(battle, side.number)) + escaped(battle, side) - side.escapes


def holders(battle: Battle, side: Side) -> Counter[int]:
    """How many units each team has in a side's zone."""
    zone = set(side.squares)
    return Counter(battle.sides[unit.side].team for unit in troops(battle) if unit.square in zone)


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
        if side.objective is Objective.ESCAPE and escaped(battle, side) >= side.escapes:
            return _won(battle, side.team, Ending.ESCAPED)
        if side.objective is Objective.HACK and _hacked(battle, side):
            return _won(battle, side.team, Ending.HACKED)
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


def _in_the_running(battle: Battle) -> set[int]:
    return {side.team for side in battle.sides.values() if _can_win(battle, side)}


def _can_win(battle: Battle, side: Side) -> bool:
    left = len(troops(battle, side.number))
    if side.prize is not None:
        return left > 0 and battle.units[side.prize].fighting
    if side.objective is Objective.ESCAPE:
        return left > 0 and to_spare(battle, side) >= 0
    return left > 0


def _hacked(battle: Battle, side: Side) -> bool:
    goals = [battle.units[terminal.unit] for terminal in battle.terminals if terminal.goal]
    return bool(goals) and all(battle.same_team(goal.owner, side.number) for goal in goals)


def objective_met(battle: Battle, side: Side) -> bool:
    if side.objective is Objective.HOLD:
        counts = holders(battle, side)
        own = counts.pop(side.team, 0)
        return own > max(counts.values(), default=0)
    if side.objective is Objective.SURVIVE:
        return bool(troops(battle, side.number))
    return side.objective is Objective.INTERCEPT


def _won(battle: Battle, team: int, ending: Ending) -> Result:
    return Result(tuple(side.number for side in battle.sides.values() if side.team == team), ending)
