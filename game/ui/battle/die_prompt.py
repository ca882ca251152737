"""The panel that asks for a real die's face."""

import secrets
from collections.abc import Callable
from functools import partial

from game.model.battle import Battle
from game.rules.dice import DieWantedError
from game.text.dice_calls import die_name
from game.ui.kit import Button, Chip, Host, Label, Panel, Row, ScreenPart, Stage, TextField, Theme, Widget

_FACE_FIELD = "face"
_MOST_BUTTONS = 12


class DiePrompt(ScreenPart):
    """`wanted` gives the die to ask for once nothing is `busy`, and `answer` takes its face."""

    def __init__(
        self,
        app: Host,
        stage: Stage,
        wanted: Callable[[], DieWantedError | None],
        answer: Callable[[int], object],
        busy: Callable[[], bool] = lambda: False,
    ) -> None:
        self._app, self._stage, self._wanted, self._answer, self._busy = app, stage, wanted, answer, busy
        self._asked: DieWantedError | None = None
        self.typed = ""

    def update(self, seconds: float) -> None:
        """Each new die gives the field the keyboard."""
        if not self._busy() and self._wanted() not in (None, self._asked):
            self._asked = self._wanted()
            self._stage.refresh()
            self._stage.focus(self._stage.find(_FACE_FIELD))

    def panel(self, battle: Battle, way_back: Button | None) -> Widget | None:
        if (wanted := self._wanted()) is None or self._busy():
            return None
        sides = wanted.call.dice.sides
        name = Label(die_name(battle, wanted.call, len(wanted.faces)), "heading", wrap=True, grow=1)
        so_far = Chip(" + ".join(map(str, wanted.faces)), Theme.EXTRA) if wanted.faces else None
        faces = [
            Button(str(face), partial(self._submit, str(face)), grow=1, height=40, id=f"face of {face}")
            for face in range(1, sides + 1)
        ]
        field = TextField(
            self.typed,
            partial(self._type, sides),
            on_submit=self._submit,
            placeholder=f"Type 1 to {sides}",
            id=_FACE_FIELD,
            grow=1,
        )
        buttons = [
            Button("Roll it for me", partial(self._submit, ""), look="primary", action="confirm", id="roll"),
            Button("Roll them all", self._roll_them_all, id="roll all"),
            way_back,
        ]
        rows = [
            Row([name, so_far]),
            Row(faces, gap=4) if sides <= _MOST_BUTTONS else None,
            Row([field, *buttons]),
        ]
        return Panel(rows, width=520, accent=Theme.EXTRA, id="die prompt")

    def _type(self, sides: int, text: str) -> None:
        """A number is taken at once if no further digit could make a face."""
        self.typed = "".join(filter(str.isdecimal, text))
        if self.typed and not 0 < 10 * int(self.typed) <= sides:
            self._submit(self.typed)

    def _submit(self, text: str) -> None:
        """With no text, the die is rolled."""
        self.typed = ""
        if (wanted := self._wanted()) is None:
            return
        face = int(text) if text else 1 + secrets.randbelow(wanted.call.dice.sides)
        try:
            wanted.check(face)
        except ValueError as error:
            self._app.sound.play("refuse")
            self._app.toast(str(error))
        else:
            self._answer(face)

    def _roll_them_all(self) -> None:
        while self._wanted() is not None:
            self._submit("")
