"""Building one character."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from game.content.library import Library
from game.model.sheet import Sheet
from game.play import roster
from game.play.merging import merged
from game.text.readings import identity
from game.ui.common import printing
from game.ui.common.errors import reporting
from game.ui.common.print_buttons import print_characters_button
from game.ui.kit import Button, Choice, Column, Label, Panel, Row, Scroll, Theme, Widget
from game.ui.screens.workshop.editor_page import EditorPage
from game.ui.screens.workshop.numbers import numbers
from game.ui.screens.workshop.preview import CharacterPreview
from game.ui.screens.workshop.printout import printout
from game.ui.screens.workshop.tabs import BuilderTabs

_TABS = {
    "Body": BuilderTabs.body,
    "Look": BuilderTabs.look,
    "Cards": BuilderTabs.cards,
    "Story": BuilderTabs.story,
}
_SETTING_NUMBERS = ("Body", "Cards")


class BuilderScreen(EditorPage):
    """With no `path`, saving makes a new file. A build can be saved unfinished, but not hired."""

    title = "Workshop"
    idle_rate = 20

    def __init__(self, library: Library, sheet: Sheet, path: Path | None = None) -> None:
        self.library, self.path = library, path
        self.sheet = self._saved = sheet
        self.tab = next(iter(_TABS))

    def on_open(self) -> None:
        self.preview = CharacterPreview(self.app)

    @property
    def name(self) -> str:
        return self.sheet.name

    @property
    def unsaved(self) -> bool:
        return self.sheet != self._saved

    def write(self) -> Path:
        sheet = self.path and merged(self.path, Library().sheet, self._saved, self.sheet)
        path = roster.save_sheet(sheet, self.path) if sheet else roster.save_sheet(self.sheet)
        self.sheet = self._saved = sheet or self.sheet
        return path

    def update(self, seconds: float) -> None:
        if self.preview.update(seconds):
            self.refresh()

    def heading(self) -> Widget:
        faults = self.library.faults(self.sheet)
        verdict = f"Not legal. {' '.join(faults)}" if faults else "A legal build, ready to join a squad."
        colour = Theme.EXTRA if faults else Theme.SUCCESS
        label = Label(verdict, "strong", colour, wrap=True, grow=1, id="verdict")
        return Row([Label(self.title, "title"), label], gap=18)

    def body(self) -> Widget:
        sheet = self.sheet
        tabs = Choice({name: name for name in _TABS}, self.tab, partial(setattr, self, "tab"), id="tabs")
        controls = _TABS[self.tab](BuilderTabs(self.app, self.library, sheet, self._change))
        editing = Panel([tabs, Scroll(controls, gap=8, id=f"{self.tab} tab")], width=368, gap=10)
        preview = [
            Label(sheet.name, "title", align="centre", ellipsis=True),
            Label(identity(sheet), colour=Theme.MUTED, align="centre", ellipsis=True),
            self.preview.build(sheet),
        ]
        shown = [
            Column(preview, grow=1, gap=2),
            Panel([Scroll(numbers(sheet), gap=5, id="numbers")], width=440),
        ]
        if self.narrow:  # there is room only for the one that this tab changes
            shown = [shown[self.tab in _SETTING_NUMBERS]]
            shown[0].width, shown[0].grow = None, 1
        return Row([editing, *shown], gap=12, align="stretch")

    def buttons(self) -> Sequence[Widget]:
        nameless = None if self.sheet.name.strip() else "Give it a name first"
        return [
            self.delete_button(),
            Button(
                "Copy",
                self._copy,
                height=40,
                hint="Carry on with a copy, and leave the saved one as it is",
                id="copy",
            ),
            print_characters_button(self.app, self.name, [self.sheet]),
            Button("Export picture", self._export, height=40, hint="A sheet to print or share", id="export"),
            Button("Save", self.save, look="primary", refusal=nameless, width=160, height=40, id="save"),
        ]

    def _change(self, field: str, value: object) -> None:
        self.sheet = replace(self.sheet, **{field: value})

    def _copy(self) -> None:
        self.sheet, self.path = replace(self.sheet, name=f"{self.sheet.name} II"), None

    def _export(self) -> None:
        with reporting(self.app, "Not exported"):
            path = roster.unused_path("pictures", self.sheet.name, ".png")
            printing.save(printout(self.sheet, self.app.sprites), path)
            self.app.toast(f"Exported to {path}")
