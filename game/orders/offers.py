"""The buttons that the acting unit is offered, made from the actions' declarations and the codex's words."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from game.model.battle import Battle
from game.model.card import UNARMED, AttackKind, Card
from game.model.geometry import Square
from game.model.unit import Mode, Unit
from game.orders import gear_offers
from game.orders.offer import Buttons, Offer, button
from game.rules import actions, engine
from game.rules.actions import ACTIONS, Command
from game.rules.actions.attack import partners
from game.rules.actions.board import rides_for
from game.rules.actions.command import AimsAt
from game.rules.actions.shield import shields
from game.rules.budget import actions_left, has_move
from game.rules.combat.weapons import reach, ready_weapon, weapons
from game.rules.movement import driving
from game.rules.movement.crews import riding
from game.rules.refusal import Refusal, RefusedError
from game.text.cards import describe
from game.text.refusals import explain

_NOBODY = -1
# Refusals that mean only "now choose a target".
_WANTS_TARGET = (
    "reach.no_target",
    "lifting.no_room",
    "passengers.no_room",
    "ram.needs_a_run_up",
    "jump.too_far",
    "second-carve.no_route",
    "watch.no_lane",
)


def offers(battle: Battle) -> list[Offer]:
    makers = _BUTTONS | {action: _plain for action in ACTIONS if action not in (*_BUTTONS, *ELSEWHERE)}
    found = (one for action, make in makers.items() if action.applies(battle) for one in make(battle, action))
    return _with_charge([replace(offer, refusal=offer.refusal or _refusal(battle, offer)) for offer in found])


def _with_charge(found: list[Offer]) -> list[Offer]:
    """Where the only special must first be charged, Charge takes its button and its key."""
    special = next((offer for offer in found if offer.key == AttackKind.SPECIAL), None)
    charge = next((o for o in found if o.id.startswith(actions.Charge.id) and not o.refusal), None)
    if special is None or charge is None or special.refusal is None:
        return found
    return [replace(charge, key=special.key) if o is special else o for o in found if o is not charge]


def any_attack(battle: Battle) -> Offer:
    """What pointing at an enemy means when no button is down."""
    kinds = [
        offer
        for offer in offers(battle)
        if offer.key in (*AttackKind, actions.Ram.id) or offer.rule == "pounce"
    ]
    usable = [offer for offer in kinds if offer.ways and offer.refusal is None] or kinds

    def ways(target: int) -> list[Command]:
        return [way for offer in usable if offer.ways for way in offer.ways(target)]

    farthest = max((offer.reach for offer in usable), default=reach(battle, battle.actor, UNARMED))
    return button(actions.Attack.id, {"reach": farthest, "cards": ""}, hint="", ways=ways, reach=farthest)


def _refusal(battle: Battle, offer: Offer) -> str | None:
    if offer.orders:
        *lead, last = offer.orders
        for command in lead:
            if isinstance(verdict := engine.plan(battle, command), Refusal):
                return explain(verdict).text
            battle = engine.suppose(battle, command) or battle
        probes = [last]
    else:
        probes = offer.ways(_NOBODY) if offer.ways else [offer.place(Square(-9, -9))] if offer.place else []
    verdicts = [engine.plan(battle, probe) for probe in probes]
    refusals = [v for v in verdicts if isinstance(v, Refusal) and v.code not in _WANTS_TARGET]
    return explain(refusals[0]).text if refusals and len(refusals) == len(verdicts) else None


def _plain(battle: Battle, action: type[Command], pressing: bool = False) -> Iterator[Offer]:
    """The button of an action that takes a unit, a square or nothing, and has no other choices."""
    make: Callable[..., Command] = action
    if action.aims_at is AimsAt.NOTHING:
        yield button(action.id, orders=(make(),), pressing=pressing)
        return
    how = {"place": make} if action.aims_at is AimsAt.SQUARE else {"ways": lambda target: [make(target)]}
    yield button(action.id, **how, reach=action.reach(battle), pressing=pressing, peaceful=not action.hostile)


def _on_the_bar(when: Callable[[Battle], bool] = lambda _: True) -> Buttons:
    return lambda battle, action: _plain(battle, action, when(battle))


def _is_done(battle: Battle) -> bool:
    """With a Spark Point in hand, and nothing else left to do."""
    return battle.actor.spare_spark > 0 and not (actions_left(battle) or battle.actor.braced)


def _beside(battle: Battle, units: Iterable[Unit]) -> bool:
    return any(battle.actor.square.distance(unit.square) <= 1 for unit in units)


def _attacks(battle: Battle, _: type[Command]) -> Iterator[Offer]:
    unit = battle.actor
    for kind in AttackKind:
        own = [card for card in weapons(unit) if card.attack is kind]
        if own and not (kind is AttackKind.MELEE and unit.mode is Mode.VEHICLE):
            yield _attack(battle, kind, [card for card in own if _is_ready(battle, card)] or own[:1])


def _attack(battle: Battle, kind: AttackKind, cards: list[Card]) -> Offer:
    def ways(target: int) -> list[Command]:
        return [
            actions.Attack(target, card.id, second)
            for card in cards
            for second in (None, *(other.id for other in partners(battle, card)))
        ]

    farthest = reach(battle, battle.actor, cards[0])
    values = {"reach": farthest, "cards": ", ".join(card.name for card in cards)}
    offer = button(actions.Attack.id, values, ways=ways, reach=farthest, pressing=True)
    return replace(offer, id=kind.value, label=kind.capitalize(), symbol=kind, key=kind)


def _is_ready(battle: Battle, card: Card) -> bool:
    try:
        ready_weapon(battle, card.id)
    except RefusedError:
        return False
    return True


def _for_card(action: type[Command], card: Card, **parts: Any) -> Offer:
    values: dict[str, object] = {"card": card.name, "effects": describe(card)}
    return button(action.id, values, id=f"{action.id}:{card.id}", **parts)


def _charges(battle: Battle, action: type[Command]) -> Iterator[Offer]:
    for card in weapons(battle.actor):
        if card.windup and battle.actor.windup is None:
            usable = battle.actor.charges_left(card) != 0
            yield _for_card(action, card, orders=(actions.Charge(card.id),), pressing=usable)


def _shields(battle: Battle, action: type[Command]) -> Iterator[Offer]:
    def ways(card: Card, target: int) -> list[Command]:
        return [actions.Shield(target, card.id)]

    for card in shields(battle.actor):
        yield _for_card(
            action, card, ways=partial(ways, card), reach=reach(battle, battle.actor, card), peaceful=True
        )


def _coup(battle: Battle, action: type[Command]) -> Iterator[Offer]:
    arms = [card.id for card in weapons(battle.actor) if card.attack is not AttackKind.SPECIAL]
    yield button(action.id, ways=lambda target: [actions.CoupDeGrace(target, w) for w in arms], pressing=True)


def _ram(battle: Battle, action: type[Command]) -> Iterator[Offer]:
    rams = list(actions.Ram.candidates(battle))

    def ways(target: int) -> list[Command]:
        return [ram for ram in rams if ram.target == target] or [actions.Ram(target, battle.actor.heading)]

    yield button(action.id, ways=ways, reach=0, pressing=bool(rams))


def _crash(battle: Battle, action: type[Command]) -> Iterator[Offer]:
    def ways(target: int) -> list[Command]:
        """The straightest route into a unit at each speed."""
        routes = {
            speed: route
            for speed in driving.throttle_choices(battle)
            for route in reversed(list(driving.routes(battle, speed)))
            if route.crash and route.crash.struck == target
        }
        return [actions.Drive.along(route, speed) for speed, route in routes.items()]

    parked = not battle.mover.category and has_move(battle)
    too_close = parked and _beside(battle, battle.enemies(battle.actor)) and not any(map(ways, battle.units))
    refusal = explain(Refusal("collision.needs_a_run_up", {})).text if too_close else None
    yield button(action.id, ways=ways, reach=0, refusal=refusal)


def _modes(battle: Battle, action: type[Command]) -> Iterator[Offer]:
    unit = battle.actor
    for key, other in (("skate", Mode.SKATING), ("vehicle", Mode.VEHICLE)):
        mode = Mode.HUMANOID if unit.mode is other else other
        name = action.id if mode is Mode.HUMANOID else f"{action.id}-{mode}"
        orders: tuple[Command, ...] = (actions.Transform(mode),)
        if mode is Mode.HUMANOID and unit.rolling and has_move(battle):
            name, orders = "brake-and-stand", (actions.Brake(), *orders)
        yield button(name, id=key, key=key, orders=orders, pressing=True)


def _get_out(battle: Battle, action: type[Command]) -> Iterator[Offer]:
    name = "dismount" if riding(battle, battle.actor) else action.id
    yield button(name, id=action.id, place=actions.GetOut, pressing=True, peaceful=True)


def _transponder(battle: Battle, action: type[Command]) -> Iterator[Offer]:
    on = battle.actor.guise is not None
    yield button("drop-disguise" if on else action.id, id=action.id, orders=(actions.Transponder(on),))


# These are given on the board, or by a control of their own.
ELSEWHERE = (
    actions.Walk,
    actions.Skate,
    actions.Throttle,
    actions.PullStunt,
    actions.Choose,
    actions.EndTurn,
)

# In the order shown. An action that is not listed gets a plain button, at the end of More.
_BUTTONS: dict[type[Command], Buttons] = {
    actions.Attack: _attacks,
    actions.Charge: _charges,
    actions.CoupDeGrace: _coup,
    actions.Ram: _ram,
    actions.Brake: _on_the_bar(has_move),
    actions.Drive: _crash,
    actions.RegainControl: _on_the_bar(),
    actions.Transform: _modes,
    actions.Pounce: gear_offers.pounces,
    actions.CarveAgain: gear_offers.at_squares,
    actions.Jump: gear_offers.at_squares,
    actions.WatchLane: gear_offers.watches,
    actions.LayTrail: gear_offers.trails,
    actions.Revive: gear_offers.revivals,
    actions.Boost: gear_offers.boosts,
    actions.QuickChange: gear_offers.quick_changes,
    actions.TakeCore: _on_the_bar(lambda battle: bool(battle.scoring.lying(battle.round))),
    actions.PassCore: _on_the_bar(lambda battle: _beside(battle, battle.allies(battle.actor))),
    actions.BoardRide: _on_the_bar(lambda battle: _beside(battle, rides_for(battle))),
    actions.TakeWheel: _on_the_bar(lambda battle: battle.pilot(battle.host(battle.actor)) is None),
    actions.Spur: _on_the_bar(),
    actions.GetOut: _get_out,
    actions.Shield: _shields,
    actions.Repair: _plain,
    actions.Rally: _plain,
    actions.Brace: _on_the_bar(_is_done),
    actions.BreakOut: _on_the_bar(),
    actions.LetGo: _on_the_bar(),
    actions.Throw: _on_the_bar(),
    actions.SetDown: _on_the_bar(),
    actions.Grab: _plain,
    actions.Push: _plain,
    actions.Lift: _plain,
    actions.Hack: _on_the_bar(
        lambda battle: _beside(battle, (battle.units[t.unit] for t in battle.terminals))
    ),
    actions.Hide: _plain,
    actions.Search: _on_the_bar(lambda battle: battle.partial),
    actions.Jam: _plain,
    actions.Scan: _plain,
    actions.Transponder: _transponder,
}
