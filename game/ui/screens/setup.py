"""Setting up a battle: the map, who plays each side, and the rules."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from game.ai import LEVELS
from game.content.errors import BadFileError
from game.content.paths import home
from game.content.scenario import stock_maps, user_maps
from game.model.battle import Battle, Book, Initiative, Side
from game.play.match import HUMAN, Match
from game.rules import initiative
from game.rules.rulebooks import rulebook
from game.teach.objectives import objective_text
from game.ui import keeping
from game.ui.kit import (
    Button,
    Chip,
    Choice,
    Column,
    Label,
    Panel,
    Picture,
    Pressable,
    Row,
    Scroll,
    Theme,
    Widget,
)
from game.ui.screens.maps import Offer, read_offer
from game.ui.screens.page import OFF_ON, Page, option, portrait, section

FIRST_MAP = "foundry-junction"
FIRST_OPPONENT = "recruit"

_PLAYERS = {player: player.capitalize() for player in (HUMAN, *LEVELS)}
_PORTRAITS = 5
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
_LASTING = {False: "HP refills each round; only wounds last.", True: "A house rule: HP doesn't refill."}


class SetupScreen(Page):
    title = "New battle"
    subtitle = "Choose the ground, the commanders and the rules."

    def on_open(self) -> None:
        self.paths = [*stock_maps(), *user_maps()]
        self.offers: dict[Path, Offer | BadFileError] = {}
        self.chosen = min(self.paths, key=lambda path: path.stem != FIRST_MAP, default=None)
        self.players: dict[int, str] = {}
        self.changes: dict[str, object] = {}  # the player's own choices, which outlast a change of map

    @property
    def offer(self) -> Offer | BadFileError:
        if self.chosen is None:
            return BadFileError(home() / "maps", "there are no maps. Put one here, or reinstall the game.")
        if self.chosen not in self.offers:
            self.offers[self.chosen] = read_offer(self.app, self.chosen)
        return self.offers[self.chosen]

    def update(self, seconds: float) -> None:
        """Read one more map each frame, so that the page opens at once however many there are."""
        unread = [path for path in self.paths if path not in self.offers]
        if unread and not self.stage.changed:
            self.offers[unread[0]] = read_offer(self.app, unread[0])
            self.refresh()

    def body(self) -> Widget:
        details = self._details(self.offer)
        rows = [self._map_row(path) for path in self.paths]
        advice = Label(f"Your own Tiled maps go in {home() / 'maps'}", "small", Theme.FAINT, wrap=True)
        maps = Panel([section("Maps"), Scroll([*rows, advice], id="maps")], width=170 if self.narrow else 262)
        return Row([maps, *details], gap=12, align="stretch")

    def buttons(self) -> Sequence[Widget]:
        refusal = None if isinstance(self.offer, Offer) else "Choose a map that can be played"
        return [Button("Start battle", self._start, look="primary", refusal=refusal, width=220, height=40)]

    def _map_row(self, path: Path) -> Widget:
        offer, picture = self.offers.get(path), None
        if offer is None:
            name, line = path.stem.replace("-", " ").title(), Label("Reading…", "small", Theme.FAINT)
        elif isinstance(offer, Offer):
            battle = offer.scenario.battle
            kind = f"{offer.scenario.kind.capitalize()} · {len(battle.sides)} sides"
            name, line = battle.title, Label(kind, "small", Theme.MUTED)
            picture = None if self.narrow else Picture(offer.thumbnail, width=72, height=50)
        else:
            name, line = path.name, Label("Can't be played", "small", Theme.THREAT)
        row = Row([picture, Column([Label(name, "strong", ellipsis=True), line], gap=0, grow=1)], gap=10)
        choose = partial(setattr, self, "chosen", path)
        return Pressable(row, choose, id=str(path), selected=path == self.chosen, padding=6, height=62)

    def _details(self, offer: Offer | BadFileError) -> list[Widget]:
        if isinstance(offer, BadFileError):
            message = Scroll([Label(str(offer), wrap=True)], id="problem")
            return [
                Panel([Label("This map can't be played", "heading"), message], accent=Theme.THREAT, grow=1)
            ]
        battle = self._battle(offer)
        sides = [self._side(battle, side) for side in battle.sides.values()]
        choices = [section("Sides"), *sides, section("Rules"), *self._rules(battle)]
        if self.narrow:
            page = [Picture(offer.preview, height=150), *_about(offer), *choices]
            return [Panel([Scroll(page, gap=10, id="choices")], grow=1)]
        about = Scroll(_about(offer), id="about", height=138)
        return [
            Panel([Picture(offer.preview, grow=1), about], grow=1, gap=10, padding=12),
            Panel([Scroll(choices, gap=11, id="choices")], width=400, padding=(14, 10)),
        ]

    def _side(self, battle: Battle, side: Side) -> Widget:
        squad = battle.squad(side.number)
        name = Label(side.name, "heading", Theme.SIDES_LIGHT[side.number], grow=1, ellipsis=True)
        faces = [portrait(self.app.sprites, unit, 30) for unit in squad[:_PORTRAITS]]
        more = Chip(f"+{len(squad) - _PORTRAITS}") if len(squad) > _PORTRAITS else None
        choose = partial(self.players.__setitem__, side.number)
        return Column(
            [
                Row([name, *faces, more], gap=3),
                Choice(_PLAYERS, self._players(battle)[side.number], choose, id=f"side {side.number}"),
                Label(objective_text(battle, side.number), "small", Theme.MUTED, wrap=True),
            ],
            gap=3,
        )

    def _rules(self, battle: Battle) -> list[Widget]:
        options, method = battle.options, initiative.method(battle)
        books = {book: book.value for book in Book}
        methods = {method: name for method, (name, _) in _METHODS.items()}
        can_refill = rulebook(battle).refills(replace(options, lasting_damage=False))
        lasting = (
            _LASTING[options.lasting_damage] if can_refill else "Under this rulebook damage always lasts."
        )

        def choice(field: str, labels: Mapping[Any, str], value: object) -> Widget:
            return Choice(labels, value, partial(self.changes.__setitem__, field))

        return [
            option("Rulebook", choice("book", books, options.book), _BOOKS[options.book]),
            option("Initiative", choice("initiative", methods, method), _METHODS[method][1]),
            option("Explore first", choice("explore", OFF_ON, options.explore), _EXPLORING[options.explore]),
            option("Lasting damage", choice("lasting_damage", OFF_ON, options.lasting_damage), lasting),
        ]

    def _battle(self, offer: Offer) -> Battle:
        battle = offer.scenario.battle
        return replace(battle, options=replace(battle.options, **self.changes))

    def _players(self, battle: Battle) -> dict[int, str]:
        first = min(battle.sides)
        return {
            side: self.players.get(side, HUMAN if side == first else FIRST_OPPONENT) for side in battle.sides
        }

    def _start(self) -> None:
        if isinstance(offer := self.offer, Offer):
            battle = self._battle(offer)
            keeping.play(self.app, Match.begin(battle, self._players(battle), offer.scenario.path))


def _about(offer: Offer) -> list[Widget]:
    scenario, battle = offer.scenario, offer.scenario.battle
    facts = (f"{battle.board.width}×{battle.board.height}", f"{battle.options.rounds} rounds")
    return [
        Label(battle.title, "title", ellipsis=True),
        Row([Chip(scenario.kind.capitalize(), Theme.EXTRA), *map(Chip, facts)]),
        Label(scenario.description, wrap=True),
        *(Label(warning, "small", Theme.EXTRA, wrap=True) for warning in scenario.warnings),
    ]
