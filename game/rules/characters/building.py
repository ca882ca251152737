"""What makes a character a legal build."""

from game.model.sheet import STATS, Kind, Sheet

POINTS = 25
LEAST_STAT, MOST_STAT = 1, 10
SIZES = range(1, 6)
MAX_CARDS = 4
RAISES_A_RANK = 3
FORMS = ("racer", "bike", "truck", "tank", "jet", "ambulance", "radar", "crate")


def points_left(sheet: Sheet) -> int:
    """Of the 25, and of those that the character has earned since.

    >>> points_left(Sheet()), points_left(Sheet(skill=6)), points_left(Sheet(skill=6, earned=2))
    (0, -2, 0)
    """
    return POINTS + sheet.earned - sum(map(sheet.stat, STATS))


def faults(sheet: Sheet, stock_speed: int) -> list[str]:
    """Why a sheet is not a legal build, with the cure; nothing if it is one. `stock_speed` is its form's."""
    left, owed = points_left(sheet), RAISES_A_RANK * (sheet.rank - 1)
    stated = (sheet.stated_power, sheet.stated_technique, sheet.stated_special, sheet.stated_hp)
    tests = {
        "It needs a name.": not sheet.name.strip(),
        "Only a Cybertronian can be built.": sheet.kind is not Kind.CYBERTRONIAN,
        f"It has {_points(left)} left to spend. Raise a stat.": left > 0,
        f"It is {_points(-left)} over its {POINTS + sheet.earned}. Lower a stat.": left < 0,
        **{
            f"{stat.capitalize()} must be from {LEAST_STAT} to {MOST_STAT}.": True
            for stat in STATS
            if not LEAST_STAT <= sheet.stat(stat) <= MOST_STAT
        },
        f"Size must be from {SIZES[0]} to {SIZES[-1]}.": sheet.size not in SIZES,
        f"Rank {sheet.rank} comes with {owed} earned points, and it has {sheet.earned}.": owed > sheet.earned,
        f"It has {len(sheet.cards)} cards, and can carry {MAX_CARDS}.": len(sheet.cards) > MAX_CARDS,
        "Power, Technique, Special and HP must come from its stats.": stated != (None,) * len(stated),
        "Its form must be one of the eight.": sheet.form.name not in FORMS,
        f"A {sheet.form.name} has Speed {stock_speed} at the most.": sheet.form.speed > stock_speed,
    }
    return [fault for fault, found in tests.items() if found]


def why_not_step(sheet: Sheet, stat: str, by: int) -> str | None:
    """Why a stat can't go up or down by one, or None if it can."""
    if by < 0:
        return f"No stat goes below {LEAST_STAT}" if sheet.stat(stat) <= LEAST_STAT else None
    if sheet.stat(stat) >= MOST_STAT:
        return f"No stat goes above {MOST_STAT}"
    return "No points are left. Lower another stat first" if points_left(sheet) <= 0 else None


def _points(count: int) -> str:
    return f"{count} point{'s' * (count != 1)}"
