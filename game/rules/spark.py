"""Spending Spark Points on an order's own rolls."""

from msgspec.structs import replace

from game.model.battle import Battle
from game.rules.plans import Plan
from game.rules.refusal import RefusedError


def own_rolls(battle: Battle, plan: Plan) -> int:
    """How many of a plan's checks the acting unit rolls. They are numbered from 0 as they come."""
    attempts = plan.attempt is not None and plan.attempt.unit == battle.turn.unit
    return sum(strike.check is not None for strike in plan.strikes) + attempts


def with_spark(battle: Battle, plan: Plan, rolls: tuple[int, ...]) -> Plan:
    """The plan with a Spark Point on each of the numbered rolls."""
    if not rolls:
        return plan
    if len(set(rolls)) < len(rolls) or not set(rolls) <= set(range(own_rolls(battle, plan))):
        raise RefusedError("spark.no_roll")
    if len(rolls) > battle.actor.spare_spark:
        raise RefusedError("spark.none_left", left=battle.actor.spare_spark)
    strikes, attempt, number = [], plan.attempt, 0
    for strike in plan.strikes:
        if strike.check is not None:
            strike = replace(strike, check=replace(strike.check, spark=number in rolls))
            number += 1
        strikes.append(strike)
    if attempt is not None and number in rolls:
        attempt = replace(attempt, check=replace(attempt.check, spark=True))
    return replace(plan, strikes=tuple(strikes), attempt=attempt)
