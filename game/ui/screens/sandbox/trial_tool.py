"""Trying a scenario out: by playing it, and by having the computer play it against itself."""

from collections.abc import Iterator
from functools import partial

from game.ai import LEVELS
from game.content.errors import BadFileError
from game.content.scenario import Scenario
from game.model.battle import MAX_SIDES
from game.model.geometry import Square
from game.play.editor.balance import BalanceRun
from game.play.match import HUMAN, Match
from game.play.sandbox.scenarios import as_scenario
from game.text.words import plural
from game.ui.board.pen import Pen
from game.ui.common.page import section
from game.ui.kit import Button, Choice, Column, Dialog, Label, Meter, Row, Theme, Widget, mix
from game.ui.screens.sandbox.form import HIGH, aside, choice
from game.ui.screens.sandbox.tool import Tool

_LEVELS = {level: level.capitalize() for level in LEVELS if level != "random"}
_GAMES = {games: str(games) for games in (10, 30, 100)}
_SIDES = {side: str(side) for side in range(1, MAX_SIDES + 1)}
_HEATS = 4


class TrialTool(Tool):
    """A run carries on while other tools are in hand."""

    designs = True
    level, games, side = "recruit", 30, 1
    run: BalanceRun | None = None
    _ran_on: tuple[object, object] = None, None

    @property
    def advice(self) -> str:
        if self.run and self.run.attacks:
            return "The coloured squares are where units were attacked. Red is most often."
        return "Test plays it yourself. Balance has the computer play every side."

    def grips(self, square: Square) -> bool:
        return False

    def panel(self, pointed: Square | None) -> list[Widget | None]:
        running = self.run is not None and self.run.running
        return [
            section("The computer's level"),
            Choice(_LEVELS, self.level, partial(setattr, self, "level"), id="level", height=HIGH),
            choice("own side", "You test as side", _SIDES, self.side, partial(setattr, self, "side")),
            section("Balance"),
            choice("games", "Games", _GAMES, self.games, partial(setattr, self, "games")),
            Button("Stop", self.close, id="run")
            if running
            else Button("Run", self.balance, look="primary", id="run"),
            *(self._results(self.run) if self.run else ()),
        ]

    def test(self) -> None:
        if (scenario := self._scenario()) is not None:
            sides = scenario.battle.sides
            players = dict.fromkeys(sides, self.level) | {
                self.side if self.side in sides else min(sides): HUMAN
            }
            self.position.app.router.try_out(Match.begin(scenario.battle, players, scenario.path))

    def balance(self) -> None:
        if (scenario := self._scenario()) is not None:
            self.close()
            try:
                self.run, self._ran_on = BalanceRun(scenario.battle, self.level, self.games), self._table
            except OSError as error:
                self.position.refuse(f"The games can't be started: {error.strerror}.")

    def update(self) -> None:
        if self.run is not None and self.run.collect():
            self.position.stage.refresh()

    def close(self) -> None:
        if self.run is not None:
            self.run.stop()

    def draw(self, pen: Pen, pointed: Square | None) -> None:
        attacks = self.run.attacks if self.run else {}
        most = max(attacks.values(), default=1)
        for square, count in attacks.items():
            heat = round((_HEATS - 1) * (count / most) ** 0.5) / (_HEATS - 1)
            pen.fill([square], mix(Theme.EXTRA, (255, 30, 50), heat), "solid" if heat else "wash")
        if pointed in attacks and pointed is not None:
            pen.pill(plural(attacks[pointed], "attack"), (pointed.x, pointed.y - 0.8))

    @property
    def _table(self) -> tuple[object, object]:
        return self.position.sandbox.draft, self.position.sandbox.battle

    def _scenario(self) -> Scenario | None:
        try:
            return as_scenario(self.position.sandbox)
        except BadFileError as error:
            self.position.app.push(Dialog("It can't be played yet", self.position.why_not(error)))
            return None

    def _results(self, run: BalanceRun) -> Iterator[Widget]:
        played = len(run.fights)
        progress = Label(f"{played} of {run.games}", "chip", Theme.MUTED)
        yield Row([Meter(played, run.games, Theme.MOVE, grow=1), progress], id="progress")
        if run.failure:
            yield Label(run.failure, "small", Theme.THREAT, wrap=True)
        if not played:
            return
        for number, side in run.battle.sides.items():
            rate, colour = run.rate(number), Theme.SIDES_LIGHT[run.battle.colour(number)]
            name = Label(side.name, "strong", colour, grow=1, ellipsis=True)
            wins = Label(
                f"{plural(run.wins(number), 'win')}, {rate.share:.0%}", "strong", id=f"wins {number}"
            )
            likely = aside(f"Over many games, likely {rate.low:.0%} to {rate.high:.0%}.")
            yield Column([Row([name, wins]), Meter(rate.share, 1, colour), likely], gap=2)
        rounds = [fight.rounds for fight in run.fights]
        yield Label(f"{run.mean_rounds:.1f} rounds on average ({min(rounds)} to {max(rounds)})", wrap=True)
        yield aside(f"{plural(run.draws, 'draw')}. {run.at_limit} ran out of rounds.")
        if self._ran_on != self._table:
            yield Label("The table has changed since this run.", "small", Theme.EXTRA, wrap=True)
