"""Who sits at each side of a map and with what squad, and the battle that this makes."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Annotated, Self

from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from game.content.deployment import has_two_teams
from game.content.fixtures import keeps_secrets_from
from game.content.muster import rearranged, replaceable
from game.content.scenario import Scenario
from game.model.battle import COLOURS, Battle, Book, HouseRule, Initiative, Options
from game.model.geometry import Square
from game.model.sheet import Sheet
from game.rules.characters.prices import why_unaffordable


class Hired(Struct, frozen=True):
    """A squad, with its members' sheets read."""

    name: str
    sheets: tuple[Sheet, ...]


class Seat(Struct, frozen=True):
    """Whatever is not given is as the map has it."""

    player: str = ""
    name: str = ""
    team: int | None = None
    squad: Hired | None = None
    absent: bool = False
    person: str | None = None  # the key of the player whose record it counts for
    colour: Annotated[int, Meta(ge=0, le=COLOURS)] = 0
    handicap: int = 0  # added to the budget


class Rules(Struct, frozen=True, omit_defaults=True):
    """The options that the table has chosen. None leaves one as the map has it."""

    book: Book | None = None
    initiative: Initiative | None = None
    explore: bool | None = None
    lasting_damage: bool | None = None
    house_rules: tuple[HouseRule, ...] | None = None

    def with_house_of(self, options: Options) -> Self:
        return replace(self, lasting_damage=options.lasting_damage, house_rules=options.house_rules)


class Series(Struct, frozen=True):
    """A best of as many games as it has `maps`. Its two rivals swap sides after each."""

    maps: Annotated[tuple[str, ...], Meta(min_length=1)]
    winners: tuple[int | None, ...] = ()  # of the games so far: 0 or 1, by the sides of the first game

    @property
    def score(self) -> tuple[int, int]:
        return self.winners.count(0), self.winners.count(1)

    @property
    def decided(self) -> bool:
        left = len(self.maps) - len(self.winners)
        return left <= 0 or abs(self.score[0] - self.score[1]) > left


class Setup(Struct, frozen=True, omit_defaults=True):
    """All that was chosen before a battle, kept so that it can be chosen again when the map is edited."""

    rules: Rules = Rules()
    seats: dict[int, Seat] = {}
    squares: dict[int, tuple[Square, ...]] = {}  # where each side that deployed stood its squad
    real_dice: bool = False
    clock: Annotated[int, Meta(ge=0)] = 0  # seconds for each turn of a person's, or 0 for no limit
    series: Series | None = None

    def applied(self, scenario: Scenario) -> Scenario:
        """A side or a square that the map no longer offers is passed over."""
        if self.seats:
            scenario = seated(scenario, {n: self.seats.get(n, Seat()) for n in scenario.battle.sides})
        rules = {name: value for name, value in asdict(self.rules).items() if value is not None}
        battle = replace(scenario.battle, options=replace(scenario.battle.options, **rules))
        for side in sorted(self.squares.keys() & battle.sides.keys()):
            squad, zone = replaceable(battle, side), scenario.zone(side)
            allowed = {*zone, *(unit.square for unit in squad)}
            wishes = {
                unit.id: at for unit, at in zip(squad, self.squares[side], strict=False) if at in allowed
            }
            battle = rearranged(battle, wishes, zone)
        return replace(scenario, battle=battle)

    def deployed_as(self, battle: Battle, sides: Sequence[int]) -> Self:
        squares = {side: tuple(unit.square for unit in replaceable(battle, side)) for side in sides}
        return replace(self, squares=squares)

    def with_sheet(self, old: Sheet, new: Sheet) -> Self:
        """A hired character as it has since become."""
        seats = dict(self.seats)
        for side, seat in self.seats.items():
            if seat.squad is not None:
                sheets = tuple(new if sheet == old else sheet for sheet in seat.squad.sheets)
                seats[side] = replace(seat, squad=replace(seat.squad, sheets=sheets))
        return replace(self, seats=seats)


def can_sit_out(battle: Battle, side: int) -> bool:
    """Only if two others are left, and nothing else on the map is the side's."""
    owned = any(unit.owner == side for unit in battle.units.values())
    return len(battle.sides) > 2 and not owned and replaceable(battle, side) == battle.squad(side)


def seated(scenario: Scenario, seats: Mapping[int, Seat]) -> Scenario:
    """The scenario with each seat's name, team, colour and squad."""
    absent = {side for side, seat in seats.items() if seat.absent and can_sit_out(scenario.battle, side)}
    for side, seat in seats.items():
        if side in absent:
            scenario = scenario.with_squad(side, ())
        elif seat.squad is not None:
            scenario = scenario.with_squad(side, told_apart(seat.squad.sheets))
    colours = colours_of({side: seat for side, seat in seats.items() if side not in absent})
    sides = {
        number: replace(
            side,
            name=seat.name.strip() or side.name,
            team=seat.team or side.team,
            colour=0 if colours[number] == number else colours[number],
        )
        for number, side in scenario.battle.sides.items()
        if number not in absent and (seat := seats[number])
    }
    battle = replace(scenario.battle, sides=sides)
    # A change of teams may turn an ally's secret into an enemy's.
    sides = {n: replace(side, wary=side.wary or keeps_secrets_from(battle, n)) for n, side in sides.items()}
    return replace(scenario, battle=replace(battle, sides=sides))


def colours_of(seats: Mapping[int, Seat]) -> dict[int, int]:
    """No two are alike. Those who have chosen come first, and then each side has its own if that is free."""
    colours: dict[int, int] = {}
    for side in sorted(seats, key=lambda side: not seats[side].colour):
        wishes = (seats[side].colour, side, *range(1, COLOURS + 1))
        colours[side] = next(colour for colour in wishes if colour and colour not in colours.values())
    return colours


def why_not_ready(battle: Battle, seats: Mapping[int, Seat], book: Book, budget: int) -> str | None:
    """Why a seated battle can't begin. A map's own squads are not held to the budget."""
    if not has_two_teams(battle):
        return "A battle needs two teams. Change a side's team, or bring one back."
    for number, side in battle.sides.items():
        if (squad := seats[number].squad) is None:
            continue
        if refusal := why_unaffordable(squad.sheets, book, budget + seats[number].handicap):
            return f"{side.name} can't have {squad.name}. {refusal}"
        if len(replaceable(battle, number)) < len(squad.sheets):
            return f"This map has no room for all of {squad.name}. Choose a smaller squad."
    return None


def told_apart(sheets: Sequence[Sheet]) -> list[Sheet]:
    """A second copy of a character is numbered, and doesn't get its Spark Points again."""
    seen: Counter[str] = Counter()
    squad = []
    for sheet in sheets:
        seen[sheet.name] += 1
        copy = seen[sheet.name]
        squad.append(sheet if copy == 1 else replace(sheet, name=f"{sheet.name} {copy}", spark=0))
    return squad
