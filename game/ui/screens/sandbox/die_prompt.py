"""The panel that asks for a real die's face."""

from functools import partial

from game.rules.dice import DieWantedError
from game.text.dice_calls import die_name
from game.ui.battle.board_view import BoardView
from game.ui.kit import Button, Chip, Label, Panel, Row, ScreenPart, TextField, Theme, Widget
from game.ui.screens.sandbox.position_editor import PositionEditor

_FACE_FIELD = "face"
_MOST_BUTTONS = 12


class DiePrompt(ScreenPart):
    def __init__(self, view: BoardView, position: PositionEditor) -> None:
        self._view, self._position, self._sandbox = view, position, position.sandbox
        self._asked: DieWantedError | None = None
        self.typed = ""

    def update(self, seconds: float) -> None:
        """Each new die gives the field the keyboard."""
        if not self._view.busy and self._sandbox.wanted not in (None, self._asked):
            self._asked, stage = self._sandbox.wanted, self._position.stage
            stage.refresh()
            stage.focus(stage.find(_FACE_FIELD))

    def panel(self) -> Widget | None:
        battle, wanted = self._view.battle, self._sandbox.wanted
        if wanted is None or self._view.busy:
            return None
        sides = wanted.call.dice.sides
        name = Label(die_name(battle, wanted.call, len(wanted.faces)), "heading", wrap=True, grow=1)
        so_far = Chip(" + ".join(map(str, wanted.faces)), Theme.EXTRA) if wanted.faces else None
        faces = [
            Button(str(face), partial(self._answer, face), grow=1, height=40, id=f"face of {face}")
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
            Button(
                "Roll them all", lambda: self._position.play(self._sandbox.roll_the_rest()), id="roll all"
            ),
            Button("Cancel", self._position.call_off, action="back", shows_key=False, id="cancel"),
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
        self.typed = ""
        self._answer(int(text) if text else None)

    def _answer(self, face: int | None) -> None:
        """None has the die rolled."""
        try:
            self._position.play(self._sandbox.answer(face))
        except ValueError as error:
            self._position.refuse(error)
