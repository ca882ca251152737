"""What is done for a player whose time has run out."""

from game.model.battle import Battle
from game.rules import engine
from game.rules.actions import Command, Drive, EndTurn
from game.rules.plans import Plan


def idle_order(view: Battle) -> Command:
    """End the turn. A vehicle that must travel first holds its speed and course, if that is safe."""
    if isinstance(engine.plan(view, EndTurn()), Plan):
        return EndTurn()
    mover = view.mover

    def change(option: tuple[Command, Plan]) -> tuple[bool, int, int]:
        drive, plan = option
        assert isinstance(drive, Drive)
        assert plan.route is not None
        turn = mover.heading.angle_to(drive.heading)
        return plan.route.crash is not None, abs(drive.category - mover.category), turn

    return min(engine.legal(view, [Drive]), key=change)[0]
