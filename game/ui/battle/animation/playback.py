"""Shows events one at a time. The engine has long finished; this is the state that the player has seen."""

from collections import deque
from collections.abc import Iterable

from game.model.battle import Battle
from game.model.events import Event
from game.text.narration import narrate
from game.text.notes import Note
from game.ui.battle.animation.animator import Animator, DiceTray, Interval, Script
from game.ui.battle.animation.scripts import script


class Playback:
    def __init__(self, animator: Animator, battle: Battle) -> None:
        self.animator = animator
        self.battle = battle
        self.log: list[Note] = []
        self._waiting: deque[Event] = deque()
        self._script: Script | None = None
        self._interval = Interval(0)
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
        self.animator.thrown = None
        self._end_event()
        self.battle, self.log = battle, log
        self.animator.tray, self.animator.banner, self.animator.attack = DiceTray(), None, None
        self.animator.scene.effects.clear()
        self.animator.scene.airborne.clear()
        self.animator.scene.skids.marks = ()

    def skip(self) -> None:
        """Finish everything at once. The last dice and the numbers over the units stay to be read."""
        self.update(0, speed=None)

    def update(self, seconds: float, speed: float | None = 1) -> bool:
        """Let time pass, or with no `speed` play to the end. Returns whether the panels are out of date."""
        changed = self._age(seconds)
        self._elapsed += seconds * (speed or 0)
        while self.busy:
            length, tick = self._interval
            finished = speed is None or self._elapsed >= length
            if tick:
                tick(1 if finished else self._elapsed / length)
            if not finished:
                return changed
            self._elapsed = max(0, self._elapsed - length)
            self._next_interval()
            changed = True
        self._elapsed = 0
        return changed

    def _next_interval(self) -> None:
        if self._script is None:
            event, before = self._waiting.popleft(), self.battle
            self.battle, self._note = event.apply(before), narrate(event, before)
            self._script = script(event, before, self.animator)
        if (interval := next(self._script, None)) is None:
            # The line waits for the animation, or it would give the dice away.
            self.log += [self._note] if self._note else []
            self._end_event()
        else:
            self._interval = interval

    def _end_event(self) -> None:
        self._script, self._interval, self._note = None, Interval(0), None
        self.animator.scene.poses.clear()
        if self.animator.thrown is not None:
            self.animator.pose(self.animator.thrown).opacity = 0

    def _age(self, seconds: float) -> bool:
        animator, changed = self.animator, False
        if animator.tray.rolls:
            animator.tray.seconds_left -= seconds
            if changed := animator.tray.seconds_left <= 0:
                animator.tray = DiceTray()
        if animator.banner:
            animator.banner.seconds_left -= seconds
            if animator.banner.seconds_left <= 0:
                animator.banner, changed = None, True
        return changed
