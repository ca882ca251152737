"""Shows events one at a time. The engine has long finished; this is the state that the player has seen."""

from collections import deque
from collections.abc import Iterable

from game.model.battle import Battle
from game.model.events import Event
from game.text.fortunes import sides_concerned
from game.text.namesakes import told_apart
from game.text.narration import log_line
from game.text.notes import Note
from game.ui.battle.animation.animator import Animator, DiceTray, Interval, Script
from game.ui.battle.animation.scripts import script
from game.ui.board.stance import figure_box


class Playback:
    def __init__(self, animator: Animator, battle: Battle) -> None:
        self.animator = animator
        self.show(battle)
        self.log: list[Note] = []
        self._waiting: deque[Event] = deque()
        self._script: Script | None = None
        self._interval = Interval(0)
        self._elapsed = 0.0
        self._note: Note | None = None
        self._settled = True  # whether the camera has come to rest since the last event

    @property
    def busy(self) -> bool:
        return self._script is not None or bool(self._waiting) or not self._settled

    def show(self, position: Battle) -> None:
        """`battle` is the same position, with names that tell its units apart."""
        self.position, self.battle = position, told_apart(position)

    def add(self, events: Iterable[Event]) -> None:
        self._waiting.extend(events)

    def jump(self, battle: Battle, log: list[Note]) -> None:
        """Go straight to another position, dropping whatever was still to be shown."""
        self._waiting.clear()
        self.animator.thrown, self.animator.watched, self._settled = None, (), True
        self._end_event()
        self.show(battle)
        self.log = log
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
            length, tick, until = self._interval
            finished = speed is None or (self._elapsed >= length and (until is None or until()))
            if tick:
                tick(1 if finished else self._elapsed / length)
            if not finished:
                self._elapsed = min(self._elapsed, length)
                return changed
            self._elapsed = max(0, self._elapsed - length)
            self._next_interval()
            changed = True
            if speed is None:
                self.animator.scene.effects.keep_only_words()
            if not self.busy:
                self.animator.scene.camera.arrive()
        self._elapsed = 0
        return changed

    def _next_interval(self) -> None:
        if self._script is None and not self._waiting:
            self._script, self._settled = self._settle(), True
        elif self._script is None:
            self._settled = False
            event, before = self._waiting.popleft(), self.battle
            self.show(event.apply(self.position))
            self._note, self.animator.sides = log_line(event, before), sides_concerned(event, before)
            self._script = script(event, before, self.animator)
        if (interval := next(self._script, None)) is None:
            # The line waits for the animation, or it would give the dice away.
            self.log += [self._note] if self._note else []
            self._end_event()
        else:
            self._interval = interval

    def _settle(self) -> Script:
        """The camera comes to rest on the actor before anyone has control, so never under a click."""
        battle, camera = self.battle, self.animator.scene.camera
        if battle.under_way and not battle.between_turns and battle.turn.unit in battle.units:
            camera.show([], vital=[figure_box(battle, battle.actor), *self.animator.watched])
            if camera.moving:
                yield Interval(0, until=lambda: not camera.moving)
            self.animator.scene.figures.get_ready(battle, battle.mover, camera.square)
        self.animator.watched = ()

    def _end_event(self) -> None:
        self.animator.scene.effects.frozen = False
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
