"""What is shown of the order that is being put together: its panels, its marks and its help."""

from collections.abc import Callable
from functools import lru_cache, partial

from game.model.card import AttackKind
from game.model.unit import Mode
from game.orders.builder import OrderBuilder
from game.orders.danger import Danger
from game.orders.offer import Offer
from game.orders.outlook import ModeReach, goal_at, reach_in
from game.orders.proposal import Proposal
from game.rules.actions import EndTurn, Transform
from game.rules.budget import actions_left, has_move
from game.text.notes import Note
from game.text.prompts import crash_prompt, passenger_prompt, prompt
from game.text.words import STUNT_NAMES
from game.ui.battle import marks, outlook_marks
from game.ui.battle.board_view import BoardView, Underlay
from game.ui.battle.hud import SIDEBAR, FloatingCard, Hud, HudPanels
from game.ui.battle.order_input import OrderInput
from game.ui.battle.panels import bar
from game.ui.battle.panels.context import side_emblem
from game.ui.battle.panels.mode_chart import mode_chart
from game.ui.battle.panels.order import journey_card, main_note, order_card
from game.ui.battle.panels.throttle import throttle_panel
from game.ui.board.pen import Pen
from game.ui.kit import Column, Label, Panel, Row, Theme, Widget

SKIP = "Click to skip"


class OrderDisplay:
    """It adds the order's marks to the board. While `plain` holds, they leave out sprints and ranges.

    A lesson is `teaching`: it explains whatever is pointed at, and shows no danger, as its enemies only wait.
    """

    def __init__(
        self,
        orders: OrderInput,
        view: BoardView,
        hud: Hud,
        plain: Callable[[], bool] = lambda: False,
        *,
        teaching: bool = False,
    ) -> None:
        self._orders, self._view, self._hud, self._plain, self._teaching = orders, view, hud, plain, teaching
        view.underlays.append(Underlay(self._draw_reach, self._reach_shows))
        view.overlays.append(self._draw_proposal)

    def panels(self, waiting: str = SKIP, *, advise: bool = True) -> HudPanels:
        """`waiting` is the prompt while it is not the player's move. A refusal shows without `advise`."""
        orders, builder = self._orders, self._orders.builder
        if builder is None:
            return HudPanels(self._prompt(waiting) if self._someone_acts else None)
        state = builder, builder.offer, builder.stunt, bool(builder.locked), orders.more_open, orders.refused
        controls = self._hud.cached("bar", partial(self._bar, builder, advise), *state, advise)
        return HudPanels(
            controls if self._someone_acts else None,
            [self._throttle(builder), self._mode_chart(builder)],
            self._card(builder),
            hides_notice=bool(builder.locked),  # the last roll makes way for the odds of the next
            menu_is_open=orders.more_open,
        )

    @property
    def _shown(self) -> Proposal | None:
        """A refused move is explained once it has been clicked, and not to an idle pointer."""
        proposal = self._orders.proposal
        idle = proposal is not None and proposal.plan is None and proposal.target is None
        return None if idle and not (self._teaching or self._orders.clicked_here) else proposal

    def _danger(self, builder: OrderBuilder, proposal: Proposal) -> Danger | None:
        return None if self._teaching else builder.dangers.after(proposal)

    @property
    def _someone_acts(self) -> bool:
        battle = self._view.battle
        return battle.under_way and battle.turn.unit in battle.units and battle.turn.unit not in battle.acted

    def _bar(self, builder: OrderBuilder, advise: bool) -> Widget:
        orders, ctx = self._orders, self._hud.ctx
        if orders.more_open:
            above = bar.more_menu(ctx, builder, orders.pick)
        else:
            above = self._prompt(_advice(builder)) if advise or orders.refused else Column([])
        end_turn = partial(orders.order, EndTurn())
        buttons = bar.action_bar(ctx, builder, orders.more_open, orders.pick, orders.toggle_more, end_turn)
        extras = None if orders.more_open else bar.extras_row(ctx, builder, orders.pick)
        if extras is not None and self._hud.compact:  # there is room for only one row above the bar
            above, extras = extras, None
        return Column([above, extras, buttons], align="centre", gap=5)

    def _prompt(self, text: str) -> Widget:
        battle, refused = self._view.battle, self._orders.refused
        side = battle.actor.side
        name = Label(battle.sides[side].name, "strong", Theme.SIDES_LIGHT[battle.colour(side)], ellipsis=True)
        why = self._hud.ctx.link(refused, Label("Why not?", "chip", Theme.EXTRA)) if refused else None
        line = Row([side_emblem(battle.colour(side), 14), name, Label(text, "small", wrap=True), why])
        return Panel([line], padding=(10, 3), id="prompt")

    def _throttle(self, builder: OrderBuilder) -> Widget | None:
        proposal = self._orders.proposal
        panel = partial(throttle_panel, self._hud.ctx, builder, proposal, self._orders.set_throttle, SIDEBAR)
        return self._hud.cached("throttle", panel, builder, builder.moves, proposal and proposal.category)

    def _card(self, builder: OrderBuilder) -> FloatingCard | None:
        proposal = self._shown
        square = builder.locked_at if builder.locked else self._view.pointer.square
        if square is None:
            return None
        if proposal is None:
            goal = (
                None
                if builder.offer or square in builder.battle.occupants
                else goal_at(builder.battle, square)
            )
            far = goal and self._hud.cached(
                "journey", partial(journey_card, self._hud.ctx, builder.battle, *goal), goal
            )
            return FloatingCard(far, [square], refused=True) if far else None
        build = partial(
            order_card, self._hud.ctx, builder, proposal, self._orders.submit, self._danger(builder, proposal)
        )
        card = self._hud.cached("order", build, proposal, builder.locked, builder.all_ways)
        assert card is not None
        route = proposal.route
        nearest = route.end if route and proposal.plan and not proposal.target else square
        start = route.end if route and proposal.target else builder.battle.actor.square
        worded = marks.under_gains(builder.battle, route) if route and proposal.plan else []
        squares = [square if proposal.risky else nearest, *proposal.squares, *worded, start]
        return FloatingCard(card, squares, solid=proposal is builder.locked, refused=proposal.plan is None)

    def _reach_shows(self) -> object:
        orders, builder = self._orders, self._orders.builder
        return builder and (
            builder,
            builder.offer,
            builder.moves,
            builder.locked,
            self._more,
            self._pointed,
            orders.shows_threat,
        )

    @property
    def _more(self) -> bool:
        builder = self._orders.builder
        if builder is None or self._plain() or self._view.pointer.square in builder.battle.occupants:
            return False
        return bool(builder.stunt) or marks.asks_for_more(builder.moves.fan, self._view.pointer.square)

    @property
    def _pointed(self) -> Offer | None:
        """The button that the pointer or the focus ring is on, if it has something to show on the board."""
        builder, offer = self._orders.builder, self._orders.pointed_offer
        if builder is None or offer is None or offer.refusal or builder.locked or builder.offer:
            return None
        return (
            offer
            if offer.key in ("skate", "vehicle") or (offer.ways and offer.key in tuple(AttackKind))
            else None
        )

    def _mode_preview(self, builder: OrderBuilder) -> tuple[Mode, ModeReach] | None:
        offer = self._pointed
        order = offer.orders[-1] if offer and offer.orders else None
        if not isinstance(order, Transform) or (reach := _reach_in(builder, order.mode)) is None:
            return None
        return order.mode, reach

    def _mode_chart(self, builder: OrderBuilder) -> Widget | None:
        if (preview := self._mode_preview(builder)) is None:
            return None
        chart = partial(mode_chart, self._hud.ctx, builder.battle, *preview, SIDEBAR)
        return self._hud.cached("mode chart", chart, preview[0])

    def _draw_reach(self, pen: Pen) -> None:
        builder, offer = self._orders.builder, self._pointed
        if builder is None or self._view.inspected is not None:
            return
        battle = builder.battle
        if self._orders.shows_threat:
            outlook_marks.draw_threat(pen, builder.dangers.everywhere)
        if (preview := self._mode_preview(builder)) is not None:
            outlook_marks.draw_mode_reach(pen, preview[1])
            return
        marks.draw_under(pen, builder, more=self._more)
        if offer and offer.ways:
            pen.outline(
                marks.range_from(battle.board, battle.actor.square, offer.reach), Theme.THREAT, dashed=True
            )

    def _draw_proposal(self, pen: Pen) -> None:
        builder, proposal = self._orders.builder, self._shown
        if builder is None or proposal is None:
            return
        if not self._plain() and (onward := builder.onward(proposal)):
            outlook_marks.draw_onward(pen, onward)
        if proposal.end and (danger := self._danger(builder, proposal)):
            outlook_marks.draw_danger(pen, danger, proposal.end.square)
        figures = self._view.scene.figures
        marks.draw_over(pen, figures, builder, proposal, plain=self._plain(), ranges=self._teaching)


@lru_cache(maxsize=2)
def _reach_in(builder: OrderBuilder, mode: Mode) -> ModeReach | None:
    return reach_in(builder.battle, mode)


def order_topic(orders: OrderInput) -> Note | None:
    """What the help key explains: the button that is pointed at, the order, or the button that is down."""
    builder = orders.builder
    if builder is None:
        return None
    if offer := orders.pointed_offer:
        return Note(offer.label, offer.rule, detail=offer.refusal or offer.hint)
    if proposal := orders.proposal:
        return main_note(builder, proposal)
    return Note(builder.offer.label, builder.offer.rule, detail=builder.offer.hint) if builder.offer else None


def _advice(builder: OrderBuilder) -> str:
    battle = builder.battle
    if builder.locked:
        return "Check the odds, then confirm." if builder.locked.risky else "Confirm, or cancel."
    if builder.offer:
        if builder.offer.place:
            return f"{builder.offer.label}: choose a square."
        wanted = "choose a target" if builder.candidates() else "nothing is in reach this turn"
        return f"{builder.offer.label}: {wanted}."
    fan = builder.moves.fan
    if fan.crashes and not (fan.ends or fan.extra):
        return crash_prompt(battle, builder.stunt is not None)
    if builder.stunt:
        return f"{STUNT_NAMES[builder.stunt]}: choose a lit square. Red dashes show a failure."
    if battle.actor.aboard and not battle.actor.piloting and has_move(battle):
        usable = [o.label for o in builder.offers if o.rule == "passengers" and o.pressing and not o.refusal]
        return passenger_prompt(battle, usable, can_act=actions_left(battle) > 0)
    can_move, can_act = bool(fan.ends or fan.extra), actions_left(battle) > 0
    has_target = can_act and (can_move or bool(builder.candidates()))
    return prompt(battle, can_move, can_act, has_target)
