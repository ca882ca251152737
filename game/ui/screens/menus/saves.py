"""The lists of saved battles and of replays."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.play.records import Listing, Summary
from game.play.replays import list_replays, read_replay
from game.play.saves import autosaves_since, list_saves, read_save
from game.ui.common.errors import reporting
from game.ui.common.file_list import FileListPage


class LoadScreen(FileListPage):
    """`leave` is handed the going to the chosen battle, so that it can first save the one under way."""

    title = "Load"
    subtitle = "Pick up a battle where you left it."
    empty = "Battles are saved here at every turn, and whenever you save from the pause menu."

    def __init__(self, leave: Callable[[Callable[[], object]], object] = lambda go: go()) -> None:
        self._leave = leave

    def find(self) -> list[Listing]:
        self._later = autosaves_since()
        return list_saves()

    def captions(self, path: Path, summary: Summary) -> tuple[str, str]:
        battle = f"{summary.title}, round {summary.round}"
        if later := self._later.get(path):
            return battle, f"{summary.name}, {later} before the last"
        return battle, "Your save" if summary.name == battle else summary.name

    def choose(self, path: Path, summary: Summary) -> None:
        with reporting(self.app, "Not loaded"):
            match = read_save(path)  # first, since one more autosave may push this very file out
            self._leave(partial(self.app.router.battle, match))


class ReplaysScreen(FileListPage):
    title = "Replays"
    subtitle = "Watch any finished battle again, or take over part of the way through."
    empty = "Every battle that you finish is recorded here."

    def find(self) -> list[Listing]:
        return list_replays()

    def choose(self, path: Path, summary: Summary) -> None:
        with reporting(self.app, "Not opened"):
            self.app.router.replay(read_replay(path))
