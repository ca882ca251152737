"""What to click next, to give an order with the real controls."""

from msgspec.structs import replace

from game.learn.lessons.orders import Order, destination
from game.model.geometry import Square
from game.orders.builder import OrderBuilder
from game.orders.movement import Driving
from game.orders.offer import Offer
from game.orders.proposal import Proposal
from game.rules.actions import Attack, Command, CoupDeGrace, Drive, EndTurn, PullStunt, Transform
from game.rules.plans import Plan
from game.ui.battle import ids
from game.ui.battle.panels.bar import split

Target = Square | str  # a square, or the id of a control


def next_click(
    builder: OrderBuilder, order: Order, command: Command, plan: Plan, said: str, *, more_open: bool
) -> Target:
    """`command` is a legal one that fits the order. A button that was `said` is shown, needed or not."""
    if builder.locked:
        return _on_the_card(builder, builder.locked, order)
    if isinstance(command, EndTurn):
        return ids.END_TURN
    target = builder.battle.units.get(command.target or 0)
    square = target.square if target else destination(command, plan)
    offer = next((offer for offer in builder.offers if _gives(offer, command)), None)
    if (
        offer is not None
        and offer is not builder.offer
        and (offer.label in said or not _obvious(builder, order, square))
    ):
        return ids.MORE if offer in split(builder)[1] and not more_open else ids.offer(offer)
    if more_open:
        return ids.MORE
    if offer is None and builder.offer is not None:
        return ids.offer(builder.offer)
    return _steering(builder, order, command) or square or builder.battle.actor.square


def _gives(offer: Offer, command: Command) -> bool:
    if offer.ways:
        ways = offer.ways(command.target or 0)
    else:
        ways = [offer.place(command.square)] if offer.place and command.square else list(offer.orders[-1:])
    return any(type(way) is type(command) and _variant(way) == _variant(command) for way in ways)


def _variant(command: Command) -> object:
    """What tells apart the buttons of one action."""
    if isinstance(command, Attack | CoupDeGrace):
        return command.weapon
    return command.mode if isinstance(command, Transform) else command.card


def _obvious(builder: OrderBuilder, order: Order, square: Square | None) -> bool:
    """Whether a click on the square is enough, with no button down."""
    ways = builder.at(square) if square and builder.offer is None else []
    plain = replace(order, trade=0, spark=False)
    return bool(ways) and plain.describes(ways[0].command, ways[0].plan) and not ways[0].lead


def _steering(builder: OrderBuilder, order: Order, command: Command) -> str | None:
    stunt = command.stunt if isinstance(command, PullStunt) else None
    if stunt is not builder.stunt and (button := stunt or builder.stunt):
        return ids.stunt(button)
    if isinstance(command, Drive) and isinstance(builder.moves, Driving):
        wanted = command.category
        if wanted is not builder.moves.category and (wanted.word in order.words or not wanted):
            return ids.throttle(wanted)
    return None


def _on_the_card(builder: OrderBuilder, locked: Proposal, order: Order) -> str:
    if order.describes(locked.command, locked.plan):
        return ids.CONFIRM
    if not isinstance(locked.command, order.action):
        return ids.CANCEL
    if order.target is not None and order.target != locked.target:
        shared = any(unit.id == order.target for unit in builder.targets_on(builder.locked_at))
        return ids.target(order.target) if shared else ids.CANCEL
    if order.trade not in (0, locked.command.trade):
        return ids.TRADE
    if order.spark and not locked.command.spark:
        return ids.spark(0)
    for card in builder.riders():
        if card.id in order.words and locked.command.rider != card.id:
            return ids.rider(card)
    for index, way in enumerate(builder.ways):
        if order.describes(way.command, way.plan):
            return ids.way(index) if way in builder.listed_ways else ids.ALL_WAYS
    return ids.CANCEL
