"""Push off, roll on or carve."""

from collections.abc import Iterator
from typing import Self

from game.model.battle import Battle
from game.model.events import MoveEnded
from game.model.geometry import Heading
from game.model.unit import Mode
from game.rules.actions.command import AimsAt, Command
from game.rules.budget import has_move, require_mode, require_move
from game.rules.movement import skating
from game.rules.movement.travel import travel
from game.rules.plans import Plan, Route
from game.rules.resolution import Resolution


class Skate(Command, frozen=True):
    heading: Heading
    steps: int
    turn_after: int = 0

    id = "skate"
    aims_at = AimsAt.ROUTE

    @classmethod
    def along(cls, route: Route) -> Self:
        return cls(route.heading, len(route.steps), route.turn_after)

    @classmethod
    def candidates(cls, battle: Battle) -> Iterator[Self]:
        if battle.actor.mode is Mode.SKATING and has_move(battle):
            yield from map(cls.along, skating.routes(battle))

    def plan(self, battle: Battle) -> Plan:
        require_mode(battle, Mode.SKATING)
        require_move(battle)
        return Plan(skating.follow(battle, self.heading, self.turn_after, self.steps))

    def resolve(self, run: Resolution, plan: Plan) -> None:
        assert plan.route is not None
        travel(run, plan.route)
        run.emit(MoveEnded())
