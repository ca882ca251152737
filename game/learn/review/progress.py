"""How near each side is to its objective, against the clock."""

from collections.abc import Callable
from math import exp, log, sqrt, tanh

from game.ai.board_maps import maps_of
from game.ai.driving_distances import race_of
from game.ai.stance import Pose, Stance, next_move, pace
from game.learn.review.forces import Forces
from game.model.battle import Battle, Objective, Side
from game.model.geometry import Square
from game.model.unit import Mode, Unit
from game.rules.objectives import OBJECTIVES
from game.rules.objectives.control import holder, live_zones
from game.rules.objectives.escape import escaped, to_spare
from game.rules.objectives.points import standing
from game.rules.victory import health_share

Features = dict[str, float]

LONGEST = 20.0  # turns: any longer is as good as never
HACKING = 1.5  # turns at a terminal


def rounds_left(battle: Battle) -> float:
    """With the part of this one that is still to play."""
    fighters = battle.fighters()
    waiting = sum(unit.id not in battle.acted for unit in fighters)
    return battle.options.rounds - battle.round + waiting / max(1, len(fighters))


def progress(forces: Forces, side: Side) -> Features:
    return _BY_OBJECTIVE.get(side.objective, _by_destinations)(forces, side)


def turns_away(battle: Battle, unit: Unit, squares: tuple[Square, ...]) -> float:
    """At the mean of its long-distance pace and its next Move, so that speed counts, and so does stopping."""
    host = battle.host(unit)
    speed = (pace(battle, host, host.mode) + 2 * next_move(battle, host, Stance.of(host))) / 2
    return min(LONGEST, maps_of(battle.board).distances(squares).item(host.square[::-1]) / max(1, speed))


def turns_to_objective(battle: Battle, unit: Unit) -> float:
    """0 if it is there, or has no place to be."""
    side = battle.sides[unit.side]
    if not unit.fighting or side.objective is Objective.ELIMINATE:
        return 0
    if side.exits:
        return _turns_to_exit(battle, unit, side)
    squares = OBJECTIVES[side.objective].destinations(battle, side)
    if side.objective is Objective.HAUL and battle.scoring.carried_by(unit.id) is None:
        squares = tuple(drop.square for drop in battle.scoring.drops if drop.carrier is None)
    return turns_away(battle, unit, squares) if squares else 0


def _turns_left(battle: Battle, unit: Unit) -> int:
    return battle.options.rounds - battle.round + (unit.id not in battle.acted) - unit.stunned


def _soft(margin: float) -> float:
    """From 0 to 1, and a half at no margin."""
    return (1 + tanh(margin)) / 2


def _by_destinations(forces: Forces, side: Side) -> Features:
    """An objective with no row below is judged by the fight, and by being met as time runs out."""
    met = OBJECTIVES[side.objective].met(forces.battle, side)
    return {"met at the limit": met * exp(-rounds_left(forces.battle))}


def _hold(forces: Forces, side: Side) -> Features:
    battle, late = forces.battle, exp(-rounds_left(forces.battle) / 3)
    there = sum(
        unit.square in side.squares
        or 0.8 * _soft(3 * (_turns_left(battle, unit) - turns_away(battle, unit, side.squares)) - 0.5)
        for unit in forces.troops(side.team)
    )
    return {
        **_by_destinations(forces, side),
        "hold: in time": there * late,
        "hold: health": float(health_share(battle, side.team)) * late,
    }


def _survive(forces: Forces, side: Side) -> Features:
    if any(other.objective is Objective.HACK for other in forces.battle.sides.values()):
        return {}  # the hackers' clock says it all
    spare = log(forces.rounds_to_wipe_out(side.team) / (rounds_left(forces.battle) + 0.3))
    return {"survive: outlasts": log(1 + exp(2 * spare)) / 2, "survive: role": 1}


def _hack(forces: Forces, side: Side) -> Features:
    battle = forces.battle
    hackers = [unit for unit in forces.troops(side.team) if unit.is_person]
    goals = [battle.units[each.unit] for each in battle.terminals if each.goal]
    trips = [
        HACKING + min((turns_away(battle, unit, (goal.square,)) for unit in hackers), default=LONGEST)
        for goal in goals
        if not battle.same_team(goal.owner, side.number)
    ]
    turns = (sum(trips) + max(trips, default=0)) / 2
    raced = all(other.objective is Objective.HACK for other in battle.sides.values())
    return {
        "hack: nearness": -log((1 + turns) / 5),
        "hack: too late": 0 if raced else -_soft((turns - rounds_left(battle) + 1) / 2),
        "hack: role": 1,
    }


def _escape(forces: Forces, side: Side) -> Features:
    battle, prize = forces.battle, forces.battle.units.get(side.prize or 0)
    if prize is not None and not battle.same_team(battle.side_of(prize), side.number):
        gap = min((prize.square.distance(unit.square) for unit in forces.troops(side.team)), default=LONGEST)
        return {"escape: role": 1, "escape: boarding": -log(1 + gap) / 2, "escape: has the prize": -1}
    runners = [prize] if prize else [unit for unit in forces.troops(side.team) if unit.side == side.number]
    ranked = sorted(
        ((_turns_to_exit(battle, unit, side), unit) for unit in runners), key=lambda each: each[0]
    )
    needed = ranked[: max(1, side.escapes - escaped(battle, side))]
    if not needed:
        return {"escape: role": 1}
    turns, last = needed[-1]
    driver = battle.pilot(last) or last
    spare = _turns_left(battle, driver) - turns
    waits = 0.5 * (driver.id in battle.acted)
    raced = all(other.objective is Objective.ESCAPE and not other.prize for other in battle.sides.values())
    exposure = sum(min(1, forces.danger[(battle.pilot(unit) or unit).id]) for _, unit in needed)
    return {
        "escape: role": 1,
        "escape: lead": -2 * sqrt(turns + waits) if raced else 0,
        "escape: nearness": -log((0.5 + turns + waits) / 5),
        "escape: too late": -_soft((0.5 - spare) / sqrt(0.5 + turns / 2)),
        "escape: outlasts": tanh(log(forces.rounds_to_wipe_out(side.team) / (turns + 0.3))),
        "escape: runners to spare": 0 if prize else sqrt(max(0, to_spare(battle, side))) - 1,
        "escape: health": sum(unit.hp / unit.sheet.max_hp - unit.wounds for _, unit in needed) / len(needed)
        - 1,
        "escape: safety": -exposure / len(needed),
    }


def _turns_to_exit(battle: Battle, unit: Unit, side: Side) -> float:
    host = battle.host(unit)
    if (race := race_of(battle, host, side.squares)) is None:
        return turns_away(battle, unit, side.squares) + 0.5
    pose = Pose.of(host)
    return min(LONGEST, race.turns(pose) + (race.lost_by_skidding(pose) if host.out_of_control else 0))


def _for_points(forces: Forces, side: Side, coming: float, later: float) -> Features:
    """`coming` and `later` are the points that it is placed to score. A lead grows as the end nears."""
    battle, target = forces.battle, max(1, forces.battle.scoring.target)
    own, rival = standing(battle, side)
    to_play = min(target - max(own, rival), rounds_left(battle) * target / 8)
    weight = 1 / sqrt(max(0, to_play) + 0.5)
    return {
        f"{side.objective}: points": own * weight,
        f"{side.objective}: coming": coming * weight,
        f"{side.objective}: later": later * weight,
    }


def _control(forces: Forces, side: Side) -> Features:
    battle, zones = forces.battle, forces.battle.scoring.zones

    def share(index: int, rounds_ahead: int) -> float:
        near = dict.fromkeys((each.team for each in battle.sides.values()), 0.0)
        for unit in battle.fighters():
            turns = rounds_ahead + (unit.id not in battle.acted)
            away = turns_away(battle, unit, zones[index].squares)
            near[forces.team(unit)] += 1 if not away else 0.6 * _soft(3 * (turns - away)) * bool(turns)
        return _soft(1.5 * (near.pop(side.team) - max(near.values(), default=0)) - 0.5)

    now = sum(
        (share(index, 0) + (holder(battle, zones[index]) == side.team)) / 2
        for index in live_zones(battle, battle.round)
    )
    ahead = live_zones(battle, battle.round + 1) if battle.round < battle.options.rounds else ()
    return _for_points(forces, side, now, sum(share(index, 1) for index in ahead))


def _first_to(forces: Forces, team: int, square: Square, rounds_ahead: int) -> float:
    """About the chance that a team gets to a square before any other."""
    battle, soonest = forces.battle, {True: LONGEST, False: LONGEST}
    for unit in battle.fighters():
        turns = max(rounds_ahead * 0.7, turns_away(battle, unit, (square,))) + 0.6 * (unit.id in battle.acted)
        soonest[forces.team(unit) == team] = min(turns, soonest[forces.team(unit) == team])
    return _soft(soonest[False] - soonest[True]) * _soft(rounds_left(battle) + 0.5 - soonest[True])


def _salvage(forces: Forces, side: Side) -> Features:
    battle, shares = forces.battle, [0.0, 0.0]
    for drop in battle.scoring.drops:
        ahead = max(0, drop.lands - battle.round)
        shares[bool(ahead)] += _first_to(forces, side.team, drop.square, ahead)
    return _for_points(forces, side, *shares)


def _haul(forces: Forces, side: Side) -> Features:
    battle, carried, loose = forces.battle, 0.0, 0.0
    for drop in battle.scoring.drops:
        if (carrier := battle.units.get(drop.carrier or 0)) is None:
            loose += _first_to(forces, side.team, drop.square, max(0, drop.lands - battle.round))
        elif battle.same_team(carrier.side, side.number):
            turns = turns_away(battle, carrier, side.squares) + 0.5 * (carrier.mode is Mode.HUMANOID)
            safe = 0.7 if forces.danger[carrier.id] else 1
            carried += safe * (0.5 + 0.5 * exp(-turns / 2)) * _soft(_turns_left(battle, carrier) - turns)
    return _for_points(forces, side, carried, loose)


_BY_OBJECTIVE: dict[Objective, Callable[[Forces, Side], Features]] = {
    Objective.ELIMINATE: lambda *_: {},
    Objective.INTERCEPT: lambda *_: {},  # the runners' own features say it all
    Objective.HOLD: _hold,
    Objective.SURVIVE: _survive,
    Objective.HACK: _hack,
    Objective.ESCAPE: _escape,
    Objective.CONTROL: _control,
    Objective.SALVAGE: _salvage,
    Objective.HAUL: _haul,
}
