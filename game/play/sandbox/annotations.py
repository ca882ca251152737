"""The labels and arrows that are drawn on a table. They mean nothing to the rules."""

from typing import Annotated, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.model.geometry import Square

LONGEST_LABEL = 40


class SquareLabel(Struct, frozen=True):
    square: Square
    text: Annotated[str, Meta(max_length=LONGEST_LABEL)]


class Arrow(Struct, frozen=True):
    start: Square
    end: Square


class Annotations(Struct, frozen=True, omit_defaults=True):
    labels: tuple[SquareLabel, ...] = ()
    arrows: tuple[Arrow, ...] = ()

    @property
    def squares(self) -> set[Square]:
        ends = (end for arrow in self.arrows for end in (arrow.start, arrow.end))
        return {*(label.square for label in self.labels), *ends}

    def text_at(self, square: Square) -> str:
        return next((label.text for label in self.labels if label.square == square), "")

    def with_label(self, square: Square, text: str) -> Self:
        """A square has one label, and a blank text takes it away."""
        others = tuple(label for label in self.labels if label.square != square)
        return replace(self, labels=(*others, SquareLabel(square, text)) if text.strip() else others)

    def with_arrow(self, start: Square, end: Square) -> Self:
        """Drawing an arrow again takes it away."""
        arrow = Arrow(start, end)
        others = tuple(other for other in self.arrows if other != arrow)
        return replace(self, arrows=others if arrow in self.arrows else (*others, arrow))

    def without(self, square: Square) -> Self:
        """Less a square's label, and the arrows that start or end on it."""
        arrows = tuple(arrow for arrow in self.arrows if square not in (arrow.start, arrow.end))
        return replace(self.with_label(square, ""), arrows=arrows)


NO_ANNOTATIONS = Annotations()
