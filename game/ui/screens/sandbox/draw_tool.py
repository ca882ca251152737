"""Drawing labels and arrows on the table."""

from functools import partial

from game.model.geometry import Square
from game.play.sandbox.annotations import LONGEST_LABEL, NO_ANNOTATIONS, Annotations
from game.ui.board.annotations import draw_arrow
from game.ui.board.pen import Pen
from game.ui.common.page import section
from game.ui.kit import Button, Choice, TextField, Theme, Widget
from game.ui.screens.sandbox.form import HIGH, aside
from game.ui.screens.sandbox.tool import Tool

_ADVICE = {
    "Label": "Click a square, and type its label. Drag to draw an arrow.",
    "Arrow": "Drag, or click both ends. Drawing an arrow again takes it away.",
    "Erase": "Click a label, or either end of an arrow.",
}


class DrawTool(Tool):
    mode = "Label"
    labelled: Square | None = None
    _tail: Square | None = None

    @property
    def advice(self) -> str:
        return _ADVICE[self.mode]

    @property
    def _drawn(self) -> Annotations:
        return self.position.sandbox.annotations

    def panel(self, pointed: Square | None) -> list[Widget | None]:
        rows: list[Widget | None] = [
            Choice({mode: mode for mode in _ADVICE}, self.mode, self._switch, id="mode", height=HIGH)
        ]
        if (square := self.labelled) is not None:
            field = TextField(
                self._drawn.text_at(square),
                partial(self._label, square),
                on_submit=lambda _: self.cancel(),
                placeholder="Type the label",
                max_length=LONGEST_LABEL,
                id="label",
            )
            rows += [section(f"Square {square.x}, {square.y}"), field]
        bare = None if self._drawn.squares else "Nothing is drawn."
        return [
            *rows,
            aside("They are kept with the position and in its picture. Labels also mark a lesson's step."),
            Button(
                "Erase all", partial(self._set, NO_ANNOTATIONS), refusal=bare, height=HIGH, id="erase all"
            ),
        ]

    def press(self, square: Square) -> None:
        self._tail, self.labelled = self._tail or square, None

    def release(self, square: Square) -> None:
        tail = self._tail or square
        self._tail = tail if self.mode == "Arrow" and tail == square else None
        if self.mode == "Erase":
            self._set(self._drawn.without(square))
        elif tail != square:
            self._set(self._drawn.with_arrow(tail, square))
        elif self.mode == "Label":
            self.labelled, stage = square, self.position.stage
            stage.context.carets.pop("label", None)
            stage.refresh()
            stage.focus(stage.find("label"))

    def cancel(self) -> bool:
        held, self._tail, self.labelled = bool(self._tail or self.labelled), None, None
        return held

    def draw(self, pen: Pen, pointed: Square | None) -> None:
        if pointed is not None and self.labelled is not None:
            pen.corners(self.labelled, Theme.EXTRA)
        if pointed is not None and self._tail is not None and self.mode != "Erase":
            draw_arrow(pen, self._tail, pointed)

    def _switch(self, mode: str) -> None:
        self.cancel()
        self.mode = mode

    def _label(self, square: Square, text: str) -> None:
        self.position.sandbox.annotate(self._drawn.with_label(square, text), ("label", square))

    def _set(self, annotations: Annotations) -> None:
        self.position.sandbox.annotate(annotations)
