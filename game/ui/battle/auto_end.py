"""Ending a turn that has nothing left in it."""

from collections.abc import Callable

from game.ui.battle.order_input import OrderInput
from game.ui.kit import Host, ScreenPart, Stage

PAUSE = 1.0  # seconds in which to undo, or to take a free action
_LONGEST_FRAME = 0.25  # a stall is no time to react in
_GUARD = 0.8  # seconds afterwards in which the End turn key is taken to have been meant for that turn


class AutoEnd(ScreenPart):
    """It waits while the pointer is on a control, and after an undo, until another order is given."""

    def __init__(self, app: Host, stage: Stage, orders: OrderInput, end_turn: Callable[[], object]) -> None:
        self._app, self._stage, self._orders, self._end_turn = app, stage, orders, end_turn
        self.armed = False
        self._waited = self._guard = 0.0

    @property
    def counting(self) -> bool:
        builder = self._orders.builder
        if not (self.armed and self._app.settings.auto_end_turn and builder and builder.spent):
            return False
        return not (
            builder.locked or builder.offer or self._orders.more_open or self._pointing_at_a_free_action
        )

    @property
    def _pointing_at_a_free_action(self) -> bool:
        offer = self._orders.pointed_offer
        return (offer is not None and offer.refusal is None) or self._stage.context.hovered == "undo"

    @property
    def animating(self) -> bool:
        return self.counting or self._guard > 0

    def update(self, seconds: float) -> None:
        self._guard = max(0, self._guard - seconds)
        self._waited = self._waited + min(seconds, _LONGEST_FRAME) if self.counting else 0
        if self._waited >= PAUSE:
            self.armed, self._guard = False, _GUARD
            self._end_turn()

    @property
    def has_just_ended(self) -> bool:
        return self._guard > 0
