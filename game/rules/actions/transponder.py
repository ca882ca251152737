"""Switch the transponder off, to pass for an ordinary machine, or on again. It is free."""

from collections.abc import Iterator
from typing import Self

from game.model.battle import Battle
from game.model.events import Disguised, Giveaway, Revealed
from game.model.sheet import Kind
from game.model.unit import Mode
from game.rules.actions.command import Command
from game.rules.budget import require_free
from game.rules.plans import Plan
from game.rules.refusal import RefusedError
from game.rules.resolution import Resolution
from game.rules.secrets.stealth import guise_for, watchers


class Transponder(Command, frozen=True):
    on: bool

    id = "transponder"

    @classmethod
    def applies(cls, battle: Battle) -> bool:
        return battle.actor.sheet.kind is Kind.CYBERTRONIAN

    @classmethod
    def candidates(cls, battle: Battle) -> Iterator[Self]:
        if battle.actor.mode is Mode.VEHICLE:
            yield cls(battle.actor.guise is not None)

    def plan(self, battle: Battle) -> Plan:
        unit = battle.actor
        require_free(battle)
        if unit.sheet.kind is not Kind.CYBERTRONIAN or unit.mode is not Mode.VEHICLE:
            raise RefusedError("disguise.not_in_form")
        if self.on == (unit.guise is None):
            raise RefusedError("disguise.already", state="on" if self.on else "off")
        if not self.on:
            company = battle.crew(unit) or battle.grappling_with(unit) or battle.scoring.carried_by(unit.id)
            if company or unit.jam or unit.hidden or battle.is_prize(unit):
                raise RefusedError("disguise.conspicuous")
            if seen_by := watchers(battle, unit):
                raise RefusedError("disguise.in_sight", other=seen_by[0].name)
        return Plan()

    def resolve(self, run: Resolution, plan: Plan) -> None:
        unit = run.actor
        run.emit(
            Revealed(unit.id, Giveaway.CHOSE) if self.on else Disguised(unit.id, guise_for(run.battle, unit))
        )
