"""Saving the sandbox's position: by name, and by itself as the last table."""

from game.play.sandbox.positions import LAST_TABLE, keep_last_table, position_path, write_position
from game.play.sandbox.timeline import Sandbox
from game.ui.battle.board_view import BoardView
from game.ui.common import saving
from game.ui.common.errors import reporting
from game.ui.kit import Host

_AUTOSAVE_SECONDS = 5


class PositionSaver:
    def __init__(self, app: Host, view: BoardView, sandbox: Sandbox) -> None:
        self._app, self._view, self._sandbox = app, view, sandbox
        self._saved, self._unsaved_for = self._table, 0.0
        self._is_last_table = sandbox.opened_from == position_path(LAST_TABLE)

    @property
    def _table(self) -> object:
        return self._sandbox.moment[:3], self._sandbox.real_dice

    def save_as(self, name: str) -> bool:
        with reporting(self._app, "Not saved"):
            if name == LAST_TABLE and not self._is_last_table:
                keep_last_table()
                self._is_last_table = True
            write_position(self._sandbox, name, saving.jpeg(self._view.screenshot(self._sandbox.battle)))
            self._saved = self._table
            return True
        return False

    def autosave(self) -> bool:
        """Write the position as the last table, if it has changed. Returns whether it is safe."""
        self._unsaved_for = 0
        return self._saved == self._table or self.save_as(LAST_TABLE)

    def count_down(self, seconds: float, *, may_save: bool) -> None:
        self._unsaved_for += seconds
        if self._unsaved_for > _AUTOSAVE_SECONDS and may_save and not self.autosave():
            self._saved = self._table  # one complaint for each change is enough
