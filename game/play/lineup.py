"""Who sits at each side of a map and with what squad, and the battle that this makes."""

from collections import Counter
from collections.abc import Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from game.content.deployment import has_two_teams
from game.content.fixtures import keeps_secrets_from
from game.content.muster import replaceable
from game.content.scenario import Scenario
from game.model.battle import Battle, Book
from game.model.sheet import Sheet
from game.rules.prices import why_unaffordable


class Hired(Struct, frozen=True):
    """A squad, with its members' sheets read."""

    name: str
    sheets: tuple[Sheet, ...]


class Seat(Struct, frozen=True):
    """Whatever is not given is as the map has it."""

    player: str
    name: str = ""
    team: int | None = None
    squad: Hired | None = None
    absent: bool = False


def can_sit_out(battle: Battle, side: int) -> bool:
    """Only if two others are left, and nothing else on the map is the side's."""
    owned = any(unit.owner == side for unit in battle.units.values())
    return len(battle.sides) > 2 and not owned and replaceable(battle, side) == battle.squad(side)


def seated(scenario: Scenario, seats: Mapping[int, Seat]) -> Scenario:
    """The scenario with each seat's name, team and squad."""
    absent = {side for side, seat in seats.items() if seat.absent and can_sit_out(scenario.battle, side)}
    for side, seat in seats.items():
        if side in absent:
            scenario = scenario.with_squad(side, ())
        elif seat.squad is not None:
            scenario = scenario.with_squad(side, _told_apart(seat.squad.sheets))
    sides = {
        number: replace(side, name=seat.name.strip() or side.name, team=seat.team or side.team)
        for number, side in scenario.battle.sides.items()
        if number not in absent and (seat := seats[number])
    }
    battle = replace(scenario.battle, sides=sides)
    # A change of teams may turn an ally's secret into an enemy's.
    sides = {n: replace(side, wary=side.wary or keeps_secrets_from(battle, n)) for n, side in sides.items()}
    return replace(scenario, battle=replace(battle, sides=sides))


def why_not_ready(battle: Battle, seats: Mapping[int, Seat], book: Book, budget: int) -> str | None:
    """Why a seated battle can't begin. A map's own squads are not held to the budget."""
    if not has_two_teams(battle):
        return "A battle needs two teams. Change a side's team, or bring one back."
    for number, side in battle.sides.items():
        if (squad := seats[number].squad) is None:
            continue
        if refusal := why_unaffordable(squad.sheets, book, budget):
            return f"{side.name} can't have {squad.name}. {refusal}"
        if len(replaceable(battle, number)) < len(squad.sheets):
            return f"This map has no room for all of {squad.name}. Choose a smaller squad."
    return None


def _told_apart(sheets: Sequence[Sheet]) -> list[Sheet]:
    """A second copy of a character is numbered, and doesn't get its Spark Points again."""
    seen: Counter[str] = Counter()
    squad = []
    for sheet in sheets:
        seen[sheet.name] += 1
        copy = seen[sheet.name]
        squad.append(sheet if copy == 1 else replace(sheet, name=f"{sheet.name} {copy}", spark=0))
    return squad
