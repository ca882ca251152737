"""All that is chosen on the setup screen, and how it is remembered for the next battle."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.ai import LEVELS
from game.content.paths import STOCK_MAPS, home
from game.content.scenario import Scenario
from game.model.battle import MAX_SIDES, HouseRule
from game.play.lineup import Hired, Rules, Seat, Setup
from game.play.match import HUMAN
from game.play.players import Player, find_player, seat_for
from game.play.quick_battles import FIRST_OPPONENT
from game.play.records import map_name
from game.play.series import LENGTHS, opening_setup
from game.play.toml_store import TomlStore
from game.rules.characters.prices import BUDGET, BUDGETS

HANDICAPS = (-25, -10, 0, 10, 25, 50)


class _StoredSeat(Struct, frozen=True, omit_defaults=True):
    side: Annotated[int, Meta(ge=1, le=MAX_SIDES)]
    player: str
    person: str | None = None
    name: str = ""
    team: Annotated[int, Meta(ge=1, le=MAX_SIDES)] | None = None
    squad: str = ""  # by its file's name, so that it is read afresh
    absent: bool = False
    handicap: int = 0


class _StoredChoices(Struct, frozen=True, omit_defaults=True):
    version: Literal[1]
    map: str = ""
    later_maps: tuple[str, ...] = ()
    seats: tuple[_StoredSeat, ...] = ()
    rules: Rules = Rules()
    switches: dict[HouseRule, bool] = {}
    budget: int = BUDGET
    real_dice: bool = False
    clock: Annotated[int, Meta(ge=0)] = 0


@dataclass
class SetupChoices:
    """They outlast a change of map. A rule or a switch that is not set is as the map has it."""

    map: Path | None = None
    later_maps: list[Path] = field(default_factory=list)  # the rest of a series
    seats: dict[int, Seat] = field(default_factory=dict)
    rules: Rules = field(default_factory=Rules)
    switches: dict[HouseRule, bool] = field(default_factory=dict)
    budget: int = BUDGET
    real_dice: bool = False
    clock: int = 0

    def choose_map(self, path: Path) -> None:
        """Players and squads come along, but the new map's sides have their own teams."""
        self.map = path
        self.seats = {side: replace(seat, team=None, absent=False) for side, seat in self.seats.items()}

    def seats_on(self, scenario: Scenario, usual: Player) -> dict[int, Seat]:
        """`usual` takes the first side that a person plays, unless someone has been chosen for that."""
        first, *others = scenario.battle.sides
        defaults = {first: Seat(HUMAN)} | dict.fromkeys(others, Seat(FIRST_OPPONENT))
        seats = {side: self.seats.get(side, seat) for side, seat in defaults.items()}
        people = [side for side, seat in seats.items() if seat.player == HUMAN]
        if people and seats[people[0]].person is None and all(s.person != usual.key for s in seats.values()):
            seat = seats[people[0]]
            seats[people[0]] = replace(seat_for(usual, seat), name=seat.name or usual.profile.name.strip())
        return seats

    def set_player(self, side: int, seat: Seat, player: str) -> None:
        """A person who gives a side up to the computer takes their name and colour with them."""
        if player != HUMAN and seat.person is not None:
            seat = replace(seat, person=None, name="", colour=0)
        self.seats[side] = replace(seat, player=player)

    def sit(self, side: int, seats: Mapping[int, Seat], player: Player, squad: Hired | None) -> None:
        """Nobody has two seats."""
        for other, seat in seats.items():
            leaves = seat.person == player.key
            self.seats[other] = replace(seat, person=None, name="", colour=0) if leaves else seat
        self.seats[side] = replace(seat_for(player, seats[side]), squad=squad or seats[side].squad)

    def follow_players(self) -> None:
        """Take up any change of a seated player's name or colour."""
        for side, seat in self.seats.items():
            if seat.person is not None and (player := find_player(seat.person)) is None:
                self.seats[side] = replace(seat, person=None, name="", colour=0)
            elif seat.person is not None and player is not None and player.profile.name:
                self.seats[side] = seat_for(player, seat)

    def is_series_on(self, scenario: Scenario) -> bool:
        return bool(self.later_maps) and len(scenario.battle.sides) == 2

    def setup(self, scenario: Scenario, usual: Player) -> Setup:
        rules = self.rules
        if self.switches:
            rules = rules.with_house_of(scenario.battle.options.switched(self.switches))
        setup = Setup(rules, self.seats_on(scenario, usual), real_dice=self.real_dice, clock=self.clock)
        if not self.is_series_on(scenario):
            return setup
        return opening_setup(setup, tuple(map_name(path) or "" for path in (scenario.path, *self.later_maps)))


def remember(choices: SetupChoices, squads: Mapping[str, Hired]) -> None:
    """Raises `BadFileError`. A drafted squad has no file, so it is forgotten."""
    seats = tuple(
        _StoredSeat(
            side,
            seat.player,
            seat.person,
            seat.name,
            seat.team,
            next((key for key, squad in squads.items() if squad == seat.squad), ""),
            seat.absent,
            seat.handicap,
        )
        for side, seat in sorted(choices.seats.items())
    )
    first, *later = (map_name(path) or "" for path in (choices.map, *choices.later_maps))
    rest = choices.rules, choices.switches, choices.budget, choices.real_dice, choices.clock
    choices_store().write(_StoredChoices(1, first, tuple(later), seats, *rest))


def last_choices(squads: Mapping[str, Hired]) -> SetupChoices:
    """Whatever has since gone, or makes no sense, is left as it is by default."""
    kept = choices_store().read()
    seats = {
        seat.side: Seat(
            seat.player,
            seat.name,
            seat.team,
            squads.get(seat.squad),
            seat.absent,
            seat.person,
            handicap=seat.handicap if seat.handicap in HANDICAPS else 0,
        )
        for seat in kept.seats
        if seat.player in (HUMAN, *LEVELS)
    }
    later = [STOCK_MAPS / name for name in kept.later_maps] if len(kept.later_maps) + 1 in LENGTHS else []
    budget = kept.budget if kept.budget in BUDGETS else BUDGET
    first = STOCK_MAPS / kept.map if kept.map else None
    choices = SetupChoices(
        first, later, seats, kept.rules, dict(kept.switches), budget, kept.real_dice, kept.clock
    )
    choices.follow_players()
    return choices


def choices_store() -> TomlStore[_StoredChoices]:
    return TomlStore(home() / "setup.toml", _StoredChoices(1))
