"""The ways to adjust a locked order: its target, weapon, route, trade, rider and Spark Points."""

from functools import partial

from game.orders.builder import OrderBuilder
from game.orders.proposal import Proposal
from game.rules.plans import Plan
from game.rules.refusal import Refusal
from game.rules.rulebooks import rulebook
from game.rules.spark import own_rolls
from game.text.cards import describe
from game.text.refusals import explain
from game.text.words import mode_name, plural, signed
from game.ui.battle import ids
from game.ui.battle.panels.context import PanelContext
from game.ui.battle.panels.odds import weapon_name
from game.ui.kit import Button, Column, Label, Pressable, Row, Slider, Theme, Widget

_NO_CHEAP_STUN = Refusal("trade.stun", {})


def order_controls(
    ctx: PanelContext, builder: OrderBuilder, locked: Proposal, plan: Plan
) -> list[Widget | None]:
    return [
        *_targets(builder, locked),
        *_ways(builder, locked),
        _routes(builder),
        _trade(builder, locked),
        *_extras(ctx, builder, locked, plan),
    ]


def _targets(builder: OrderBuilder, locked: Proposal) -> list[Widget]:
    """Where several units share the square, the choice between them."""
    there = [
        unit
        for unit in builder.targets_on(builder.locked_at)
        if locked.target and builder.at(builder.locked_at, unit)[0].plan
    ]
    rows = [
        Pressable(
            Row(
                [
                    Label(unit.name, "small", grow=1, ellipsis=True),
                    Label(f"{mode_name(builder.battle, unit)}, {unit.hp} HP", "chip"),
                ]
            ),
            partial(builder.retarget, unit),
            selected=unit.id == locked.target,
            padding=(7, 1),
            id=ids.target(unit.id),
        )
        for unit in there
    ]
    return [Label("TARGET", "section", Theme.MUTED), *rows] if len(rows) > 1 else []


def _ways(builder: OrderBuilder, locked: Proposal) -> list[Widget]:
    """The other weapons, each with the damage that it does on average. The outclassed are folded away."""
    rows: list[Widget] = []
    listed = builder.listed_ways
    for index, way in enumerate(builder.ways if len(builder.ways) > 1 else ()):
        assert way.plan is not None
        if way not in listed:
            continue
        name = weapon_name(way.plan.strikes) + (", after moving" if way.approach else "")
        chosen = locked.plan is not None and weapon_name(locked.plan.strikes) == weapon_name(way.plan.strikes)
        mean = (locked if chosen else way).mean_damage
        worth = f"{float(mean):.1f}" if mean else "stun"
        line = Row([Label(name, "small", grow=1, ellipsis=True), Label(worth, "chip", Theme.MUTED)])
        hint = " ".join(describe(strike.weapon) for strike in way.plan.strikes if not strike.splash)
        pick = partial(setattr, builder, "locked", way)
        rows.append(Pressable(line, pick, selected=chosen, padding=(7, 1), hint=hint, id=ids.way(index)))
    heading = Row(
        [
            Label("WEAPON", "section", Theme.MUTED, grow=1),
            Label("mean damage, counting misses", "chip", Theme.FAINT),
        ]
    )
    if folded := len(builder.ways) - len(listed):
        words = Label(f"Show {plural(folded, 'weaker attack')}", "chip", Theme.MUTED)
        unfold = partial(setattr, builder, "all_ways", True)
        rows.append(
            Pressable(words, unfold, padding=(7, 1), hint="None is surer or harder.", id=ids.ALL_WAYS)
        )
    return [heading, *rows] if rows else []


def _routes(builder: OrderBuilder) -> Widget | None:
    if (count := len(builder.routes)) < 2:
        return None
    label, hint = (
        f"Another way in ({builder.route_number + 1} of {count})",
        "Try it from another square, or at another speed. The best odds come first.",
    )
    return Button(label, builder.next_route, action="next_route", hint=hint, height=26, id=ids.NEXT_ROUTE)


def _trade(builder: OrderBuilder, locked: Proposal) -> Widget | None:
    if not (locked.command.can_trade and builder.allows(trade=1)):
        return None
    most, points = rulebook(locked.battle).trade, locked.command.trade
    least = -most if builder.allows(trade=-1) else 0
    now = f"{signed(-points)} to hit, {signed(points)} damage" if points else "none"
    mean = Label(f"mean {float(locked.mean_damage):.1f}", "chip", Theme.MUTED)
    caption = Row([Label(f"Trade: {now}", "small", grow=1), mean])
    slider = Slider(points, least, most, lambda value: builder.adjust(trade=value), id=ids.TRADE, grow=1)
    ends = Label("surer" if least else "none", "chip", Theme.MUTED), Label("harder", "chip", Theme.MUTED)
    limit = None if least else Label(explain(_NO_CHEAP_STUN).text, "small", Theme.MUTED, wrap=True)
    return Column([caption, Row([ends[0], slider, ends[1]], gap=4), limit], gap=0)


def _extras(ctx: PanelContext, builder: OrderBuilder, locked: Proposal, plan: Plan) -> list[Widget]:
    unit, buttons = locked.battle.actor, []
    for card in builder.riders():
        on = locked.command.rider == card.id
        label = card.name if (left := unit.charges_left(card)) is None else f"{card.name} ({left} left)"
        toggle = partial(builder.adjust, rider=None if on else card.id)
        buttons.append(
            Button(
                label,
                toggle,
                icon=ctx.card_icon(card.icon),
                selected=on,
                refusal=None if builder.allows(rider=card.id) else explain(_NO_CHEAP_STUN).text,
                hint=describe(card),
                height=26,
                id=ids.rider(card),
            )
        )
    rolls = own_rolls(locked.battle, plan) if unit.spare_spark and locked.command.can_spark else 0
    sparked = locked.command.spark
    for roll in range(rolls):
        chosen = tuple(sorted({*sparked} ^ {roll}))
        buttons.append(
            Button(
                f"Spark Point on roll {roll + 1}" if rolls > 1 else "Spend a Spark Point",
                partial(builder.adjust, spark=chosen if builder.allows(spark=chosen) else (roll,)),
                icon=ctx.glyph("spark", Theme.SUCCESS),
                selected=roll in sparked,
                action=None if roll else "spark",
                refusal=None
                if roll in sparked or builder.helps(roll)
                else "It would not improve these odds.",
                hint=f"A bonus of 1d6 on the roll. {unit.name} has {unit.spare_spark}.",
                height=26,
                id=ids.spark(roll),
            )
        )
    return list(buttons)
