"""The workshop's front page: every character and squad, to open, to copy or to add to."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from itertools import groupby
from pathlib import Path

from game.content.errors import BadFileError
from game.content.squads import squad_as_typed
from game.model.battle import Book
from game.model.sheet import Sheet
from game.play.lineup import Hired
from game.play.roster import is_stock
from game.ui.common.characters import Catalogue, NamedFile, character_row, squad_row
from game.ui.common.page import Page, grid, section
from game.ui.kit import Button, Chip, Column, Dialog, Label, Panel, Pressable, Row, Scroll, Theme, Widget
from game.ui.screens.workshop.builder import BuilderScreen
from game.ui.screens.workshop.editor_page import ask_to_delete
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
        library, hired = catalogue.library, {file.path for file in catalogue.squads}
        broken = [path for path in library.squad_files.values() if path not in hired and not is_stock(path)]
        problems = {error.path: error for error in (*library.skipped, *catalogue.problems)}
        groups = [self._problem(error) for path, error in problems.items() if path not in broken]
        for name, group in groupby(catalogue.characters, _group):
            groups += [section(name), *grid(list(map(self._character, group)), columns, 8)]
        rows = [self._broken_squad(path, problems.get(path)) for path in broken]
        squads = Scroll([*rows, *map(self._squad, catalogue.squads)], gap=8, id="squads")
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
        return Pressable(row, partial(self._open_squad, file.path), id=f"squad {file.key}")

    def _open_squad(self, path: Path) -> None:
        try:
            self.app.push(SquadScreen(squad_as_typed(path), None if is_stock(path) else path))
        except BadFileError as error:
            self._explain(error)

    def _broken_squad(self, path: Path, error: BadFileError | None) -> Widget:
        cause = error.paragraphs if error else ""
        with suppress(BadFileError):
            known = {file.key for file in self.catalogue.characters}
            if lost := [member for member in squad_as_typed(path).members if member not in known]:
                cause = f"The sheet of {lost[0]} is lost or broken."
        heading = Row([Label(path.name, "strong", grow=1, ellipsis=True), Chip("Mend", Theme.EXTRA)])
        card = Column([heading, Label(_brief(cause), "small", Theme.MUTED, wrap=True)], gap=2)
        return Pressable(card, partial(self._open_squad, path), id=f"mend {path.name}")

    def _problem(self, error: BadFileError) -> Widget:
        name = f"{error.path.parent.name}/{error.path.name}"
        heading = Row([Label(name, "strong", grow=1, ellipsis=True), Chip("Skipped", Theme.THREAT)])
        cause = Label(_brief(error.paragraphs), "small", Theme.MUTED, wrap=True)
        return Pressable(Column([heading, cause], gap=2), partial(self._explain, error), id=name)

    def _explain(self, error: BadFileError) -> None:
        path = error.path
        if is_stock(path):
            self.app.push(Dialog(f"{path.name} can't be used", error.paragraphs))
            return
        text = f"{error.paragraphs}\n\nMend it in a text editor, or delete it for good. It is at {path}"
        ask_to_delete(self.app, path, f"{path.name} can't be used", text, self.on_resume)


def _brief(cause: str) -> str:
    """The first problem, without the list of all that it could have been."""
    return cause.partition("\n")[0].partition(" Use one of:")[0]


def _group(file: NamedFile[Sheet]) -> str:
    return file.contents.faction if is_stock(file.path) else "Yours"
