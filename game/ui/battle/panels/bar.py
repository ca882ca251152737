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

_MOST_EXTRAS = 6
_MORE_COLUMNS = 4
_TILE = 74
# The bar's places, by key: the label and symbol of an empty one, its width, and why it is empty.
_PLACES = {
    "melee": ("Melee", "melee", _TILE, "It can't fight in melee as it is."),
    "ranged": ("Ranged", "ranged", _TILE, "It has no ranged weapon."),
    "special": ("Special", "special", _TILE, "It has no special attack."),
    "skate": ("Skate", "skate", 112, "Only a Cybertronian transforms."),
    "vehicle": ("Vehicle", "vehicle", _TILE, "Only a Cybertronian transforms."),
}


class _Bar(Row):
    """A click that falls between two buttons must not become a move."""

    @property
    def takes_mouse(self) -> bool:
        return True


def split(builder: OrderBuilder) -> tuple[list[Offer], list[Offer]]:
    """The offers in sight, and those for More. If the row above the bar is full, the refused give way."""
    extras = [offer for offer in builder.offers if offer.pressing and offer.key not in _PLACES]
    kept = sorted(extras, key=lambda offer: offer.refusal is not None)[:_MOST_EXTRAS]
    shown = [offer for offer in builder.offers if offer.key in _PLACES or offer in kept]
    return shown, [offer for offer in builder.offers if offer not in shown]


def extras_row(ctx: PanelContext, builder: OrderBuilder, pick: Callable[[Offer], object]) -> Widget | None:
    """What matters just now. It comes and goes above the bar, so that the bar never shifts."""
    offers = [offer for offer in split(builder)[0] if offer.key not in _PLACES]
    buttons = [_button(ctx, builder, offer, pick, "plain") for offer in offers]
    for button in buttons:
        button.height = 30
    return _Bar(buttons, gap=4, id="extras") if buttons else None


def action_bar(
    ctx: PanelContext,
    builder: OrderBuilder,
    more_open: bool,
    pick: Callable[[Offer], object],
    toggle_more: Callable[[], object],
    end_turn: Callable[[], object],
) -> Widget:
    rest, buttons = split(builder)[1], []
    for key, (label, symbol, width, why) in _PLACES.items():
        empty = Offer(key, label, symbol, "turn", "", key, refusal=why)
        offer = next((offer for offer in builder.offers if offer.key == key), empty)
        buttons.append(_button(ctx, builder, offer, pick, "tile"))
        buttons[-1].width = width
        buttons[-1].on_hover = lambda _: None  # having one makes the screen rebuild, for the button's preview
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
