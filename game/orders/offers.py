"""The buttons that the acting unit is offered."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from game.model.battle import Battle
from game.model.card import THROWN, UNARMED, AttackKind, Card
from game.model.geometry import Square
from game.model.sheet import Kind
from game.model.unit import Mode, Unit
from game.rules import actions, engine
from game.rules.actions import Command
from game.rules.actions.attack import partners
from game.rules.actions.coup_de_grace import at_the_mercy_of
from game.rules.actions.scan import SCAN_RANGE
from game.rules.actions.shield import shields
from game.rules.budget import has_move
from game.rules.combat.weapons import reach, ready_weapon, weapons
from game.rules.movement import driving
from game.rules.movement.crews import riding
from game.rules.refusal import Refusal, RefusedError
from game.rules.secrets.electronics import JAM_RADIUS, JAM_ROUNDS
from game.rules.secrets.stealth import NOTICE_RANGE
from game.text.cards import describe
from game.text.refusals import explain

_NOBODY = -1
# Refusals that mean only "now choose a target".
_WANTS_TARGET = ("reach.no_target", "lifting.no_room", "passengers.no_room", "ram.needs_a_run_up")


@dataclass(frozen=True)
class Offer:
    """One of `orders` (given as they are), `ways` (at a unit) and `place` (at a square) says what it does."""

    label: str
    symbol: str
    rule: str
    hint: str
    key: str | None = None
    orders: tuple[Command, ...] = ()
    ways: Callable[[int], list[Command]] | None = None
    place: Callable[[Square], Command] | None = None
    reach: int = 1
    pressing: bool = False  # it belongs on the bar just now, not under More
    peaceful: bool = False  # its reach is not marked as a threat
    refusal: str | None = None

    @property
    def id(self) -> str:
        return self.key or self.label.lower().replace(" ", "-")


def offers(battle: Battle) -> list[Offer]:
    found = (
        *_attacks(battle),
        *_momentum(battle),
        *_modes(battle),
        *_riding(battle),
        *_support(battle),
        *_hands(battle),
        *_electronics(battle),
    )
    return [replace(offer, refusal=offer.refusal or _refusal(battle, offer)) for offer in found]


def any_attack(battle: Battle) -> Offer:
    """What pointing at an enemy means when no button is down."""
    unit = battle.actor
    kinds = [offer for offer in offers(battle) if offer.key in ("melee", "ranged", "special", "ram")]
    usable = [offer for offer in kinds if offer.refusal is None] or kinds

    def ways(target: int) -> list[Command]:
        return [way for offer in usable if offer.ways for way in offer.ways(target)]

    farthest = max((offer.reach for offer in usable), default=reach(unit, UNARMED))
    return Offer("Attack", "ranged", "reach", "", ways=ways, reach=farthest)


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


def _attacks(battle: Battle) -> Iterator[Offer]:
    unit = battle.actor
    for kind in AttackKind:
        own = [card for card in weapons(unit) if card.attack is kind]
        if own and not (kind is AttackKind.MELEE and unit.mode is Mode.VEHICLE):
            ready = [card for card in own if _is_ready(battle, card)] or own[:1]
            yield _attack(battle, kind, ready)
    for card in weapons(unit):
        if card.windup and unit.windup is None:
            hint = f"{card.name}. {describe(card)}"
            yield Offer("Charge", "charge", "specials", hint, orders=(actions.Charge(card.id),))
    if any(at_the_mercy_of(unit, other) for other in battle.enemies(unit)):
        hint = "Finish off an adjacent helpless enemy: a sure critical hit, which it may not survive."
        blades = [card for card in weapons(unit) if card.attack is not AttackKind.SPECIAL]

        def ways(target: int) -> list[Command]:
            return [actions.CoupDeGrace(target, card.id) for card in blades]

        yield Offer("Coup", "melee", "coup", hint, ways=ways, pressing=True)


def _attack(battle: Battle, kind: AttackKind, cards: list[Card]) -> Offer:
    unit, farthest = battle.actor, reach(battle.actor, cards[0])

    def ways(target: int) -> list[Command]:
        return [
            actions.Attack(target, card.id, second)
            for card in cards
            for second in (None, *(other.id for other in partners(unit, card)))
        ]

    hint = f"Reaches {farthest}: {', '.join(card.name for card in cards)}."
    return Offer(kind.capitalize(), kind, "reach", hint, kind, ways=ways, reach=farthest, pressing=True)


def _is_ready(battle: Battle, card: Card) -> bool:
    try:
        ready_weapon(battle, card.id)
    except RefusedError:
        return False
    return True


def _momentum(battle: Battle) -> Iterator[Offer]:
    unit = battle.actor
    if unit.mode is Mode.SKATING:
        rams = list(actions.Ram.candidates(battle))

        def ways(target: int) -> list[Command]:
            return [ram for ram in rams if ram.target == target] or [actions.Ram(target, unit.heading)]

        hint = "Skate into the unit straight ahead: a melee attack with Speed, which stops you."
        yield Offer("Ram", "ram", "ram", hint, "ram", ways=ways, reach=0, pressing=bool(rams))
    if unit.rolling:
        hint = "Spend the Move to stop where you are."
        yield Offer("Brake", "brake", "skating", hint, "brake", (actions.Brake(),), pressing=has_move(battle))
    if battle.mover.mode is Mode.VEHICLE and has_move(battle):
        hint = "Drive into a unit on purpose. It hurts you both, and ends the turn."
        yield Offer("Crash into", "ram", "collision", hint, ways=partial(_collisions, battle), reach=0)
    if battle.mover.out_of_control:
        hint = "An Action and a Technique check, before travelling."
        yield Offer("Steady", "wheel", "control", hint, orders=(actions.RegainControl(),), pressing=True)


def _collisions(battle: Battle, target: int) -> list[Command]:
    """The straightest route into a unit at each speed."""
    routes = {
        speed: route
        for speed in driving.throttle_choices(battle)
        for route in reversed(list(driving.routes(battle, speed)))
        if route.crash and route.crash.struck == target
    }
    return [actions.Drive.along(route, speed) for speed, route in routes.items()]


def _modes(battle: Battle) -> Iterator[Offer]:
    unit = battle.actor
    if unit.sheet.kind is not Kind.CYBERTRONIAN:
        return
    into = {
        Mode.HUMANOID: ("Stand", "walk", "An Action: walk anywhere within your stride."),
        Mode.SKATING: ("Skate", "skate", "An Action: twice as fast, but in straight lines with one turn."),
        Mode.VEHICLE: ("Vehicle", "vehicle", "An Action; it drives from next turn. Fastest, but turns wide."),
    }
    for key, other in (("skate", Mode.SKATING), ("vehicle", Mode.VEHICLE)):
        mode = Mode.HUMANOID if unit.mode is other else other
        label, symbol, hint = into[mode]
        orders: tuple[Command, ...] = (actions.Transform(mode),)
        if mode is Mode.HUMANOID and unit.rolling and has_move(battle):
            label, orders = "Brake and stand", (actions.Brake(), *orders)
            hint = "The Move to stop and the Action to stand up, in one."
        yield Offer(label, symbol, "modes", hint, key, orders, pressing=True)


def _at(action: Callable[[int], Command]) -> Callable[[int], list[Command]]:
    return lambda target: [action(target)]


def _riding(battle: Battle) -> Iterator[Offer]:
    unit, host = battle.actor, battle.host(battle.actor)
    hosts = [other for other in battle.occupants.values() if other is not host and _takes(other, unit)]
    if hosts and unit.mode is Mode.HUMANOID:
        hint = "A Move: climb into an adjacent vehicle, even an enemy's, or onto a mount."
        near = any(unit.square.distance(other.square) <= 1 for other in hosts)
        yield Offer(
            "Board",
            "board",
            "passengers",
            hint,
            "board",
            ways=_at(actions.Board),
            pressing=near,
            peaceful=True,
        )
    if unit.aboard is None:
        return
    if host.is_plain_vehicle and not unit.piloting:
        hint, free = "A Move: take the empty pilot's seat.", battle.pilot(host) is None
        yield Offer("Take wheel", "wheel", "passengers", hint, orders=(actions.TakeWheel(),), pressing=free)
    if riding(battle, unit):
        hint = "Free: declare a double move, so as to attack first (with penalty 2) and still make it."
        yield Offer("Spur", "mount", "mounts", hint, orders=(actions.Spur(),), pressing=True)
    hint = "A Move: step to a free square beside you. From a moving vehicle it takes a Speed check."
    label = "Dismount" if riding(battle, unit) else "Get out"
    yield Offer(label, "leave", "passengers", hint, place=actions.GetOut, pressing=True, peaceful=True)


def _takes(host: Unit, unit: Unit) -> bool:
    return host.sheet.kind is Kind.MOUNT or (host.mode is Mode.VEHICLE and host.sheet.size > unit.sheet.size)


def _electronics(battle: Battle) -> Iterator[Offer]:
    unit, here = battle.actor, battle.actor.square
    if battle.terminals:
        near = any(here.distance(battle.units[terminal.unit].square) <= 1 for terminal in battle.terminals)
        hint = "An Action next to a terminal: Hacking + 2d6 must beat its difficulty."
        yield Offer(
            "Hack", "hack", "hacking", hint, "hack", ways=_at(actions.Hack), pressing=near, peaceful=True
        )
    hint = "An Action, in cover or out of sight: vanish from the enemy's view, and attack with a bonus."
    yield Offer("Hide", "hidden", "stealth", hint, orders=(actions.Hide(),))
    hint = f"An Action: look for hidden units, disguises and traps in sight within {NOTICE_RANGE}."
    yield Offer("Search", "search", "stealth", hint, "search", (actions.Search(),), pressing=battle.partial)
    if unit.sheet.kind is not Kind.CYBERTRONIAN:
        return
    hint = f"An Action: cut enemy radio, tracking and turrets within {JAM_RADIUS}, for {JAM_ROUNDS} rounds."
    yield Offer("Jam", "jam", "jamming", hint, orders=(actions.Jam(),))
    hint = (
        f"An Action: copy a machine in sight within {SCAN_RANGE} as your form. A wreck gives only the look."
    )
    yield Offer("Scan", "scan", "scan", hint, ways=_at(actions.Scan), reach=SCAN_RANGE, peaceful=True)
    label, on = ("Disguise", False) if unit.guise is None else ("Drop disguise", True)
    hint = "Free: switch the transponder. With it off, enemies see only an ordinary machine."
    yield Offer(label, "disguise", "disguise", hint, orders=(actions.Transponder(on),))


def _support(battle: Battle) -> Iterator[Offer]:
    unit = battle.actor
    for card in shields(unit):
        ways = _at(partial(actions.Shield, card=card.id))
        yield Offer(
            card.name, "shield", "specials", describe(card), ways=ways, reach=reach(unit, card), peaceful=True
        )
    hint = "A Skill task to patch up an adjacent ally, once a battle each."
    yield Offer("Repair", "repair", "repair", hint, ways=_at(actions.Repair), peaceful=True)
    hint = "A Courage + Rank task: each ally gets bonus 1 on its next attack."
    yield Offer("Rally", "rally", "rally", hint, orders=(actions.Rally(),))
    hint = "Free: spend a Spark Point to put a penalty of 1d6 on the next attack against you."
    yield Offer("Brace", "spark", "spark", hint, orders=(actions.Brace(),))


def _hands(battle: Battle) -> Iterator[Offer]:
    unit = battle.actor
    if unit.held_by is not None:
        hint = "An Action and an opposed check to get free."
        yield Offer("Break out", "held", "grapple", hint, orders=(actions.BreakOut(),), pressing=True)
    if battle.captive(unit) is not None:
        yield Offer("Let go", "held", "grapple", "Free.", orders=(actions.LetGo(),), pressing=True)
    if battle.load(unit) is not None:
        hint, far = "A ranged attack with Power. The prop breaks.", reach(unit, THROWN)
        yield Offer("Throw", "push", "lifting", hint, ways=_at(actions.Throw), reach=far, pressing=True)
        hint = "Free: put the load on a square next to you."
        yield Offer("Set down", "lift", "lifting", hint, place=actions.SetDown, pressing=True, peaceful=True)
    hint = "A melee attack and an opposed check to hold an enemy. Next turn you may pin it."
    yield Offer("Grab", "held", "grapple", hint, "grab", ways=_at(actions.Grab))
    hint = "Shove something one square, even into a pit."
    yield Offer("Push", "push", "pushing", hint, ways=_at(actions.Push))
    hint = "Pick up a prop or an ally no larger than you."
    yield Offer("Lift", "lift", "lifting", hint, ways=_at(actions.Lift), peaceful=True)
