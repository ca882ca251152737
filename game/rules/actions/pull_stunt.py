"""Drive with a stunt. It takes the Action and a Technique check, and failing loses control."""

from collections.abc import Iterator
from typing import Self

from game.model.battle import Battle
from game.model.events import Purpose, Stunted
from game.model.geometry import Heading
from game.model.unit import Category, Mode, Stunt
from game.rules.actions.command import AimsAt, Command, succeeds
from game.rules.actions.drive import drive
from game.rules.budget import actions_left, has_move, require_action, set_throttle, spend_action
from game.rules.movement import driving, stunts
from game.rules.movement.crews import lose_control
from game.rules.movement.steering import Slip
from game.rules.plans import Attempt, Plan, Route
from game.rules.refusal import RefusedError
from game.rules.resolution import Resolution
from game.rules.rulebooks import rulebook
from game.rules.spark import with_spark


class PullStunt(Command, frozen=True):
    """`category` is the throttle's, before a dash or a hard brake."""

    stunt: Stunt
    category: Category
    heading: Heading
    turn_after: int = 0
    slip: Slip | None = None
    spark: tuple[int, ...] = ()

    id = "pull-stunt"
    aims_at = AimsAt.ROUTE

    @property
    def choices(self) -> tuple[str, ...]:
        return (f"{self.id}:{self.stunt}",)

    @classmethod
    def along(cls, route: Route, stunt: Stunt, category: Category) -> Self:
        return cls(stunt, category, route.heading, route.turn_after, route.slip)

    @classmethod
    def candidates(cls, battle: Battle) -> Iterator[Self]:
        if battle.mover.mode is Mode.VEHICLE and has_move(battle) and actions_left(battle):
            for stunt in Stunt:
                for category in driving.throttle_choices(battle):
                    yield from (cls.along(r, stunt, category) for r in stunts.routes(battle, stunt, category))

    def plan(self, battle: Battle) -> Plan:
        require_stunt(battle, self.category)
        route = stunts.follow(battle, self.stunt, self.category, self.heading, self.turn_after, self.slip)
        attempt = Attempt(battle.turn.unit, Purpose.STUNT, rulebook(battle).check(battle.actor, "technique"))
        skid = driving.follow(battle, self.category, battle.mover.heading, 0)
        return with_spark(battle, Plan(route, attempt=attempt, fallback=skid), self.spark)

    def resolve(self, run: Resolution, plan: Plan) -> None:
        assert plan.route is not None
        assert plan.fallback is not None
        if run.battle.turn.throttled_from is None:
            set_throttle(run, self.category)
        spend_action(run)
        if succeeds(run, plan.attempt):
            run.emit(
                Stunted(run.battle.mover.id, self.stunt, stunts.category_with(self.stunt, self.category))
            )
            drive(run, plan.route)
        else:
            lose_control(run, run.actor)
            drive(run, plan.fallback)


def require_stunt(battle: Battle, throttle: Category) -> None:
    driving.require_throttle(battle, throttle)
    require_action(battle)
    if battle.mover.out_of_control:
        raise RefusedError("control.lost")
    if not battle.mover.gear.drives:
        raise RefusedError("forms.cannot_drive", name=battle.mover.name)
