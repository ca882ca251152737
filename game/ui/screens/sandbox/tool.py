"""What the pointer does at the sandbox table, other than play."""

from collections.abc import Callable

import pygame

from game.model.geometry import Square
from game.ui.board.pen import Pen
from game.ui.kit import Column, ImageBox, Label, Pressable, Size, Widget
from game.ui.screens.sandbox.position_editor import PositionEditor


class Tool:
    """A click, or the confirm key, is a `press` and a `release` on one square."""

    designs = False  # it works on the scenario, whose problems and unseen objects then show

    def __init__(self, position: PositionEditor) -> None:
        self.position = position

    @property
    def advice(self) -> str:
        raise NotImplementedError

    def panel(self, pointed: Square | None) -> list[Widget | None]:
        raise NotImplementedError

    def grips(self, square: Square) -> bool:
        """Whether a drag from this square is the tool's. If not, it pans."""
        return True

    def press(self, square: Square) -> None:
        """The button went down."""

    def drag(self, square: Square) -> None:
        """The pointer moved with the button down."""

    def release(self, square: Square) -> None:
        """The button came up."""

    def cancel(self) -> bool:
        """Let go of whatever is in hand. False if nothing was."""
        return False

    def draw(self, pen: Pen, pointed: Square | None) -> None:
        """Marks over the units."""

    def update(self) -> None:
        """Time has passed, whether it is in hand or not."""

    def close(self) -> None:
        """Stop any work in the background."""


def palette_tile(
    id: str,
    name: str,
    picture: Callable[[Size], pygame.Surface],
    choose: Callable[[], object],
    *,
    selected: bool,
    hint: str,
    high: int = 42,
) -> Widget:
    parts = [ImageBox(picture, height=high), Label(name, "chip", align="centre", ellipsis=True)]
    return Pressable(Column(parts, gap=0), choose, selected=selected, padding=(2, 3), hint=hint, id=id)
