"""What blasts, knock-backs, trails, held attacks and jump-starts are worth."""

from game.ai.reasons import Reason, Why
from game.ai.scoring import Candidate, Score
from game.ai.stance import Stance, next_move
from game.ai.worth import expected_loss, health_factor, is_foe, per_point, weight, worth
from game.model.battle import Battle
from game.model.card import AttackKind, Card, Trail
from game.model.geometry import Square
from game.model.unit import NEUTRAL, Mode, Unit
from game.rules.actions.revive import restored
from game.rules.combat.blasts import caught, chain
from game.rules.combat.shoving import SLAM_DAMAGE, slammed
from game.rules.combat.strikes import aim
from game.rules.combat.threat import reach_of
from game.rules.movement.hazards import FIRE_DAMAGE
from game.rules.odds import mean_of, odds
from game.rules.plans import Strike
from game.rules.rulebooks import rulebook

OUT_OF_THE_ZONE = 0.12  # what it is worth to move an enemy off a square that scores
SKID = 0.15  # what oil costs whoever meets it
SMOKE = 0.3  # the share of a square's danger that smoke takes away
TRAIL = 0.03  # what a trail must gain to be laid


def _card(q: Candidate) -> Card:
    return next(card for card in q.battle.actor.sheet.cards if card.id == q.card)


def _harm(battle: Battle, unit: Unit, damage: float) -> float:
    """What damage to a unit gains the acting side. To a friend, it is a loss."""
    if battle.side_of(unit) == NEUTRAL and not battle.is_prize(unit):
        return 0
    return min(worth(battle, unit), damage * per_point(battle, unit)) * (1 if is_foe(battle, unit) else -1.2)


def blast(q: Candidate, first: Unit) -> float:
    """What it gains to take out a unit, by the blasts that follow."""
    return sum(
        _harm(q.battle, unit, mean_of(each.damage) * (q.now.lasting(unit) + 1) / 2)
        for each in chain(q.battle, first)
        for unit in caught(q.battle, each)
    )


def set_off(q: Candidate) -> Score:
    strikes = tuple(strike for strike in q.plan.strikes if not strike.splash)
    chance = expected_loss(q.battle, q.target, strikes, 1).out
    wasteful = any(strike.weapon.charges or strike.rider for strike in strikes)
    return Score(chance * blast(q, q.target) - 0.03 * wasteful, Reason(Why.BLAST, q.target.id, chance))


def shove(q: Candidate, strike: Strike, damage_done: float) -> float:
    """What moving the target adds to an attack whose damage is worth `damage_done`."""
    moved, battle, target = strike.shove, q.battle, q.target
    if moved is None:
        return 0
    hit = float(odds(strike).hit)
    if moved.into_pit:
        return hit * worth(battle, target) - damage_done
    if moved.slows:
        return hit * (0.2 if battle.exits(battle.host(target)) else 0.04)
    gain = 0.02 * target.rolling + 0.03 * (target.watch is not None)
    if moved.obstacle is not None:
        gain += _harm(battle, target, SLAM_DAMAGE * q.now.lasting(target))
    if (other := slammed(battle, moved)) is not None:
        gain += _harm(battle, other, SLAM_DAMAGE) + (blast(q, other) if other.hp <= SLAM_DAMAGE else 0)
    if moved.path:
        gain += OUT_OF_THE_ZONE * (_scores(battle, target.square) - _scores(battle, moved.path[-1]))
    return hit * gain


def _scores(battle: Battle, square: Square) -> bool:
    return any(zone.live(battle.round) and square in zone.squares for zone in battle.scoring.zones)


def _will_cross(q: Candidate, unit: Unit, squares: tuple[Square, ...]) -> float:
    """About the chance that a unit's next Move enters these squares."""
    host = q.battle.host(unit)
    ahead = next_move(q.battle, host, Stance.of(host))
    near = [at for at in squares if 0 < host.square.distance(at) <= ahead]
    if not near or unit.stunned or unit.aboard not in (None, host.id):
        return 0
    if host.under_way:
        angle = min(host.heading.angle_to(host.square.heading_to(at)) for at in near)
        return {0: 0.6, 45: 0.3}.get(angle, 0.1 * host.rolling)
    # One that can shoot from where it is has little cause to move.
    settled = unit.square.distance(q.battle.actor.square) <= reach_of(q.battle, unit)
    return (0.15 if settled else 0.4) + 0.2 * any(_scores(q.battle, at) for at in near)


def watch(q: Candidate) -> Score:
    battle, card, lane = q.battle, _card(q), q.plan.area
    best, here = 0.0, battle.actor.square
    for enemy in q.now.enemies:
        if chance := _will_cross(q, enemy, lane):
            host = battle.host(enemy)
            strike = aim(battle.as_turn_of(battle.turn.unit), host, card)
            facing = (
                max(here.heading_to(host.square).angle_to(here.heading_to(lane[len(lane) // 2])), 45) == 45
            )
            if facing or card.attack is AttackKind.MELEE:
                nearness = 1 - 0.01 * min(map(host.square.distance, lane))
                best = max(
                    best,
                    chance * nearness * expected_loss(battle, host, (strike,), q.now.lasting(enemy)).value,
                )
    return Score(best * (0.5 if card.attack is AttackKind.MELEE else 1), Reason(Why.WATCH))


def lay_trail(q: Candidate) -> Score:
    battle, trail, squares = q.battle, _card(q).trail, q.plan.area
    if trail is Trail.SMOKE:
        unit = battle.actor
        danger = (
            q.values.risks.danger(Stance.of(battle.host(unit))).item(unit.square[::-1]) / q.now.style.caution
        )
        gain = (
            SMOKE
            * danger
            * sum(1 if battle.allied(unit, u) else -1 for u in battle.fighters() if u.square in squares)
        )
    else:
        gain = 0.0
        for unit in (*q.now.enemies, *battle.allies(battle.actor)):
            host, sign = battle.host(unit), 1 if is_foe(battle, unit) else -0.5
            if host.gear.flies or (trail is Trail.OIL and host.mode is Mode.HUMANOID):
                continue
            cost = FIRE_DAMAGE * per_point(battle, host) if trail is Trail.FIRE else SKID
            gain += sign * cost * _will_cross(q, unit, squares)
    return Score((not battle.actor.concealed) * gain - TRAIL, Reason(Why.TRAIL))


def revive(q: Candidate) -> Score:
    share = health_factor(rulebook(q.battle), q.target, *restored(q.battle, q.target, _card(q)))
    return Score(share * weight(q.battle, q.target), Reason(Why.REVIVE, q.target.id))
