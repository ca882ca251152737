"""What an event's animation has to work with."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from pygame import FRect, Vector2

from game.model.events import Attacked, DamageRolled, Rolled
from game.text.fortunes import all_foes
from game.ui.board.camera import Place
from game.ui.board.figures import FigurePose
from game.ui.board.scene import Scene
from game.ui.kit import Colour, Theme


class Interval(NamedTuple):
    """A stretch of an animation. `tick` is told how far through it is, from 0 to 1.

    It lasts longer than its `seconds` if it must wait `until` something is so. Skipping doesn't wait.
    """

    seconds: float
    tick: Callable[[float], object] | None = None
    until: Callable[[], bool] | None = None


Script = Iterator[Interval]
TRAY_SECONDS = 4
_SECONDS_TO_READ = 2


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

    @property
    def unread(self) -> bool:
        """Whether the last roll is too new to have been read."""
        return bool(self.rolls) and self.seconds_left > TRAY_SECONDS - _SECONDS_TO_READ


@dataclass
class Banner:
    text: str
    side: int
    seconds_left: float


@dataclass
class Animator:
    scene: Scene
    play: Callable[[str], None]
    foes: Callable[[], frozenset[int]] = frozenset  # the sides that are against the viewer
    sides: tuple[int, ...] = ()  # whose news this event is
    tray: DiceTray = field(default_factory=DiceTray)
    banner: Banner | None = None
    attack: Attacked | None = None  # declared, and its blow not yet shown
    thrown: int | None = None  # a load that has flown, though the position still has it in hand
    watched: Sequence[FRect] = ()  # the figures or the route that this order is about, in squares

    @property
    def success(self) -> Colour:
        """The colour of this event's good news. Only a friend's is green."""
        return Theme.EXTRA if all_foes(self.sides, self.foes()) else Theme.SUCCESS

    def pose(self, unit: int) -> FigurePose:
        """A unit's pose, to change. It lasts until the event's animation ends."""
        return self.scene.poses.setdefault(unit, FigurePose())

    def look(self, boxes: Sequence[FRect], *, centred: bool = False) -> Script:
        """Bring boxes of squares out from under the panels, zooming out if need be, and wait for that."""
        camera, self.watched = self.scene.camera, boxes
        camera.zoom_out_for(boxes)
        camera.show([box.center for box in boxes], centred=centred, vital=boxes)
        yield from self.camera_catches_up()

    def camera_catches_up(self) -> Script:
        camera = self.scene.camera
        if camera.moving and not camera.shows_vital:
            yield Interval(0, until=lambda: camera.shows_vital or not camera.moving)

    def freeze(self, unit: int, seconds: float) -> Script:
        """Hold everything still, with a unit lit up. It is the held frame that gives a blow weight."""
        effects, pose = self.scene.effects, self.pose(unit)
        if not effects.calm:
            effects.frozen, pose.flash = True, 1
            yield Interval(seconds)
            effects.frozen, pose.flash = False, 0

    def flash(self, unit: int, seconds: float) -> Interval:
        pose = self.pose(unit)
        return Interval(seconds, lambda share: setattr(pose, "flash", 1 - share))

    def clip(self, unit: int, name: str, seconds: float, start: float = 0, end: float = 1) -> Interval:
        pose = self.pose(unit)
        pose.clip, pose.progress = name, start
        return Interval(seconds, lambda share: setattr(pose, "progress", start + (end - start) * share))
