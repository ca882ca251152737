"""The order that the player is putting together. It never changes the battle."""

from functools import cached_property

from msgspec.structs import replace

from game.ai.stance import Pose
from game.model.battle import Battle
from game.model.card import AttackKind, Card
from game.model.geometry import Square
from game.model.sheet import Kind
from game.model.unit import NEUTRAL, Category, Fate, Stunt, Unit
from game.orders.danger import Dangers
from game.orders.movement import Movement, movement
from game.orders.offer import Offer
from game.orders.offers import any_attack, offers
from game.orders.outlook import Onward, onward
from game.orders.proposal import Proposal
from game.orders.targeting import dominates, other_routes, proposals
from game.rules import engine
from game.rules.actions import Attack, CarveAgain, Command, LayTrail, Ram
from game.rules.actions.attack import riders
from game.rules.budget import actions_left, has_move
from game.rules.checks import outcomes
from game.rules.movement.crews import fits_aboard
from game.rules.movement.driving import must_travel
from game.rules.plans import Plan
from game.text.notes import Note

_WEIGHED_AHEAD = 20


class OrderBuilder:
    """An order that rolls dice is first `locked`, so that it can be adjusted before it is given."""

    def __init__(self, battle: Battle) -> None:
        self.battle = battle
        self.offers = offers(battle)
        self.offer: Offer | None = None
        self.throttle: Category | None = None
        self.stunt: Stunt | None = None
        self.moves: Movement = movement(battle)
        self.locked: Proposal | None = None
        self.locked_at: Square = battle.actor.square
        self.ways: list[Proposal] = []  # the locked order's alternatives
        self.all_ways = False  # those that another dominates are listed too
        self.dangers = Dangers(battle)
        self._routes: tuple[object, list[Proposal]] | None = None
        self._onward: dict[Pose, Onward] = {}
        self.hint: tuple[Proposal, Note] | None = None
        near = sorted(battle.occupants, key=self.locked_at.distance)[:_WEIGHED_AHEAD]
        self._unweighed = near[::-1]
        self._known: dict[tuple[str, int], list[Proposal]] = {}

    @property
    def spent(self) -> bool:
        """Whether nothing worth doing is left but to end the turn."""
        can_shift = self.battle.actor.aboard is not None and has_move(self.battle)
        gear = any(engine.legal(self.battle, (CarveAgain, LayTrail)))
        fan = self.moves.fan
        can_move = fan.ends or fan.extra or must_travel(self.battle)  # even if only into a wall
        return not (actions_left(self.battle) or can_shift or gear or can_move)

    @cached_property
    def _attack(self) -> Offer:
        return any_attack(self.battle)

    def think_ahead(self) -> None:
        """Work out the orders for one more filled square, so that pointing at it later takes no time."""
        if not self.dangers.think_ahead() and self._unweighed:
            self.at(self._unweighed.pop())

    def onward(self, proposal: Proposal) -> Onward | None:
        """Where next turn could go, after an order that leaves the unit under way."""
        pose = proposal.hoped_end
        if pose is None or not (pose.stance.rolling or pose.stance.category):
            return None
        if pose not in self._onward:
            self._onward[pose] = onward(self.battle, pose)
        return self._onward[pose]

    @property
    def listed_ways(self) -> list[Proposal]:
        """The locked order's alternatives that are worth a row."""
        listed: list[Proposal] = []
        for way in self.ways:
            if self.all_ways or not any(dominates(better, way) for better in listed):
                listed.append(way)
        return listed

    @property
    def routes(self) -> list[Proposal]:
        """The squares from which the locked order could be given."""
        locked = self.locked
        if locked is None or self.stunt:
            return []
        order = Ram if isinstance(locked.command, Ram) else locked.command, locked.target
        if self._routes is None or self._routes[0] != order:
            self._routes = order, other_routes(self.moves, locked, (self.offer or self._attack).reach)
        return self._routes[1]

    @property
    def route_number(self) -> int:
        """The locked order's place among `routes`."""
        ends = [route.end for route in self.routes]
        return ends.index(self.locked.end) if self.locked and self.locked.end in ends else 0

    def next_route(self) -> None:
        if len(routes := self.routes) > 1:
            self.locked = routes[(self.route_number + 1) % len(routes)]

    def helps(self, roll: int) -> bool:
        """Whether a Spark Point on one of the locked order's rolls would change its odds."""
        locked = self.locked
        assert locked is not None
        changes: dict[str, object] = {"spark": (roll,)}
        plan = engine.plan(locked.battle, replace(locked.command, **changes))
        if not isinstance(plan, Plan):
            return False
        checks = [*(strike.check for strike in plan.strikes), plan.attempt.check if plan.attempt else None]
        return any(c.spark and outcomes(c) != outcomes(replace(c, spark=False)) for c in checks if c)

    def steer(self, throttle: Category | None, stunt: Stunt | None) -> None:
        self.throttle, self.stunt, self.moves = throttle, stunt, movement(self.battle, throttle, stunt)
        self.locked = self.offer = None
        self._known.clear()

    def pick(self, offer: Offer) -> Proposal | None:
        """Press an offer's button. Returns the order, if that is all there is to it."""
        again, self.locked = offer is self.offer, None
        self.offer = None if again or offer.orders else offer
        if not offer.orders:
            return None
        battle, (*lead, last) = self.battle, offer.orders
        for command in lead:
            battle = engine.suppose(battle, command) or battle
        return self._commit([Proposal.of(battle, last, tuple(lead))], self.battle.actor.square)

    def cancel(self) -> bool:
        """Take one step back. False if there was nothing to cancel."""
        if self.locked:
            self.locked = None
        elif self.offer:
            self.offer = None
        elif self.stunt:
            self.steer(self.throttle, None)
        else:
            return False
        return True

    def at(self, square: Square, unit: Unit | None = None) -> list[Proposal]:
        """What pointing at a square, or at one of the units on it, would order: the likeliest first."""
        battle, offer = self.battle, self.offer
        if offer and offer.place:
            return [Proposal.of(battle, offer.place(square))]
        there = [unit] if unit else self.targets_on(square)
        if self.stunt or not (there or offer or square in battle.occupants):
            # A crash into the board's edge is marked just beyond it.
            marked = battle.board.contains(square) or square in self.moves.fan.crashes
            move = self.moves.to(square) if marked else None
            return [move] if move else []
        tried = [self._on(offer or self._obvious(target), target) for target in there]
        return next((ways for ways in tried if ways[0].plan), tried[0] if tried else [])

    def targets_on(self, square: Square) -> list[Unit]:
        """The units on a square that an order could be for. From inside a vehicle, its crew come first."""
        battle, actor = self.battle, self.battle.actor
        there = [
            unit for unit in battle.units.values() if unit.square == square and unit.fate is not Fate.ESCAPED
        ]
        if self.offer is None:
            there = [
                u for u in there if u.fighting and u is not actor and u.carried_by is None and self._minded(u)
            ]
        inside = square == actor.square
        return sorted(
            there,
            key=lambda unit: (
                not unit.fighting,
                unit is actor,
                self._spared(unit),
                (unit.aboard is None) == inside,
            ),
        )

    def is_own_prize(self, unit: int) -> bool:
        return self.battle.sides[self.battle.actor.side].prize == unit

    def _spared(self, unit: Unit) -> bool:
        attacking = self.offer is None or self.offer.key in tuple(AttackKind)
        return attacking and self.is_own_prize(unit.id)

    def _minded(self, unit: Unit) -> bool:
        """Whether pointing at it, with no button down, is likely to be meant as an order."""
        actor = self.battle.actor
        if unit.id == actor.aboard and not unit.side:
            return False
        return not self.battle.allied(actor, unit) or self._obvious(unit) is not self._attack

    def _obvious(self, unit: Unit) -> Offer:
        """With no button down, a terminal is hacked and a friendly ride is boarded. The rest is attacked."""
        battle, kind = self.battle, unit.sheet.kind
        friendly = battle.allied(battle.actor, unit) or not (unit.side or unit.driving)
        friendly &= all(battle.allied(battle.actor, other) for other in battle.crew(unit))
        ride = kind is not Kind.CYBERTRONIAN and fits_aboard(battle.actor, unit)
        key = "hack" if kind is Kind.TERMINAL else "board" if friendly and ride else ""
        return next((offer for offer in self.offers if offer.key == key), self._attack)

    def click(self, square: Square, unit: Unit | None = None) -> Proposal | None:
        """Returns an order to give now, or a refused one to explain. Otherwise it locks one, or lets go."""
        if self.locked and square == self.locked_at:
            return self.locked
        was_locked, self.locked = self.locked, None
        ways = self.at(square, unit)
        # A click away from a locked order only lets go of it, unless it aims at something else.
        return self._commit(ways, square) if ways and not (was_locked and ways[0].target is None) else None

    def suggest(self, command: Command, reason: Note) -> None:
        """Lock an order that the player didn't point at, to be confirmed or cancelled like any other."""
        proposal = Proposal.of(self.battle, command)
        target = self.battle.units.get(proposal.target or 0)
        self.locked_at = (
            target.square if target else proposal.route.end if proposal.route else self.battle.actor.square
        )
        self.locked, self.ways, self.offer, self.hint = proposal, [], None, (proposal, reason)

    def retarget(self, unit: Unit) -> None:
        self.ways = self.at(self.locked_at, unit)
        self.locked = self.ways[0]

    def candidates(self, offer: Offer | None = None) -> list[Unit]:
        """The units that an offer, or else the pressed one or an attack, can be used on this turn.

        The nearest come first, but crates and fuel drums come after everyone who has a side.
        """
        offer = offer or self.offer
        pool = self.battle.units.values() if offer else self.battle.enemies(self.battle.actor)
        offer = offer or self._attack
        found = [
            unit
            for unit in pool
            if offer.ways and self._near(unit, offer) and any(way.plan for way in self._on(offer, unit))
        ]
        here = self.battle.actor.square
        return sorted(found, key=lambda unit: (unit.side == NEUTRAL, here.distance(unit.square)))

    def adjust(self, **changes: object) -> None:
        """Change the locked order's trade, Spark Points or rider, if the rules allow it."""
        assert self.locked is not None
        changed = self.locked.with_command(replace(self.locked.command, **changes))
        self.locked = changed if changed.plan else self.locked

    def allows(self, **changes: object) -> bool:
        locked = self.locked
        if locked is None or not changes.keys() <= set(locked.command.__struct_fields__):
            return False
        return isinstance(engine.plan(locked.battle, replace(locked.command, **changes)), Plan)

    def riders(self) -> list[Card]:
        """The abilities that could ride on the locked attack."""
        locked = self.locked
        if not (locked and locked.plan and isinstance(locked.command, Attack)):
            return []
        own = riders(locked.battle.actor, locked.plan.strikes[0].weapon)
        return [card for card in own if self.allows(rider=card.id, trade=0)]

    def _near(self, unit: Unit, offer: Offer) -> bool:
        """A quick test that spares planning for units that no Move could bring in reach."""
        ends = (
            self.battle.actor.square,
            *self.moves.fan.ends,
            *self.moves.fan.extra,
            *self.moves.fan.crashes,
        )
        return any(end.distance(unit.square) <= max(1, offer.reach) for end in ends)

    def _on(self, offer: Offer, unit: Unit) -> list[Proposal]:
        key = offer.id, unit.id
        if key not in self._known:
            self._known[key] = proposals(self.moves, offer, unit, self.throttle)
        return self._known[key]

    def _commit(self, ways: list[Proposal], square: Square) -> Proposal | None:
        first = ways[0]
        if not first.needs_confirming:
            return first
        self.locked, self.locked_at, self.ways = first, square, ways
        return None
