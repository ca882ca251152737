"""The driver's panel: the throttle and the stunts."""

from collections.abc import Callable
from functools import lru_cache, partial

from game.model.board import Scale
from game.model.unit import Category, Stunt
from game.orders.builder import OrderBuilder
from game.orders.movement import Driving
from game.orders.proposal import Proposal
from game.rules import engine
from game.rules.actions import PullStunt, Throttle
from game.rules.actions.pull_stunt import require_stunt
from game.rules.checks import chance
from game.rules.movement import driving, stunts
from game.rules.refusal import Refusal, RefusedError
from game.rules.rulebooks import rulebook
from game.text.notes import Note
from game.text.refusals import explain
from game.text.words import STUNT_NAMES, category_name, percent, plural
from game.ui.battle import ids
from game.ui.battle.panels.context import PanelContext
from game.ui.kit import Column, ImageBox, Label, Panel, Pressable, Row, Scroll, Theme, Widget

# stunt: (symbol, what it does, why it may have no route)
_STUNTS = {
    Stunt.TURN: (
        "turn",
        "Turn 90° above Alley speed.",
        "It is needed only above Alley speed, with room to turn.",
    ),
    Stunt.SLIP: ("slip", "One free square sideways, anywhere on the route.", "There is no room to slip."),
    Stunt.DASH: ("dash", "One more category up, on top of the throttle.", "It can go no faster."),
    Stunt.HARD_BRAKE: ("brake", "One more category down, on top of the throttle.", "It can go no slower."),
    Stunt.AVOID: ("swerve", "Slip round what you would hit, or stop short of it.", "No route crashes."),
}
_TURNING = {None: "It sets off on any heading.", 0: "No turning.", 180: "One turn, of any angle."}


def throttle_panel(
    ctx: PanelContext,
    builder: OrderBuilder,
    proposal: Proposal | None,
    choose: Callable[[Category], object],
    width: float,
) -> Widget | None:
    battle, moves, keys = builder.battle, builder.moves, ctx.app.keys
    if not isinstance(moves, Driving):
        return None
    shown = proposal.category if proposal else None
    if shown is None:
        shown = Category(
            max(0, min(moves.category + (builder.stunt.gears if builder.stunt else 0), Category.ALL_OUT))
        )
    scale = Note("1 square = 3 normal", "chase-scale") if battle.board.scale is Scale.CHASE else None
    heading = [
        Label(
            f"THROTTLE  {keys.label('throttle_down')} / {keys.label('throttle_up')}",
            "section",
            Theme.MUTED,
            grow=1,
        ),
        ctx.link(scale, Label(scale.text, "chip", Theme.MUTED)) if scale else None,
    ]
    sharpest = driving.sharpest_turn(battle, shown, sharp=builder.stunt is Stunt.TURN)
    turning = _TURNING.get(sharpest, f"One turn of {sharpest}° at most.")
    odds = percent(chance(rulebook(battle).check(battle.actor, "technique")))
    risk = Note(
        f"An Action, {odds}", "stunts", detail=f"A Technique check, {odds} here. Failing loses control."
    )
    rows = [
        Row(heading),
        Column([_setting(builder, moves, category, shown, choose) for category in reversed(Category)], gap=2),
        ctx.link(Note(turning, "turning")),
        Row(
            [
                Label("STUNTS", "section", Theme.MUTED, grow=1),
                ctx.link(risk, Label(risk.text, "chip", Theme.EXTRA)),
            ]
        ),
        Row([_stunt(ctx, builder, moves, stunt) for stunt in Stunt], gap=2),
    ]
    return Panel([Scroll(rows, gap=3, id="throttle rows")], width=width, padding=(8, 6), id="throttle")


def _setting(
    builder: OrderBuilder,
    moves: Driving,
    category: Category,
    shown: Category,
    choose: Callable[[Category], object],
) -> Widget:
    battle, unit = builder.battle, builder.battle.mover
    verdict = None if category in moves.choices else engine.plan(battle, Throttle(category))
    cells = [
        Label(category_name(category) + " •" * (category is unit.category), "strong", grow=1),
        Label(plural(driving.allowance(battle, unit, category), "square"), "small", Theme.MUTED),
        Label(f"penalty {int(category)}", "chip", Theme.MUTED),
    ]
    hint = f"Attacks by it or at it have penalty {int(category)}. A crash does {category.collision.dice}."
    return Pressable(
        Row(cells, gap=8),
        partial(choose, category),
        selected=category is shown,
        refusal=explain(verdict).text if isinstance(verdict, Refusal) and category is not shown else None,
        hint=hint if category else "Stop here.",
        padding=(8, 1),
        id=ids.throttle(category),
    )


def _stunt(ctx: PanelContext, builder: OrderBuilder, moves: Driving, stunt: Stunt) -> Widget:
    symbol, effect, _ = _STUNTS[stunt]
    action, name = f"stunt_{stunt.name.lower()}", STUNT_NAMES[stunt]
    face = [
        ImageBox(ctx.glyph(symbol), height=18),
        Label(name.split()[-1].capitalize(), "chip", align="centre"),
    ]
    return Pressable(
        Column(face, gap=0),
        partial(builder.steer, builder.throttle, None if builder.stunt is stunt else stunt),
        selected=builder.stunt is stunt,
        action=action,
        refusal=_why_not(moves, stunt),
        hint=f"{name} (key {ctx.app.keys.label(action)}). {effect}",
        padding=(1, 3),
        grow=1,
        id=ids.stunt(stunt),
    )


@lru_cache(maxsize=len(Stunt))
def _why_not(moves: Driving, stunt: Stunt) -> str | None:
    if engine.forbids(moves.battle, PullStunt.id):
        return explain(Refusal("turn.forbidden", {})).text
    try:
        require_stunt(moves.battle, moves.choices[0])
    except RefusedError as refused:
        return explain(refused.refusal).text
    routes = (route for category in moves.choices for route in stunts.routes(moves.battle, stunt, category))
    return None if any(route.steps or moves.unit.driving for route in routes) else _STUNTS[stunt][2]
