"""The action bar, what lies under More, and the throttle."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.rules import engine
from game.rules.actions import EndTurn
from game.rules.refusal import Refusal
from game.teach.refusals import explain
from game.ui.battle.orders.aim import Aim
from game.ui.battle.orders.offers import Offer
from game.ui.battle.panels.parts import Desk
from game.ui.kit import Button, Label, Panel, Picture, Pressable, Row, Scroll, Theme, Widget

_MOST_OFFERS = 6  # with More and End turn, eight buttons
_ALWAYS = ("skate", "vehicle")


def split(aim: Aim) -> tuple[list[Offer], list[Offer]]:
    """The offers for the bar, and those for More. If the bar is crowded, the refused ones give way."""
    pressing = [offer for offer in aim.offers if offer.pressing]
    kept = sorted(pressing, key=lambda offer: (offer.key not in _ALWAYS, offer.refusal is not None))
    bar = [offer for offer in pressing if offer in kept[:_MOST_OFFERS]]
    rest = [offer for offer in aim.offers if offer not in bar]
    return bar, sorted(rest, key=lambda offer: offer.refusal is not None)


def action_bar(
    desk: Desk,
    aim: Aim,
    more_open: bool,
    pick: Callable[[Offer], object],
    toggle_more: Callable[[], object],
    end_turn: Callable[[], object],
) -> Widget:
    shown, rest = split(aim)
    buttons = [
        Button(
            offer.label,
            partial(pick, offer),
            look="tile",
            icon=desk.glyph(offer.symbol),
            action=offer.key,
            refusal=offer.refusal,
            selected=offer is aim.offer,
            hint=offer.hint,
        )
        for offer in shown
    ]
    in_more = more_open or aim.offer in rest
    more = Button("More", toggle_more, look="tile", icon=desk.glyph("more"), action="more", selected=in_more)
    verdict = engine.plan(aim.battle, EndTurn())
    refusal = explain(verdict).text if isinstance(verdict, Refusal) else None
    end = Button("End turn", end_turn, look="tile", action="end_turn", refusal=refusal, selected=aim.spent)
    return Row([*buttons, more, end], gap=4, id="bar")


def _if_in_reach(aim: Aim, offer: Offer) -> Offer:
    idle = offer.ways and not offer.refusal and not aim.candidates(offer)
    return replace(offer, refusal="Nothing is in reach this turn.") if idle else offer


def more_menu(desk: Desk, aim: Aim, pick: Callable[[Offer], object]) -> Widget:
    rows = []
    for offer in sorted(
        (_if_in_reach(aim, offer) for offer in split(aim)[1]), key=lambda offer: bool(offer.refusal)
    ):
        words = [
            Label(offer.label, "strong", width=110, ellipsis=True),
            Label(offer.refusal or offer.hint, "chip", Theme.MUTED, wrap=True, grow=1),
        ]
        line = Row([Picture(desk.glyph(offer.symbol), width=18, height=18), *words], gap=8)
        rows.append(
            Pressable(
                line,
                partial(pick, offer),
                action=offer.key,
                refusal=offer.refusal,
                padding=(8, 3),
                id=offer.label,
            )
        )
    return Panel([Scroll(rows, gap=3, id="more list")], width=470, padding=6, id="more")
