"""The stock puzzles by grade, and the player's own turning points."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from game.content.errors import BadFileError
from game.learn.puzzles.puzzle import Grade, Puzzle, PuzzleKind
from game.learn.puzzles.store import own_puzzles, read_puzzle, stock_puzzles
from game.learn.puzzles.wording import TITLES
from game.play.files import delete_file
from game.play.puzzle_progress import puzzle_store, record_solved
from game.text.words import plural
from game.ui.common.errors import reporting
from game.ui.common.page import grid, section
from game.ui.common.players import current_player
from game.ui.kit import Button, Dialog, Label, Row, Scroll, Theme, Widget
from game.ui.screens.academy.parts import PupilPage, badge, damage_notices, tile
from game.ui.screens.academy.puzzles.puzzle_screen import PuzzleScreen

_NONE_KEPT = "After a battle, open its Review and keep a turning point. It will wait for you here."


class PuzzleListScreen(PupilPage):
    title = "Puzzles"

    def on_open(self) -> None:
        self.stock = {path: _read(path) for path in stock_puzzles()}
        self.on_resume()

    def on_resume(self) -> None:
        self.player = current_player(self.app)
        self.own = {path: _read(path) for path in own_puzzles(self.player)}
        store = puzzle_store(self.player)
        self.solved, self._damage = store.read().solved, store.problem()
        done = sum(path.stem in self.solved for path in self.stock)
        self.subtitle = f"Find the best play, in a turn or two. {done} of {len(self.stock)} solved."

    def body(self) -> Widget:
        parts = damage_notices([self._damage] if self._damage else [])
        own = [self._own_tile(number, path) for number, path in enumerate(self.own, 1)]
        if own:
            parts += [section("Your turning points"), *grid(own, 2 if self.narrow else 3, 8)]
        for grade in Grade:
            tiles = [
                self._tile(number, path, puzzle)
                for number, (path, puzzle) in enumerate(self.stock.items(), 1)
                if (puzzle.grade if isinstance(puzzle, Puzzle) else Grade.HARD) is grade
            ]
            parts += [section(grade), *grid(tiles, 2 if self.narrow else 4, 8)] if tiles else []
        if not own:
            parts += [section("Your turning points"), Label(_NONE_KEPT, colour=Theme.MUTED, wrap=True)]
        return Scroll(parts, gap=7, id="puzzles")

    def buttons(self) -> Sequence[Widget]:
        coming = self._unsolved(list(self.stock))
        if coming is None:
            return ()
        label = f"{'Continue' if self.solved else 'Begin'}: puzzle {list(self.stock).index(coming) + 1}"
        return [Button(label, partial(self.begin, coming), look="primary", height=40, id="begin")]

    def begin(self, path: Path) -> None:
        series = self.stock if path in self.stock else self.own
        if isinstance(puzzle := series[path], BadFileError):
            self.app.push(Dialog(f"{path.name} can't be used", puzzle.paragraphs))
            return
        later = [each for each in series if each > path and isinstance(series[each], Puzzle)]
        coming = self._unsolved(later) or next(iter(later), None)
        onward = "Next puzzle" if coming else "All puzzles"
        self.app.push(
            PuzzleScreen(puzzle, partial(self._record, path), partial(self._switch, coming), onward)
        )

    def _unsolved(self, paths: list[Path]) -> Path | None:
        return next((path for path in paths if path.stem not in self.solved), None)

    def _switch(self, path: Path | None) -> None:
        self.app.pop()
        if path is not None:
            self.begin(path)

    def _record(self, path: Path) -> None:
        with reporting(self.app, "Your progress was not saved"):
            record_solved(self.player, path)

    def _tile(self, number: int, path: Path, puzzle: Puzzle | BadFileError) -> Widget:
        if isinstance(puzzle, BadFileError):
            title, detail = path.name, "It can't be used. Open it to see why."
        elif puzzle.kind is PuzzleKind.OWN:
            title, detail = puzzle.battle.title, f"{puzzle.battle.actor.name}, round {puzzle.battle.round}"
        else:
            title, detail = TITLES[puzzle.kind], f"{plural(puzzle.turns, 'turn')} · {puzzle.battle.title}"
        mark = badge(self.app, number, done=path.stem in self.solved)
        return tile(mark, title, detail, partial(self.begin, path), f"puzzle {path.stem}")

    def _own_tile(self, number: int, path: Path) -> Widget:
        face = self._tile(number, path, self.own[path])
        face.grow = 1
        return Row([face, Button("Delete…", partial(self._ask_to_delete, path), id=f"delete {path.stem}")])

    def _ask_to_delete(self, path: Path) -> None:
        buttons = [
            Button("Keep", look="primary", id="keep"),
            Button("Delete", partial(self._delete, path), id="delete"),
        ]
        self.app.push(Dialog("Delete this puzzle?", "The replay of its battle stays.", buttons))

    def _delete(self, path: Path) -> None:
        with reporting(self.app, "Not deleted"):
            delete_file(path)
        self.on_resume()
        self.refresh()


def _read(path: Path) -> Puzzle | BadFileError:
    try:
        return read_puzzle(path)
    except BadFileError as error:
        return error
