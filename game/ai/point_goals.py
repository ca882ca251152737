"""Sharing a squad out among zones, drops and cores.

Each unit works out the whole share from the same view, so they agree without remembering anything.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from math import ceil, exp, pow
from typing import TypeVar

from game.ai.board_maps import FAR, maps_of
from game.ai.goal import Goal
from game.ai.journeys import Arrival, Traveller
from game.ai.reasons import Why
from game.ai.style import Style
from game.model.battle import Battle
from game.model.geometry import Square
from game.model.scoring import Drop, Zone
from game.model.unit import Mode, Unit
from game.rules.budget import has_move
from game.rules.combat.threat import reach_of
from game.rules.objectives.base import troops
from game.rules.objectives.control import head_count
from game.rules.objectives.points import within_reach
from game.rules.turns import turn_order

_Task = TypeVar("_Task")

HORIZON = 4  # rounds for which a zone is counted on
LATER = 0.75  # what a point keeps of its worth for each round that it is away
WORTHWHILE = 0.12  # points: for less, a unit does better to fight
# What one more unit adds to a zone's score, by the team's lead there without it.
_ADDS = {-2: 0.45, -1: 1, 0: 1, 1: 0.25}


def point_worth(view: Battle, style: Style) -> float:
    return style.win / max(1, view.scoring.target)


def adds(lead: int) -> float:
    return _ADDS.get(lead, 0.2 if lead < 0 else 0.05)


def turns_to(view: Battle, unit: Unit, squares: tuple[Square, ...]) -> float:
    """Roughly, by the quickest mode that is open to it. A journey would be exact, but takes longer."""
    mover = view.host(unit)
    away, who = maps_of(view.board).distances(squares).item(mover.square[::-1]), Traveller.of(view, mover)
    times = [away / max(1, who.walk[1]) + mover.under_way] if who.walk else []
    if who.skate:
        times.append(away / max(1, 0.8 * who.skate[2]) + 0.5 * (mover.mode is not Mode.SKATING))
    if len(who.drive) > 1:
        times.append(
            away / who.drive[1].most + (0.5 if mover.mode is Mode.VEHICLE else 1.2) - 0.5 * mover.driving
        )
    return FAR if away >= FAR else 0 if away == 0 else min(times, default=FAR)


def _rounds_to(view: Battle, unit: Unit, squares: tuple[Square, ...]) -> float:
    """The rounds after this one in which it would get there, with a fraction for a Move that is part used."""
    waits = unit.id in view.acted or (unit.id == view.turn.unit and not has_move(view))
    turns = turns_to(view, unit, squares)
    return max(0, turns + waits - 1) if turns else 0


def _squad(view: Battle, friendly: bool = True) -> list[Unit]:
    units = (u for u in troops(view) if view.allied(view.actor, u) is friendly and not view.pilot(u))
    return [unit for unit in units if unit.aboard is None or unit.piloting]


def _share_out(
    view: Battle, tasks: Sequence[_Task], gain: Callable[[Unit, _Task, list[Unit]], float]
) -> tuple[_Task, float] | None:
    """The acting unit's task and gain, with the best pairs made first. `gain` is told who else has it."""
    free, given = _squad(view), [list[Unit]() for _ in tasks]
    while free and tasks:
        pairs = (
            (gain(u, task, given[index]), -u.id, index) for u in free for index, task in enumerate(tasks)
        )
        best, number, index = max(pairs)
        if best < WORTHWHILE:
            return None
        if -number == view.turn.unit:
            return tasks[index], best
        given[index].append(view.units[-number])
        free.remove(view.units[-number])
    return None


def to_control(view: Battle, style: Style) -> Goal | None:
    """It knows only what is announced, so it takes next round's zones to stay live."""
    last = view.options.rounds - view.round
    zones = [zone for zone in view.scoring.zones if zone.live(view.round) or zone.live(view.round + 1)]

    def points(unit: Unit, zone: Zone) -> float:
        rounds = _rounds_to(view, unit, zone.squares)
        live = (r for r in range(min(HORIZON, last) + 1) if zone.live(view.round + min(r, 1)))
        return sum(LATER**r * min(1, max(0, 1 + 2 * (r - rounds))) for r in live) - 0.01 * rounds

    rivals: Counter[Zone] = Counter()
    for enemy in _squad(view, friendly=False) if zones else ():
        zone = max(zones, key=lambda zone: points(enemy, zone))
        rivals[zone] += _rounds_to(view, enemy, zone.squares) <= 1
    share = _share_out(
        view, zones, lambda unit, zone, sent: points(unit, zone) * adds(len(sent) - rivals[zone])
    )
    if share is None:
        return None
    zone, gain = share
    urgency = point_worth(view, style) * min(1, 0.3 + gain / 2)
    return Goal(
        Why.CONTROL, zone.squares, urgency, arrival=Arrival.STAY, slack=int(not zone.live(view.round))
    )


def zone_gain(view: Battle, zone: Zone) -> float:
    """The points that the acting unit adds by being in a zone as this round ends."""
    counts = head_count(view.without([view.turn.unit]), zone)
    own = counts.pop(view.sides[view.actor.side].team, 0)
    return adds(own - max(counts.values(), default=0))


def _arrival_time(view: Battle, unit: Unit, drop: Drop) -> float:
    """In rounds from now. Those that arrive in one round go by their places in the order."""
    order = [each.id for each in turn_order(view)]
    rounds = _rounds_to(view, unit, within_reach(view, drop.square))
    earliest = max(drop.lands - view.round, unit.id in view.acted)
    whole = max(earliest, ceil(rounds))
    return (whole + max(earliest, rounds)) / 2 + order.index(unit.id) / len(order) / 2


def _first_by(lead: float) -> float:
    """The chance of getting there first, with this many rounds in hand."""
    return 1 / (1 + exp(-2.5 * min(9, max(-9, lead))))


def to_salvage(view: Battle, style: Style) -> Goal | None:
    drops, enemies = view.scoring.drops, _squad(view, friendly=False)
    times = {
        (unit.id, drop): _arrival_time(view, unit, drop)
        for unit in (*_squad(view), *enemies)
        for drop in drops
    }

    def gain(unit: Unit, drop: Drop, sent: list[Unit]) -> float:
        own, rival = times[unit.id, drop], min((times[enemy.id, drop] for enemy in enemies), default=FAR)
        if own > view.options.rounds - view.round + 1:
            return 0
        # Taking a drop also keeps it from the enemy.
        return 2 * _first_by(rival - own) * pow(0.85, own) * 0.15 ** len(sent)

    if (share := _share_out(view, drops, gain)) is None:
        return None
    urgency = point_worth(view, style) * min(0.6, 0.15 + share[1] / 2)
    return Goal(Why.SALVAGE, within_reach(view, share[0].square), urgency, arrival=Arrival.PASS)


def to_haul(view: Battle, style: Style) -> Goal | None:
    unit, point = view.actor, point_worth(view, style)
    if any(view.scoring.carried_by(each.id) for each in (unit, view.mover, *view.crew(view.mover))):
        return Goal(Why.DELIVER, view.sides[unit.side].squares, point / 3, arrival=Arrival.PASS)
    cores = [
        c for c in view.scoring.drops if c.carrier is None or not view.allied(unit, view.units[c.carrier])
    ]
    places = {
        core: _to_cut_off(view, view.units[core.carrier]) if core.carrier else core.square for core in cores
    }

    def gain(each: Unit, core: Drop, sent: list[Unit]) -> float:
        able = each.is_person and not view.scoring.carried_by(each.id)
        return able * pow(LATER, _rounds_to(view, each, within_reach(view, places[core]))) * 0.7 ** len(sent)

    if (share := _share_out(view, cores, gain)) is None:
        return None
    core, urgency = share[0], point * min(0.25, 0.05 + share[1] / 4)
    if core.carrier is None:
        return Goal(Why.FETCH, within_reach(view, core.square), urgency, arrival=Arrival.ACT)
    spots = tuple(maps_of(view.board).sight(places[core], reach_of(view, unit)))
    return Goal(Why.INTERCEPT, spots, urgency, core.carrier, arrival=Arrival.STAY)


def _to_cut_off(view: Battle, carrier: Unit) -> Square:
    """The first of a carrier's stops on its way home that the acting unit can be at in time, or the last."""
    home = view.sides[view.side_of(carrier)].squares if view.side_of(carrier) else ()
    if not home:
        return carrier.square
    away, square = maps_of(view.board).distances(home), carrier.square
    turns = max(1, ceil(turns_to(view, carrier, home)))
    left = away.item(square[::-1])
    for turn in range(1, min(turns, HORIZON)):
        while away[square[::-1]] > left * (1 - turn / turns):
            square = min(
                (way.square for way in view.board.ways(square).values()), key=lambda at: away[at[::-1]]
            )
        if turns_to(view, view.actor, within_reach(view, square)) <= turn + 0.5:
            break
    return square
