"""Scorers for getting into vehicles and onto mounts, taking the wheel, and getting out."""

from game.ai.goals import prize_to_seize
from game.ai.reasons import Reason, Why
from game.ai.scoring import Candidate, Score
from game.ai.stance import Pose, pace
from game.ai.worth import risk_of
from game.model.sheet import Kind
from game.model.unit import Category, Mode, Unit

SEIZE = 2.0
LONG_WAY = 3  # turns on foot, beyond which a ride is worth the boarding


def board(q: Candidate) -> Score:
    unit, host, battle = q.battle.actor, q.target, q.battle
    reason = Reason(Why.MOUNT if host.sheet.kind is Kind.MOUNT else Why.BOARD, host.id)
    if (prize := prize_to_seize(battle)) is not None and prize.id == host.id:
        # A driver stays at the wheel for as long as it has passengers to bring alongside.
        needed = unit.piloting and any(other is not unit for other in battle.crew(battle.mover))
        return Score(
            0 if needed else q.for_objective(SEIZE) - (1 - q.chance) * risk_of(battle, q.plan), reason
        )
    if unit.aboard is not None or q.now.style.plain:
        return Score(0, reason)
    if host.sheet.kind is Kind.MOUNT:
        quicker = pace(battle, host, Mode.HUMANOID) > pace(battle, unit, Mode.HUMANOID)
        return Score(quicker * (0.1 + _time_saved(q)), reason)
    has_own_wheels = unit.sheet.kind is Kind.CYBERTRONIAN and unit.sheet.form.drives
    if has_own_wheels or not host.sheet.form.drives or not _bound_our_way(q, host):
        return Score(0, reason)
    return Score(_time_saved(q), reason)


def _time_saved(q: Candidate) -> float:
    """What the turns that a ride would save are worth."""
    values = q.values
    urgency = values.now.goal.urgency if values.now.goal else values.now.style.haste
    return urgency * min(3, values.turns_on_foot / 2) if values.turns_on_foot > LONG_WAY else 0


def _bound_our_way(q: Candidate, host: Unit) -> bool:
    if q.battle.allied(q.battle.actor, host):
        return True
    return host.is_plain_vehicle and not (q.battle.crew(host) or host.out_of_control)


def take_wheel(q: Candidate) -> Score:
    return Score(q.for_objective(SEIZE), Reason(Why.TAKE_WHEEL, q.target.aboard))


def get_out(q: Candidate) -> Score:
    unit, values = q.target, q.values
    host, reason = q.battle.host(unit), Reason(Why.GET_OUT)
    if host.sheet.kind is Kind.MOUNT or any(side.prize == host.id for side in q.battle.sides.values()):
        return Score(0, reason)
    goal = values.now.goal
    if unit.piloting:
        # Wheels are no use for the last few squares to a terminal.
        arrived = goal is not None and goal.why is Why.HACK and values.turns_on_foot <= 1
        return Score(q.for_objective(0.3) * (arrived and not host.driving), reason)
    # Hands are no use in the back of a vehicle, once it has brought them to the fight.
    arrived = (
        not (values.now.exits or values.now.chasing)
        and values.turns_on_foot <= 1
        and host.category <= Category.ALLEY
    )
    if not arrived or q.plan.square is None:
        return Score(0, reason)
    here = Pose.of(unit)
    better_by = values.value(here._replace(square=q.plan.square)) - values.value(here)
    return Score(0.05 + max(-0.04, better_by) - (1 - q.chance) * risk_of(q.battle, q.plan), reason)
