"""Patch up an adjacent ally. A unit benefits once a battle."""

from collections.abc import Iterator
from typing import Self

from game.model.battle import Battle
from game.model.checks import Term
from game.model.events import Purpose, Repaired
from game.rules.actions.command import AimsAt, Command, succeeds
from game.rules.budget import require_action, require_no_turret, spend_action
from game.rules.combat import targets
from game.rules.combat.modifiers import from_cards
from game.rules.plans import Attempt, Plan
from game.rules.refusal import RefusedError
from game.rules.resolution import Resolution
from game.rules.rulebooks import rulebook
from game.rules.spark import with_spark


class Repair(Command, frozen=True):
    target: int
    spark: tuple[int, ...] = ()

    id = "repair"
    aims_at = AimsAt.UNIT

    @classmethod
    def candidates(cls, battle: Battle) -> Iterator[Self]:
        return (cls(target.id) for target in targets.others_within(battle, 1))

    def plan(self, battle: Battle) -> Plan:
        require_action(battle)
        require_no_turret(battle)
        unit, book, target = battle.actor, rulebook(battle), targets.adjacent(battle, self.target)
        if not battle.allied(unit, target):
            raise RefusedError("reach.not_ally", other=target.name)
        if target.repaired:
            raise RefusedError("repair.once", other=target.name)
        left, whole = book.health_left(target)
        if left == whole:
            raise RefusedError("repair.unhurt", other=target.name)
        gear = (Term("ambulance", unit.gear.repair),) if unit.gear.repair else ()
        check = book.task(unit, ("skill",), *gear, *from_cards(unit, lambda card: card.repair))
        return with_spark(
            battle, Plan(attempt=Attempt(unit.id, Purpose.REPAIR, check, target.id)), self.spark
        )

    def resolve(self, run: Resolution, plan: Plan) -> None:
        spend_action(run)
        if succeeds(run, plan.attempt):
            with run.discreetly(Purpose.REPAIR, run.actor.id, self.target):
                faces = run.roll(run.book.repair_dice, run.actor.id, "mending")
            hp, wounds = run.book.repaired(run.unit(self.target), sum(faces))
            run.emit(Repaired(self.target, run.actor.id, hp, wounds, faces))
