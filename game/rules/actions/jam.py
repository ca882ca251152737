"""Jam the enemy's radio and tracking all around."""

from game.model.battle import Battle
from game.model.checks import D6, total
from game.model.events import Giveaway, JamBegan
from game.model.sheet import Kind
from game.model.unit import Jamming
from game.rules.actions.command import Command
from game.rules.budget import require_action, spend_action
from game.rules.plans import Plan
from game.rules.refusal import RefusedError
from game.rules.resolution import Resolution
from game.rules.rulebooks.base import wound_penalty
from game.rules.secrets.electronics import JAM_ROUNDS
from game.rules.secrets.stealth import reveal


class Jam(Command, frozen=True):
    id = "jam"

    @classmethod
    def applies(cls, battle: Battle) -> bool:
        return battle.actor.sheet.kind is Kind.CYBERTRONIAN

    def plan(self, battle: Battle) -> Plan:
        if battle.actor.sheet.kind is not Kind.CYBERTRONIAN:
            raise RefusedError("modes.not_cybertronian", name=battle.actor.name)
        require_action(battle)
        return Plan()

    def resolve(self, run: Resolution, plan: Plan) -> None:
        unit = run.actor
        reveal(run, unit.id, Giveaway.ACTED)
        spend_action(run)
        (face,) = run.roll(D6, unit.id, "jam")
        difficulty = unit.sheet.ecm + face + total(wound_penalty(unit))
        run.emit(JamBegan(unit.id, face, Jamming(difficulty, run.battle.round + JAM_ROUNDS)))
