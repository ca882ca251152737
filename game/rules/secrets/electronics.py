"""Radio, and the jamming that cuts it."""

from game.model.battle import Battle, HouseRule
from game.model.checks import D6, Check, Method, Term
from game.model.events import BrokeThrough, JamEnded, Purpose
from game.model.unit import Unit
from game.rules.resolution import Resolution
from game.rules.rulebooks.base import stats, wound_penalty

JAM_RADIUS = 4
JAM_ROUNDS = 2


def jammers(battle: Battle, unit: Unit) -> list[Unit]:
    """Those whose jamming a unit is in and has not beaten: its enemies, unless jamming spares nobody."""
    return [
        other
        for other in battle.jammers
        if other.jam is not None
        and unit.id not in other.jam.through
        and unit.square.distance(other.square) <= JAM_RADIUS
        and unit.side
        and (battle.plays(HouseRule.JAM_ALLIES) or not battle.allied(unit, other))
    ]


def on_air(battle: Battle, unit: Unit) -> bool:
    return unit.square not in battle.shielded and not jammers(battle, unit)


def in_contact(battle: Battle, one: Unit, other: Unit) -> bool:
    return on_air(battle, one) and on_air(battle, other)


def can_target(battle: Battle, unit: Unit, target: Unit) -> bool:
    """An enemy that only an ally has found takes radio to aim at. A finder that is out has told its team."""
    if (
        not target.hidden
        or unit.id in target.found_by
        or battle.same_team(unit.side, target.side or target.owner)
    ):
        return True
    finders = [battle.units[finder] for finder in target.found_by]
    told = any(battle.allied(unit, f) and (not f.fighting or on_air(battle, f)) for f in finders)
    return told and on_air(battle, unit)


def breaking_through(unit: Unit, difficulty: int) -> Check:
    return Check(Method.TASK, D6, stats(unit, "ecm"), wound_penalty(unit), (Term("jamming", difficulty),))


def begin_turn(run: Resolution, unit: Unit) -> None:
    """A unit's own jamming may run out, and it tries to beat any that it is in."""
    if unit.jam is not None and unit.jam.until <= run.battle.round:
        run.emit(JamEnded(unit.id))
    for jammer in jammers(run.battle, unit):
        if jammer.id == unit.id or jammer.jam is None:  # only others get to roll
            continue
        check = breaking_through(unit, jammer.jam.difficulty)
        if run.check(unit.id, Purpose.BREAK_JAM, check, jammer.id).succeeded:
            run.emit(BrokeThrough(unit.id, jammer.id))
