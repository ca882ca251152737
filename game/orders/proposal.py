"""An order that the player is looking at, but has not given."""

from __future__ import annotations

from fractions import Fraction

from msgspec import Struct

from game.ai.stance import ON_FOOT, Pose, Stance
from game.model.battle import Battle
from game.model.card import Trail
from game.model.geometry import Square
from game.model.unit import Category, Mode, Unit
from game.rules import engine
from game.rules.actions import Command, Drive, Pounce, PullStunt, Ram, Throttle
from game.rules.checks import chance
from game.rules.combat.blasts import may_set_off
from game.rules.movement.hazards import met_along
from game.rules.odds import odds
from game.rules.plans import Plan, Route
from game.rules.refusal import Refusal


class Proposal(Struct, frozen=True):
    """`lead` comes first and rolls nothing, such as the move of a move-then-attack."""

    battle: Battle  # as it will stand once `lead` is done
    command: Command
    verdict: Plan | Refusal
    lead: tuple[Command, ...] = ()
    approach: Route | None = None  # the lead's route, or the one that a refused order asked for

    @classmethod
    def of(
        cls, battle: Battle, command: Command, lead: tuple[Command, ...] = (), approach: Route | None = None
    ) -> Proposal:
        return cls(battle, command, engine.plan(battle, command), lead, approach)

    @property
    def commands(self) -> tuple[Command, ...]:
        return (*self.lead, self.command)

    @property
    def plan(self) -> Plan | None:
        return self.verdict if isinstance(self.verdict, Plan) else None

    @property
    def refusal(self) -> Refusal | None:
        return self.verdict if isinstance(self.verdict, Refusal) else None

    @property
    def route(self) -> Route | None:
        return (self.plan and self.plan.route) or self.approach

    @property
    def squares(self) -> list[Square]:
        """Where something would happen."""
        plan = self.plan
        if plan is None:
            return []
        routes = [route for route in (self.route, plan.fallback) if route]
        return [
            *(step.square for route in routes for step in route.steps),
            *(route.crash.obstacle for route in routes if route.crash),
            *(self.battle.units[strike.target].square for strike in plan.strikes),
            *([] if plan.square is None else [plan.square]),
            *plan.area,
            *(square for strike in plan.strikes if strike.shove for square in strike.shove.path),
            *(square for blast in may_set_off(self.battle, plan) for square in blast.squares),
        ]

    @property
    def target(self) -> int | None:
        return self.command.target

    @property
    def category(self) -> Category | None:
        """The speed that it would travel at, if it drives."""
        for command in self.commands:
            if isinstance(command, Throttle | Drive | PullStunt) and self.plan:
                gears = command.stunt.gears if isinstance(command, PullStunt) else 0
                return Category(command.category + gears)
        return None

    @property
    def end(self) -> Pose | None:
        """Where and how it leaves the mover, if it is legal and that is known before any roll."""
        return None if self.plan and self.plan.fallback else self.hoped_end

    @property
    def hoped_end(self) -> Pose | None:
        """The same, taking a stunt to succeed."""
        plan, route, mover = self.plan, self.route, self.battle.mover
        if plan is None or (route and (route.crash or route.end in self.battle.exits(mover))):
            return None
        if isinstance(self.command, Pounce):
            return Pose(plan.square or mover.square, mover.heading, ON_FOOT)
        if plan.route is None:
            return Pose.of(mover) if route else None
        rolling = mover.mode is Mode.SKATING and not isinstance(self.command, Ram)
        speed = Category.STATIONARY if plan.route.halts else self.category or Category.STATIONARY
        return Pose(plan.route.end, plan.route.heading, Stance(mover.mode, rolling, speed))

    @property
    def hit(self) -> Fraction:
        """The chance of its first roll."""
        plan = self.plan
        if plan and plan.strikes:
            return odds(plan.strikes[0]).hit
        return chance(plan.attempt.check) if plan and plan.attempt else Fraction(1)

    @property
    def risky(self) -> bool:
        """Whether it rolls dice, and so can't be undone."""
        plan = self.plan
        if plan is None or plan.strikes or plan.attempt or plan.route is None:
            return plan is not None and bool(plan.strikes or plan.attempt)
        met = met_along(self.battle, self.battle.mover, plan.route.steps)
        return bool(plan.route.crash) or any(isinstance(hazard.cause, Unit) for _, hazard in met)

    @property
    def backfires(self) -> bool:
        """Whether it would leave the mover in the blast of something that it sets off."""
        end = self.route.end if self.route else self.battle.mover.square
        return (
            any(end in blast.squares for blast in may_set_off(self.battle, self.plan)) if self.plan else False
        )

    @property
    def burns(self) -> bool:
        """Whether its route goes through fire."""
        met = met_along(self.battle, self.battle.mover, self.route.steps) if self.plan and self.route else ()
        return any(hazard.cause is Trail.FIRE for _, hazard in met)

    @property
    def needs_confirming(self) -> bool:
        """Whether it does harm, or has more to show than the pointer has: odds, or ground that it marks."""
        unaimed = self.command.square in (None, self.battle.actor.square)
        return self.risky or self.burns or bool(self.plan and self.plan.area and unaimed)

    @property
    def mean_damage(self) -> Fraction:
        strikes = self.plan.strikes if self.plan else ()
        return sum((odds(strike).mean_damage for strike in strikes if not strike.splash), Fraction(0))

    def with_command(self, command: Command) -> Proposal:
        return Proposal.of(self.battle, command, self.lead, self.approach)
