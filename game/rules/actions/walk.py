"""Walk a path: one leg of a Move, or of a sprint."""

from collections.abc import Iterator
from typing import Self

from game.model.battle import Battle
from game.model.geometry import Square
from game.model.unit import Mode
from game.rules.actions.command import AimsAt, Command
from game.rules.budget import has_move, require_travel
from game.rules.movement import walking
from game.rules.movement.travel import travel
from game.rules.plans import Plan
from game.rules.resolution import Resolution


class Walk(Command, frozen=True):
    path: tuple[Square, ...]  # without the square that it starts on

    id = "walk"
    aims_at = AimsAt.ROUTE

    @classmethod
    def candidates(cls, battle: Battle) -> Iterator[Self]:
        if battle.mover.mode is Mode.HUMANOID and battle.mover.aboard is None and has_move(battle):
            field = walking.Field(battle, walking.limits(battle).most)
            yield from (cls(field.path(end)) for end in field.costs)

    def plan(self, battle: Battle) -> Plan:
        require_travel(battle, Mode.HUMANOID)
        return Plan(walking.follow(battle, self.path))

    def resolve(self, run: Resolution, plan: Plan) -> None:
        assert plan.route is not None
        travel(run, plan.route)
