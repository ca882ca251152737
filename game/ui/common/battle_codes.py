"""Showing a battle's code, and playing one that a friend has sent."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame
from msgspec.structs import replace

from game.content.scenario import stock_maps, user_maps
from game.play.battle_codes import BadCodeError, code_of, read_code
from game.play.lineup import Hired
from game.play.match import HUMAN, Match
from game.play.players import seat_for
from game.ui.common.characters import Catalogue
from game.ui.common.errors import reporting
from game.ui.common.players import current_player
from game.ui.kit import (
    Anchored,
    Button,
    Column,
    Host,
    Label,
    Panel,
    Row,
    Screen,
    Spacer,
    TextField,
    Theme,
    Widget,
)

_MEANING = "A friend who enters it gets the same map, squads, rules and dice."
_NO_CODE = (
    "No code can repeat this battle. A code holds a map, saved squads, rules and dice, and nothing else."
)
_DIFFERS = "Your map, characters or cards differ from the sender's, so this is not quite the same battle."


def battle_code(match: Match) -> str | None:
    return code_of(match, *_maps_and_squads())


def code_button(app: Host, code: str) -> Button:
    return Button(code, partial(_copy, app, code), hint=f"Copy this battle's code. {_MEANING}", id="code")


def code_line(app: Host, match: Match) -> Callable[[], Widget]:
    """Gives a builder, since finding the code reads the map again."""
    code = battle_code(match)

    def build() -> Widget:
        row = Row([Label("Battle code", "strong", width=112), code_button(app, code) if code else None])
        return Column([row, Label(_MEANING if code else _NO_CODE, "small", Theme.MUTED, wrap=True)], gap=3)

    return build


class CodeScreen(Screen):
    modal = True
    text = ""
    problem = ""

    def on_open(self) -> None:
        self.focus("code")

    def build(self) -> Widget:
        field = TextField(
            self.text, self._type, on_submit=lambda _: self._play(), placeholder="7K2M-Q9XD-04TB", id="code"
        )
        about = self.problem or "A code is on the result screen, and in the pause menu under Dice and clock."
        buttons = [
            Button("Cancel", self.app.pop, action="back", id="cancel"),
            Spacer(),
            Button("Play it", self._play, look="primary", width=120, id="play"),
        ]
        content = [
            Label("Play a friend's battle", "heading"),
            field,
            Label(about, "small", Theme.THREAT if self.problem else Theme.MUTED, wrap=True),
            Row(buttons),
        ]
        return Anchored(Panel(content, width=440, padding=(20, 16), gap=10))

    def _type(self, text: str) -> None:
        self.text, self.problem = text, ""

    def _play(self) -> None:
        try:
            repeat = read_code(self.text, *_maps_and_squads())
        except BadCodeError as error:
            self.problem = str(error)
            return
        seats = dict(repeat.setup.seats)
        if side := next((side for side, seat in seats.items() if seat.player == HUMAN), None):
            seats[side] = seat_for(current_player(self.app), seats[side])
        with reporting(self.app, "The battle can't start"):
            self.app.router.battle(repeat.match(replace(repeat.setup, seats=seats)))
            if not repeat.exact:
                self.app.toast(_DIFFERS)


def _maps_and_squads() -> tuple[list[Path], list[Hired]]:
    return [*stock_maps(), *user_maps()], [file.contents for file in Catalogue().squads]


def _copy(app: Host, code: str) -> None:
    pygame.scrap.put_text(code)
    app.toast(f"Copied {code}")
