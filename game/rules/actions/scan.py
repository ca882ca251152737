"""Copy a machine as the new alternate form. A wreck gives the look alone."""

from collections.abc import Iterator
from typing import Self

from msgspec.structs import replace

from game.model.battle import Battle
from game.model.card import AttackKind
from game.model.events import Scanned
from game.model.sheet import DEVICES, Form, Kind
from game.model.unit import Fate, Mode, Unit
from game.rules.actions.command import AimsAt, Command
from game.rules.budget import require_action, spend_action
from game.rules.combat import targets
from game.rules.combat.weapons import plain_weapon
from game.rules.plans import Plan
from game.rules.refusal import RefusedError
from game.rules.resolution import Resolution

SCAN_RANGE = 3


class Scan(Command, frozen=True):
    target: int

    id = "scan"
    aims_at = AimsAt.UNIT

    @classmethod
    def applies(cls, battle: Battle) -> bool:
        return battle.actor.sheet.kind is Kind.CYBERTRONIAN

    @classmethod
    def reach(cls, battle: Battle) -> int:
        return SCAN_RANGE

    @classmethod
    def candidates(cls, battle: Battle) -> Iterator[Self]:
        here = battle.actor.square
        return (cls(unit.id) for unit in machines(battle) if here.distance(unit.square) <= SCAN_RANGE)

    def plan(self, battle: Battle) -> Plan:
        unit = battle.actor
        if unit.sheet.kind is not Kind.CYBERTRONIAN:
            raise RefusedError("modes.not_cybertronian", name=unit.name)
        require_action(battle)
        if unit.mode is Mode.VEHICLE:
            raise RefusedError("scan.in_form")
        if (machine := battle.units.get(self.target)) is None:
            raise RefusedError("reach.no_target")
        if machine not in machines(battle):
            raise RefusedError("scan.not_a_machine", other=machine.name)
        if (distance := unit.square.distance(machine.square)) > SCAN_RANGE:
            raise RefusedError("scan.too_far", distance=distance, reach=SCAN_RANGE)
        targets.require_sight(battle, machine)
        return Plan(form=copy_of(machine))

    def resolve(self, run: Resolution, plan: Plan) -> None:
        assert plan.form is not None
        spend_action(run)
        run.emit(Scanned(run.actor.id, self.target, plan.form))


def machines(battle: Battle) -> list[Unit]:
    """Every vehicle and device on the board, whole or wrecked."""
    return [
        unit
        for unit in battle.units.values()
        if (unit.mode is Mode.VEHICLE or _is_device(unit))
        and unit.fate is not Fate.ESCAPED
        and not battle.board.terrain(unit.square).drop
    ]


def _is_device(unit: Unit) -> bool:
    return unit.sheet.kind is Kind.TURRET or (unit.is_prop and unit.sheet.form.name in DEVICES)


def copy_of(machine: Unit) -> Form:
    if machine.sheet.kind is Kind.TURRET:
        gun = plain_weapon(machine, AttackKind.RANGED) if machine.fighting else None
        # Under an id of its own, so that it is not taken for a card that the copier holds.
        return replace(Form(Kind.TURRET.value).shell, gun=gun and replace(gun, id="turret-gun"))
    return machine.sheet.form if machine.fighting and not machine.is_prop else machine.sheet.form.shell
