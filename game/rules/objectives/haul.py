"""Pick up a core by hand, and bring it home by any means."""

from collections.abc import Collection

from game.model import events as ev
from game.model.battle import Battle, Objective, Side
from game.model.geometry import Square
from game.model.unit import Unit
from game.rules.objectives.points import PointsObjective, announce_drop, land_drops
from game.rules.resolution import Resolution


class Haul(PointsObjective):
    id = Objective.HAUL
    area = "home"
    sites = "core"
    usual_target = 3

    def destinations(self, battle: Battle, side: Side) -> tuple[Square, ...]:
        return side.squares

    def react(self, run: Resolution, event: ev.Event) -> None:
        match event:
            case ev.RoundBegan():
                land_drops(run)
                for _ in range(run.battle.scoring.at_once - len(run.battle.scoring.drops)):
                    announce_drop(run)
            case ev.Moved():
                mover = run.unit(event.unit)
                for unit in filter(None, (mover, run.battle.load(mover), *run.battle.crew(mover))):
                    self._deliver(run, unit, event.path)
            case ev.CoreTaken() | ev.CorePassed() | ev.GotOut() | ev.PutDown() | ev.TurnEnded():
                self._deliver(run, unit := run.unit(event.unit), [unit.square])
            case ev.Damaged() if event.amount and event.cause is not ev.Cause.FUMBLE:
                _knock_loose(run, event.unit, event.by)
            case ev.Pushed() | ev.Shoved() | ev.Stunned() | ev.Held() | ev.TakenOut():
                _knock_loose(run, event.unit, event.by)
            case ev.Escaped():
                _knock_loose(run, event.unit, None)

    def delivers(self, battle: Battle, unit: Unit, path: Collection[Square]) -> bool:
        """Whether a unit would score by passing over these squares."""
        if battle.scoring.carried_by(unit.id) is None or self.team_of(battle, unit) is None:
            return False
        return any(square in path for square in battle.sides[battle.side_of(unit)].squares)

    def _deliver(self, run: Resolution, unit: Unit, path: Collection[Square]) -> None:
        if (team := self.team_of(run.battle, unit)) is not None and self.delivers(run.battle, unit, path):
            run.emit(ev.CoreDelivered(unit.id, team))


def core_square(battle: Battle, carrier: Unit, towards: Square) -> Square:
    """Where a loose core falls: the nearest free square, on the side of whoever knocked it out."""
    seen = {at for at, unit in battle.occupants.items() if not unit.concealed}
    seen.update(drop.square for drop in battle.scoring.drops if drop.carrier is None)
    near = (way.square for way in battle.board.ways(carrier.square).values())
    ground = [at for at in (carrier.square, *near) if not battle.board.terrain(at).barred]
    ground = ground or [at for at in carrier.square.within(2) if not battle.board.terrain(at).barred]
    return min(
        ground, key=lambda at: (at in seen, at != carrier.square, at.distance(towards)), default=towards
    )


def _knock_loose(run: Resolution, carrier: int, by: int | None) -> None:
    if run.battle.scoring.carried_by(carrier) is not None:
        towards = run.unit(by or carrier).square
        run.emit(ev.CoreLost(carrier, core_square(run.battle, run.unit(carrier), towards)))
