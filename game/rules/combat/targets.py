"""Who can be aimed at or laid hands on."""

from game.model.battle import Battle, HouseRule
from game.model.board import Scale
from game.model.card import Card
from game.model.sheet import Kind
from game.model.unit import Unit
from game.rules.combat.sight import sees
from game.rules.combat.weapons import reach, reach_stat
from game.rules.refusal import RefusedError
from game.rules.secrets.electronics import can_target


def on_board(battle: Battle) -> list[Unit]:
    """Every unit that can be picked as a target. A carried prop is just part of its carrier."""
    return [unit for unit in battle.units.values() if _can_be_picked(unit)]


def _can_be_picked(unit: Unit) -> bool:
    return unit.fighting and not (unit.is_prop and (unit.carried_by or unit.sheet.kind is Kind.TERMINAL))


def others_within(battle: Battle, distance: int) -> list[Unit]:
    actor = battle.actor
    near = (unit for unit in battle.units.values() if actor.square.distance(unit.square) <= distance)
    return [unit for unit in near if unit is not actor and _can_be_picked(unit)]


def find(battle: Battle, target: int) -> Unit:
    unit = battle.units.get(target)
    if unit is not None and unit.sheet.kind is Kind.TERMINAL:
        raise RefusedError("hacking.only_hacked")
    if unit is None or not _can_be_picked(unit):
        raise RefusedError("reach.no_target")
    if unit.hidden and not can_target(battle, battle.actor, unit):
        raise RefusedError("radio.no_contact", name=battle.actor.name, other=unit.name)
    return unit


def require_sight(battle: Battle, target: Unit) -> None:
    if not sees(battle.board, battle.actor.square, target.square):
        raise RefusedError("sight.blocked", other=target.name)


def require_reach(battle: Battle, target: Unit, weapon: Card) -> None:
    unit = battle.actor
    distance, most = unit.square.distance(target.square), reach(battle, unit, weapon)
    if distance > most:
        if (stat := reach_stat(weapon)) is None:
            raise RefusedError("reach.melee", distance=distance)
        scaled = battle.plays(HouseRule.SCALED_RANGES) and battle.board.scale is Scale.CHASE
        code = "reach.too_far_scaled" if scaled else "reach.too_far"
        raise RefusedError(code, distance=distance, stat=stat, value=unit.sheet.stat(stat), reach=most)
    require_sight(battle, target)


def adjacent(battle: Battle, target: int) -> Unit:
    """Another unit that the acting one can touch."""
    other = find(battle, target)
    if other is battle.actor:
        raise RefusedError("reach.self")
    if (distance := battle.actor.square.distance(other.square)) > 1:
        raise RefusedError("reach.not_adjacent", distance=distance)
    require_sight(battle, other)
    return other


def foe(battle: Battle, target: int, weapon: Card) -> Unit:
    """A unit that the acting one may attack with this weapon."""
    other = find(battle, target)
    if other is battle.actor:
        raise RefusedError("reach.itself")
    if battle.allied(battle.actor, other):
        raise RefusedError("reach.ally", other=other.name)
    partner = battle.grappling_with(battle.actor)
    if partner is not None and partner is not other:
        raise RefusedError("grapple.only_each_other", other=partner.name)
    require_reach(battle, other, weapon)
    return other
