"""Choosing what to lay out in the sandbox: a blank table, a map or a saved position."""

from functools import partial
from pathlib import Path

from game.content.glance import glance
from game.content.scenario import load_scenario, stock_maps, user_maps
from game.play.records import Listing, Summary
from game.play.sandbox.positions import list_positions, read_position
from game.play.sandbox.timeline import Sandbox, blank
from game.ui.board.map_picture import MapPicture
from game.ui.common.errors import reporting
from game.ui.common.file_list import FileListPage
from game.ui.common.page import MenuButton, section
from game.ui.kit import Label, Panel, Pressable, Row, Scroll, Widget
from game.ui.screens.sandbox.screen import SandboxScreen


class SandboxStartScreen(FileListPage):
    title = "Sandbox"
    subtitle = "Set up any position, play it with real dice, and rewind at will."
    empty = "The positions that you save in the sandbox wait here."

    def on_open(self) -> None:
        super().on_open()
        self.maps = {path: glance(path).title for path in stock_maps()}
        self.maps |= {path: path.stem.replace("-", " ").title() for path in user_maps()}

    def on_resume(self) -> None:
        self.files = self.find()

    def find(self) -> list[Listing]:
        return list_positions()

    def choose(self, path: Path, summary: Summary) -> None:
        with reporting(self.app, "Not opened"):
            self.app.push(SandboxScreen(read_position(path)))

    def body(self) -> Widget:
        bare = MenuButton(
            "Blank table",
            lambda: self.app.push(SandboxScreen(Sandbox(blank()))),
            look="primary",
            id="blank table",
        )
        maps = [
            Pressable(Label(title, "strong", ellipsis=True), partial(self._open_map, path), id=path.stem)
            for path, title in self.maps.items()
        ]
        saved = super().body()
        saved.grow = 1
        new = Panel([bare, section("Or start from a map"), Scroll(maps, gap=4, id="maps")], width=230, gap=10)
        return Row([new, saved], gap=12, align="stretch")

    def _open_map(self, path: Path) -> None:
        with reporting(self.app, "Not opened"):
            scenario = load_scenario(path)
            MapPicture(scenario.picture)  # only decoding an image shows that it is whole
            self.app.push(SandboxScreen(Sandbox(scenario.battle, path)))
