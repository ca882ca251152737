"""Stopping a battle early. These are the players' own commands, and no part of a unit's turn."""

from game.model.battle import Battle
from game.model.events import BattleEnded, Cause, Conceded
from game.rules import victory
from game.rules.actions import Command
from game.rules.combat.harm import take_out
from game.rules.plans import Plan
from game.rules.refusal import RefusedError
from game.rules.resolution import Resolution


class Concede(Command, frozen=True):
    """If two teams are left they fight on, without this side's units."""

    side: int

    id = "concede"

    def plan(self, battle: Battle) -> Plan:
        if self.side not in battle.sides:
            raise RefusedError("turn.no_battle")
        return Plan()

    def resolve(self, run: Resolution, plan: Plan) -> None:
        result = victory.on_conceding(run.battle, self.side)
        run.emit(Conceded(self.side))
        if result is not None:
            run.emit(BattleEnded(result))
            return
        for unit in run.battle.fighters(self.side):
            if run.unit(unit.id).fighting:
                take_out(run, unit.id, Cause.CONCEDING)


class FinishNow(Command, frozen=True):
    """Judge the battle as it stands, as at the round limit."""

    id = "finish-now"

    def plan(self, battle: Battle) -> Plan:
        return Plan()

    def resolve(self, run: Resolution, plan: Plan) -> None:
        run.emit(BattleEnded(victory.at_limit(run.battle)))


STOPS: tuple[type[Command], ...] = (Concede, FinishNow)
