"""Scorers for taking and passing a core, and what knocking one loose is worth."""

from game.ai.point_goals import point_worth, turns_to
from game.ai.reasons import Reason, Why
from game.ai.scoring import Candidate, Score
from game.rules.actions import PassCore, TakeCore

KNOCKING_LOOSE = 0.5  # of a point


def take_core(q: Candidate) -> Score:
    gain = q.for_objective(0.6 * point_worth(q.battle, q.now.style))
    return Score(gain, Reason(Why.ACTION, action=TakeCore.id))


def pass_core(q: Candidate) -> Score:
    """To an ally that would be home a whole turn sooner, even though this unit could have sprinted."""
    battle, home = q.battle, q.now.side.squares
    waits = q.target.id in battle.acted
    saved = turns_to(battle, battle.actor, home) - turns_to(battle, q.target, home) - waits / 2
    gain = saved * point_worth(battle, q.now.style) / 3 if saved >= 1 else 0
    return Score(gain, Reason(Why.ACTION, q.target.id, action=PassCore.id))


def for_the_core(q: Candidate, chance: float) -> float:
    """What it adds to a blow with this chance that its target has a core."""
    has_one = q.battle.scoring.carried_by(q.target.id) is not None
    return has_one * chance * KNOCKING_LOOSE * point_worth(q.battle, q.now.style)
