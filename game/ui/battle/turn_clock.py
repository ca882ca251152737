"""A limit on how long a person may think about a turn."""

from collections.abc import Callable
from math import ceil

from game.play.timeouts import idle_order
from game.ui.battle.order_input import OrderInput
from game.ui.kit import Host, Label, Meter, Panel, Row, ScreenPart, Stage, Theme, Widget

_WARNING = 10  # seconds


class TurnClock(ScreenPart):
    """It runs only while the board waits for an order: not in an animation, a menu or behind the curtain."""

    def __init__(self, app: Host, stage: Stage, orders: OrderInput, limit: Callable[[], int]) -> None:
        self._app, self._stage, self._orders, self._limit = app, stage, orders, limit
        self._turn: object = None
        self._used = 0.0

    @property
    def seconds_left(self) -> int:
        return max(0, ceil(self._limit() - self._used))

    def update(self, seconds: float) -> None:
        if not self._limit() or (builder := self._orders.builder) is None:
            return
        # Not by unit: where a side chooses who goes next, choosing another buys no time.
        turn, shown = (
            (builder.battle.round, builder.battle.acted, builder.battle.actor.side),
            self.seconds_left,
        )
        self._turn, self._used = turn, self._used + seconds if turn == self._turn else 0
        if self.seconds_left != shown:
            self._stage.refresh()
            if self.seconds_left == _WARNING:
                self._app.sound.play("refuse")
        if not self.seconds_left:
            self._app.toast("Time is up.")
            self._orders.order(idle_order(builder.battle))

    def panel(self) -> Widget | None:
        if not self._limit() or self._orders.builder is None:
            return None
        left = self.seconds_left
        colour = Theme.THREAT if left <= _WARNING else Theme.MOVE
        time = Label(f"{left // 60}:{left % 60:02}", "heading", colour, width=44, align="end")
        return Panel(
            [Row([Meter(left, self._limit(), colour, width=120), time])], padding=(10, 3), id="clock"
        )
