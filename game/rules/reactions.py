"""What follows from an event by itself: a blast from a wreck, and an objective's points."""

from game.model.events import TakenOut
from game.rules.combat.blasts import explode
from game.rules.objectives import in_play
from game.rules.resolution import Resolution


def react(run: Resolution) -> None:
    """Answer each event that has yet to be answered, and those that the answers add."""
    objectives = in_play(run.battle)
    for event in run.fresh_events():
        if isinstance(event, TakenOut):
            explode(run, event)
        for objective in objectives:
            objective.react(run, event)
