"""Training characters who are kept in files of their own."""

from collections.abc import Sequence
from pathlib import Path

from game.content.library import Library
from game.model.sheet import Sheet
from game.play.roster import save_sheet
from game.ui.screens.campaign.training import Purchase, TrainingScreen


class VeteranTraining(TrainingScreen):
    """Making one reads the files, and may raise `BadFileError`."""

    def __init__(self, paths: Sequence[Path]) -> None:
        self.paths = paths
        self._sheets = list(map(Library().sheet, paths))

    @property
    def sheets(self) -> Sequence[Sheet]:
        return self._sheets

    def buy(self, purchase: Purchase) -> None:
        path = self.paths[self.chosen]
        save_sheet(sheet := purchase(Library().sheet(path)), path)
        self._sheets[self.chosen] = sheet
