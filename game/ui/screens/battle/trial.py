"""Battles that only try something out, over the editor or the review that they came from."""

from typing import ClassVar

from game.learn.review.review import Remark
from game.play.match import Match
from game.text.objectives import result_text, result_title
from game.ui.kit import Button, Column, Dialog, Widget
from game.ui.screens.battle.screen import BattleScreen
from game.ui.screens.battle.second_try import SecondTry


class _SideBattleScreen(BattleScreen):
    """It leaves no autosave, so Continue still leads to the real battle."""

    autosaves = False
    way_back: ClassVar[str]
    way_back_id: ClassVar[str]

    def _aside(self) -> Widget | None:
        leave = Button(self.way_back, self.app.pop, width=self.hud.left_width, height=30, id=self.way_back_id)
        return Column([leave, self._card() or super()._aside()], align="start")

    def _card(self) -> Widget | None:
        """Shown in place of a tip."""
        return None


class TrialScreen(_SideBattleScreen):
    """The editor's Test. It leaves no replay or record either."""

    way_back, way_back_id = "Back to the editor", "editor"

    def on_close(self) -> None:
        pass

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
            Button(self.way_back, self.app.pop, look="primary", id=self.way_back_id),
        ]
        self.app.push(Dialog(title, text, buttons))


class RetryScreen(_SideBattleScreen):
    """A review's Try again."""

    way_back, way_back_id = "Practice · back to the review", "practice"

    def __init__(self, match: Match, mistake: Remark | None) -> None:
        super().__init__(match)
        self._second_try = SecondTry(match, mistake) if mistake else None

    def on_leave(self) -> None:
        super().on_leave()
        if self._second_try:
            self._second_try.cancel()

    def update(self, seconds: float) -> None:
        if self._second_try and self._second_try.follow():
            self.refresh()
        super().update(seconds)

    def _card(self) -> Widget | None:
        return self._second_try.card(self.hud.left_width) if self._second_try else None
