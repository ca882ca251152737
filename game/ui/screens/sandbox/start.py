"""Choosing what to lay out in the sandbox: a blank table, a map or a saved position."""

from functools import partial
from pathlib import Path

from game.content.generator import THEMES
from game.content.glance import glance
from game.content.scenario import stock_maps, user_maps
from game.content.tiled.limits import BOARD_SIDE
from game.play.editor.draft import USUAL_TILESET
from game.play.records import Listing, Summary
from game.play.sandbox.positions import list_positions, read_position
from game.play.sandbox.timeline import BLANK_SIZE, Sandbox, blank
from game.ui.common.errors import reporting
from game.ui.common.file_list import FileListPage
from game.ui.common.page import MenuButton, section
from game.ui.kit import Choice, Label, Panel, Pressable, Row, Scroll, Widget
from game.ui.screens.sandbox.form import HIGH, FormRows, aside
from game.ui.screens.sandbox.screen import SandboxScreen


class SandboxStartScreen(FileListPage):
    title = "Sandbox"
    subtitle = "Set up any position and play it, or make a scenario or a lesson of it."
    empty = "The positions that you save in the sandbox wait here."
    tileset, (width, height) = USUAL_TILESET, BLANK_SIZE

    def on_open(self) -> None:
        super().on_open()
        self._form = FormRows(self.app, self.stage)
        self._stock = {path: glance(path).title for path in stock_maps()}
        self._list_maps()

    def on_resume(self) -> None:
        self.files = self.find()
        self._list_maps()

    def _list_maps(self) -> None:
        self.maps = {path: path.stem.replace("-", " ").title() for path in user_maps()} | self._stock

    def find(self) -> list[Listing]:
        return list_positions()

    def choose(self, path: Path, summary: Summary) -> None:
        with reporting(self.app, "Not opened"):
            self.app.push(SandboxScreen(read_position(path)))

    def body(self) -> Widget:
        tilesets = {name: name.capitalize() for name in THEMES}
        sizes = [
            self._form.number(
                key, key.capitalize(), getattr(self, key), 2, BOARD_SIDE, partial(setattr, self, key)
            )
            for key in ("width", "height")
        ]
        maps = [
            Pressable(Label(title, "strong", ellipsis=True), partial(self._open_map, path), id=path.stem)
            for path, title in self.maps.items()
        ]
        rows = [
            MenuButton("Blank table", self._open_blank, look="primary", id="blank table"),
            Choice(tilesets, self.tileset, partial(setattr, self, "tileset"), id="tileset", height=HIGH),
            *sizes,
            section("Or start from a map"),
            Scroll([aside("Drop any Tiled map on this page, or pick one."), *maps], gap=4, id="maps"),
        ]
        saved = super().body()
        saved.grow = 1
        return Row([Panel(rows, width=250, gap=6), saved], gap=12, align="stretch")

    def _open_map(self, path: Path) -> None:
        with reporting(self.app, "Not opened"):
            self.app.push(SandboxScreen(Sandbox.of_map(path)))

    def _open_blank(self) -> None:
        with reporting(self.app, "Not opened"):
            self.app.push(SandboxScreen(Sandbox(blank(self.width, self.height), tileset=self.tileset)))
