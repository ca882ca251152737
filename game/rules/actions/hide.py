"""Hide, in cover or out of every enemy's sight."""

from game.model.battle import Battle
from game.model.events import Hid
from game.model.sheet import Kind
from game.rules.actions.command import Command
from game.rules.budget import require_action, spend_action
from game.rules.plans import Plan
from game.rules.refusal import RefusedError
from game.rules.resolution import Resolution
from game.rules.secrets.stealth import watchers


class Hide(Command, frozen=True):
    id = "hide"

    def plan(self, battle: Battle) -> Plan:
        require_action(battle)
        unit = battle.actor
        if unit.guise is not None or (unit.hidden and not unit.found_by):
            raise RefusedError("stealth.already", name=unit.name)
        company = battle.crew(unit) or battle.load(unit) or battle.grappling_with(unit)
        tied = unit.aboard is not None or unit.carried_by is not None or unit.sheet.kind is Kind.TURRET
        if company or tied or unit.jam or battle.is_prize(unit) or battle.scoring.carried_by(unit.id):
            raise RefusedError("stealth.conspicuous")
        if not battle.board.terrain(unit.square).cover and (seen_by := watchers(battle, unit)):
            raise RefusedError("stealth.in_sight", other=seen_by[0].name)
        return Plan()

    def resolve(self, run: Resolution, plan: Plan) -> None:
        spend_action(run)
        run.emit(Hid(run.actor.id))
