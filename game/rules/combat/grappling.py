"""The opposed check that holds, pins and frees."""

from game.model.battle import Battle
from game.model.checks import Check, Term
from game.model.events import Freed, Pinned, Purpose
from game.model.unit import Unit
from game.rules.combat.modifiers import from_cards
from game.rules.resolution import Resolution
from game.rules.rulebooks import rulebook


def grapple_check(battle: Battle, unit: Unit, other: Unit, *, breaking_out: bool = False) -> Check:
    """As `unit` rolls it. The held unit is always the defender, so it wins ties."""
    larger_by = unit.sheet.size - other.sheet.size
    size = (Term("larger" if larger_by > 0 else "target_larger", larger_by),) if larger_by else ()
    training = (*from_cards(unit, lambda card: card.grapple), *from_cards(other, lambda card: -card.grapple))
    return rulebook(battle).opposed(unit, other, *size, *training, defending=breaking_out)


def try_to_pin(run: Resolution, grappler: Unit) -> None:
    """The free check at the start of a grappler's turn: its captive is pinned, or gets away."""
    captive = run.battle.captive(grappler)
    if captive is None or captive.pinned:
        return
    outcome = run.check(grappler.id, Purpose.PIN, grapple_check(run.battle, grappler, captive), captive.id)
    run.emit(Pinned(captive.id, grappler.id) if outcome.succeeded else Freed(captive.id))
