"""The list of maps on the setup screen, and what it says of the chosen one."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from game.content.errors import BadFileError
from game.content.scenario import Scenario, stock_maps, user_maps
from game.ui.common.map_options import MapOption, grouped, read_map_option
from game.ui.kit import Chip, Column, Host, ImageBox, Label, Pressable, Row, ScreenPart, Stage, Theme, Widget


class MapList(ScreenPart):
    def __init__(self, app: Host, stage: Stage) -> None:
        self._app, self._stage = app, stage
        self.read: dict[Path, MapOption | BadFileError] = {}
        self.list_again()

    def list_again(self) -> None:
        self.groups = grouped(stock_maps(), user_maps())
        self.paths = [path for paths in self.groups.values() for path in paths]

    def option(self, path: Path) -> MapOption | BadFileError:
        if path not in self.read:
            self.read[path] = read_map_option(self._app, path)
        return self.read[path]

    def update(self, seconds: float) -> None:
        """Read one more map in view each frame, so that the page opens at once however many there are."""
        unread = [path for path in self.paths if path not in self.read and self._in_view(path)]
        if unread and not self._stage.changed:
            self.option(unread[0])
            self._stage.refresh()

    def rows(self, chosen: Path | None, choose: Callable[[Path], object], narrow: bool) -> Iterator[Widget]:
        for group, paths in self.groups.items():
            yield Row([Label(group.upper(), "section", Theme.MOVE, wrap=True)], padding=(0, 4, 0, 0))
            for path in paths:
                row, selected = self._row(path, narrow), path == chosen
                yield Pressable(
                    row, partial(choose, path), id=str(path), selected=selected, padding=5, height=50
                )

    def _in_view(self, path: Path) -> bool:
        row, rows = self._stage.find(str(path)), self._stage.find("maps")
        return bool(row and rows and row.rect.colliderect(rows.rect))

    def _row(self, path: Path, narrow: bool) -> Widget:
        entry, picture = self.read.get(path), None
        if entry is None:
            name, line = path.stem.replace("-", " ").title(), Label("Reading…", "small", Theme.FAINT)
        elif isinstance(entry, MapOption):
            battle = entry.scenario.battle
            kind = f"{_kind(entry.scenario)} · {len(battle.sides)} sides"
            name, line = battle.title, Label(kind, "small", Theme.MUTED)
            picture = None if narrow else ImageBox(entry.thumbnail, width=60, height=40)
        else:
            name, line = path.name, Label("Can't be played", "small", Theme.THREAT)
        return Row([picture, Column([Label(name, "strong", ellipsis=True), line], gap=0, grow=1)], gap=10)


def _kind(scenario: Scenario) -> str:
    """A skirmish for points goes by its objective, as does any that is featured."""
    first = next(iter(scenario.battle.sides.values()))
    named = scenario.featured or scenario.battle.scoring.target
    return (first.objective if named else scenario.kind).capitalize()


def about(entry: MapOption) -> list[Widget]:
    scenario, battle = entry.scenario, entry.scenario.battle
    facts = (f"{battle.board.width}×{battle.board.height}", f"{battle.options.rounds} rounds")
    return [
        Label(battle.title, "title", ellipsis=True),
        Row([Chip(_kind(scenario), Theme.EXTRA), *map(Chip, facts)]),
        Label(scenario.description, wrap=True),
        *(Label(warning, "small", Theme.EXTRA, wrap=True) for warning in scenario.warnings),
    ]
