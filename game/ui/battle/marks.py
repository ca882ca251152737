"""What the board shows of an order before it is given."""

from functools import lru_cache

from pygame import Vector2

from game.model.battle import Battle
from game.model.board import Board
from game.model.card import AttackKind
from game.model.geometry import HEADINGS, Square
from game.model.unit import Mode, Unit
from game.orders.builder import OrderBuilder
from game.orders.movement import Fan
from game.orders.proposal import Proposal
from game.rules.budget import actions_left
from game.rules.combat.blasts import chain
from game.rules.combat.threat import in_range
from game.rules.combat.weapons import plain_weapon, reach
from game.rules.plans import Plan, Route
from game.text.score import gains
from game.text.words import damage_text
from game.ui.battle.gear_marks import arc, draw_aftermath, draw_blasts, draw_hazards
from game.ui.board.figures import Figures
from game.ui.board.pen import Pen
from game.ui.board.tones import TONES
from game.ui.kit import Theme

_MOST_PRICED_STEPS = 24


def draw_fan(pen: Pen, fan: Fan, battle: Battle) -> None:
    unit = battle.mover
    steered = unit.mode is not Mode.HUMANOID
    pen.fill(fan.crossed, Theme.MOVE)
    pen.fill(fan.before_crashes, Theme.THREAT)
    pen.fill(fan.ends, Theme.MOVE if steered else Theme.WALK, "solid" if steered else "wash")
    for obstacle in fan.crashes - battle.occupants.keys():
        pen.cross(obstacle, Theme.THREAT, 0.1)
    pen.fill(fan.crashes, Theme.THREAT, "hatch")
    if unit.mode is Mode.VEHICLE:
        pen.fill(fan.extra, Theme.MOVE, "dots")  # another throttle setting costs nothing
    elif fan.extra:
        # A sprint costs the Action, so it is amber.
        area = fan.extra if steered else _filled_in(fan.extra | fan.ends, frozenset(battle.occupants))
        pen.outline(area, Theme.EXTRA)
    if fan.ends:
        pen.outline(fan.ends if steered else _filled_in(fan.ends, frozenset(battle.occupants)), Theme.MOVE)


def asks_for_more(fan: Fan, square: Square | None) -> bool:
    """Whether the pointer is beyond one Move's reach, on or beside a square that more would reach."""
    if square is None or square in fan.ends:
        return False
    return any(at in area for at in square.within(1) for area in (fan.extra, fan.crashes, fan.before_crashes))


@lru_cache(maxsize=8)
def _filled_in(area: frozenset[Square], taken: frozenset[Square]) -> frozenset[Square]:
    """An area with the units that stand inside it, so that its outline doesn't box each one."""
    return area | {square for square in taken if sum(square.step(way) in area for way in HEADINGS[::2]) >= 3}


def draw_under(pen: Pen, builder: OrderBuilder, *, more: bool) -> None:
    """The squares that can be reached, or aimed at. Sprints, other speeds and crashes come with `more`."""
    battle = builder.battle
    if builder.offer is not None:
        squares = builder.offer.squares or range_from(battle.board, battle.actor.square, builder.offer.reach)
        colour = Theme.SUCCESS if builder.offer.peaceful else Theme.THREAT
        pen.fill(squares, colour)
        pen.outline(squares, colour, dashed=True)
        for candidate in () if builder.locked else builder.candidates():
            # One that takes a move first is marked as the move is.
            in_reach = candidate.square in squares
            pen.fill([candidate.square] * in_reach, colour, "solid")
            pen.corners(candidate.square, colour if in_reach else Theme.MOVE)
    elif builder.locked is None:
        fan = builder.moves.fan
        draw_fan(pen, fan if more or not fan.ends else Fan(fan.ends, crossed=fan.crossed), battle)
    if builder.locked and builder.locked.plan:
        pen.fill(
            (battle.units[strike.target].square for strike in builder.locked.plan.strikes),
            Theme.THREAT,
            "solid",
        )


def _draw_range(pen: Pen, builder: OrderBuilder, route: Route, *, outlined: bool) -> None:
    """What the unit could shoot from the end of a route."""
    battle = builder.battle
    if not (route.sprint or route.crash or builder.stunt or builder.offer) and actions_left(battle):
        weapon = plain_weapon(battle.actor, AttackKind.RANGED)
        squares = range_from(battle.board, route.end, reach(battle, battle.actor, weapon) if weapon else 1)
        if squares and outlined:
            pen.outline(squares, Theme.THREAT, dashed=True)
            top = min(squares, key=lambda square: (square.y, abs(square.x - route.end.x)))
            pen.pill("range", Vector2(top) - (0, 0.5), Theme.THREAT)
        targets = {enemy.square for enemy in battle.enemies(battle.actor) if enemy.square in squares}
        for square in sorted(targets):
            pen.corners(square, Theme.THREAT)
            # A label is wider than a square, so neighbours share one.
            if (square.x - 1, square.y) not in targets:
                shared = (square.x + 1, square.y) in targets
                pen.pill("in range", Vector2(square) + (shared / 2, 0.8), Theme.TEXT)


def draw_over(
    pen: Pen, figures: Figures, builder: OrderBuilder, proposal: Proposal, *, plain: bool, ranges: bool
) -> None:
    unit, route = builder.battle.mover, proposal.route
    if proposal.plan is None:
        if (other := builder.battle.units.get(proposal.target or 0)) is not None and other.fighting:
            draw_blasts(pen, chain(builder.battle, other))
        if route and route.steps:
            pen.dashes([route.start, *(step.square for step in route.steps)], Theme.THREAT)
            _draw_turn(pen, unit, route, Theme.THREAT)
            pen.cross(route.end, Theme.THREAT)
        return
    if plain and route and proposal.target is None:
        draw_route(pen, figures, builder.battle, route)
        return
    draw_aftermath(pen, figures, proposal)
    for strike in proposal.plan.strikes:
        struck = builder.battle.units[strike.target].square
        pen.corners(struck, Theme.THREAT)
        if strike.weapon.radius and not strike.splash:
            pen.outline(
                range_from(builder.battle.board, struck, strike.weapon.radius) | {struck}, Theme.EXTRA
            )
    if route:
        if proposal.target is None:
            _draw_range(pen, builder, route, outlined=ranges)
        if proposal.plan.fallback is not None:
            _draw_fallback(pen, proposal.plan.fallback, route.end)
        draw_route(pen, figures, builder.battle, route)
    _draw_outcome(pen, proposal.battle, proposal.plan, route.end if route else unit.square, proposal.target)


def draw_route(pen: Pen, figures: Figures, battle: Battle, route: Route) -> None:
    unit = battle.mover
    if route.steps:
        squares = [step.square for step in route.steps]
        start = Vector2(route.start).move_towards(squares[0], 0.4)
        pen.line(arc(start, route.end) if route.leap else [start, *squares], Theme.TEXT)
        figures.draw_ghost(pen, battle, Vector2(route.end), route.heading)
    if len(route.steps) <= _MOST_PRICED_STEPS:
        for step in route.steps:
            place = Vector2(step.square) + (0, 0.42 * (step is route.steps[-1]))
            if not step.cost:
                pen.pill("slip", place, Theme.EXTRA)
            elif step.cost > 1 or unit.mode is not Mode.VEHICLE:
                pen.pill(f"+{step.cost}", place, Theme.EXTRA if step.cost > 1 else Theme.TEXT)
    _draw_turn(pen, unit, route, Theme.EXTRA)
    draw_hazards(pen, battle, route)
    for square, gain in gains(battle, route):
        pen.pill(gain.text, Vector2(square) + (0, 0.95), TONES[gain.tone])
    if route.crash:
        pen.fill([route.crash.obstacle], Theme.THREAT, "solid")
        pen.cross(route.crash.obstacle, Theme.THREAT)
        pen.pill(
            f"Crash {damage_text(route.crash.damage)}", Vector2(route.crash.obstacle) + (0, 0.5), Theme.THREAT
        )


def under_gains(battle: Battle, route: Route) -> list[Square]:
    """The squares that the words of a route's gains lie over."""
    return [Square(x + aside, y + 1) for (x, y), _ in gains(battle, route) for aside in (-1, 0, 1)]


def _draw_fallback(pen: Pen, route: Route, hoped: Square) -> None:
    """Where a failed stunt would end. Its label keeps clear of the end that is hoped for."""
    pen.dashes([route.start, route.crash.obstacle if route.crash else route.end], Theme.THREAT)
    pen.corners(route.end, Theme.THREAT)
    crash = f": crash {damage_text(route.crash.damage)}" if route.crash else ""
    aside = 0.8 if hoped.y <= route.end.y else -0.8
    pen.pill(f"If it fails{crash}", Vector2(route.end) + (0, aside), Theme.THREAT)


def _draw_turn(pen: Pen, unit: Unit, route: Route, colour: tuple[int, int, int]) -> None:
    if route.angle:
        earlier = reversed(route.steps if route.turn_after else ())
        before = next((step for step in earlier if step.heading is not route.heading), None)
        corner, heading = (before.square, before.heading) if before else (route.start, unit.heading)
        pen.angle(corner, heading, route.heading, colour)


def _draw_outcome(pen: Pen, battle: Battle, plan: Plan, start: Square, target: int | None) -> None:
    if target is not None and (end := battle.units[target].square) != start:
        colour = Theme.SUCCESS if battle.allied(battle.actor, battle.units[target]) else Theme.THREAT
        pen.dashes([Vector2(start).move_towards(end, 0.35), Vector2(end).move_towards(start, 0.35)], colour)
        pen.corners(end, colour)
        if plan.square is not None and not plan.strikes:
            pen.chevron(plan.square, end.heading_to(plan.square), Theme.EXTRA, 0.28)
    elif plan.square is not None:
        pen.corners(plan.square, Theme.MOVE)


@lru_cache(maxsize=64)
def range_from(board: Board, start: Square, distance: int) -> frozenset[Square]:
    return frozenset(in_range(board, start, distance))
