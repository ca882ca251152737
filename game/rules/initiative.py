"""Who goes first."""

from itertools import groupby

from msgspec.structs import replace

from game.model.battle import Battle, Initiative
from game.model.checks import NO_DICE, Dice, total
from game.model.events import InitiativeRolled, Placing
from game.model.sheet import Kind
from game.model.unit import Unit
from game.rules.resolution import Resolution
from game.rules.rulebooks import rulebook
from game.rules.rulebooks.base import dice_of, wound_penalty
from game.rules.secrets.stealth import alert_patrols


def method(battle: Battle) -> Initiative:
    return battle.options.initiative or rulebook(battle).initiative


def roll_initiative(run: Resolution) -> None:
    """Fix the order for the rest of the battle. Units roll in the order of their ids."""
    chosen = method(run.battle)
    if chosen is not Initiative.NO_ORDER:
        fighters = run.battle.fighters()
        placings = [_roll(run, unit, chosen) for unit in fighters if not unit.concealed]
        # Descending Speed has no dice of its own to break a tie with.
        again = run.book.initiative if chosen is Initiative.SPEED else chosen
        ranked = _ranked(run, placings, again)
        secret = [_roll(run, unit, chosen) for unit in fighters if unit.concealed]
        run.emit(InitiativeRolled(chosen, _slotted_in(run, ranked, secret, again)))


def open_hostilities(run: Resolution, target: int) -> None:
    """End exploring. Attacking a prop doesn't."""
    victim = run.unit(target)
    if victim.is_prop or (victim.guise is not None and victim.guise.sheet.kind is Kind.PROP):
        return
    alert_patrols(run, everyone=True)
    if not run.battle.order:
        roll_initiative(run)


def _slotted_in(
    run: Resolution, ranked: list[Placing], secret: list[Placing], again: Initiative
) -> tuple[Placing, ...]:
    """Add the secret units so that none of them changes where any other stands, or what it rolled."""

    def beats(placing: Placing, other: Placing) -> bool:
        with run.discreetly("tie", placing.unit, other.unit):
            return _ranked(run, [placing, replace(other, tie_breaks=())], again)[0].unit == placing.unit

    gaps: list[list[Placing]] = [[] for _ in range(len(ranked) + 1)]
    for placing in secret:
        gaps[next((i for i, other in enumerate(ranked) if beats(placing, other)), -1)].append(placing)
    order: list[Placing] = []
    for index, gap in enumerate(gaps):
        order += (replace(placing, tie_breaks=()) for placing in _ranked(run, gap, again))
        order += ranked[index : index + 1]
    return tuple(order)


def roll_of(unit: Unit, chosen: Initiative) -> tuple[Dice, int]:
    """The dice that a unit rolls for its place, and what it adds to them."""
    sheet = unit.sheet
    if chosen is Initiative.SPEED:
        return NO_DICE, sheet.speed
    dice, rank = (dice_of(unit), sheet.rank) if chosen is Initiative.TWO_D6 else (Dice(2, 8), 0)
    return dice, sheet.speed + rank + total(wound_penalty(unit))


def _roll(run: Resolution, unit: Unit, chosen: Initiative) -> Placing:
    dice, bonus = roll_of(unit, chosen)
    if not dice.count:
        return Placing(unit.id, (), bonus)
    with run.discreetly("initiative", unit.id):
        faces = run.roll(dice, unit.id, "initiative")
    return Placing(unit.id, faces, sum(faces) + bonus)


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
