"""The buttons for the orders that cards give. They are on the bar while they have a use left."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from game.model.battle import Battle
from game.model.card import AttackKind, Card
from game.model.geometry import Heading
from game.model.unit import Mode
from game.orders.offer import Offer, button
from game.rules import actions, engine
from game.rules.actions import Command
from game.rules.actions.card_order import CardOrder
from game.rules.actions.revive import fallen
from game.rules.actions.watch_lane import lane
from game.text.cards import describe

_MODES = {Mode.HUMANOID: "stand", Mode.SKATING: "skate", Mode.VEHICLE: "vehicle"}


def _cards(battle: Battle, action: type[Command]) -> list[Card]:
    assert issubclass(action, CardOrder)
    return action.cards(battle)


def _offer(battle: Battle, name: str, card: Card, mode: str = "", *, now: bool = True, **parts: Any) -> Offer:
    left = battle.actor.charges_left(card)
    uses = "" if left is None else f"{left} left."
    values: dict[str, object] = {"card": card.name, "effects": describe(card), "left": uses, "mode": mode}
    return button(
        name, values, id=f"{name}:{card.id}{mode and ':'}{mode}", pressing=now and left != 0, **parts
    )


def pounces(battle: Battle, action: type[Command]) -> Iterator[Offer]:
    for card in _cards(battle, action):
        ways = partial(actions.Pounce.ways, battle, card)
        yield _offer(battle, action.id, card, ways=ways, reach=action.reach(battle))


def at_squares(battle: Battle, action: type[Command]) -> Iterator[Offer]:
    make: Callable[..., Command] = action
    for card in _cards(battle, action):
        legal = (command for command, _ in engine.legal(battle, [action]) if command.card == card.id)
        squares = frozenset(command.square for command in legal if command.square)
        yield _offer(battle, action.id, card, place=partial(make, card.id), squares=squares, peaceful=True)


def watches(battle: Battle, action: type[Command]) -> Iterator[Offer]:
    for card in _cards(battle, action):
        if card.attack is AttackKind.MELEE:
            yield _offer(battle, action.id, card, orders=(actions.WatchLane(card.id, battle.actor.square),))
        else:
            squares = frozenset(square for heading in Heading for square in lane(battle, card, heading))
            yield _offer(battle, action.id, card, place=partial(actions.WatchLane, card.id), squares=squares)


def trails(battle: Battle, action: type[Command]) -> Iterator[Offer]:
    for card in _cards(battle, action):
        yield _offer(battle, action.id, card, orders=(actions.LayTrail(card.id),))


def revivals(battle: Battle, action: type[Command]) -> Iterator[Offer]:
    def ways(card: Card, target: int) -> list[Command]:
        return [actions.Revive(card.id, target)]

    for card in _cards(battle, action):
        yield _offer(
            battle, action.id, card, now=bool(fallen(battle)), ways=partial(ways, card), peaceful=True
        )


def boosts(battle: Battle, action: type[Command]) -> Iterator[Offer]:
    for card in _cards(battle, action):
        yield _offer(battle, action.id, card, orders=(actions.Boost(card.id),))
        yield _offer(battle, "air-brake", card, orders=(actions.Boost(card.id, faster=False),))


def quick_changes(battle: Battle, action: type[Command]) -> Iterator[Offer]:
    for card in _cards(battle, action):
        for mode, word in _MODES.items():
            if mode is not battle.actor.mode:
                yield _offer(battle, action.id, card, word, orders=(actions.QuickChange(card.id, mode),))
