"""What the review says of one turn."""

from collections.abc import Sequence

from game.learn.review.review import Remark, TurnReview
from game.learn.review.summary import points
from game.learn.review.wording import Option, chance_text, compared, orders_text
from game.text.codex import stock_codex
from game.text.notes import Note
from game.ui.battle.panels.context import PanelContext
from game.ui.kit import Chip, Colour, Column, Label, Row, Spacer, Theme, Widget

MISTAKE, BETTER = Theme.EXTRA, Theme.SUCCESS


def colours(remark: Remark) -> tuple[Colour, Colour]:
    """Of the worse play, and of the better."""
    return MISTAKE if remark.is_mistake else Theme.MUTED, BETTER


def comparison(ctx: PanelContext, remark: Remark) -> list[Widget]:
    worse, better = map(_option, compared(remark), colours(remark))
    rule = Note(f"Rule: {stock_codex().entries[remark.reason.rule].title}", remark.reason.rule)
    reason = [
        Label(remark.reason.text, "strong", wrap=True, id="reason"),
        ctx.link(rule, Label(rule.text, "small", Theme.MOVE, wrap=True)),
    ]
    return [worse, better, Column(reason, gap=2)]


def swing(turn: TurnReview, whose: str) -> Widget:
    """The acting side's chance before and after, and the two parts of the difference."""
    before, after, luck = (each[turn.side] for each in (turn.before, turn.after, turn.luck))
    change = round(after, 2) - round(before, 2)
    rows: Sequence[tuple[str, str, str]] = (
        (
            whose,
            f"{chance_text(before)} → {chance_text(after)}",
            "The chance to win, before and after the turn.",
        ),
        (
            "The decision",
            points(change - round(luck, 2)),
            "What the turn was worth on average, before any roll.",
        ),
        ("The dice", points(luck), "How much better or worse than average the rolls came out."),
    )
    facts = [
        Row([Label(name, "small", Theme.MUTED, grow=1, ellipsis=True), Label(value, "strong")], hint=hint)
        for name, value, hint in rows
    ]
    return Column(facts, gap=0, id="swing")


def _option(option: Option, colour: Colour) -> Widget:
    worth = Label(
        f"{chance_text(option.chance)} to win", "strong", colour, hint="On average, over every roll."
    )
    heading = Row([Chip(option.label, colour), Spacer(), worth])
    return Column([heading, Label(orders_text(option.orders), "small", wrap=True)], gap=2)
