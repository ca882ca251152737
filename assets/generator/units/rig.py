"""A form's joints, its poses, and the mesh that a pose makes of them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from math import asin, atan2, degrees
from typing import NamedTuple

import numpy as np

from assets.generator.render import Mesh, merge, rotation
from assets.generator.render.mesh import Floats
from assets.generator.units.kit import rod

Point = tuple[float, float, float]

_VANISHED = 0.05
_LONGEST_BARE_SLIDE = 0.04


class Offset(NamedTuple):
    """How far a joint is from rest: a slide, a turn in degrees, and an addition to its size."""

    x: float = 0
    y: float = 0
    z: float = 0
    pitch: float = 0
    roll: float = 0
    yaw: float = 0
    grow: float = 0


Pose = Mapping[str, Offset]
"""Moves by joint. "arm" moves both of a pair as mirror images; "arm.left" or "arm.right" moves one."""


class Place(NamedTuple):
    """Where a joint is, how it is turned and how big it is."""

    at: Point = (0, 0, 0)
    pitch: float = 0
    roll: float = 0
    yaw: float = 0
    size: float = 1


@dataclass(frozen=True)
class Joint:
    """A rigid part. It is modelled for the right side, and rests at a place on its parent."""

    name: str
    parent: str | None
    mesh: Mesh
    rest: Place
    sides: tuple[str, ...] = ()
    """Empty for a part on the centre line, or for one that takes its parent's sides."""
    lag: float = 0.5
    """When it moves on the way to vehicle mode: 0 is first and 1 is last."""


class _Frame(NamedTuple):
    matrix: Floats
    origin: Floats

    def carry(self, place: Place) -> "_Frame":
        turn = rotation(place.pitch, place.roll, place.yaw) * place.size
        return _Frame(self.matrix @ turn, self.origin + self.matrix @ place.at)


def _ground() -> _Frame:
    return _Frame(np.eye(3), np.zeros(3))


def _moved(rest: Place, move: Offset) -> Place:
    at = (rest.at[0] + move.x, rest.at[1] + move.y, rest.at[2] + move.z)
    return Place(
        at, rest.pitch + move.pitch, rest.roll + move.roll, rest.yaw + move.yaw, rest.size + move.grow
    )


def combine(*poses: Pose) -> Pose:
    """All of these poses at once."""
    total: dict[str, Offset] = {}
    for pose in poses:
        for name, move in pose.items():
            total[name] = Offset(*np.add(total.get(name, Offset()), move))
    return total


def fraction(pose: Pose, share: float) -> Pose:
    return {name: Offset(*np.multiply(move, share)) for name, move in pose.items()}


class Rig:
    """A tree of joints, parents first."""

    def __init__(self, joints: Sequence[Joint]) -> None:
        self.joints = {joint.name: joint for joint in joints}

    def arrange(self, places: Mapping[str, Place]) -> Pose:
        """The pose that puts the named joints at these places on the ground, not on their parents.

        A vehicle is laid out this way. A joint that is not named stays at rest on its parent.
        """
        if unknown := places.keys() - self.joints.keys():
            raise ValueError(f"no such joints: {', '.join(sorted(unknown))}")
        frames: dict[str | None, _Frame] = {None: _ground()}
        pose = {}
        for name, joint in self.joints.items():
            parent, rest = frames[joint.parent], joint.rest
            if name not in places:
                frames[name] = parent.carry(rest)
                continue
            place = places[name]
            frames[name] = _ground().carry(place)
            inverse = np.linalg.inv(parent.matrix)
            parent_size = float(np.linalg.norm(parent.matrix[0]))
            turn = inverse @ rotation(place.pitch, place.roll, place.yaw) * parent_size
            x, y, z = inverse @ (place.at - parent.origin) - rest.at
            pitch = degrees(atan2(turn[2, 1], turn[2, 2])) - rest.pitch
            roll = degrees(asin(np.clip(-turn[2, 0], -1, 1))) - rest.roll
            yaw = degrees(atan2(turn[1, 0], turn[0, 0])) - rest.yaw
            pose[name] = Offset(x, y, z, pitch, roll, yaw, place.size / parent_size - rest.size)
        return pose

    def between(self, start: Pose, end: Pose, progress: float) -> Pose:
        """Part of the way through a transformation, in which each joint waits for its turn."""
        steps = []
        for name, move in combine(end, fraction(start, -1)).items():
            joint = self.joints.get(name.partition(".")[0])
            if joint is not None:
                share = min(1, max(0, (progress - 0.4 * joint.lag) / 0.6))
                steps.append(fraction({name: move}, share * share * (3 - 2 * share)))
        return combine(start, *steps)

    def mesh(self, pose: Pose) -> Mesh:
        """The whole model. Moves for joints that it lacks are ignored, so forms can share animations."""
        return merge(*self._parts(pose, None, "", _ground()))

    def _parts(self, pose: Pose, parent: str | None, parent_side: str, base: _Frame) -> Iterator[Mesh]:
        for joint in self.joints.values():
            if joint.parent != parent:
                continue
            for side in joint.sides or (parent_side,):
                if parent_side not in ("", side):
                    continue
                move = Offset(
                    *np.add(pose.get(joint.name, Offset()), pose.get(f"{joint.name}.{side}", Offset()))
                )
                place = _moved(joint.rest, move)
                if place.size < _VANISHED:
                    continue
                mirror = np.diag([-1 if side == "left" and not parent_side else 1, 1, 1])
                socket = _Frame(base.matrix @ mirror, base.origin)
                frame = socket.carry(place)
                yield joint.mesh.transformed(frame.matrix).moved(*frame.origin)
                # A part that slides from its socket stays joined to it by a piston.
                if parent and np.linalg.norm(move[:3]) > _LONGEST_BARE_SLIDE:
                    yield rod(socket.carry(joint.rest).origin, frame.origin, 0.017 * min(1, place.size))
                yield from self._parts(pose, joint.name, side, frame)


@dataclass(frozen=True)
class Keyframe:
    """Everything about one frame but its heading."""

    pose: Pose
    flat: float = 0
    """From 0 for the camera that suits a standing robot to 1 for the one that suits a vehicle."""
    lift: float = 0
    """The gap between the lowest part and the ground."""
    wrecked: float = 0
    """At 1 the lights are out and the paint is scorched."""
    toppled: float = 0
    """At 1 a robot lies across the screen, because one that lay along it would seem to stand."""
    parked: float = 0
    """At 1 the picture is the same for every heading."""


class Face(NamedTuple):
    """How the portrait is framed: on the eyes, which are this high and this far forward."""

    height: float
    forward: float = 0
    span: float = 0.46
    bearing: float = 160
    tilt: float = 0.16


@dataclass(frozen=True)
class UnitModel:
    """One kind of unit: its rig, and its pose in each mode."""

    rig: Rig
    modes: Mapping[str, Pose]
    face: Face
    own_clips: Mapping[str, list[Keyframe]] = field(default_factory=dict)
    """Animations that replace the shared ones or add to them."""
    frontless: bool = False
    """Its vehicle mode passes for a prop, and so must not show which way it is heading."""

    def gear(self, mode: str) -> Pose:
        """What a mode does with the wheels and tracks, without its stance."""
        return {name: move for name, move in self.modes[mode].items() if name.endswith(("wheel", "track"))}
