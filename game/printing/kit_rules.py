"""Every rule that one scenario can call on, in full."""

from collections.abc import Collection, Iterator

from game.model.battle import Battle, Book, Objective, Options
from game.model.board import Scale
from game.model.sheet import Kind
from game.model.unit import NEUTRAL
from game.printing.booklet import pages_for
from game.printing.document import Section
from game.printing.rules_text import as_played
from game.printing.style import PrintStyle
from game.printing.typesetting import Typesetter
from game.rules.card_effects import CARD_EFFECTS, effects_of
from game.text.codex import stock_codex
from game.text.objectives import objective_rule

_LETTERS_A_PAGE = 6500
_NOT_IN_PLAY = {"how-to-read", "house-rules", "card-list", "squads", "advancement"}
_BY_BOOK = {Book.D8: ("roll-under", "critical"), Book.TWO_D6: ("contest", "trade", "wounds")}
_BY_KIND = {
    Kind.MOUNT: ("mounts",),
    Kind.VEHICLE: ("pilots", "traffic"),
    Kind.TURRET: ("turrets",),
    Kind.TRAP: ("traps",),
    Kind.TERMINAL: ("hacking",),
}
_GEAR = "quick-change"  # the first entry of the chapter whose rules come only with cards


def rules_section(
    ids: Collection[str], options: Options, style: PrintStyle, *, referee: bool = False
) -> Section:
    setter = Typesetter(style, style.column(3), 8)
    entries = [entry for entry in stock_codex().entries.values() if entry.id in ids]
    text = [each for entry in entries for each in as_played(setter, entry, options)]
    pages = pages_for(entries, _LETTERS_A_PAGE)
    return Section("The rules in full", text, columns=3, referee=referee, pages=pages)


def rules_called_on(battle: Battle) -> set[str]:
    """An entry is left out only if it is known to need something that this battle lacks."""
    codex = stock_codex()
    gear = {entry.id for entry in codex.chapter_of(codex.entries[_GEAR]).entries}
    occasional = {
        *gear.intersection(effect.rule for effect in CARD_EFFECTS),
        *(rule for rules in (*_BY_BOOK.values(), *_BY_KIND.values()) for rule in rules),
        *map(objective_rule, Objective),
        *("points", "reinforcements", "chase-scale"),
    }
    own = set(_brought_in(battle)).difference(*(_BY_BOOK[book] for book in Book))
    return (set(codex.entries) - occasional - _NOT_IN_PLAY) | own | set(_BY_BOOK[battle.options.book])


def _brought_in(battle: Battle) -> Iterator[str]:
    units = [*battle.units.values(), *(each.unit for each in battle.reinforcements)]
    cards = [*(card for unit in units for card in unit.sheet.cards), *(each.card for each in battle.pickups)]
    needs = {
        "winning": True,
        "points": battle.scoring.target,
        "salvage": battle.scoring.sites,
        "reinforcements": battle.reinforcements,
        "chase-scale": battle.board.scale is Scale.CHASE,
        "traffic": any(unit.side == NEUTRAL and not unit.is_prop for unit in units),
    }
    yield from (rule for rule, needed in needs.items() if needed)
    yield from (objective_rule(side.objective) for side in battle.sides.values())
    yield from (rule for unit in units for rule in _BY_KIND.get(unit.sheet.kind, ()))
    yield from (effect.rule for card in cards for effect in effects_of(card))
