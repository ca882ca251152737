"""What is shown of the order that is being put together: its panels, its marks and its help."""

from collections.abc import Callable
from functools import partial

from game.orders.builder import OrderBuilder
from game.rules.actions import EndTurn
from game.rules.budget import actions_left, has_move
from game.text.notes import Note
from game.text.prompts import passenger_prompt, prompt
from game.text.words import STUNT_NAMES
from game.ui.battle import ids, marks
from game.ui.battle.board_view import BoardView, Underlay
from game.ui.battle.hud import SIDEBAR, FloatingCard, Hud, HudPanels
from game.ui.battle.order_input import OrderInput
from game.ui.battle.panels import bar
from game.ui.battle.panels.context import side_emblem
from game.ui.battle.panels.order import main_note, order_card
from game.ui.battle.panels.throttle import throttle_panel
from game.ui.board.pen import Pen
from game.ui.kit import Column, Label, Panel, Row, Stage, Theme, Widget

SKIP = "Click to skip"


class OrderDisplay:
    """It adds the order's marks to the board. While `plain` holds, they leave out sprints and ranges."""

    def __init__(
        self, orders: OrderInput, view: BoardView, hud: Hud, plain: Callable[[], bool] = lambda: False
    ) -> None:
        self._orders, self._view, self._hud, self._plain = orders, view, hud, plain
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
            [self._throttle(builder)],
            self._card(builder),
            hides_notice=bool(builder.locked),  # the last roll makes way for the odds of the next
            menu_is_open=orders.more_open,
        )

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
        return Column([above, buttons], align="centre", gap=5)

    def _prompt(self, text: str) -> Widget:
        battle, refused = self._view.battle, self._orders.refused
        side = battle.actor.side
        name = Label(battle.sides[side].name, "strong", Theme.SIDES_LIGHT[side], ellipsis=True)
        why = self._hud.ctx.link(refused, Label("Why not?", "chip", Theme.EXTRA)) if refused else None
        line = Row([side_emblem(side, 14), name, Label(text, "small", wrap=True), why])
        return Panel([line], padding=(10, 3), id="prompt")

    def _throttle(self, builder: OrderBuilder) -> Widget | None:
        proposal = self._orders.proposal
        panel = partial(throttle_panel, self._hud.ctx, builder, proposal, self._orders.set_throttle, SIDEBAR)
        return self._hud.cached("throttle", panel, builder, builder.moves, proposal and proposal.category)

    def _card(self, builder: OrderBuilder) -> FloatingCard | None:
        proposal = self._orders.proposal
        square = builder.locked_at if builder.locked else self._view.pointer.square
        if proposal is None or square is None:
            return None
        build = partial(order_card, self._hud.ctx, builder, proposal, self._orders.submit)
        card = self._hud.cached("order", build, proposal, builder.locked)
        assert card is not None
        route = proposal.route
        nearest = route.end if route and proposal.plan and not proposal.target else square
        start = route.end if route and proposal.target else builder.battle.actor.square
        worded = marks.under_gains(builder.battle, route) if route and proposal.plan else []
        squares = [square if proposal.risky else nearest, *proposal.squares, *worded, start]
        return FloatingCard(card, squares, solid=proposal is builder.locked, refused=proposal.plan is None)

    def _reach_shows(self) -> object:
        builder = self._orders.builder
        return builder and (builder, builder.offer, builder.moves, builder.locked, self._plain())

    def _draw_reach(self, pen: Pen) -> None:
        if self._orders.builder and self._view.inspected is None:
            marks.draw_under(pen, self._orders.builder, plain=self._plain())

    def _draw_proposal(self, pen: Pen) -> None:
        if self._orders.builder and (proposal := self._orders.proposal):
            marks.draw_over(
                pen, self._view.scene.figures, self._orders.builder, proposal, plain=self._plain()
            )


def order_topic(orders: OrderInput, stage: Stage) -> Note | None:
    """What the help key explains: the button that is pointed at, the order, or the button that is down."""
    builder, button = orders.builder, stage.context.focused if stage.ring else stage.context.hovered
    if builder is None:
        return None
    if offer := next((offer for offer in builder.offers if ids.offer(offer) == button), None):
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
    if builder.stunt:
        return f"{STUNT_NAMES[builder.stunt]}: choose a lit square. Red dashes show a failure."
    if battle.actor.aboard and not battle.actor.piloting and has_move(battle):
        usable = [o.label for o in builder.offers if o.rule == "passengers" and o.pressing and not o.refusal]
        return passenger_prompt(battle, usable, can_act=actions_left(battle) > 0)
    fan = builder.moves.fan
    return prompt(battle, bool(fan.ends or fan.extra or fan.crashes), can_act=actions_left(battle) > 0)
