"""Setting up a battle: the map, who plays each side and with what squad, and the rules."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from game.ai import LEVELS
from game.content.errors import BadFileError
from game.content.muster import replaceable
from game.content.paths import home
from game.content.scenario import Scenario, stock_maps, user_maps
from game.model.battle import Battle, Book, HouseRule, Initiative, Side
from game.play.lineup import Rules, Seat, Setup, why_not_ready
from game.play.match import HUMAN, Match
from game.rules import initiative
from game.rules.characters.prices import BUDGET
from game.text.house_rules import house_summary
from game.text.objectives import objective_text
from game.ui.common.characters import BUDGET_NAMES
from game.ui.common.house_rules import house_rules_button
from game.ui.common.map_options import FEATURED, MapOption, grouped, read_map_option
from game.ui.common.page import OFF_ON, Page, option, portrait, section
from game.ui.common.quick_battle import FIRST_MAP, FIRST_OPPONENT
from game.ui.kit import (
    Button,
    Chip,
    Choice,
    Column,
    ImageBox,
    Label,
    Panel,
    Pressable,
    Row,
    Scroll,
    Theme,
    Widget,
)
from game.ui.screens.new_battle.deployment import deploy
from game.ui.screens.new_battle.random_map import RandomMapScreen
from game.ui.screens.new_battle.seat import SeatScreen

_PLAYERS = {player: player.capitalize() for player in (HUMAN, *LEVELS)}
_PORTRAITS = 4
_BOOKS = {
    Book.D8: "Quick to learn: roll one d8 under your stat.",
    Book.TWO_D6: "Opposed rolls, wounds, and two Actions if you stand still.",
}
_METHODS = {
    Initiative.TWO_D8: ("2d8", "Each unit rolls 2d8 + Speed, and the highest goes first."),
    Initiative.TWO_D6: ("2d6", "Each unit rolls 2d6 + Speed + Rank, and the highest goes first."),
    Initiative.SPEED: ("Speed", "The fastest unit goes first."),
    Initiative.NO_ORDER: ("No order", "Sides alternate, and each moves its units in any order."),
}
_EXPLORING = {
    False: "Initiative is settled before the first move.",
    True: "There is no order until the first attack on a unit.",
}
_NO_HOUSE_RULES = "Switches for the tabletop's exact words, and for lasting damage."


class SetupScreen(Page):
    title = "New battle"
    subtitle = "Choose the ground, the commanders and the rules."

    def on_open(self) -> None:
        self._list_maps()
        self.maps: dict[Path, MapOption | BadFileError] = {}
        usual = self.groups.get(FEATURED) or [path for path in self.paths if path.stem == FIRST_MAP]
        self.chosen = next(iter(usual or self.paths), None)
        self.seats: dict[int, Seat] = {}
        self.budget = BUDGET
        self.changes: dict[str, Any] = {}  # the player's own choices, which outlast a change of map
        self.switches: dict[HouseRule, bool] = {}  # likewise; any other house rule is as the map has it

    @property
    def chosen_map(self) -> MapOption | BadFileError:
        if self.chosen is None:
            return BadFileError(home() / "maps", "there are no maps. Put one here, or reinstall the game.")
        if self.chosen not in self.maps:
            self.maps[self.chosen] = read_map_option(self.app, self.chosen)
        return self.maps[self.chosen]

    def update(self, seconds: float) -> None:
        """Read one more map in view each frame, so that the page opens at once however many there are."""
        unread = [path for path in self.paths if path not in self.maps and self._in_view(path)]
        if unread and not self.stage.changed:
            self.maps[unread[0]] = read_map_option(self.app, unread[0])
            self.refresh()

    def read_again(self) -> None:
        """Take up the maps that have been added or edited since the page opened."""
        self._list_maps()
        self.maps.clear()
        self.app.toast("Maps reloaded.")
        self.refresh()

    def body(self) -> Widget:
        details = self._details(self.chosen_map)
        advice = Label(f"Your own Tiled maps go in {home() / 'maps'}", "small", Theme.FAINT, wrap=True)
        rows = Scroll([*self._map_rows(), advice], id="maps", gap=4)
        generate = Button("Random map…", lambda: self.app.push(RandomMapScreen(self._adopt)), id="random map")
        maps = Panel([rows, generate], width=170 if self.narrow else 262)
        return Row([maps, *details], gap=12, align="stretch")

    def buttons(self) -> Sequence[Widget]:
        refusal: str | None = "Choose a map that can be played"
        deployers: list[int] = []
        if isinstance(entry := self.chosen_map, MapOption):
            battle = self._seated(entry).battle
            refusal = why_not_ready(battle, self._seats(entry), battle.options.book, self.budget)
            deployers = self._deployers(entry, battle)
        nobody = None if deployers else "No human has a squad to deploy"
        hint = "Choose where each unit stands, and then start"
        return [
            Button(
                "Deploy first",
                partial(self._begin, deployers),
                refusal=refusal or nobody,
                hint=hint,
                height=40,
                id="deploy",
            ),
            Button(
                "Start battle",
                partial(self._begin, []),
                look="primary",
                refusal=refusal,
                width=220,
                height=40,
                id="start",
            ),
        ]

    def _list_maps(self) -> None:
        self.groups = grouped(stock_maps(), user_maps())
        self.paths = [path for paths in self.groups.values() for path in paths]

    def _adopt(self, path: Path) -> None:
        """Choose a map that has just been made, and scroll to it."""
        self._list_maps()
        self._choose(path)
        self.refresh()
        self.stage.focus(self.stage.find(str(path)))

    def _map_rows(self) -> Iterator[Widget]:
        for group, paths in self.groups.items():
            yield Row([Label(group.upper(), "section", Theme.MOVE, wrap=True)], padding=(0, 4, 0, 0))
            yield from map(self._map_row, paths)

    def _in_view(self, path: Path) -> bool:
        row, rows = self.rect_of(str(path)), self.rect_of("maps")
        return bool(row and rows and row.colliderect(rows))

    def _choose(self, path: Path) -> None:
        """Players and squads come along to the new map, but its sides have their own teams."""
        self.chosen = path
        self.seats = {side: replace(seat, team=None, absent=False) for side, seat in self.seats.items()}

    def _map_row(self, path: Path) -> Widget:
        entry, picture = self.maps.get(path), None
        if entry is None:
            name, line = path.stem.replace("-", " ").title(), Label("Reading…", "small", Theme.FAINT)
        elif isinstance(entry, MapOption):
            battle = entry.scenario.battle
            kind = f"{_kind(entry.scenario)} · {len(battle.sides)} sides"
            name, line = battle.title, Label(kind, "small", Theme.MUTED)
            picture = None if self.narrow else ImageBox(entry.thumbnail, width=60, height=40)
        else:
            name, line = path.name, Label("Can't be played", "small", Theme.THREAT)
        row = Row([picture, Column([Label(name, "strong", ellipsis=True), line], gap=0, grow=1)], gap=10)
        choose = partial(self._choose, path)
        return Pressable(row, choose, id=str(path), selected=path == self.chosen, padding=5, height=50)

    def _details(self, entry: MapOption | BadFileError) -> list[Widget]:
        if isinstance(entry, BadFileError):
            lines = [
                Label(str(entry.path), "small", Theme.MUTED, wrap=True),
                Label(entry.paragraphs, wrap=True),
                Label(f"Mend it, and press {self.app.keys.label('reload')}.", colour=Theme.MUTED, wrap=True),
            ]
            message = Scroll(lines, gap=10, id="problem")
            return [
                Panel([Label("This map can't be played", "heading"), message], accent=Theme.THREAT, grow=1)
            ]
        battle = self._seated(entry).battle
        sides = [self._side(entry, battle, side) for side in entry.scenario.battle.sides.values()]
        choices = [section("Sides"), *sides, section("Rules"), *self._rules(entry, battle)]
        preview = partial(entry.preview, battle)
        if self.narrow:
            page = [ImageBox(preview, height=150), *_about(entry), *choices]
            return [Panel([Scroll(page, gap=10, id="choices")], grow=1)]
        about = Scroll(_about(entry), id="about", height=138)
        return [
            Panel([ImageBox(preview, grow=1), about], grow=1, gap=10, padding=12),
            Panel([Scroll(choices, gap=7, id="choices")], width=400, padding=(14, 10)),
        ]

    def _side(self, entry: MapOption, battle: Battle, side: Side) -> Widget:
        number, seat = side.number, self._seats(entry)[side.number]
        keep = partial(self.seats.__setitem__, number)
        page = partial(
            SeatScreen, entry.scenario.battle, number, seat, (battle.options.book, self.budget), keep
        )
        hint = "Its squad, its team and its player's name"
        change = Button("Squad…", lambda: self.app.push(page()), id=f"seat {number}", hint=hint, height=30)
        name = Label(
            battle.sides.get(number, side).name,
            "heading",
            Theme.SIDES_LIGHT[battle.colour(number)],
            grow=1,
            ellipsis=True,
        )
        if number not in battle.sides:
            return Row([name, Chip("Sits out"), change])
        squad = [unit for unit in battle.squad(number) if not unit.concealed]
        faces = [portrait(self.app.sprites, battle, unit, 30) for unit in squad[:_PORTRAITS]]
        more = Chip(f"+{len(squad) - _PORTRAITS}") if len(squad) > _PORTRAITS else None
        unseen = Chip("Starts unseen") if battle.squad(number) and not squad else None
        team = f"Team {battle.sides[number].team}. " if len(entry.scenario.battle.sides) > 2 else ""
        return Column(
            [
                Row([name, *faces, more, unseen, change], gap=3),
                Choice(
                    _PLAYERS, seat.player, lambda who: keep(replace(seat, player=who)), id=f"side {number}"
                ),
                Label(team + objective_text(battle, number), "small", Theme.MUTED, wrap=True),
            ],
            gap=3,
        )

    def _rules(self, entry: MapOption, battle: Battle) -> list[Widget]:
        options, method = battle.options, initiative.method(battle)
        books = {book: book.value for book in Book}
        methods = {method: name for method, (name, _) in _METHODS.items()}
        house = house_rules_button(self.app, lambda: self._seated(entry).battle, self.switches.update)
        budget = Choice(BUDGET_NAMES, self.budget, partial(setattr, self, "budget"), id="budget")

        def choice(field: str, labels: Mapping[Any, str], value: object) -> Widget:
            return Choice(labels, value, partial(self.changes.__setitem__, field), id=field)

        return [
            option("Rulebook", choice("book", books, options.book), _BOOKS[options.book]),
            option("Initiative", choice("initiative", methods, method), _METHODS[method][1]),
            option("Explore first", choice("explore", OFF_ON, options.explore), _EXPLORING[options.explore]),
            option("Budget", budget, "What a side may spend on a squad of its own choosing."),
            Column(
                [house, Label(house_summary(battle) or _NO_HOUSE_RULES, "small", Theme.MUTED, wrap=True)],
                gap=3,
            ),
        ]

    def _seats(self, entry: MapOption) -> dict[int, Seat]:
        first, *others = entry.scenario.battle.sides
        usual = {first: Seat(HUMAN)} | dict.fromkeys(others, Seat(FIRST_OPPONENT))
        return {side: self.seats.get(side, seat) for side, seat in usual.items()}

    def _setup(self, entry: MapOption) -> Setup:
        rules = Rules(**self.changes)
        if self.switches:
            rules = rules.with_house_of(entry.scenario.battle.options.switched(self.switches))
        return Setup(rules, self._seats(entry))

    def _seated(self, entry: MapOption) -> Scenario:
        return self._setup(entry).applied(entry.scenario)

    def _deployers(self, entry: MapOption, battle: Battle) -> list[int]:
        seats = self._seats(entry)
        return [side for side in battle.sides if seats[side].player == HUMAN and replaceable(battle, side)]

    def _begin(self, deployers: list[int]) -> None:
        if isinstance(entry := self.chosen_map, MapOption):
            scenario, setup = self._seated(entry), self._setup(entry)
            players = {side: setup.seats[side].player for side in scenario.battle.sides}

            def start(battle: Battle) -> None:
                deployed = setup.deployed_as(battle, deployers)
                self.app.router.battle(Match.begin(battle, players, scenario.path, setup=deployed))

            deploy(self.app, scenario, entry.picture, deployers, start)


def _kind(scenario: Scenario) -> str:
    """A skirmish for points goes by its objective, as does any that is featured."""
    first = next(iter(scenario.battle.sides.values()))
    named = scenario.featured or scenario.battle.scoring.target
    return (first.objective if named else scenario.kind).capitalize()


def _about(entry: MapOption) -> list[Widget]:
    scenario, battle = entry.scenario, entry.scenario.battle
    facts = (f"{battle.board.width}×{battle.board.height}", f"{battle.options.rounds} rounds")
    return [
        Label(battle.title, "title", ellipsis=True),
        Row([Chip(_kind(scenario), Theme.EXTRA), *map(Chip, facts)]),
        Label(scenario.description, wrap=True),
        *(Label(warning, "small", Theme.EXTRA, wrap=True) for warning in scenario.warnings),
    ]
