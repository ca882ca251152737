"""What to click next, to give an order with the real controls."""

from msgspec.structs import replace

from game.learn.lessons.orders import Order, destination
from game.model.geometry import Square
from game.orders.builder import OrderBuilder
from game.orders.movement import Driving
from game.orders.offers import Offer
from game.orders.proposal import Proposal
from game.rules.actions import Command, Drive, EndTurn
from game.rules.plans import Plan
from game.text.words import STUNT_NAMES, category_name
from game.ui.battle.panels.bar import split

Target = Square | str  # a square, or the name of a control


def next_click(
    builder: OrderBuilder, order: Order, command: Command, plan: Plan, said: str, *, more_open: bool
) -> Target:
    """`command` is a legal one that fits the order. A button that was `said` is shown, needed or not."""
    if builder.locked:
        return _on_the_card(builder, builder.locked, order)
    if isinstance(command, EndTurn):
        return "End turn"
    target = builder.battle.units.get(getattr(command, "target", 0))
    square = target.square if target else destination(command, plan)
    offer = next((offer for offer in builder.offers if _gives(offer, command)), None)
    if (
        offer is not None
        and offer is not builder.offer
        and (offer.label in said or not _obvious(builder, order, square))
    ):
        return "More" if offer in split(builder)[1] and not more_open else offer.label
    if more_open:
        return "More"
    if offer is None and builder.offer is not None:
        return builder.offer.label
    return _steering(builder, order, command) or square or builder.battle.actor.square


def _gives(offer: Offer, command: Command) -> bool:
    target, square = getattr(command, "target", 0), getattr(command, "square", None)
    ways = (
        offer.ways(target)
        if offer.ways
        else [offer.place(square)]
        if offer.place and square
        else offer.orders[-1:]
    )
    telling = ("weapon", "card", "mode")
    return any(
        type(way) is type(command)
        and all(getattr(way, name, None) == getattr(command, name, None) for name in telling)
        for way in ways
    )


def _obvious(builder: OrderBuilder, order: Order, square: Square | None) -> bool:
    """Whether a click on the square is enough, with no button down."""
    ways = builder.at(square) if square and builder.offer is None else []
    plain = replace(order, trade=0, spark=False)
    return bool(ways) and plain.describes(ways[0].command, ways[0].plan) and not ways[0].lead


def _steering(builder: OrderBuilder, order: Order, command: Command) -> str | None:
    stunt = getattr(command, "stunt", None)
    if stunt is not builder.stunt and (button := stunt or builder.stunt):
        return STUNT_NAMES[button]
    if isinstance(command, Drive) and isinstance(builder.moves, Driving):
        wanted = command.category
        if wanted is not builder.moves.category and (wanted.word in order.words or not wanted):
            return category_name(wanted)
    return None


def _on_the_card(builder: OrderBuilder, locked: Proposal, order: Order) -> str:
    if order.describes(locked.command, locked.plan):
        return "Confirm"
    if not isinstance(locked.command, order.action):
        return "Cancel"
    if order.target not in (None, locked.target):
        shared = any(unit.id == order.target for unit in builder.targets_on(builder.locked_at))
        return f"target {order.target}" if shared else "Cancel"
    if order.trade not in (0, getattr(locked.command, "trade", 0)):
        return "trade"
    if order.spark and not getattr(locked.command, "spark", ()):
        return "Spend a Spark Point"
    for card in builder.riders():
        if card.id in order.words and getattr(locked.command, "rider", None) != card.id:
            return card.name
    ways = (index for index, way in enumerate(builder.ways) if order.describes(way.command, way.plan))
    return next((f"way {index}" for index in ways), "Cancel")
