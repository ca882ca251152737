"""What the pointer does at the sandbox table, other than play."""

from collections.abc import Callable, Hashable
from typing import Protocol

from game.model.battle import Battle
from game.model.geometry import Square
from game.ui.board.pen import Pen
from game.ui.kit import Host, Widget
from game.ui.kit.stage import Stage


class ToolHost(Protocol):
    """What a tool needs of the table."""

    app: Host
    stage: Stage

    @property
    def shown(self) -> Battle: ...

    def edit(self, caption: str, change: Callable[[Battle], Battle], gesture: Hashable = None) -> bool: ...

    def give_turn(self, unit: int) -> None: ...


class Tool:
    """A click, or the confirm key, is a `press` and a `release` on one square."""

    def __init__(self, host: ToolHost) -> None:
        self.host = host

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
