"""The card beside the cursor: what an order would do, and once it is locked, the ways to adjust it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.ai.journeys import Arrival
from game.model.battle import Battle
from game.model.geometry import Square
from game.model.sheet import Kind
from game.model.unit import Category, Mode, Unit
from game.orders.builder import OrderBuilder
from game.orders.danger import Danger
from game.orders.movement import Driving
from game.orders.outlook import turns_to
from game.orders.proposal import Proposal
from game.rules.combat.blasts import chain
from game.rules.movement import driving, skating, walking
from game.rules.odds import mean_of
from game.rules.plans import Route
from game.text import arithmetic
from game.text.commands import order_notes, order_title
from game.text.conditions import terminal_note
from game.text.consequences import blast_notes, route_notes
from game.text.ground import ground
from game.text.notes import Note, Tone
from game.text.outlook import danger_notes, journey_rows
from game.text.refusals import explain
from game.text.words import category_name, damage_text, form_text, plural
from game.ui.battle import ids
from game.ui.battle.panels.context import PanelContext
from game.ui.battle.panels.odds import crash_rows, gang_up, odds_rows, struck_note
from game.ui.battle.panels.order_controls import order_controls
from game.ui.battle.panels.unit import health, summary
from game.ui.kit import Button, Column, Label, Panel, Row, Scroll, Theme, Widget

WIDTH = 262
_MOST_LISTED_STEPS = 7


def order_card(
    ctx: PanelContext,
    builder: OrderBuilder,
    proposal: Proposal,
    give: Callable[[Proposal], object],
    danger: Danger | None = None,
) -> Widget:
    plan, locked = proposal.plan, proposal is builder.locked
    ctx = replace(ctx, tabbed=locked)
    if plan is None:
        other = builder.battle.units.get(proposal.target or 0)
        about = summary(ctx, builder.battle, other) if other and other.fighting else []
        why = ctx.link(main_note(builder, proposal))
        return Panel(
            [*about, *_fuel(ctx, builder.battle, other), why],
            accent=Theme.THREAT,
            padding=(10, 5),
            width=220,
            gap=2,
        )
    target = None if proposal.target is None else proposal.battle.units[proposal.target]
    facts = [
        health(ctx, proposal.battle, target) if target and plan.strikes else None,
        ctx.link(builder.hint[1]) if builder.hint and builder.hint[0] is proposal else None,
        *odds_rows(ctx, proposal.battle, plan),
        *crash_rows(ctx, builder.battle, plan.route.crash if plan.route else None),
        ctx.link(Note("This is your prize: wreck it and you lose", "winning", Tone.HARM))
        if plan.strikes and builder.is_own_prize(plan.strikes[0].target)
        else None,
        Column(_route_facts(ctx, builder, proposal), gap=0)
        if proposal.route
        else _held(ctx, builder, proposal),
        *map(ctx.link, order_notes(proposal.battle, proposal.command, plan)),
        Label(f"New form: {plan.form.name}, with {form_text(plan.form)}.", "small", wrap=True)
        if plan.form
        else None,
        ctx.link(terminal_note(builder.battle, target))
        if target and target.sheet.kind is Kind.TERMINAL
        else None,
        gang_up(ctx, proposal.battle, target) if target and plan.strikes and plan.strikes[0].damage else None,
        *(map(ctx.link, danger_notes(*danger)) if danger else ()),
    ]
    title = Label(order_title(proposal.battle, proposal.command, plan), "strong", ellipsis=True)
    accent = Theme.THREAT if proposal.risky else None
    if not locked:
        footer = Label("Click to aim, and again to confirm", "chip", Theme.MOVE) if proposal.risky else None
        return Panel(
            [title, *facts, footer],
            width=WIDTH - 50 * (not proposal.risky),
            accent=accent,
            padding=(10, 6),
            gap=3,
        )
    confirm = Button(
        "Confirm",
        partial(give, proposal),
        look="primary",
        action="confirm",
        grow=1,
        height=30,
        id=ids.CONFIRM,
    )
    buttons = Row([confirm, Button("Cancel", builder.cancel, action="back", height=30, id=ids.CANCEL)])
    controls = order_controls(ctx, builder, proposal, plan)
    body = Scroll([*facts, *controls], gap=3, id="order body")
    return Panel([title, body, buttons], width=WIDTH, accent=accent, padding=(10, 7), gap=4, id="order")


def _fuel(ctx: PanelContext, battle: Battle, unit: Unit | None) -> list[Widget]:
    blasts = chain(battle, unit) if unit and unit.fighting else []
    return [ctx.link(note) for note in blast_notes(battle, blasts)] if blasts else []


def main_note(builder: OrderBuilder, proposal: Proposal) -> Note:
    """What F1 explains about an order."""
    plan, route = proposal.plan, proposal.route
    if plan is None:
        assert proposal.refusal is not None
        return explain(proposal.refusal)
    title = order_title(proposal.battle, proposal.command, plan)
    if route and not (plan.strikes or plan.attempt):
        return _spending(builder, proposal, route)[0]
    check = plan.strikes[0].check if plan.strikes else plan.attempt.check if plan.attempt else None
    if check is None:
        return Note(title, builder.offer.rule if builder.offer else "turn")
    detail = arithmetic.called_out(check)
    return Note(title, arithmetic.rule_of(check), detail=detail, check=check)


def _spending(builder: OrderBuilder, proposal: Proposal, route: Route) -> tuple[Note, str]:
    battle, unit, costs = builder.battle, builder.battle.mover, [str(step.cost) for step in route.steps]
    speed, card = (
        proposal.category,
        next((c for c in unit.sheet.cards if c.id == proposal.command.card), None),
    )
    if card is not None and not proposal.lead:
        most, rule = (
            battle.board.allowance(card.jump if route.leap else card.carve),
            "jump" if route.leap else "second-carve",
        )
    elif speed is not None:
        most, rule = driving.allowance(battle, unit, speed), "throttle"
    elif unit.mode is Mode.SKATING:
        spend = skating.limits(battle)
        most, rule = spend.most if route.sprint else spend.move, "skating"
    else:
        left = walking.limits(battle)
        most, rule = left.most if route.sprint else left.move, "distance"
    sums = " + ".join(costs) or "0"
    text = f"Move: {sums}" if len(costs) <= _MOST_LISTED_STEPS else f"Move: {plural(len(costs), 'step')}"
    return Note(
        text, rule, detail=f"This route spends {sums} = {route.cost} of {most}."
    ), f"{route.cost} of {most}"


def _route_facts(ctx: PanelContext, builder: OrderBuilder, proposal: Proposal) -> list[Widget]:
    battle, route = builder.battle, proposal.route
    assert route is not None
    facts, notes = [ctx.fact(*_spending(builder, proposal, route))], []
    speed = proposal.category
    if speed is not None and proposal.lead:
        facts.append(ctx.fact(Note("Throttle", "throttle"), category_name(speed)))
    if route.sprint and battle.actor.piloting and not battle.turn.shifts:
        notes.append(Note("A double move puts penalty 2 on the attack", "mounts", Tone.COSTLY))
    elif route.sprint:
        notes.append(Note("A sprint gives up the Action", "turn", Tone.COSTLY))
    if route.halts:
        notes.append(Note("With no free side, it stops short, unharmed", "stunts"))
    if proposal.plan and (skid := proposal.plan.fallback):
        ending = f" into a {damage_text(skid.crash.damage)} crash" if skid.crash else ""
        notes.append(Note(f"If it fails: out of control, and straight on{ending}", "control", Tone.HARM))
    if (terrain := battle.board.terrain(route.end)).cost > 1:
        notes.append(ground(terrain))
    notes += route_notes(battle, route, speed)
    if route.end in battle.exits(battle.mover):
        notes.append(Note("Leaves by the exit", "winning", Tone.GOOD))
    notes += [
        Note(f"Picks up {p.card.name}", "cards", Tone.GOOD) for p in battle.pickups if p.square == route.end
    ]
    if crash := route.crash:
        text = f"{battle.mover.name} takes {damage_text(crash.damage)}, about {mean_of(crash.damage):.0f}"
        notes.append(Note(text, "collision", Tone.HARM))
        if crash.struck is not None:
            notes.append(struck_note(battle, battle.units[crash.struck], crash.damage))
        notes.append(Note("A crash ends the turn", "collision", Tone.COSTLY))
    elif (onward := builder.onward(proposal)) and onward.doomed:
        when = "it can't brake in time to avoid a crash" if onward.ends else "every route next round crashes"
        notes.append(Note(f"Too fast: from there, {when}", "turning", Tone.HARM))
    elif onward and not onward.ends and speed is None:
        notes.append(Note("From there it has no room to roll on, and must brake", "skating", Tone.COSTLY))
    elif onward and onward.ends and not proposal.risky:
        notes.append(Note("Dashed: next turn's reach", "throttle" if speed else "skating", Tone.QUIET))
    if speed and not route.obstacle and route.end not in battle.exits(battle.mover):
        notes += _left_over(battle, route, speed)
    return [*facts, *map(ctx.link, notes)]


def _left_over(battle: Battle, route: Route, speed: Category) -> list[Note]:
    """Why a vehicle that must go its whole distance has some left over."""
    left = driving.allowance(battle, battle.mover, speed) - route.cost
    why = (
        "can't land any further on" if battle.mover.gear.flies and left > 1 else "can't pay for another step"
    )
    return (
        [Note(f"That is its whole distance: the last {left} {why}", "throttle", Tone.QUIET)] if left else []
    )


def journey_card(
    ctx: PanelContext, battle: Battle, goal: tuple[Square, ...], arrival: Arrival
) -> Widget | None:
    if arrival is Arrival.STAY and battle.mover.square in goal:
        return None
    rows = [ctx.fact(*row) for row in journey_rows(turns_to(battle, goal, arrival))]
    where = "to this zone" if arrival is Arrival.STAY else "here"
    title = Label(f"{battle.actor.name} gets {where} in", "strong", wrap=True)
    return Panel([title, *rows], width=190, padding=(10, 6), gap=1, id="journey") if rows else None


def _held(ctx: PanelContext, builder: OrderBuilder, proposal: Proposal) -> Widget | None:
    """A driver who acts before touching the throttle can't change it afterwards."""
    battle, mover = proposal.battle, proposal.battle.mover
    open_throttle = isinstance(builder.moves, Driving) and battle.turn.throttled_from is None
    if not (open_throttle and proposal.risky) or mover.out_of_control:
        return None
    result = f"keeps {category_name(mover.category)} speed" if mover.category else "can't set off this turn"
    return ctx.link(Note(f"Acting first holds the throttle: it {result}", "throttle", Tone.COSTLY))
