"""The ids of the controls that give orders, by which a lesson's arrow and the help key find them."""

from game.model.card import Card
from game.model.unit import Category, Stunt
from game.orders.offer import Offer

MORE, MORE_MENU, END_TURN = "more", "more menu", "end turn"
CONFIRM, CANCEL, TRADE = "confirm", "cancel", "trade"
ALL_WAYS, NEXT_ROUTE = "all ways", "next route"
CLOSE_INSPECTOR = "close inspector"


def offer(offer: Offer) -> str:
    return f"offer {offer.id}"


def throttle(category: Category) -> str:
    return f"throttle {category.name.lower()}"


def stunt(stunt: Stunt) -> str:
    return f"stunt {stunt.name.lower()}"


def target(unit: int) -> str:
    return f"target {unit}"


def way(index: int) -> str:
    return f"way {index}"


def rider(card: Card) -> str:
    return f"rider {card.id}"


def spark(roll: int) -> str:
    return f"spark {roll}"
