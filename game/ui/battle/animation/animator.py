"""What an event's animation has to work with."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from pygame import Vector2

from game.model.events import Attacked, DamageRolled, Rolled
from game.ui.board.camera import Place
from game.ui.board.figures import FigurePose
from game.ui.board.scene import Scene


class Interval(NamedTuple):
    """A stretch of an animation. `tick` is told how far through it is, from 0 to 1."""

    seconds: float
    tick: Callable[[float], object] | None = None


Script = Iterator[Interval]


def hop(start: Vector2, end: Place, share: float) -> Vector2:
    """How far a leap has got."""
    return start.lerp(end, share) - (0, 2.4 * share * (1 - share))


@dataclass
class DiceTray:
    """The dice on show: one check, the damage that came of it, or both."""

    title: str = ""
    rolls: list[Rolled | DamageRolled] = field(default_factory=list)
    tumbling: bool = False  # the last roll has not settled yet
    seconds_left: float = 0


@dataclass
class Banner:
    text: str
    side: int
    seconds_left: float


@dataclass
class Animator:
    scene: Scene
    play: Callable[[str], None]
    tray: DiceTray = field(default_factory=DiceTray)
    banner: Banner | None = None
    attack: Attacked | None = None  # declared, and its blow not yet shown
    thrown: int | None = None  # a load that has flown, though the position still has it in hand

    def pose(self, unit: int) -> FigurePose:
        """A unit's pose, to change. It lasts until the event's animation ends."""
        return self.scene.poses.setdefault(unit, FigurePose())

    def flash(self, unit: int, seconds: float) -> Interval:
        pose = self.pose(unit)
        return Interval(seconds, lambda share: setattr(pose, "flash", 1 - share))

    def clip(self, unit: int, name: str, seconds: float, start: float = 0, end: float = 1) -> Interval:
        pose = self.pose(unit)
        pose.clip, pose.progress = name, start
        return Interval(seconds, lambda share: setattr(pose, "progress", start + (end - start) * share))
