"""The panel that asks for a real die's face."""

from collections.abc import Callable
from functools import partial

from game.model.battle import Battle
from game.rules.dice import DieWantedError
from game.text.dice_calls import die_name
from game.ui.kit import Button, Chip, Label, Panel, Row, TextField, Theme, Widget

FACE_FIELD = "face"

_MOST_BUTTONS = 12


class DiePrompt:
    """`answer` is given a face, or None to have the die rolled."""

    def __init__(
        self,
        answer: Callable[[int | None], object],
        roll_all: Callable[[], object],
        cancel: Callable[[], object],
    ) -> None:
        self.answer, self.roll_all, self.cancel = answer, roll_all, cancel
        self.typed = ""

    def panel(self, battle: Battle, wanted: DieWantedError) -> Widget:
        sides = wanted.call.dice.sides
        name = Label(die_name(battle, wanted.call, len(wanted.faces)), "heading", wrap=True, grow=1)
        so_far = Chip(" + ".join(map(str, wanted.faces)), Theme.EXTRA) if wanted.faces else None
        faces = [
            Button(str(face), partial(self.answer, face), grow=1, height=40, id=f"face of {face}")
            for face in range(1, sides + 1)
        ]
        field = TextField(
            self.typed,
            partial(self._type, sides),
            on_submit=self._submit,
            placeholder=f"Type 1 to {sides}",
            id=FACE_FIELD,
            grow=1,
        )
        buttons = [
            Button("Roll it for me", partial(self._submit, ""), look="primary", action="confirm"),
            Button("Roll them all", self.roll_all),
            Button("Cancel", self.cancel, action="back", shows_key=False),
        ]
        rows = [
            Row([name, so_far]),
            Row(faces, gap=4) if sides <= _MOST_BUTTONS else None,
            Row([field, *buttons]),
        ]
        return Panel(rows, width=520, accent=Theme.EXTRA, id="asking")

    def _type(self, sides: int, text: str) -> None:
        """A number is taken at once if no further digit could make a face."""
        self.typed = "".join(filter(str.isdecimal, text))
        if self.typed and not 0 < 10 * int(self.typed) <= sides:
            self._submit(self.typed)

    def _submit(self, text: str) -> None:
        self.typed = ""
        self.answer(int(text) if text else None)
