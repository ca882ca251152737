"""Setting up a battle: the map, who plays each side and with what squad, and the rules."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from game.ai import LEVELS
from game.content.errors import BadFileError
from game.content.muster import replaceable
from game.content.paths import home
from game.content.scenario import Scenario
from game.model.battle import Battle, Side
from game.play.lineup import Hired, Seat, Setup, why_not_ready
from game.play.match import HUMAN, Match
from game.play.players import Player, all_players
from game.play.quick_battles import FIRST_MAP
from game.play.series import swapped
from game.play.setup_choices import last_choices, remember
from game.play.squad_draft import Allowance
from game.rules.characters.prices import MAX_SQUAD
from game.text.objectives import objective_text
from game.ui.board.emblems import emblem
from game.ui.common.battle_codes import CodeScreen
from game.ui.common.characters import Catalogue
from game.ui.common.errors import reporting
from game.ui.common.map_options import FEATURED, MapOption
from game.ui.common.page import Page, portrait, section
from game.ui.common.players import PlayerPicker
from game.ui.common.print_buttons import print_scenario_button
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
from game.ui.screens.new_battle.draft import DraftScreen
from game.ui.screens.new_battle.game_night import GameNightScreen, night_summary
from game.ui.screens.new_battle.map_list import MapList, about
from game.ui.screens.new_battle.random_map import RandomMapScreen
from game.ui.screens.new_battle.rule_options import rule_options
from game.ui.screens.new_battle.seat import SeatScreen

_PLAYERS = {player: player.capitalize() for player in (HUMAN, *LEVELS)}
_PORTRAITS = 4


class SetupScreen(Page):
    title = "New battle"
    subtitle = "Choose the ground, the commanders and the rules."

    def on_open(self) -> None:
        self.maps = maps = MapList(self.app, self.stage)
        self.parts = (maps,)
        self.choices = last_choices(_saved_squads())
        listed = {path.resolve(): path for path in maps.paths}
        usual = maps.groups.get(FEATURED) or [path for path in maps.paths if path.stem == FIRST_MAP]
        self.choices.map = listed.get(self.choices.map or Path(), next(iter(usual or maps.paths), None))
        self.on_resume()

    def on_resume(self) -> None:
        self._players = all_players()
        self._usual = next((p for p in self._players if p.key == self.app.settings.player), self._players[0])
        self.choices.follow_players()

    @property
    def chosen_map(self) -> MapOption | BadFileError:
        if self.choices.map is None:
            return BadFileError(home() / "maps", "there are no maps. Put one here, or reinstall the game.")
        return self.maps.option(self.choices.map)

    def read_again(self) -> None:
        """Take up the maps that have been added or edited since the page opened."""
        self.maps.list_again()
        self.maps.read.clear()
        self.app.toast("Maps reloaded.")
        self.refresh()

    def body(self) -> Widget:
        details = self._details(self.chosen_map)
        advice = Label(f"Your own Tiled maps go in {home() / 'maps'}", "small", Theme.FAINT, wrap=True)
        rows = self.maps.rows(self.choices.map, self.choices.choose_map, self.narrow)
        more = [
            Button(
                "Random map…", lambda: self.app.push(RandomMapScreen(self._adopt)), grow=1, id="random map"
            ),
            Button(
                "Code…", lambda: self.app.push(CodeScreen()), hint="Play a friend's battle", id="enter code"
            ),
        ]
        buttons = more if self.narrow else [Row(more)]
        for button in more if self.narrow else ():
            button.grow = 0
        maps = Panel([Scroll([*rows, advice], id="maps", gap=4), *buttons], width=170 if self.narrow else 262)
        return Row([maps, *details], gap=12, align="stretch")

    def buttons(self) -> Sequence[Widget]:
        refusal: str | None = "Choose a map that can be played"
        deployers: list[int] = []
        if isinstance(entry := self.chosen_map, MapOption):
            battle = self._seated(entry).battle
            refusal = self._why_not_ready(entry)
            deployers = self._deployers(entry, battle)
        nobody = None if deployers else "No human has a squad to deploy"
        hint = "Choose where each unit stands, and then start"
        return [
            print_scenario_button(
                self.app, partial(self._seated, entry) if isinstance(entry, MapOption) else None
            ),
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

    def _adopt(self, path: Path) -> None:
        """Choose a map that has just been made, and scroll to it."""
        self.maps.list_again()
        self.choices.choose_map(path)
        self.refresh()
        self.stage.focus(self.stage.find(str(path)))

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
        rules = rule_options(self.app, self.choices, lambda: self._seated(entry).battle)
        choices = [section("Sides"), *sides, self._game_night(entry), section("Rules"), *rules]
        preview = partial(entry.preview, battle)
        if self.narrow:
            page = [ImageBox(preview, height=150), *about(entry), *choices]
            return [Panel([Scroll(page, gap=10, id="choices")], grow=1)]
        words = Scroll(about(entry), id="about", height=138)
        return [
            Panel([ImageBox(preview, grow=1), words], grow=1, gap=10, padding=12),
            Panel([Scroll(choices, gap=6, id="choices")], width=400, padding=(14, 8)),
        ]

    def _side(self, entry: MapOption, battle: Battle, side: Side) -> Widget:
        number, seat = side.number, self._seats(entry)[side.number]
        keep = partial(self.choices.seats.__setitem__, number)
        terms = battle.options.book, self.choices.budget
        page = partial(SeatScreen, entry.scenario.battle, number, seat, terms, keep)
        hint = "Its squad, its handicap and its team"
        change = Button("Squad…", lambda: self.app.push(page()), id=f"seat {number}", hint=hint, height=30)
        name = self._name(entry, battle, side)
        if number not in battle.sides:
            return Row([name, Chip("Sits out"), change])
        squad = [unit for unit in battle.squad(number) if not unit.concealed]
        faces = [portrait(self.app.sprites, battle, unit, 30) for unit in squad[:_PORTRAITS]]
        more = Chip(f"+{len(squad) - _PORTRAITS}") if len(squad) > _PORTRAITS else None
        unseen = Chip("Starts unseen") if battle.squad(number) and not squad else None
        team = f"Team {battle.sides[number].team}. " if len(entry.scenario.battle.sides) > 2 else ""
        handicap = f"Budget {seat.handicap:+}. ".replace("-", "−") * bool(seat.handicap)
        return Column(
            [
                Row([name, *faces, more, unseen, change], gap=3),
                Choice(
                    _PLAYERS, seat.player, partial(self.choices.set_player, number, seat), id=f"side {number}"
                ),
                Label(team + handicap + objective_text(battle, number), "small", Theme.MUTED, wrap=True),
            ],
            gap=3,
        )

    def _name(self, entry: MapOption, battle: Battle, side: Side) -> Widget:
        """Where there is more than one person, it is also the way to say who plays the side."""
        seats, paint = self._seats(entry), battle.colour(side.number)
        name, seat = battle.sides.get(side.number, side).name, seats[side.number]
        company = len(self._players) > 1 or sum(each.player == HUMAN for each in seats.values()) > 1
        if seat.player != HUMAN or not company:
            return Label(name, "heading", Theme.SIDES_LIGHT[paint], grow=1, ellipsis=True)
        picker = partial(PlayerPicker, seat.person, partial(self._sit, entry, side.number))
        words = Label(
            seat.name or "Who is playing?", "strong", Theme.SIDES_LIGHT[paint], grow=1, ellipsis=True
        )
        row = Row([ImageBox(lambda size: emblem(paint, size[0]), width=16, height=16), words], gap=6)
        return Pressable(
            row,
            lambda: self.app.push(picker()),
            padding=(8, 0),
            grow=1,
            height=30,
            hint="Choose a player, or add one",
            id=f"player {side.number}",
        )

    def _game_night(self, entry: MapOption) -> Widget:
        two_sided = len(entry.scenario.battle.sides) == 2
        summary = night_summary(self.choices, self.choices.is_series_on(entry.scenario))
        night = partial(GameNightScreen, self.choices, self.maps, two_sided)
        buttons = [
            Button(
                "Draft…", partial(self._draft, entry), hint="Take turns to pick from one pool", id="draft"
            ),
            Button(
                summary or "Series, clock and dice…",
                lambda: self.app.push(night()),
                selected=bool(summary),
                grow=1,
                id="game night",
            ),
        ]
        return Row(buttons, gap=6)

    def _sit(self, entry: MapOption, side: int, player: Player) -> None:
        self.choices.sit(side, self._seats(entry), player, _saved_squads().get(player.profile.squad))

    def _draft(self, entry: MapOption) -> None:
        battle, seats = self._seated(entry).battle, self._seats(entry)
        allowances = {
            side: Allowance(
                self.choices.budget + seats[side].handicap, min(MAX_SQUAD, len(entry.scenario.zone(side)))
            )
            for side in battle.sides
        }

        def take(squads: Mapping[int, Hired]) -> None:
            self.choices.seats |= {side: replace(seats[side], squad=squad) for side, squad in squads.items()}

        people = [side for side in battle.sides if seats[side].player == HUMAN]
        self.app.push(DraftScreen(battle, allowances, people, take))

    def _seats(self, entry: MapOption) -> dict[int, Seat]:
        return self.choices.seats_on(entry.scenario, self._usual)

    def _setup(self, entry: MapOption) -> Setup:
        return self.choices.setup(entry.scenario, self._usual)

    def _seated(self, entry: MapOption) -> Scenario:
        return self._setup(entry).applied(entry.scenario)

    def _why_not_ready(self, entry: MapOption) -> str | None:
        """A series is checked to its last game, so that it never stops half way."""
        setup, later = self._setup(entry), self.choices.later_maps * self.choices.is_series_on(entry.scenario)
        for game, each in enumerate([entry, *map(self.maps.option, later)], 1):
            if isinstance(each, BadFileError) or (later and len(each.scenario.battle.sides) != 2):
                return f"Choose another map for game {game}."
            setup = setup if game == 1 else swapped(setup, each.scenario)
            battle = setup.applied(each.scenario).battle
            if refusal := why_not_ready(battle, setup.seats, battle.options.book, self.choices.budget):
                return f"Game {game}: {refusal}" if later else refusal
        return None

    def _deployers(self, entry: MapOption, battle: Battle) -> list[int]:
        seats = self._seats(entry)
        return [side for side in battle.sides if seats[side].player == HUMAN and replaceable(battle, side)]

    def _begin(self, deployers: list[int]) -> None:
        if isinstance(entry := self.chosen_map, MapOption):
            scenario, setup = self._seated(entry), self._setup(entry)
            players = {side: setup.seats[side].player for side in scenario.battle.sides}

            def start(battle: Battle) -> None:
                deployed = setup.deployed_as(battle, deployers)
                with reporting(self.app, "This setup won't be remembered"):
                    remember(self.choices, _saved_squads())
                self.app.router.battle(Match.begin(battle, players, scenario.path, setup=deployed))

            deploy(self.app, scenario, entry.picture, deployers, start)


def _saved_squads() -> dict[str, Hired]:
    return {file.key: file.contents for file in Catalogue().squads}
