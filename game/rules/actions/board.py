"""Get into an adjacent vehicle, a friend's or a foe's, or onto a mount. It takes a Move."""

from collections.abc import Iterator
from typing import Self

from game.model.battle import Battle
from game.model.events import Boarded, Giveaway, TookControl
from game.model.unit import NEUTRAL, Mode, Unit
from game.rules.actions.command import AimsAt, Command
from game.rules.budget import require_shift, spend_shift
from game.rules.combat import targets
from game.rules.combat.harm import jump, land
from game.rules.movement.crews import fits_aboard, free_seats, lose_control, speed_lost_crossing
from game.rules.plans import Plan
from game.rules.refusal import RefusedError
from game.rules.resolution import Resolution
from game.rules.secrets.stealth import reveal
from game.rules.spark import with_spark


class BoardRide(Command, frozen=True, tag="Board"):
    target: int
    spark: tuple[int, ...] = ()

    id = "board"
    aims_at = AimsAt.UNIT
    touches = True

    @classmethod
    def applies(cls, battle: Battle) -> bool:
        return battle.actor.mode is Mode.HUMANOID and bool(rides_for(battle))

    @classmethod
    def candidates(cls, battle: Battle) -> Iterator[Self]:
        if battle.actor.mode is Mode.HUMANOID:
            near = targets.others_within(battle, 1)
            yield from (cls(host.id) for host in near if host.is_ride)

    def plan(self, battle: Battle) -> Plan:
        require_shift(battle)
        unit = battle.actor
        if not unit.is_person:
            raise RefusedError("passengers.cannot_board", name=unit.name)
        if (other := battle.load(unit) or battle.units.get(unit.carried_by or 0)) is not None:
            raise RefusedError("cards.hands_full", other=other.name)
        host = targets.adjacent(battle, self.target)
        if host.id == unit.aboard:
            raise RefusedError("passengers.aboard", name=unit.name)
        (_require_saddle if host.is_mount else _require_seat)(battle, unit, host)
        return with_spark(battle, jump(battle, unit, speed_lost_crossing(battle, unit, host)), self.spark)

    def resolve(self, run: Resolution, plan: Plan) -> None:
        unit, host = run.actor, run.unit(self.target)
        steers = host.is_mount or not free_seats(run.battle, host)
        reveal(run, unit.id, Giveaway.ACTED)
        lose_control(run, unit)
        run.emit(Boarded(unit.id, host.id))
        if steers:
            run.emit(TookControl(unit.id, host.id))
        spend_shift(run)
        land(run, plan)

    def waste(self, run: Resolution) -> None:
        spend_shift(run)


def rides_for(battle: Battle) -> list[Unit]:
    """The vehicles and mounts, other than its own, that the acting unit would fit on."""
    unit = battle.actor
    return [host for host in battle.occupants.values() if host.id != unit.aboard and fits_aboard(unit, host)]


def _require_saddle(battle: Battle, unit: Unit, mount: Unit) -> None:
    if battle.crew(mount) or mount.carried_by is not None or battle.grappling_with(mount):
        raise RefusedError("mounts.taken", other=mount.name)
    if mount.side != NEUTRAL and not battle.allied(unit, mount):
        raise RefusedError("reach.not_ally", other=mount.name)
    if not fits_aboard(unit, mount):
        raise RefusedError("mounts.too_small", other=mount.name, size=mount.sheet.size, own=unit.sheet.size)


def _require_seat(battle: Battle, unit: Unit, host: Unit) -> None:
    if host.mode is not Mode.VEHICLE:
        raise RefusedError("passengers.not_a_vehicle", other=host.name)
    if not fits_aboard(unit, host):
        raise RefusedError("passengers.too_small", other=host.name, size=host.sheet.size, own=unit.sheet.size)
    if not free_seats(battle, host) and not (host.is_plain_vehicle and battle.pilot(host) is None):
        raise RefusedError("passengers.full", other=host.name)
