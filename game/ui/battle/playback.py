"""Shows events one at a time. The engine has long finished; this is the state that the player has seen."""

from collections import deque
from collections.abc import Iterable

from game.model.battle import Battle
from game.model.events import Event
from game.text.narration import narrate
from game.text.notes import Note
from game.ui.battle.scripts import script
from game.ui.battle.show import Script, Show, Span, Tray


class Playback:
    def __init__(self, show: Show, battle: Battle) -> None:
        self.show = show
        self.battle = battle
        self.log: list[Note] = []
        self._waiting: deque[Event] = deque()
        self._script: Script | None = None
        self._span = Span(0)
        self._elapsed = 0.0
        self._note: Note | None = None

    @property
    def busy(self) -> bool:
        return self._script is not None or bool(self._waiting)

    def add(self, events: Iterable[Event]) -> None:
        self._waiting.extend(events)

    def jump(self, battle: Battle, log: list[Note]) -> None:
        """Go straight to another position, dropping whatever was still to be shown."""
        self._waiting.clear()
        self.show.thrown = None
        self._end_event()
        self.battle, self.log = battle, log
        self.show.tray, self.show.banner, self.show.attack = Tray(), None, None
        self.show.scene.effects.clear()
        self.show.scene.skids.marks = ()

    def skip(self) -> None:
        """Finish everything at once. The last dice and the numbers over the units stay to be read."""
        self.update(0, speed=None)

    def update(self, seconds: float, speed: float | None = 1) -> bool:
        """Let time pass, or with no `speed` play to the end. Returns whether the panels are out of date."""
        changed = self._age(seconds)
        self._elapsed += seconds * (speed or 0)
        while self.busy:
            length, tick = self._span
            finished = speed is None or self._elapsed >= length
            if tick:
                tick(1 if finished else self._elapsed / length)
            if not finished:
                return changed
            self._elapsed = max(0, self._elapsed - length)
            self._next_span()
            changed = True
        self._elapsed = 0
        return changed

    def _next_span(self) -> None:
        if self._script is None:
            event, before = self._waiting.popleft(), self.battle
            self.battle, self._note = event.apply(before), narrate(event, before)
            self._script = script(event, before, self.show)
        if (span := next(self._script, None)) is None:
            # The line waits for the animation, or it would give the dice away.
            self.log += [self._note] if self._note else []
            self._end_event()
        else:
            self._span = span

    def _end_event(self) -> None:
        self._script, self._span, self._note = None, Span(0), None
        self.show.scene.poses.clear()
        if self.show.thrown is not None:
            self.show.pose(self.show.thrown).opacity = 0

    def _age(self, seconds: float) -> bool:
        show, changed = self.show, False
        if show.tray.rolls:
            show.tray.seconds_left -= seconds
            if changed := show.tray.seconds_left <= 0:
                show.tray = Tray()
        if show.banner:
            show.banner.seconds_left -= seconds
            if show.banner.seconds_left <= 0:
                show.banner, changed = None, True
        return changed
