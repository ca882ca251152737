"""The words of a review, for the window and the command line alike."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from game.learn.review.decisions import Order
from game.learn.review.review import Remark
from game.rules.actions import Attack, EndTurn
from game.text.commands import order_title
from game.text.namesakes import told_apart
from game.text.words import plural


class Option(NamedTuple):
    """One of the two plays that a remark compares. `chance` is to win, on average over its dice."""

    label: str
    orders: Sequence[Order]
    chance: float


def compared(remark: Remark) -> tuple[Option, Option]:
    """The worse, and then the better. Their chances differ by just the whole points that are told."""
    played, best, obvious, given = remark.decision
    high = (best if remark.is_mistake else played).chance
    low, own = max(0, high - round(remark.size, 2)), played.orders[:given]
    if remark.is_mistake:
        return Option("Played", own, low), Option("Better", best.orders, high)
    return Option("Obvious", obvious.orders, low), Option("Played", own, high)


def orders_text(orders: Sequence[Order]) -> str:
    """Ending the turn goes without saying, unless that is all."""
    titles = [_title(order) for order in orders if not isinstance(order.command, EndTurn)] or ["End the turn"]
    runs = [(title, len(list(run))) for title, run in groupby(titles)]
    first, *rest = (title + {1: "", 2: " twice"}.get(count, f" {count} times") for title, count in runs)
    return ", then ".join([first, *(title[0].lower() + title[1:] for title in rest)])


def chance_text(chance: float) -> str:
    """Only a battle that is over is certain.

    >>> [chance_text(chance) for chance in (0, 0.001, 0.625, 0.999, 1)]
    ['0%', '1%', '62%', '99%', '100%']
    """
    return f"{min(max(chance, 0.01), 0.99) if 0 < chance < 1 else chance:.0%}"


def _title(order: Order) -> str:
    """With what tells it from others of its name."""
    battle, command, plan = order
    details = [
        plan.route and plan.route.steps and plural(plan.route.length, "square"),
        plan.strikes and isinstance(command, Attack) and plan.strikes[0].weapon.name,
        plan.strikes and plan.strikes[0].rider and plan.strikes[0].rider.name,
        command.trade and f"trading {abs(command.trade)}",
        command.spark and "a Spark Point",
    ]
    said = ", ".join(detail for detail in details if isinstance(detail, str))
    return order_title(told_apart(battle), command, plan) + f" ({said})" * bool(said)
