"""Numbers and names as a player reads them."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from string import Formatter
from typing import Any

from game.model.battle import Battle
from game.model.board import Board
from game.model.checks import Damage, total
from game.model.geometry import Square
from game.model.sheet import Form, Kind
from game.model.unit import Category, Mode, Stunt, Unit

WOUND_TIERS = ("Unhurt", "Wounded", "Critical")
STUNT_NAMES = {
    Stunt.TURN: "90° turn",
    Stunt.SLIP: "Side slip",
    Stunt.DASH: "Dash",
    Stunt.HARD_BRAKE: "Hard brake",
    Stunt.AVOID: "Avoid",
}


def percent(chance: Fraction) -> str:
    """To a tenth at most, and never rounded to a certainty that it isn't.

    >>> percent(Fraction(5, 8)), percent(Fraction(1, 2)), percent(Fraction(1, 5000))
    ('62.5%', '50%', '0.1%')
    """
    tenths = round(chance * 1000)
    if 0 < chance < 1:
        tenths = min(max(tenths, 1), 999)
    return f"{tenths / 10:g}%"


def number(value: int) -> str:
    """With a true minus sign."""
    return str(value).replace("-", "−")


def signed(value: int) -> str:
    return "+" * (value >= 0) + number(value)


def plural(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def listed(names: Iterable[str]) -> str:
    """
    >>> listed(["Flint", "Vex", "Haul"])
    'Flint, Vex and Haul'
    """
    *first, last = list(names) or ["nobody"]
    return f"{', '.join(first)} and {last}" if first else last


class _Filler(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        if isinstance(value, tuple):
            return listed(value)
        return plural(value, format_spec) if format_spec else str(value)


def filled(line: str, values: Mapping[str, object]) -> str:
    """
    >>> filled("{count:unit} left for {names}", {"count": 2, "names": ("Flint", "Vex")})
    '2 units left for Flint and Vex'
    """
    return _Filler().vformat(line, (), values)


def whereabouts(board: Board, square: Square) -> str:
    """
    >>> whereabouts(Board(("......",) * 6), Square(5, 0)), whereabouts(Board(("...",) * 3), Square(1, 1))
    ('in the north-east', 'in the middle')
    """
    parts = (
        ("north", "", "south")[3 * square.y // board.height],
        ("west", "", "east")[3 * square.x // board.width],
    )
    return f"in the {'-'.join(filter(None, parts)) or 'middle'}"


def category_name(category: int) -> str:
    return Category(category).name.replace("_", " ").title()


def mode_name(battle: Battle, unit: Unit) -> str:
    if unit.piloting:
        return "Rider" if battle.host(unit).sheet.kind is Kind.MOUNT else "Pilot"
    if unit.aboard is not None:
        return "Passenger"
    if unit.sheet.kind in (Kind.TURRET, Kind.MOUNT):
        return unit.sheet.kind.capitalize()
    if unit.mode is Mode.VEHICLE:
        return f"{unit.sheet.form.name.capitalize()} · {category_name(unit.category)}"
    if unit.mode is Mode.SKATING:
        return f"Skating {unit.heading.name}" if unit.rolling else "Skating, stopped"
    return "On foot"


def form_text(form: Form) -> str:
    """What a form can do."""
    functions = {
        f"Speed {form.speed}": form.drives,
        plural(form.seats, "seat"): form.seats,
        "flies": form.flies,
        form.gun.name if form.gun else "": form.gun,
        f"bonus {form.repair} to repair": form.repair,
        f"bonus {form.detection} to detect": form.detection,
    }
    return ", ".join(words for words, has in functions.items() if has) or "the look alone"


def damage_text(damage: Damage) -> str:
    """Such as "1d8+2", or just the number where there is no die."""
    flat = total(damage.terms)
    if not damage.dice.count:
        return str(max(0, flat))
    return f"{damage.dice}{signed(flat) if flat else ''}"
