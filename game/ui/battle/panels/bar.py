"""The action bar, and what lies under More."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Literal

from game.orders.builder import OrderBuilder
from game.orders.offer import Offer
from game.rules import engine
from game.rules.actions import EndTurn
from game.rules.refusal import Refusal
from game.text.refusals import explain
from game.ui.battle import ids
from game.ui.battle.panels.context import PanelContext
from game.ui.common.page import grid
from game.ui.kit import Button, Panel, Row, Widget

_MOST_OFFERS = 6  # with More and End turn, eight buttons
_MORE_COLUMNS = 4
_ALWAYS = ("skate", "vehicle")


class _Bar(Row):
    """A click that falls between two buttons must not become a move."""

    @property
    def takes_mouse(self) -> bool:
        return True


def split(builder: OrderBuilder) -> tuple[list[Offer], list[Offer]]:
    """The offers for the bar, and those for More. If the bar is crowded, the refused ones give way."""
    pressing = [offer for offer in builder.offers if offer.pressing]
    kept = sorted(pressing, key=lambda offer: (offer.key not in _ALWAYS, offer.refusal is not None))
    bar = [offer for offer in pressing if offer in kept[:_MOST_OFFERS]]
    return bar, [offer for offer in builder.offers if offer not in bar]


def action_bar(
    ctx: PanelContext,
    builder: OrderBuilder,
    more_open: bool,
    pick: Callable[[Offer], object],
    toggle_more: Callable[[], object],
    end_turn: Callable[[], object],
) -> Widget:
    shown, rest = split(builder)
    buttons = [_button(ctx, builder, offer, pick, "tile") for offer in shown]
    in_more = more_open or builder.offer in rest
    more = Button(
        "More", toggle_more, look="tile", icon=ctx.glyph("more"), action="more", selected=in_more, id=ids.MORE
    )
    verdict = engine.plan(builder.battle, EndTurn())
    refusal = explain(verdict).text if isinstance(verdict, Refusal) else None
    end = Button(
        "End turn",
        end_turn,
        look="tile",
        action="end_turn",
        refusal=refusal,
        selected=builder.spent,
        id=ids.END_TURN,
    )
    return _Bar([*buttons, more, end], gap=4, id="bar")


def _button(
    ctx: PanelContext,
    builder: OrderBuilder,
    offer: Offer,
    pick: Callable[[Offer], object],
    look: Literal["plain", "tile"],
) -> Button:
    return Button(
        offer.label,
        partial(pick, offer),
        look=look,
        icon=ctx.glyph(offer.symbol),
        action=offer.key,
        refusal=offer.refusal,
        selected=offer is builder.offer,
        hint=offer.hint,
        id=ids.offer(offer),
    )


def _if_in_reach(builder: OrderBuilder, offer: Offer) -> Offer:
    idle = offer.ways and not offer.refusal and not builder.candidates(offer)
    return replace(offer, refusal="Nothing is in reach this turn.") if idle else offer


def more_menu(ctx: PanelContext, builder: OrderBuilder, pick: Callable[[Offer], object]) -> Widget:
    """Low and wide, so that the board stays in view. Pointing at a button says what it does."""
    offers = sorted(
        (_if_in_reach(builder, offer) for offer in split(builder)[1]), key=lambda o: bool(o.refusal)
    )
    buttons = [_button(ctx, builder, offer, pick, "plain") for offer in offers]
    for button in buttons:
        button.height = 30
    return Panel(grid(buttons, _MORE_COLUMNS, 4), width=600, padding=6, gap=4, id=ids.MORE_MENU)
