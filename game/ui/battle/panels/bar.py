"""The action bar, what lies under More, and the throttle."""

from collections.abc import Callable
from functools import partial

from game.model.board import Scale
from game.model.unit import Category, Mode
from game.rules import driving, engine
from game.rules.actions import Drive, EndTurn, Throttle
from game.rules.refusal import Refusal
from game.teach.notes import Note
from game.teach.refusals import explain
from game.teach.words import category_name, plural
from game.ui.battle.orders.aim import Aim
from game.ui.battle.orders.movement import Driving
from game.ui.battle.orders.offers import Offer
from game.ui.battle.orders.proposal import Proposal
from game.ui.battle.panels.parts import Desk
from game.ui.kit import Button, Column, Label, Panel, Picture, Pressable, Row, Scroll, Theme, Widget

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


def more_menu(desk: Desk, aim: Aim, pick: Callable[[Offer], object]) -> Widget:
    rows = []
    for offer in split(aim)[1]:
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


def throttle_panel(
    desk: Desk, aim: Aim, proposal: Proposal | None, choose: Callable[[Category], object], width: float
) -> Widget | None:
    battle, moves = aim.battle, aim.moves
    if not isinstance(moves, Driving):
        return None
    drives = [
        command
        for command in (proposal.commands if proposal and proposal.plan else ())
        if isinstance(command, Drive)
    ]
    shown = drives[0].category if drives else moves.category
    rows = [_setting(aim, moves, category, shown, choose) for category in reversed(Category)]
    scale = "1 square = 3 normal" if battle.board.scale is Scale.CHASE else ""
    keys = f"{desk.app.keys.label('throttle_down')} / {desk.app.keys.label('throttle_up')}"
    heading = Row(
        [
            Label(f"THROTTLE  {keys}", "section", Theme.MUTED, grow=1),
            desk.link(Note(scale, "chase-scale"), Label(scale, "chip", Theme.MUTED)),
        ]
    )
    sharpest = driving.sharpest_turn(battle, shown)
    turning = (
        "It sets off on any heading."
        if sharpest is None
        else f"One turn of {sharpest}° at most."
        if sharpest
        else "No turning."
    )
    return Panel(
        [heading, Column(rows, gap=2), desk.link(Note(turning, "turning"))],
        width=width,
        padding=(8, 6),
        gap=3,
        id="throttle",
    )


def _setting(
    aim: Aim, moves: Driving, category: Category, shown: Category, choose: Callable[[Category], object]
) -> Widget:
    battle, unit = aim.battle, aim.battle.actor
    assert unit.mode is Mode.VEHICLE
    verdict = engine.plan(battle, Throttle(category))
    refusal = (
        explain(verdict).text if category not in moves.choices and isinstance(verdict, Refusal) else None
    )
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
        refusal=refusal,
        hint=hint if category else "Stop here.",
        padding=(8, 2),
        id=category_name(category),
    )
