"""The workshop's front page: every character and squad, to open, to copy or to add to."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby

from game.model.battle import Book
from game.model.sheet import Sheet
from game.play.lineup import Hired
from game.play.roster import is_stock
from game.ui.common.characters import Catalogue, NamedFile, character_row, problem_cards, squad_row
from game.ui.common.errors import reporting
from game.ui.common.page import Page, grid, section
from game.ui.kit import Button, Chip, Column, Label, Panel, Pressable, Row, Scroll, Theme, Widget
from game.ui.screens.workshop.builder import BuilderScreen
from game.ui.screens.workshop.squad import SquadScreen
from game.ui.screens.workshop.tabs import recruit

_CARD_WIDTH = 280
_SQUADS_WIDTH = 350


class WorkshopScreen(Page):
    title = "Workshop"
    subtitle = "Build your own robots and squads. A stock one opens as a copy."

    def on_open(self) -> None:
        self.catalogue = Catalogue()

    on_resume = on_open

    def body(self) -> Widget:
        catalogue, columns = self.catalogue, max(1, int((self.units_wide - _SQUADS_WIDTH) // _CARD_WIDTH))
        groups = problem_cards(catalogue.problems)
        for name, group in groupby(catalogue.characters, _group):
            groups += [section(name), *grid(list(map(self._character, group)), columns, 8)]
        squads = Scroll(list(map(self._squad, catalogue.squads)), gap=8, id="squads")
        panels = [
            Panel([Scroll(groups, gap=8, id="characters")], grow=1),
            Panel([section("Squads"), squads], width=_SQUADS_WIDTH, gap=8),
        ]
        return Row(panels, gap=12, align="stretch")

    def buttons(self) -> Sequence[Widget]:
        library = self.catalogue.library
        own = [file.path for file in self.catalogue.characters if not is_stock(file.path)]
        nobody = None if own else "Your own characters earn Spark Points in battle, to spend here."
        return [
            Button(
                "Training",
                partial(self.app.router.training, own),
                refusal=nobody,
                width=120,
                height=40,
                id="training",
            ),
            Button("New squad", lambda: self.app.push(SquadScreen()), width=160, height=40, id="new squad"),
            Button(
                "New character",
                lambda: self.app.push(BuilderScreen(library, recruit(library))),
                look="primary",
                width=200,
                height=40,
                id="new character",
            ),
        ]

    def _character(self, file: NamedFile[Sheet]) -> Widget:
        library, sheet = self.catalogue.library, file.contents
        flag = Chip("Not legal", Theme.EXTRA) if library.faults(sheet) else None
        motto = Label(sheet.motto, "small", Theme.MUTED, wrap=True)
        builder = partial(BuilderScreen, library, sheet, None if is_stock(file.path) else file.path)
        card = Column([character_row(self.app, sheet, flag), motto], gap=3)
        return Pressable(card, lambda: self.app.push(builder()), id=file.key, padding=7)

    def _squad(self, file: NamedFile[Hired]) -> Widget:
        row = squad_row(self.app, file.contents, Book)
        return Pressable(row, partial(self._open_squad, file), id=f"squad {file.key}")

    def _open_squad(self, file: NamedFile[Hired]) -> None:
        with reporting(self.app, "Not opened"):
            squad = self.catalogue.library.squad(file.path)
            self.app.push(SquadScreen(squad, None if is_stock(file.path) else file.path))


def _group(file: NamedFile[Sheet]) -> str:
    return file.contents.faction if is_stock(file.path) else "Yours"
