"""Where Tab and the arrow keys take the keyboard's focus."""

from collections.abc import Sequence
from typing import Final

import pygame

from game.ui.kit.buttons import Button, Trigger
from game.ui.kit.inputs import TextField
from game.ui.kit.shapes import Point
from game.ui.kit.widget import Control

ARROWS: Final = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}


def first_choice(controls: Sequence[Control]) -> Control | None:
    """Where the focus starts: the primary button, else what is selected, else the first control."""

    def rank(control: Control) -> tuple[bool, bool, bool]:
        primary = isinstance(control, Button) and control.look == "primary"
        return primary, isinstance(control, Trigger) and control.selected, not isinstance(control, TextField)

    return max(controls, key=rank, default=None)


def in_order(controls: Sequence[Control], current: Control | None, step: int) -> Control | None:
    """The next control, or for a step of -1 the one before, going round at the ends."""
    if current is None:
        return controls[min(step, 0)] if controls else None
    return controls[(controls.index(current) + step) % len(controls)]


def towards(controls: Sequence[Control], current: Control, direction: Point) -> Control:
    """The nearest control in a direction, preferring those in line; the current one if there is none."""
    axis = 0 if direction[0] else 1

    def gaps(other: Control) -> tuple[int, int]:
        here, there, cross = current.rect, other.rect, 1 - axis
        before, after = (here, there) if direction[axis] > 0 else (there, here)
        aside = max(
            here.topleft[cross] - there.bottomright[cross], there.topleft[cross] - here.bottomright[cross]
        )
        return after.topleft[axis] - before.bottomright[axis], max(0, aside + 1)

    ahead = [other for other in controls if other is not current and gaps(other)[0] >= 0]
    return min(ahead, key=lambda other: gaps(other)[0] + 4 * gaps(other)[1], default=current)
