"""Who goes first."""

from itertools import groupby

from msgspec.structs import replace

from game.model.battle import Battle, Initiative
from game.model.checks import Dice, total
from game.model.events import InitiativeRolled, Placing
from game.model.unit import Unit
from game.rules.resolution import Resolution
from game.rules.rulebooks import rulebook
from game.rules.rulebooks.base import dice_of, wound_penalty


def method(battle: Battle) -> Initiative:
    return battle.options.initiative or rulebook(battle).initiative


def roll_initiative(run: Resolution) -> None:
    """Fix the order for the rest of the battle. Units roll in the order of their ids."""
    chosen = method(run.battle)
    if chosen is not Initiative.NO_ORDER:
        placings = [_roll(run, unit, chosen) for unit in run.battle.fighters()]
        # Descending Speed has no dice of its own to break a tie with.
        again = run.book.initiative if chosen is Initiative.SPEED else chosen
        run.emit(InitiativeRolled(chosen, tuple(_ranked(run, placings, again))))


def open_hostilities(run: Resolution, target: int) -> None:
    """End exploring. Attacking a prop doesn't."""
    if not run.battle.order and not run.unit(target).is_prop:
        roll_initiative(run)


def _roll(run: Resolution, unit: Unit, chosen: Initiative) -> Placing:
    sheet = unit.sheet
    if chosen is Initiative.SPEED:
        return Placing(unit.id, (), sheet.speed)
    dice, rank = (dice_of(unit), sheet.rank) if chosen is Initiative.TWO_D6 else (Dice(2, 8), 0)
    faces = run.roll(dice)
    return Placing(unit.id, faces, sum(faces) + sheet.speed + rank + total(wound_penalty(unit)))


def _latest(placing: Placing) -> int:
    return placing.tie_breaks[-1] if placing.tie_breaks else placing.number


def _ranked(run: Resolution, placings: list[Placing], again: Initiative) -> list[Placing]:
    """Highest first. Tied units roll again among themselves, and keep their number."""
    ranked: list[Placing] = []
    for _, group in groupby(sorted(placings, key=_latest, reverse=True), key=_latest):
        tied = list(group)
        if len(tied) > 1:
            tied = [
                replace(p, tie_breaks=(*p.tie_breaks, _roll(run, run.unit(p.unit), again).number))
                for p in tied
            ]
            tied = _ranked(run, tied, again)
        ranked += tied
    return ranked
