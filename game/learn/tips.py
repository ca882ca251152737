"""Which rule is worth a tip just now. The tips' words are in the codex."""

from collections.abc import Container, Iterable, Iterator

from game.model.battle import Battle
from game.model.board import Scale
from game.model.unit import Category, Mode
from game.rules.combat.blasts import radius_of
from game.text.codex import CodexEntry, stock_codex
from game.text.conditions import conditions
from game.text.notes import Note
from game.text.objectives import objective_rule

_NEAR = 7
_MODE_RULES = {Mode.HUMANOID: "distance", Mode.SKATING: "skating", Mode.VEHICLE: "throttle"}
# Every turn's log has these. Their tips are for a unit of the player's that is about to need them.
_ROUTINE = ("turn", *_MODE_RULES.values())


def next_tip(view: Battle, news: Iterable[Note], seen: Container[str]) -> CodexEntry | None:
    """The most pressing tip not yet seen, from the acting side's view and the log since its last turn."""
    happened = [note.rule for note in news if note.rule not in _ROUTINE]
    entries = stock_codex().entries
    rules = (*_pressing(view), *reversed(happened), *_at_leisure(view))
    return next((entries[rule] for rule in rules if entries[rule].tip and rule not in seen), None)


def _pressing(view: Battle) -> Iterator[str]:
    unit = view.actor
    yield "turn"
    if view.scoring.target:
        yield objective_rule(view.sides[unit.side].objective)
    yield from (condition.note.rule for condition in conditions(view, unit))
    if unit.mode is not Mode.HUMANOID:
        yield _MODE_RULES[unit.mode]
    if unit.category >= Category.ALLEY:
        yield "turning"
    if view.board.scale is Scale.CHASE:
        yield "chase-scale"


def _at_leisure(view: Battle) -> Iterator[str]:
    unit = view.actor
    yield _MODE_RULES[unit.mode]
    if any(unit.square.distance(pickup.square) <= unit.sheet.speed for pickup in view.pickups):
        yield "cards"
    for other in view.occupants.values():
        if unit.square.distance(other.square) <= _NEAR:
            yield from ["blasts"] * (other.is_prop and radius_of(other) > 0)
            yield from ["watch"] * (other.watch is not None and not view.allied(unit, other))
    if view.patches:
        yield "trails"
    if unit.spare_spark and view.round > 1:
        yield "spark"
