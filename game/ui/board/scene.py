"""The board as it is seen: the map, what lies on it, the units and the effects, in that order."""

from collections.abc import Callable, Iterator
from functools import partial
from math import sin
from typing import NamedTuple

import pygame
from pygame import Vector2

from game.model.battle import Battle, Objective, Side
from game.model.geometry import Square
from game.rules.secrets.electronics import JAM_RADIUS
from game.text.landmarks import Landmark, landmarks
from game.ui.board.board_cache import BoardCache
from game.ui.board.camera import Camera
from game.ui.board.captions import Spot, caption_spots, in_plain_view
from game.ui.board.effects import Effects
from game.ui.board.figures import FigurePose, Figures
from game.ui.board.grid import draw_grid
from game.ui.board.ground import draw_flimsy, draw_lanes, draw_patches
from game.ui.board.landmarks import Airborne, draw_ground, draw_lying, has_label, tag
from game.ui.board.map_picture import MapPicture
from game.ui.board.night import Night
from game.ui.board.pen import Pattern, Pen
from game.ui.board.skids import Skids
from game.ui.kit import Colour, Theme
from game.ui.media.icons import Icons
from game.ui.media.sprites import Sprites

Marks = Callable[[Pen], None]

IDLE_TICK = 0.2

_AREA_NAMES = {Objective.HOLD: "ZONE", Objective.ESCAPE: "EXIT"}


class _Area(NamedTuple):
    squares: tuple[Square, ...]
    name: str
    colour: Colour
    pattern: Pattern

    def draw(self, pen: Pen) -> None:
        pen.fill(self.squares, self.colour, self.pattern)
        pen.outline(frozenset(self.squares), self.colour)


class _Caption(NamedTuple):
    of: Landmark | _Area
    image: pygame.Surface
    spots: list[Spot]


class Scene:
    def __init__(
        self, picture: MapPicture, camera: Camera, sprites: Sprites, icons: Icons, theme: Theme
    ) -> None:
        self.picture, self.camera, self.icons, self.theme = picture, camera, icons, theme
        self.figures = Figures(sprites, icons)
        self.effects, self.skids = Effects(), Skids()
        self.poses: dict[int, FigurePose] = {}
        self.airborne: Airborne = {}
        self.seconds = 0.0
        self.grid = False
        self._captions: tuple[object, list[_Caption]] = None, []
        self._clock = 0.0
        self._origin = camera.origin
        self._cache = BoardCache()
        self._night = Night(picture.lighting)
        self._landmarks: tuple[Battle, list[Landmark]] | None = None

    @property
    def busy(self) -> bool:
        return self.camera.moving or self.effects.busy

    def landmarks(self, battle: Battle) -> list[Landmark]:
        """They are worked out once for each position."""
        if self._landmarks is None or self._landmarks[0] is not battle:
            self._landmarks = battle, landmarks(battle)
        return self._landmarks[1]

    def labels(self, battle: Battle) -> dict[Landmark | _Area, tuple[pygame.Surface, Spot]]:
        """Those that are drawn. One that a panel or the window's edge would cut is left out."""
        camera = self.camera
        if self._captions[0] != (key := (battle, camera.square, self.theme.scale)):
            marks = [mark for mark in self.landmarks(battle) if has_label(mark, camera.square)]
            images: list[tuple[Landmark | _Area, pygame.Surface]] = [
                *((area, self.theme.pill(area.name, area.colour)) for area in _areas(battle)),
                *((mark, tag(self.theme, self.icons, mark)) for mark in marks),
            ]
            captions = [
                _Caption(of, image, caption_spots(camera, image, of.squares, battle.occupants))
                for of, image in images
            ]
            self._captions = key, captions
        return {
            of: (image, spot)
            for of, image, spots in self._captions[1]
            for spot in reversed(spots)
            if in_plain_view(camera, image, spot)
        }

    def update(self, seconds: float) -> None:
        self.effects.update(seconds)
        self.camera.shake = self.effects.shake()
        if self.effects.calm:
            if self.camera.moving:
                self.camera.arrive()
            return
        self.camera.update(seconds)
        # Idle animation goes in slow ticks, and waits while anything moves, so that what is cached lasts.
        self._clock += seconds * (self._origin == self.camera.origin and not self.poses)
        self._origin, self.seconds = self.camera.origin, self._clock // IDLE_TICK * IDLE_TICK

    def draw(
        self,
        surface: pygame.Surface,
        battle: Battle,
        under: Marks | None = None,
        over: Marks | None = None,
        under_shows: object = None,
    ) -> None:
        """`under` and `over` add marks beneath the units and above them.

        Say in `under_shows` what `under` depends on, and a board at rest is not painted again.
        """
        camera, labels = self.camera, list(self.labels(battle).values())
        paint, camera.seen = partial(self._paint, battle, under, labels), True
        if under_shows is None or self.poses or self.airborne:
            paint(surface, camera.origin)
        else:
            looks = camera.square, self.theme.scale, self.seconds, self.grid, self.figures.acting
            shows = battle, under_shows, looks, labels, self.skids.marks
            self._cache.draw(surface, camera.origin, shows, paint)
        pen = Pen(surface, camera, self.theme)
        if over:
            over(pen)
        self.effects.draw(pen)

    def _paint(
        self,
        battle: Battle,
        under: Marks | None,
        labels: list[tuple[pygame.Surface, Spot]],
        surface: pygame.Surface,
        origin: tuple[int, int],
    ) -> None:
        camera, pen = self.camera, Pen(surface, self.camera, self.theme, origin)
        if not pygame.Rect(origin, camera.size * camera.square).contains(surface.get_clip()):
            surface.fill(Theme.BACKDROP)
        self.picture.draw(surface, origin, camera.square, self.seconds)
        self.skids.draw(pen)
        if self._night.lighting is not self.picture.lighting:  # the map has been edited and read again
            self._night = Night(self.picture.lighting)
        self._night.darken(pen, battle, self.poses)
        if self.grid:
            draw_grid(surface, origin, camera.square, battle.board)
        draw_flimsy(pen, self.icons, battle.board)
        self._night.draw_posts(pen, self.icons)
        draw_patches(pen, battle, self.seconds)
        for area in _areas(battle):
            area.draw(pen)
        self._draw_doors(pen, battle)
        if under:
            under(pen)
        draw_lanes(pen, self.icons, battle)
        for mark in self.landmarks(battle):
            draw_ground(pen, self.icons, mark)
        for image, spot in labels:
            pen.stamp(image, spot)
        draw_lying(pen, self.icons, self.landmarks(battle), self.airborne, self.seconds)
        self._draw_pickups(pen, battle)
        self.figures.draw(pen, battle, self.poses, self.seconds)

    def _draw_doors(self, pen: Pen, battle: Battle) -> None:
        for door in battle.doors:
            image, anchor = self.icons.prop("door-open" if door.open else "door", pen.side)
            pen.surface.blit(image, pen.point(door.square) - anchor)

    def _draw_pickups(self, pen: Pen, battle: Battle) -> None:
        for pickup in battle.pickups:
            image, anchor = self.icons.prop("pickup", pen.side)
            pen.surface.blit(image, pen.point(pickup.square) - anchor)
            hovering = Vector2(pickup.square) - (0, 0.34 + 0.04 * sin(2 * self.seconds))
            pen.stamp(self.icons.card(pickup.card.icon, pen.side // 2), hovering)


def _areas(battle: Battle) -> Iterator[_Area]:
    goals: dict[tuple[Square, ...], list[Side]] = {}
    for side in battle.sides.values():
        if side.squares and side.objective in _AREA_NAMES:
            goals.setdefault(side.squares, []).append(side)
    for squares, (first, *others) in goals.items():
        name = _AREA_NAMES[first.objective]
        own = len(goals) > 1 and not others
        yield _Area(squares, f"{first.name}: {name}" if own else name, Theme.SUCCESS, "checks")
    if battle.shielded:
        yield _Area(battle.shielded, "NO RADIO", Theme.MUTED, "dots")
    for jammer in battle.jammers:
        jammed = tuple(filter(battle.board.contains, jammer.square.within(JAM_RADIUS)))
        yield _Area(jammed, "JAMMING", Theme.SIDES_LIGHT[battle.colour(jammer.side)], "hatch")
