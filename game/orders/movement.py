"""Where the acting unit can go, and what pointing at a square asks of it."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from game.model.battle import Battle
from game.model.events import Step
from game.model.geometry import OFFSETS, Heading, Square
from game.model.unit import Category, Mode, Stunt, Unit
from game.orders.proposal import Proposal
from game.rules import engine
from game.rules.actions import Command, Drive, PullStunt, Skate, Walk
from game.rules.budget import require_travel
from game.rules.movement import driving, skating, stunts, walking
from game.rules.movement.hazards import hazards, met_along
from game.rules.plans import Route
from game.rules.refusal import Refusal, RefusedError

# How far past its limit a walk is still priced, so that a refusal can say what it would cost.
_PRICED_BEYOND = 8


class Fan(NamedTuple):
    """The squares to light up."""

    ends: frozenset[Square] = frozenset()
    extra: frozenset[Square] = frozenset()  # by sprinting, or at another throttle setting
    crossed: frozenset[Square] = frozenset()
    crashes: frozenset[Square] = frozenset()
    before_crashes: frozenset[Square] = frozenset()  # crossed only by routes that crash


class Movement:
    """A unit that can't move. Each mode has a subclass."""

    def __init__(self, battle: Battle) -> None:
        self.battle, self.unit = battle, battle.mover

    @cached_property
    def fan(self) -> Fan:
        return Fan()

    def to(self, square: Square) -> Proposal | None:
        return None

    def approaches(self, target: Square, reach: int) -> Iterator[tuple[Command, Route]]:
        """The Moves that end within reach of a square with the Action still in hand."""
        return iter(())


def movement(battle: Battle, throttle: Category | None = None, stunt: Stunt | None = None) -> Movement:
    try:
        require_travel(battle, battle.mover.mode)
    except RefusedError:
        return Movement(battle)
    if battle.mover.mode is Mode.VEHICLE:
        return Driving(battle, throttle, stunt) if battle.mover.gear.drives else Movement(battle)
    return Skating(battle) if battle.mover.mode is Mode.SKATING else Walking(battle)


class Walking(Movement):
    def __init__(self, battle: Battle) -> None:
        super().__init__(battle)
        self.limits = walking.limits(battle)
        self.field = walking.Field(battle, max(0, self.limits.most) + _PRICED_BEYOND)

    @cached_property
    def fan(self) -> Fan:
        costs, (move, most) = self.field.costs, self.limits
        ends = frozenset(square for square, cost in costs.items() if cost <= move)
        return Fan(ends, frozenset(square for square, cost in costs.items() if move < cost <= most))

    def to(self, square: Square) -> Proposal | None:
        if square in self.field.costs:
            return Proposal.of(self.battle, Walk(self._path(square)))
        if self.unit.square.distance(square) == 1:
            return Proposal.of(self.battle, Walk((square,)))
        terrain = self.battle.board.terrain(square)
        if terrain.barred:
            refusal = Refusal("terrain.barred", {"terrain": terrain.id})
        else:
            refusal = Refusal("walking.no_way", {"left": max(0, self.limits.most)})
        return Proposal(self.battle, Walk(()), refusal)

    def approaches(self, target: Square, reach: int) -> Iterator[tuple[Command, Route]]:
        for end in self.field.costs:
            if end in self.fan.ends and end.distance(target) <= reach:
                path = self._path(end)
                yield Walk(path), walking.follow(self.battle, path)

    def _path(self, end: Square) -> tuple[Square, ...]:
        """The cheapest, or one that goes round fire and watched lanes if that takes no sprint of its own."""
        path = self.field.path(end)
        if self._hazardous.isdisjoint(path):
            return path
        most = self.limits.move if end in self.fan.ends else self.limits.most
        return self._detours.path(end) if self._detours.costs.get(end, most + 1) <= most else path

    @cached_property
    def _hazardous(self) -> set[Square]:
        return {square for hazard in hazards(self.battle, self.unit) for square in hazard.squares}

    @cached_property
    def _detours(self) -> walking.Field:
        return walking.Field(self.battle, max(0, self.limits.most), self._hazardous)


class Skating(Movement):
    @cached_property
    def routes(self) -> list[Route]:
        return list(skating.routes(self.battle))

    @cached_property
    def fan(self) -> Fan:
        ends = frozenset(route.end for route in self.routes if not route.sprint)
        extra = frozenset(route.end for route in self.routes) - ends
        return Fan(ends, extra, _crossed(self.routes) - ends - extra)

    def to(self, square: Square) -> Proposal | None:
        if ending := [route for route in self.routes if route.end == square]:
            best = min(
                ending, key=lambda r: (r.sprint, len(met_along(self.battle, self.unit, r.steps)), r.cost)
            )
            return Proposal.of(self.battle, Skate.along(best))
        wish = wished_route(self.unit, square, free=not self.unit.rolling)
        return Proposal.of(self.battle, Skate.along(wish), approach=wish)

    def approaches(self, target: Square, reach: int) -> Iterator[tuple[Command, Route]]:
        for route in self.routes:
            if not route.sprint and route.end.distance(target) <= reach:
                yield Skate.along(route), route


class Driving(Movement):
    """The fan is that of one category. The ends of the others can be clicked too."""

    def __init__(self, battle: Battle, throttle: Category | None, stunt: Stunt | None) -> None:
        super().__init__(battle)
        self.stunt, self.choices = stunt, driving.throttle_choices(battle)
        usual = max(self.unit.category, Category.ALLEY)
        if stunt is not None and stunt.gears:
            # A dash or a hard brake is wanted for going past what the throttle alone can do.
            possible = [choice for choice in self.choices if 0 <= choice + stunt.gears <= Category.ALL_OUT]
            usual = max(possible, key=lambda choice: choice * stunt.gears, default=usual)
        wanted = [c for c in (throttle, usual, *self.choices) if c is not None and c in self.choices]
        useful = (c for c in wanted if stunt is None or any(stunts.routes(battle, stunt, c)))
        self.category = next(useful, wanted[0])

    @cached_property
    def routes(self) -> dict[Category, list[Route]]:
        ordered = sorted(self.choices, key=lambda category: category is not self.category)
        if self.stunt is not None:
            return {category: list(stunts.routes(self.battle, self.stunt, category)) for category in ordered}
        return {category: list(driving.routes(self.battle, category)) for category in ordered}

    @cached_property
    def fan(self) -> Fan:
        chosen = self.routes[self.category]
        safe = {speed: [r for r in routes if r.crash is None] for speed, routes in self.routes.items()}
        ends = frozenset(route.end for route in safe[self.category])
        extra = frozenset(route.end for routes in safe.values() for route in routes if route.steps) - ends
        crashes = frozenset(route.crash.obstacle for route in chosen if route.crash is not None)
        crossed = _crossed(safe[self.category])
        return Fan(ends, extra, crossed - ends, crashes, _crossed(chosen) - crossed - extra)

    def to(self, square: Square) -> Proposal | None:
        for category, routes in self.routes.items():
            for route in sorted(routes, key=lambda route: route.angle):
                if route.end == square and route.crash is None:
                    return self._along(route, category)
        passing = [route for route in self.routes[self.category] if square in _touched(route)]
        if passing:
            best = min(passing, key=lambda route: (route.crash is not None, route.angle, -route.turn_after))
            return self._along(best, self.category)
        wish = wished_route(self.unit, square, free=driving.sharpest_turn(self.battle, self.category) is None)
        command = self._command(wish, self.category)
        verdict = engine.plan(self.battle, command)
        if not (isinstance(verdict, Refusal) and verdict.code != "turning.step_after_turn"):
            speed = Category(self.category + (self.stunt.gears if self.stunt else 0))
            values = {"category": int(speed), "squares": driving.allowance(self.battle, self.unit, speed)}
            return Proposal(self.battle, command, Refusal("throttle.whole_allowance", values))
        return Proposal(self.battle, command, verdict, approach=wish)

    def approaches(self, target: Square, reach: int) -> Iterator[tuple[Command, Route]]:
        for category, routes in self.routes.items():
            for route in routes:
                if not self.stunt and route.steps and not route.crash and route.end.distance(target) <= reach:
                    yield Drive.along(route, category), route

    def _along(self, route: Route, category: Category) -> Proposal:
        return Proposal.of(self.battle, self._command(route, category))

    def _command(self, route: Route, category: Category) -> Command:
        return PullStunt.along(route, self.stunt, category) if self.stunt else Drive.along(route, category)


def wished_route(unit: Unit, end: Square, *, free: bool) -> Route:
    """The gentlest way to a square with one turn, whatever the rules say. `free` may set off any way."""
    across, down = end.x - unit.square.x, end.y - unit.square.y
    toward = unit.square.heading_to(end)
    firsts = [toward] if free else [unit.heading, toward]
    for first in firsts:
        for second in sorted(Heading, key=first.angle_to):
            (x1, y1), (x2, y2) = OFFSETS[first], OFFSETS[second]
            for before in range(1 if first is second else max(abs(across), abs(down)) + 1):
                x, y = across - before * x1, down - before * y1
                after = max(abs(x), abs(y))
                if not after or (x, y) != (after * x2, after * y2):
                    continue
                headings = [first] * before + [second] * after
                if free or first is unit.heading:
                    return _drawn(unit, headings, first, free)
                # One turn can't reach it. The turn that is refused is the first, and the gentler of two.
                headings.sort(key=unit.heading.angle_to)
                steps = _drawn(unit, headings, first, free).steps
                return Route(unit.square, steps, headings[0], 0, unit.heading.angle_to(headings[0]))
    return Route(unit.square, (), unit.heading)


def _drawn(unit: Unit, headings: list[Heading], first: Heading, free: bool) -> Route:
    steps, here = [], unit.square
    for heading in headings:
        steps.append(Step(here := here.step(heading), heading, 0))
    last = headings[-1]
    turn_after = headings.index(last) if free or first is unit.heading else 0
    return Route(
        unit.square, tuple(steps), last, turn_after, (first if free else unit.heading).angle_to(last)
    )


def _touched(route: Route) -> set[Square]:
    return {step.square for step in route.steps} | ({route.crash.obstacle} if route.crash else set())


def _crossed(routes: list[Route]) -> frozenset[Square]:
    return frozenset(step.square for route in routes for step in route.steps)
