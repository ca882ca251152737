"""Battles that only try something out, over the editor or the review that they came from."""

from game.text.objectives import result_text, result_title
from game.ui.kit import Button, Column, Dialog, Widget
from game.ui.screens.battle.screen import BattleScreen


class TrialScreen(BattleScreen):
    """It leaves no autosave, replay or record."""

    autosaves = False

    def on_close(self) -> None:
        pass

    def _aside(self) -> Widget | None:
        leave = Button("Back to the editor", self.app.pop, width=self.hud.left_width, height=30, id="editor")
        return Column([leave, super()._aside()], align="start")

    def _finish(self) -> None:
        if not self._finished:
            self._finished = True
            self._open_menu()

    def _open_menu(self) -> None:
        battle = self.match.battle
        title, text = "Testing", "Nothing that happens here changes the table."
        if battle.result is not None:
            title, text = result_title(battle), result_text(battle)
        buttons = [
            Button("Stay", id="stay"),
            Button("Start again", lambda: self.app.replace(TrialScreen(self.match.again())), id="again"),
            Button("Back to the editor", self.app.pop, look="primary", id="editor"),
        ]
        self.app.push(Dialog(title, text, buttons))


class RetryScreen(BattleScreen):
    """A review's Try again. It leaves no autosave, so Continue still leads to the real battle."""

    autosaves = False

    def _aside(self) -> Widget | None:
        label, width = "Practice · back to the review", self.hud.left_width
        leave = Button(label, self.app.pop, width=width, height=30, id="practice")
        return Column([leave, super()._aside()], align="start")
