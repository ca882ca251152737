"""Scorers for taking and passing a core, and what knocking one loose is worth."""

from math import prod

from game.ai.journeys import Arrival, can_plan, journey
from game.ai.point_goals import point_worth, turns_to
from game.ai.reasons import Reason, Why
from game.ai.scoring import Candidate, Score
from game.ai.stance import Pose
from game.model.battle import Battle
from game.model.geometry import Square
from game.model.unit import Unit
from game.rules.actions import PassCore, TakeCore
from game.rules.odds import odds
from game.rules.plans import Strike

KNOCKING_LOOSE = 0.5  # of a point


def take_core(q: Candidate) -> Score:
    gain = q.for_objective(0.6 * point_worth(q.battle, q.now.style))
    return Score(gain, Reason(Why.ACTION, action=TakeCore.id))


def pass_core(q: Candidate) -> Score:
    """To an ally that would be home a whole turn sooner, even though this unit could have sprinted."""
    battle, home = q.battle, q.now.side.squares
    waits = q.target.id in battle.acted
    saved = _turns_home(battle, battle.actor, home) - _turns_home(battle, q.target, home) - waits / 2
    gain = saved * point_worth(battle, q.now.style) / 3 if saved >= 1 else 0
    return Score(gain, Reason(Why.ACTION, q.target.id, action=PassCore.id))


def _turns_home(battle: Battle, unit: Unit, home: tuple[Square, ...]) -> float:
    """A rough count misses that wheels may face the wrong way, and a journey's is in whole turns."""
    rough, mover = turns_to(battle, unit, home), battle.host(unit)
    if not can_plan(battle.board):
        return rough
    pose = Pose.of(mover)
    return max(rough, journey(battle, mover, home, Arrival.PASS).seen_from(pose)(pose) - 0.5)


def for_the_core(q: Candidate, strikes: tuple[Strike, ...]) -> float:
    """What it adds to some attacks that their target has a core."""
    if q.battle.scoring.carried_by(q.target.id) is None:
        return 0
    hit = 1 - prod(1 - float(odds(strike).hit) for strike in strikes)
    return hit * KNOCKING_LOOSE * point_worth(q.battle, q.now.style)
