"""A series and its maps, the turn clock, and real dice."""

from functools import partial
from itertools import cycle, islice
from pathlib import Path

from game.content.glance import glance
from game.play.series import LENGTHS
from game.play.setup_choices import SetupChoices
from game.ui.common.map_options import MapOption
from game.ui.common.page import option
from game.ui.common.table_options import clock_option, dice_option
from game.ui.kit import Anchored, Button, Choice, ImageBox, Label, Panel, Row, Screen, Scroll, Theme, Widget
from game.ui.screens.new_battle.map_list import MapList

_GAMES = {1: "One battle", **{games: f"Best of {games}" for games in LENGTHS}}


def night_summary(choices: SetupChoices, series: bool) -> str:
    parts = [
        _GAMES[len(choices.later_maps) + 1] * series,
        f"{choices.clock} s a turn" * bool(choices.clock),
        "real dice" * choices.real_dice,
    ]
    return ", ".join(filter(None, parts)).capitalize()


class GameNightScreen(Screen):
    """`two_sided` is whether the chosen map can begin a series."""

    modal = True

    def __init__(self, choices: SetupChoices, maps: MapList, two_sided: bool) -> None:
        self.choices, self.maps, self.two_sided = choices, maps, two_sided

    def build(self) -> Widget:
        choices = self.choices
        games = len(choices.later_maps) + 1 if self.two_sided else 1
        refusal = None if self.two_sided else "A series needs a map for two sides."
        length = Choice(_GAMES, games, self._set_length, refusal=refusal, id="games")
        meaning = "The rivals keep their squads, and swap sides after each game."
        paths = [choices.map, *choices.later_maps] if games > 1 else []
        options = [
            option(
                "Series", length, meaning if games > 1 else refusal or "Or play a series, over several maps."
            ),
            *(self._game(number, path) for number, path in enumerate(paths, 1) if path),
            clock_option(choices.clock, partial(setattr, choices, "clock")),
            dice_option(choices.real_dice, partial(setattr, choices, "real_dice")),
        ]
        done = Button("Done", self.app.pop, look="primary", action="back", id="done")
        content = [Label("Series, clock and dice", "heading"), Scroll(options, gap=8, id="options"), done]
        return Anchored(Panel(content, width=520, padding=(20, 16), gap=12))

    def _game(self, number: int, path: Path) -> Widget:
        entry = self.maps.option(path)
        playable = isinstance(entry, MapOption)
        picture = ImageBox(entry.thumbnail, width=60, height=36) if isinstance(entry, MapOption) else None
        title = (
            entry.scenario.battle.title if isinstance(entry, MapOption) else f"{path.name} can't be played"
        )
        change = Button("Change…", partial(self._ask, number), id=f"game {number}") if number > 1 else None
        name = Label(title, colour=Theme.TEXT if playable else Theme.THREAT, grow=1, ellipsis=True)
        return Row([Label(f"Game {number}", "strong", Theme.MUTED, width=112), picture, name, change])

    def _set_length(self, games: int) -> None:
        """New games take the maps that follow in the list."""
        choices, paths = self.choices, [path for path in self.maps.paths if glance(path).sides <= 2]
        last = choices.later_maps[-1] if choices.later_maps else choices.map
        start = paths.index(last) + 1 if last in paths else 0
        choices.later_maps = [*choices.later_maps, *islice(cycle(paths), start, start + games)][: games - 1]

    def _ask(self, number: int) -> None:
        self.app.push(SeriesMapScreen(self.choices, self.maps, number))


class SeriesMapScreen(Screen):
    modal = True

    def __init__(self, choices: SetupChoices, maps: MapList, game: int) -> None:
        self.choices, self.game, self._read = choices, game, maps.read

    def on_open(self) -> None:
        self.maps = MapList(self.app, self.stage)
        self.maps.read, self.parts = self._read, (self.maps,)

    def build(self) -> Widget:
        rows = self.maps.rows(self.choices.later_maps[self.game - 2], self._choose, narrow=False)
        back = Button("Cancel", self.app.pop, action="back", id="cancel")
        content = [
            Label(f"The map for game {self.game}", "heading"),
            Scroll(list(rows), gap=4, id="maps"),
            back,
        ]
        return Anchored(Panel(content, width=380, padding=(20, 16), gap=10))

    def _choose(self, path: Path) -> None:
        entry = self.maps.option(path)
        if isinstance(entry, MapOption) and len(entry.scenario.battle.sides) == 2:
            self.choices.later_maps[self.game - 2] = path
            self.app.pop()
        else:
            self.app.toast("A series needs maps for two sides.")
