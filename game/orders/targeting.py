"""The ways to use an offer on a unit, moving first where that is needed."""

from game.model.battle import Battle
from game.model.unit import Category, Mode, Unit
from game.orders.movement import Driving, Movement
from game.orders.offer import Offer
from game.orders.proposal import Proposal
from game.rules import engine
from game.rules.actions import Attack, Command, Drive, EndTurn, Ram, Throttle
from game.rules.combat.shoving import force_of
from game.rules.combat.sight import sees
from game.rules.odds import prospects
from game.rules.plans import Plan, Route
from game.rules.refusal import Refusal

# The refusals that standing somewhere else could cure.
_OUT_OF_PLACE = (
    "reach.too_far",
    "reach.too_far_scaled",
    "reach.melee",
    "reach.not_adjacent",
    "sight.blocked",
    "pushing.no_room",
    "scan.too_far",
    "pounce.drive_first",
    "pounce.too_far",
)


def proposals(moves: Movement, offer: Offer, target: Unit, throttle: Category | None) -> list[Proposal]:
    """Every legal way, the likeliest choice first. With none, the one refusal that says the most."""
    assert offer.ways is not None
    ways = offer.ways(target.id)
    if isinstance(moves, Driving) and (drives := [way for way in ways if isinstance(way, Drive)]):
        return [
            Proposal.of(moves.battle, min(drives, key=lambda drive: abs(drive.category - moves.category)))
        ]
    battle, lead = _throttled(moves.battle, throttle)
    direct = [Proposal.of(battle, way, lead) for way in ways]
    if not direct:
        return [Proposal(battle, EndTurn(), Refusal("collision.no_route", {"other": target.name}))]
    found = [proposal for proposal in direct if proposal.plan]
    stranded = [p.command for p in direct if p.refusal and p.refusal.code in _OUT_OF_PLACE]
    if stranded:
        found += _after_moving(moves, stranded, target, offer.reach)
    if not found:
        return sorted(direct, key=_unhelpfulness)[:1]
    best = {_style(proposal.command): proposal for proposal in sorted(found, key=_appeal)}
    return sorted(best.values(), key=_appeal, reverse=True)


def other_routes(moves: Movement, proposal: Proposal, reach: int) -> list[Proposal]:
    """The same order from each square that it can be given from, the best first."""
    battle, command = moves.battle, proposal.command
    if (
        command.target is None
        or proposal.plan is None
        or (proposal.plan.route and not isinstance(command, Ram))
    ):
        return [proposal]
    if isinstance(command, Ram):
        found = [Proposal.of(battle, ram) for ram in Ram.candidates(battle) if ram.target == command.target]
    else:
        found = [Proposal.of(battle, command)]
        for move, route in moves.approaches(battle.units[command.target].square, reach):
            if route.end not in battle.exits(battle.mover) and (there := engine.suppose(battle, move)):
                found.append(Proposal.of(there, command, (move,), route))
    ranked = sorted((each for each in found if each.plan), key=_appeal, reverse=True)
    distinct: dict[object, Proposal] = {}
    for each in (proposal, *ranked):
        distinct.setdefault(each.end and (each.end.square, each.end.stance), each)
    return list(distinct.values())


def dominates(one: Proposal, other: Proposal) -> bool:
    """Whether there is no reason to pick the other: it is no surer, harder or cheaper, and does no more."""
    if not (one.plan and other.plan and one.plan.strikes and other.plan.strikes):
        return False
    cards = [
        [card for s in each.plan.strikes for card in (s.weapon, s.rider) if card]
        for each in (one, other)
        if each.plan
    ]
    special = any(card.stun or card.radius or card.knockback or card.pull or card.pounce for card in cards[1])
    dearer = any(card.charges or card.radius for card in cards[0]) or (one.route and one.route != other.route)
    out = [prospects(each.battle, each.plan.strikes).out for each in (one, other) if each.plan]
    worse = one.hit < other.hit or one.mean_damage < other.mean_damage or out[0] < out[1]
    return not (special or dearer or worse)


def _throttled(battle: Battle, throttle: Category | None) -> tuple[Battle, tuple[Command, ...]]:
    """Acting first would hold the throttle, so a category that the player has picked is set beforehand."""
    if throttle is None or not isinstance(engine.plan(battle, Throttle(throttle)), Plan):
        return battle, ()
    return engine.suppose(battle, Throttle(throttle)) or battle, (Throttle(throttle),)


def _after_moving(moves: Movement, ways: list[Command], target: Unit, reach: int) -> list[Proposal]:
    """Each way from each square that could make a difference to it."""
    battle, found, tried = moves.battle, [], set()
    routes = sorted(
        moves.approaches(target.square, reach), key=lambda pair: _route_difficulty(battle, pair[1])
    )
    shoves = any(force_of([card]) for card in battle.actor.sheet.cards)
    for move, route in routes:
        adjacent = route.end.distance(target.square) <= 1
        standing = (
            route.end if adjacent or shoves else route.end.distance(target.square),
            battle.board.terrain(route.end).cover,
            move.category if isinstance(move, Drive) else None,
        )
        if standing in tried or route.end in battle.exits(battle.mover):
            continue
        if sees(battle.board, route.end, target.square) and (there := engine.suppose(battle, move)):
            tried.add(standing)
            found += [p for way in ways if (p := Proposal.of(there, way, (move,), route)).plan]
    return found


def _style(command: Command) -> object:
    """Orders of one style differ only in route, or in which hand goes first, so only the best is listed."""
    if isinstance(command, Attack):
        return frozenset(((command.weapon, 0), (command.second or "", command.second == command.weapon)))
    return Ram if isinstance(command, Ram) else command


def _appeal(proposal: Proposal) -> tuple[object, ...]:
    """Keep charges, safety and the Move; then the most damage and the best odds, by the easiest route."""
    plan, route, battle = proposal.plan, proposal.route, proposal.battle
    assert plan is not None
    frugal = not any(strike.weapon.charges and not strike.weapon.windup for strike in plan.strikes)
    into_pit = plan.square is not None and battle.board.terrain(plan.square).drop
    into_pit |= any(strike.shove.into_pit for strike in plan.strikes if strike.shove)
    ease = [-part for part in _route_difficulty(battle, route)] if route else []
    safe = not proposal.backfires, not proposal.burns
    return frugal, safe, into_pit, route is None, proposal.mean_damage, proposal.hit, ease


def _route_difficulty(battle: Battle, route: Route) -> tuple[int, int]:
    """A driver would keep to clear ground and its heading. Others would end in cover, and soon."""
    if battle.mover.mode is Mode.VEHICLE:
        return sum(battle.board.terrain(step.square).cost > 1 for step in route.steps), route.angle
    return not battle.board.terrain(route.end).cover, route.cost


def _unhelpfulness(proposal: Proposal) -> int:
    """Of several refusals, the one about the longest reach tells a player the most."""
    refusal = proposal.refusal
    if refusal is None or refusal.code == "sight.blocked":
        return 0
    plain = refusal.values.get("stat") != "special"
    return (1 if plain else 2) if refusal.code.startswith("reach.too_far") else 3
