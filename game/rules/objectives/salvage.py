"""Be first to the drops, which keep landing far from the fight."""

from collections.abc import Collection

from game.model.battle import Battle, Objective, Side
from game.model.events import Event, Moved, RoundBegan, Salvaged, TurnEnded
from game.model.geometry import Square
from game.model.scoring import Drop
from game.model.unit import Unit
from game.rules.objectives.points import PointsObjective, announce_drop, land_drops, within_reach
from game.rules.resolution import Resolution


class Salvage(PointsObjective):
    id = Objective.SALVAGE
    sites = "drop"
    usual_target = 5
    destination = "a drop"

    def destinations(self, battle: Battle, side: Side) -> tuple[Square, ...]:
        return tuple(drop.square for drop in battle.scoring.drops) or battle.scoring.sites

    def react(self, run: Resolution, event: Event) -> None:
        match event:
            case RoundBegan():
                land_drops(run)
                due = (event.round - 1) % run.battle.scoring.every == 0
                for _ in range(run.battle.scoring.at_once * due):
                    announce_drop(run)
            case Moved():
                self._collect(run, run.unit(event.unit), event.path)
            case TurnEnded() if (unit := run.unit(event.unit)).fighting and not unit.stunned:
                self._collect(run, unit, [unit.square])

    def collected(self, battle: Battle, unit: Unit, path: Collection[Square]) -> list[Drop]:
        """What a unit would get by passing over these squares."""
        lying = (
            () if self.team_of(battle, unit) is None or unit.is_fixed else battle.scoring.lying(battle.round)
        )
        return [drop for drop in lying if any(at in path for at in within_reach(battle, drop.square))]

    def _collect(self, run: Resolution, unit: Unit, path: Collection[Square]) -> None:
        if (team := self.team_of(run.battle, unit)) is not None:
            for drop in self.collected(run.battle, unit, path):
                run.emit(Salvaged(unit.id, team, drop.square))
