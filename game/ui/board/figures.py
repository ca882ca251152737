"""The units on the board, from the farthest to the nearest."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Vector2

from game.model.battle import Battle
from game.model.board import Terrain
from game.model.geometry import Heading
from game.model.unit import Fate, Mode, Unit
from game.text.landmarks import Feature
from game.ui.board.badges import badges, bars
from game.ui.board.camera import Place
from game.ui.board.emblems import base, halo
from game.ui.board.landmarks import draw_thing
from game.ui.board.looks import look_of, paint_of, prop_look
from game.ui.board.pen import Pen, direction
from game.ui.board.stance import borne, in_column, lean, scale_of, upright
from game.ui.kit import Colour, Theme
from game.ui.media.icons import Icons
from game.ui.media.sprites import Frame, Sprites

CORE_AT = Vector2(-0.36, -0.42)  # where a core rides, from its carrier's square

_FEET = Vector2(0, 0.14)  # standing a little low leaves room for the head inside the square above
_WRECK_PAINT = (62, 60, 64)
_HIDDEN_OPACITY = 0.7
_CROWDED_WRECK_OPACITY = 0.55  # so that it does not merge with those who fight round it
_IDLE_SECONDS = 1.6
_SMALLEST_BADGED = 20
_SOLID = 200  # a shadow's alpha is less

Stamp = tuple[pygame.Surface, pygame.Rect]  # placed in the board's pixels


@dataclass
class FigurePose:
    """What an animation changes about a unit's picture. None leaves that part as the unit is."""

    place: Vector2 | None = None
    heading: Heading | None = None
    aim: Heading | None = None  # where its body points, while its chevrons keep to its heading
    nudge: Vector2 | None = None  # moves its body alone
    clip: str | None = None
    progress: float = 0
    opacity: float = 1
    flash: float = 0
    shrink: float = 0
    core: Vector2 | None = None  # where the core that it carries is


AT_REST = FigurePose()


class Figure(NamedTuple):
    """A unit's pictures, ready to be copied."""

    unit: Unit
    place: Vector2
    base: list[Stamp]
    body: Stamp
    badges: list[Stamp]


class Figures:
    """A figure at rest is worked out once, and not again for each frame in which another moves."""

    def __init__(self, sprites: Sprites, icons: Icons) -> None:
        self.sprites, self.icons = sprites, icons
        self.acting: int | None = None  # the unit that is picked out
        self._resting: dict[int, Figure] = {}
        self._size: object = None
        self._position: object = None

    def draw(self, pen: Pen, battle: Battle, poses: Mapping[int, FigurePose], seconds: float) -> None:
        figures = self.in_view(pen, battle, poses, seconds)
        pen.copy([stamp for figure in figures for stamp in figure.base])
        for unit, place, *_ in figures:
            if unit.mode is not Mode.HUMANOID and unit.fighting and not borne(unit):
                _draw_heading(pen, battle, unit, place, poses.get(unit.id, AT_REST))
        pen.copy([figure.body for figure in figures])
        for unit, place, *_ in figures if battle.scoring.drops else ():
            if battle.scoring.carried_by(unit.id):
                core = poses.get(unit.id, AT_REST).core or place + CORE_AT
                draw_thing(pen, self.icons, Feature.CORE, core, seconds, 0.7)
        pen.copy([stamp for figure in figures for stamp in figure.badges])

    def in_view(
        self, pen: Pen, battle: Battle, poses: Mapping[int, FigurePose], seconds: float
    ) -> list[Figure]:
        self._forget_changed(
            battle, pen.side, seconds, any(pose.place is not None for pose in poses.values())
        )
        figures, seen = [], pen.squares_seen()
        for unit in battle.units.values():
            if unit.id in poses or (unit.carried_by or unit.aboard) in poses:
                if unit.id in poses or _stays(battle, unit):
                    figures.append(self._figure(battle, unit, poses, pen.side, seconds))
            elif seen.collidepoint(unit.square):
                if unit.id not in self._resting and _stays(battle, unit):
                    self._resting[unit.id] = self._figure(battle, unit, {}, pen.side, seconds)
                if unit.id in self._resting:
                    figures.append(self._resting[unit.id])
        return sorted(figures, key=lambda f: (f.unit.fighting, f.place.y + 2 * borne(f.unit), f.unit.id))

    def draw_ghost(
        self, pen: Pen, battle: Battle, place: Vector2, heading: Heading, unit: Unit | None = None
    ) -> None:
        pose = FigurePose(heading=heading, opacity=0.6)
        pen.copy([self._body(battle, unit or battle.mover, place, pose, pen.side, 0)])

    def get_ready(self, battle: Battle, unit: Unit, square: int) -> None:
        """Read a unit's moving pictures now, so that its first step doesn't wait for the disk."""
        self._body(battle, unit, Vector2(), FigurePose(clip=f"{unit.mode}.move"), square, 0)

    def _forget_changed(self, battle: Battle, side: int, seconds: float, travelling: bool) -> None:
        """The others don't answer a move, by stepping aside or with a new badge, until it has ended."""
        size, position = (side, self.acting), (battle, seconds)
        if size != self._size or (position != self._position and not travelling):
            self._resting, self._size, self._position = {}, size, position
        elif position != self._position:
            resting, self._position = self._resting.items(), None
            self._resting = {at: each for at, each in resting if battle.units.get(at) == each.unit}

    def _figure(
        self, battle: Battle, unit: Unit, poses: Mapping[int, FigurePose], side: int, seconds: float
    ) -> Figure:
        place, pose = _place(battle, unit, poses), poses.get(unit.id, AT_REST)
        if unit.aboard is not None and pose.clip is None:
            steered = poses.get(unit.aboard, AT_REST)
            ways = steered.aim, steered.heading, battle.host(unit).heading
            pose = replace(pose, clip="humanoid.ride", heading=next(way for way in ways if way is not None))
        # It steps into line over its last square. Thirds keep down the sizes that must be painted.
        closeness = max(0, 1 - place.distance_to(unit.square)) if in_column(battle, unit) else 0
        feet = place + lean(unit.square) * closeness * upright(unit)
        acting = unit.id == self.acting and unit.fighting
        rim = Theme.TEXT if acting else Theme.INK if closeness else None
        body = self._body(battle, unit, feet, pose, side, seconds, round(3 * closeness) / 3, rim)
        under, over = [], []
        if unit.fighting and not borne(unit) and pose.opacity:
            width = round(side * (0.78 if closeness and upright(unit) else 1))
            if self.acting in (unit.id, *(member.id for member in battle.crew(unit))):
                under.append(_centred(halo(width), feet + _FEET, side))
            if colour := battle.colour(battle.side_of(unit) or unit.owner):
                under.append(_centred(base(colour, width), feet + _FEET, side))
            if side >= _SMALLEST_BADGED:
                marks = *bars(battle, unit, side), *badges(self.icons, battle, unit, side)
                over = [_centred(image, place + offset, side) for image, offset in marks]
        return Figure(unit, place, under, body, over)

    def _frame(self, battle: Battle, unit: Unit, pose: FigurePose, side: int, seconds: float) -> Frame:
        if unit.is_prop:
            return self.icons.prop(prop_look(unit), side)
        clip, progress, paint = pose.clip, pose.progress, paint_of(battle, unit)
        if clip is None and not unit.fighting:
            clip, progress, paint = f"{unit.mode}.fall", 1, _WRECK_PAINT
        elif clip is None:
            clip = f"{unit.mode}.{'move' if unit.driving else 'idle'}"
            progress = (seconds / _IDLE_SECONDS + unit.id * 0.37) % 1
        heading = next(way for way in (pose.aim, pose.heading, unit.heading) if way is not None)
        return self.sprites.frame(look_of(unit.sheet, clip), clip, heading, progress, paint, side)

    def _body(
        self,
        battle: Battle,
        unit: Unit,
        place: Vector2,
        pose: FigurePose,
        square: int,
        seconds: float,
        closeness: float = 0,
        rim: Colour | None = None,
    ) -> Stamp:
        crowded = unit.aboard is not None and len(battle.crew(battle.host(unit))) > 2
        side = max(4, round(square * scale_of(unit, closeness) * (1 - pose.shrink) * (0.8 if crowded else 1)))
        frame = self._frame(battle, unit, pose, side, seconds)
        image, anchor = frame if rim is None else _rimmed(frame, rim, max(1, round(square / 40)))
        opacity = pose.opacity * (_HIDDEN_OPACITY if unit.hidden else 1)
        if not unit.fighting and pose.clip is None and _crowded(battle, unit):
            opacity *= _CROWDED_WRECK_OPACITY
        if opacity < 1 or pose.flash:
            image = image.copy()
            image.fill((round(200 * pose.flash),) * 3, special_flags=pygame.BLEND_RGB_ADD)
            image.set_alpha(round(255 * opacity))
        x, y = _pixel(place + _FEET * upright(unit) + (pose.nudge or (0, 0)), square)
        return image, image.get_rect(topleft=(x - anchor[0], y - anchor[1]))


def _pixel(place: Place, side: int) -> tuple[int, int]:
    return round((place[0] + 0.5) * side), round((place[1] + 0.5) * side)


def _centred(image: pygame.Surface, place: Place, side: int) -> Stamp:
    return image, image.get_rect(center=_pixel(place, side))


@lru_cache(maxsize=128)
def _rimmed(frame: Frame, colour: Colour, thick: int) -> Frame:
    """With a line round it, which parts it from whatever is behind."""
    shape = pygame.mask.from_surface(frame.image, _SOLID).to_surface(setcolor=colour, unsetcolor=(0, 0, 0, 0))
    image = pygame.Surface(frame.image.get_rect().inflate(2 * thick, 2 * thick).size, pygame.SRCALPHA)
    image.fblits([(shape, (x * thick, y * thick)) for x, y in ((0, 1), (2, 1), (1, 0), (1, 2))])
    image.blit(frame.image, (thick, thick))
    return Frame(image, (frame.anchor[0] + thick, frame.anchor[1] + thick))


def _draw_heading(pen: Pen, battle: Battle, unit: Unit, place: Vector2, pose: FigurePose) -> None:
    """One chevron for each category of speed, and a dim one for a skater or vehicle at rest."""
    if battle.side_of(unit) or unit.owner or unit.driving:
        heading = unit.heading if pose.heading is None else pose.heading
        first = place + direction(heading) * 0.6
        if first.y < place.y - 0.1 and unit.mode is Mode.SKATING:  # its own body would hide that
            first = place + (-0.65 if heading is Heading.NW else 0.65, -0.3)
        for count in range(max(1, unit.category)):
            ahead = first + direction(heading) * 0.11 * count
            pen.chevron(ahead, heading, Theme.TEXT if unit.under_way else Theme.FAINT)


def _stays(battle: Battle, unit: Unit) -> bool:
    """Wrecks stay where they fell, unless that was down a pit."""
    return unit.fate is not Fate.ESCAPED and battle.board.terrain(unit.square) is not Terrain.PIT


def _crowded(battle: Battle, wreck: Unit) -> bool:
    """Whether a wreck could hide something that matters: a neighbour, or the core that it dropped."""
    beneath = any(drop.square == wreck.square for drop in battle.scoring.drops if drop.carrier is None)
    return beneath or any(map(battle.occupants.get, wreck.square.within(1)))


def _place(battle: Battle, unit: Unit, poses: Mapping[int, FigurePose]) -> Vector2:
    bearer = battle.units[unit.carried_by or unit.aboard or unit.id]
    moved = (poses[unit.id].place for unit in (unit, bearer) if unit.id in poses)
    place = next((place for place in moved if place is not None), Vector2(unit.square))
    if unit.aboard is not None:
        crew = battle.crew(bearer)
        elbow_room = min(0.38, 1 / len(crew))
        return place + (elbow_room * (crew.index(unit) - (len(crew) - 1) / 2), -0.38)
    return place if unit.carried_by is None else place - (0, 0.85)
