"""What the review says of one turn, and what can be done with it."""

from functools import partial

from game.learn.puzzles.store import keep_turning_point, turning_point_path
from game.learn.review.browser import ReviewBrowser
from game.learn.review.decisions import NOISE
from game.learn.review.review import Remark, TurnReview, try_again
from game.learn.review.summary import points
from game.learn.review.wording import Option, chance_text, compared, orders_text
from game.model.battle import Battle
from game.play.match import Match
from game.play.players import Player, find_player
from game.text.codex import stock_codex
from game.text.objectives import result_text, result_title
from game.ui.battle.panels.context import PanelContext
from game.ui.common.errors import reporting
from game.ui.common.page import portrait
from game.ui.common.players import current_player
from game.ui.kit import Button, Chip, Colour, Column, Host, Label, Panel, Row, Scroll, Spacer, Theme, Widget
from game.ui.screens.review.marks import BETTER, MISTAKE, colours

CARD_WIDTH = 310


def turn_card(ctx: PanelContext, browser: ReviewBrowser, battle: Battle) -> Widget:
    """`battle` is the position as it is shown."""
    if browser.at_end:
        title = result_title(battle) if battle.result else "Still being played"
        why = result_text(battle) if battle.result else "This is as far as the battle has come."
        return Panel([Label(title, "heading", wrap=True), Label(why, wrap=True)], width=CARD_WIDTH, id="card")
    where = Label(f"Round {battle.round} · {battle.actor.name}", "small", Theme.MUTED, ellipsis=True)
    words = Column([_verdict(browser), where], gap=0, grow=1)
    heading = Row([portrait(ctx.app.sprites, battle, battle.actor, 44), words], gap=10)
    remark, judged = browser.remark, browser.judged
    body: list[Widget] = (
        _comparison(ctx, remark) if remark else [Label(orders_text(browser.orders), wrap=True)]
    )
    if judged is not None:
        body.append(_swing(judged, browser.name_of(judged.side) or "Your chance"))
    return Panel(
        [heading, Scroll(body, gap=10), _buttons(ctx.app, browser)], width=CARD_WIDTH, gap=10, id="card"
    )


def _verdict(browser: ReviewBrowser) -> Widget:
    remark, worst = browser.remark, browser.summary.turning_points
    if remark is None:
        return Label(f"Turn {browser.turn + 1} of {len(browser.review.spans)}", "heading")
    if not remark.is_mistake:
        unlucky = browser.judged is not None and browser.judged.luck[browser.judged.side] <= -NOISE
        return Label("Well played, but unlucky" if unlucky else "Well played", "heading", BETTER, wrap=True)
    title = f"Turning point {worst.index(browser.turn) + 1}" if browser.turn in worst else "A missed chance"
    return Label(title, "heading", MISTAKE)


def _comparison(ctx: PanelContext, remark: Remark) -> list[Widget]:
    rule = Label(f"Rule: {stock_codex().entries[remark.reason.rule].title}", "small", Theme.MOVE, wrap=True)
    # In the better play's colour, since that is the reason's "it".
    reason = Column(
        [Label(remark.reason.text, "strong", BETTER, wrap=True), ctx.link(remark.reason, rule)], gap=2
    )
    return [*map(_option, compared(remark), colours(remark)), reason]


def _swing(turn: TurnReview, whose: str) -> Widget:
    """The acting side's chance before and after, and the parts of the difference, which add up as shown."""
    before, after, luck = (each[turn.side] for each in (turn.before, turn.after, turn.luck))
    loss = turn.loss if turn.remark and turn.remark.is_mistake else 0
    rest = round(after, 2) - round(before, 2) - round(luck, 2) + round(loss, 2)
    rows = (
        (whose, f"{chance_text(before)} → {chance_text(after)}", "Before the turn, and after it."),
        ("With good play", points(rest), "What a good move would have changed, with average dice."),
        ("The choice", points(-loss), "What it cost, judged before any roll. A doubtful cost counts as 0."),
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


def _buttons(app: Host, browser: ReviewBrowser) -> Widget:
    match, entry = browser.match, browser.entry
    mistake = browser.remark if browser.remark and browser.remark.is_mistake else None
    again = Button(
        "Try again" if mistake else "Play from here",
        lambda: app.router.try_again(try_again(match, entry), mistake),
        look="primary" if mistake else "plain",
        hint="Play on from here yourself. The menu leads back to this review.",
        grow=1,
        id="try again",
    )
    return Row([again, _keep_button(app, match, mistake) if mistake else None])


def _keep_button(app: Host, match: Match, mistake: Remark) -> Widget:
    """It goes to whoever played the side, if they are known here."""
    seat = match.setup.seats.get(match.position(mistake.entry).actor.side)
    player = find_player(seat.person if seat else None) or current_player(app)
    kept = turning_point_path(player, match, mistake.entry).exists()
    return Button(
        "Keep as a puzzle",
        partial(_keep, app, player, match, mistake),
        refusal="It is among the Academy's puzzles already." if kept else None,
        hint="Practise it later, in the Academy.",
        id="keep",
    )


def _keep(app: Host, player: Player, match: Match, mistake: Remark) -> None:
    better = [order.command for order in mistake.decision.best.orders]
    with reporting(app, "Not kept"):
        keep_turning_point(player, match, mistake.entry, better, mistake.reason.text)
        app.toast(f"Kept among {player.name}'s puzzles, in the Academy")
