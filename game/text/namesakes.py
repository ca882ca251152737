"""Names that tell apart the units that share one."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import count

from msgspec.structs import replace

from game.model.battle import Battle
from game.model.sheet import Sheet
from game.model.unit import NEUTRAL, Unit

_ARTICLES = ("a", "an", "the")


def told_apart(battle: Battle) -> Battle:
    """The position to show, never to store: "Vex (Ash)" across sides, and "Guard 2" within one.

    Given a side's view, it tells nothing of who is hidden. Civilians keep their names, since
    numbering them would pick out the disguised.
    """
    namesakes = defaultdict[str, list[Unit]](list)
    for unit in battle.units.values():
        if unit.side != NEUTRAL and not unit.is_prop:
            namesakes[unit.name].append(unit)
    renamed = {
        unit.id: replace(unit, sheet=_named(unit.sheet, name))
        for group in namesakes.values()
        if len(group) > 1
        for unit, name in _distinct(battle, group, set(namesakes))
    }
    return replace(battle, units={**battle.units, **renamed}) if renamed else battle


def _distinct(battle: Battle, group: list[Unit], taken: set[str]) -> Iterator[tuple[Unit, str]]:
    by_side = Counter(unit.side for unit in group)
    for side, copies in by_side.items():
        whose = f" ({_short_name(battle, side)})" if len(by_side) > 1 else ""
        numbered = (name for number in count(1) if (name := f"{group[0].name} {number}") not in taken)
        for unit in sorted((unit for unit in group if unit.side == side), key=lambda unit: unit.id):
            yield unit, (next(numbered) if copies > 1 else unit.name) + whose


def _short_name(battle: Battle, number: int) -> str:
    """The first word of a side's name if that is its own, or else the whole name, or else its number."""
    names = {side.number: side.name for side in battle.sides.values()}
    firsts = {
        side: next((word for word in name.split() if word.lower() not in _ARTICLES), name)
        for side, name in names.items()
    }
    unique = (each[number] for each in (firsts, names) if list(each.values()).count(each[number]) == 1)
    return next(unique, f"side {number}")


@lru_cache(maxsize=256)
def _named(sheet: Sheet, name: str) -> Sheet:
    return replace(sheet, name=name)
