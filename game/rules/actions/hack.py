"""Hack an adjacent terminal."""

from collections.abc import Iterator
from typing import Self

from game.model.battle import Battle, Terminal
from game.model.events import ChangedHands, DoorsOpened, Giveaway, Purpose
from game.rules.actions.command import AimsAt, Command, succeeds
from game.rules.budget import require_action, spend_action
from game.rules.combat.targets import require_sight
from game.rules.plans import Attempt, Plan
from game.rules.refusal import RefusedError
from game.rules.resolution import Resolution
from game.rules.rulebooks import rulebook
from game.rules.secrets.stealth import reveal
from game.rules.spark import with_spark


class Hack(Command, frozen=True):
    target: int
    spark: tuple[int, ...] = ()

    id = "hack"
    aims_at = AimsAt.UNIT

    @classmethod
    def applies(cls, battle: Battle) -> bool:
        return bool(battle.terminals)

    @classmethod
    def candidates(cls, battle: Battle) -> Iterator[Self]:
        return (cls(terminal.unit) for terminal in battle.terminals)

    def plan(self, battle: Battle) -> Plan:
        require_action(battle)
        unit = battle.actor
        if not unit.is_person:
            raise RefusedError("hacking.cannot", name=unit.name)
        terminal = terminal_of(battle, self.target)
        console = battle.units[terminal.unit]
        if battle.same_team(unit.side, console.owner):
            raise RefusedError("hacking.already", other=console.name)
        if (distance := unit.square.distance(console.square)) > 1:
            raise RefusedError("reach.not_adjacent", distance=distance)
        require_sight(battle, console)
        check = rulebook(battle).task(unit, ("hacking",), difficulty=terminal.difficulty)
        return with_spark(battle, Plan(attempt=Attempt(unit.id, Purpose.HACK, check, console.id)), self.spark)

    def resolve(self, run: Resolution, plan: Plan) -> None:
        spend_action(run)
        if not succeeds(run, plan.attempt):
            return
        battle, side = run.battle, run.actor.side
        terminal = terminal_of(battle, self.target)
        run.emit(ChangedHands(terminal.unit, side))
        if closed := tuple(
            door.square for door in battle.doors if door.square in terminal.doors and not door.open
        ):
            run.emit(DoorsOpened(closed))
        for turret in map(run.unit, terminal.turrets):
            if turret.fighting and not battle.same_team(turret.side, side):
                run.emit(ChangedHands(turret.id, side))
        for other in battle.units.values() if terminal.reveals else ():
            if not battle.same_team(other.side or other.owner, side):
                reveal(run, other.id, Giveaway.HACKED)


def terminal_of(battle: Battle, unit: int) -> Terminal:
    for terminal in battle.terminals:
        if terminal.unit == unit:
            return terminal
    raise RefusedError("hacking.not_a_terminal" if unit in battle.units else "reach.no_target")
