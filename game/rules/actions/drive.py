"""Set the throttle, if that is still to do, and travel the whole allowance."""

from collections.abc import Iterator
from typing import Self

from game.model.battle import Battle
from game.model.events import MoveEnded
from game.model.geometry import Heading
from game.model.unit import Category, Mode
from game.rules.actions.command import AimsAt, Command
from game.rules.budget import has_move, set_throttle
from game.rules.movement import driving
from game.rules.plans import Plan, Route
from game.rules.refusal import RefusedError
from game.rules.resolution import Resolution
from game.rules.turns import end_turn


class Drive(Command, frozen=True):
    category: Category
    heading: Heading
    turn_after: int = 0

    id = "drive"
    aims_at = AimsAt.ROUTE

    @classmethod
    def applies(cls, battle: Battle) -> bool:
        return battle.mover.mode is Mode.VEHICLE and has_move(battle)

    @classmethod
    def along(cls, route: Route, category: Category) -> Self:
        return cls(category, route.heading, route.turn_after)

    @classmethod
    def candidates(cls, battle: Battle) -> Iterator[Self]:
        if battle.mover.mode is Mode.VEHICLE and has_move(battle):
            for category in driving.throttle_choices(battle):
                yield from (cls.along(route, category) for route in driving.routes(battle, category))

    def plan(self, battle: Battle) -> Plan:
        driving.require_throttle(battle, self.category)
        route = driving.follow(battle, self.category, self.heading, self.turn_after)
        if driving.stalls(battle, route):
            raise RefusedError("collision.needs_a_run_up")
        return Plan(route)

    def resolve(self, run: Resolution, plan: Plan) -> None:
        assert plan.route is not None
        if run.battle.turn.throttled_from is None:
            set_throttle(run, self.category)
        drive(run, plan.route)


def drive(run: Resolution, route: Route) -> None:
    """Travel as the acting unit's Move. A crash ends its turn."""
    if not run.battle.turn.move_over:
        run.emit(MoveEnded())
    if driving.roll(run, run.battle.mover, route):
        end_turn(run)
