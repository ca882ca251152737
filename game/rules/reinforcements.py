"""Units that arrive, or come back, as a round begins."""

from msgspec.structs import replace

from game.model.battle import MAX_UNITS, Battle, Reinforcement
from game.model.events import Arrived
from game.model.unit import Fate, Unit
from game.rules.movement.crews import landing
from game.rules.resolution import Resolution


def due(battle: Battle, round: int) -> list[Reinforcement]:
    return [each for each in battle.reinforcements if round in each.rounds and each.unit.side in battle.sides]


def still_to_come(battle: Battle, side: int) -> bool:
    """Whether new units are on their way. Lost ones come back only to a side that is still fighting."""
    rounds = (
        r
        for each in battle.reinforcements
        if each.unit.side == side and not each.returns
        for r in each.rounds
    )
    return any(battle.round < round <= battle.options.rounds for round in rounds)


def lost(battle: Battle, side: int) -> list[Unit]:
    """The units that could come back, in the order in which they would."""
    return [u for u in battle.squad(side) if u.fate is Fate.OUT and u.is_person and not battle.is_prize(u)]


def arrive(run: Resolution) -> None:
    for each in due(run.battle, run.battle.round):
        unit = _returning(run.battle, each.unit) if each.returns else _new(run.battle, each.unit)
        if unit is not None and (square := landing(run, unit.square)) not in run.battle.occupants:
            run.emit(Arrived(replace(unit, square=square)))


def _returning(battle: Battle, model: Unit) -> Unit | None:
    """Whole and on foot, but with no charge or Spark Point given back."""
    for old in lost(battle, model.side):
        fresh = Unit(old.id, old.sheet, old.side, model.square, old.sheet.max_hp, model.heading)
        return replace(fresh, initiative=old.initiative, spark=old.spark, charges_used=old.charges_used)
    return None


def _new(battle: Battle, model: Unit) -> Unit | None:
    if len(battle.units) >= MAX_UNITS:
        return None
    copies = sum(unit.name.rstrip("0123456789 ") == model.name for unit in battle.squad(model.side))
    sheet = replace(model.sheet, name=f"{model.name} {copies + 1}") if copies else model.sheet
    # Past every id that a map can give, so that it doesn't tell how many units are hidden.
    return replace(model, id=max(MAX_UNITS, *battle.units) + 1, sheet=sheet)
