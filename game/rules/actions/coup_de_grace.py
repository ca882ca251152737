"""Finish off a helpless unit."""

from collections.abc import Iterator
from typing import Self

from msgspec.structs import replace

from game.model.battle import Battle, HouseRule
from game.model.card import AttackKind
from game.model.unit import Unit
from game.rules.actions.command import AimsAt, Command
from game.rules.budget import require_action, spend_action
from game.rules.combat import targets
from game.rules.combat.strikes import aim, strike
from game.rules.combat.weapons import ready_weapon, weapons
from game.rules.plans import Plan
from game.rules.refusal import RefusedError
from game.rules.resolution import Resolution


class CoupDeGrace(Command, frozen=True):
    target: int
    weapon: str

    id = "coup-de-grace"
    aims_at = AimsAt.UNIT
    hostile = True

    @classmethod
    def applies(cls, battle: Battle) -> bool:
        return any(at_the_mercy_of(battle, other) for other in battle.enemies(battle.actor))

    @classmethod
    def candidates(cls, battle: Battle) -> Iterator[Self]:
        for target in targets.others_within(battle, 1):
            if at_the_mercy_of(battle, target):
                yield from (cls(target.id, weapon.id) for weapon in weapons(battle.actor))

    def plan(self, battle: Battle) -> Plan:
        require_action(battle)
        weapon = ready_weapon(battle, self.weapon)
        if weapon.attack is AttackKind.SPECIAL or weapon.harmless:
            raise RefusedError("coup.needs_a_weapon")
        targets.adjacent(battle, self.target)
        target = targets.foe(battle, self.target, weapon)
        if not at_the_mercy_of(battle, target):
            raise RefusedError("coup.not_helpless", other=target.name)
        return Plan(strikes=(replace(aim(battle, target, weapon), check=None, coup_de_grace=True),))

    def resolve(self, run: Resolution, plan: Plan) -> None:
        spend_action(run)
        strike(run, plan.strikes[0])


def at_the_mercy_of(battle: Battle, target: Unit) -> bool:
    """Whether it was stunned or is pinned, and by someone other than the acting unit."""
    causes = {target.stunned_by, target.held_by if target.pinned else None} - {None}
    return bool(causes if battle.plays(HouseRule.ANY_COUP) else causes - {battle.turn.unit})
