"""Darkness over the ground, with lamps and headlights. Units and marks are drawn after it, undimmed."""

from collections.abc import Iterator, Mapping
from functools import lru_cache, partial

import numpy as np
import pygame
from pygame import Vector2

from game.content.tiled.lights import Light, Lighting
from game.model.battle import Battle
from game.model.board import Board, Terrain
from game.model.geometry import Heading
from game.model.unit import NEUTRAL, Mode
from game.ui.board.effects import glow
from game.ui.board.figures import AT_REST, FigurePose
from game.ui.board.light_map import AMBIENT, LAMP_COLOURS, Colour, Field, fading, light_map, surface_of
from game.ui.board.pen import Pen, direction
from game.ui.media.cache import Cache, surface_bytes
from game.ui.media.icons import Icons

_CHUNK_SIDE = 256
_CHUNK_BYTES = 40 * 2**20
_HEADLIGHT, _GLIMMER = (255, 246, 214), (214, 220, 240)
_MOONLIGHT = (2, 7, 20)  # added everywhere, or sand would turn grey and asphalt black
_HAZE = (74, 66, 36)  # added in a beam, so that it shows on asphalt too
_BEAM, _POOL = 4.0, 1.3  # how far headlights and a robot's own lights reach, in squares
_LANTERN = Vector2(0, -0.62)  # from the foot of its post
_POST_AT = Vector2(-0.34, -0.3)  # in a corner of its square, where it doesn't look like an obstacle


class Night:
    def __init__(self, lighting: Lighting) -> None:
        self.lighting = lighting
        self._board: Board | None = None
        self._walls = np.zeros((0, 0), bool)
        self._light, self._steps = pygame.Surface((0, 0)), 1
        self._chunks = Cache(_CHUNK_BYTES, surface_bytes)

    def darken(self, pen: Pen, battle: Battle, poses: Mapping[int, FigurePose]) -> None:
        """Dim what has been drawn so far."""
        if self.lighting.light is Light.DAY:
            return
        self._follow(battle.board)
        surface, ambient = pen.surface, AMBIENT[self.lighting.light]
        beams = []
        for place, heading in _shining(battle, poses):
            if pen.sees(place, _BEAM):
                image, haze, corner = _beam(pen.side, heading, ambient)
                lit, rect = image.copy(), image.get_rect(topleft=pen.point(place) + corner)
                lit.blit(surface, (0, 0), rect, pygame.BLEND_RGB_MULT)
                lit.blit(haze, special_flags=pygame.BLEND_RGB_ADD)
                beams.append((lit, rect))
        surface.fblits(list(self._chunks_seen(pen)), pygame.BLEND_RGB_MULT)
        # The brighter of two lights wins, so that snow doesn't glare where beams cross.
        board, clip = pygame.Rect(pen.origin, pen.camera.size * pen.side), surface.get_clip()
        surface.set_clip(clip.clip(board))
        surface.fblits(beams, pygame.BLEND_RGB_MAX)
        surface.fill(_MOONLIGHT, special_flags=pygame.BLEND_RGB_ADD)
        surface.set_clip(clip)

    def draw_posts(self, pen: Pen, icons: Icons) -> None:
        for lamp in self.lighting.lamps:
            if lamp.post and pen.sees(lamp.square):
                burning = lamp.radius > 0 and self.lighting.light is not Light.DAY
                image, anchor = icons.prop("lamp" if burning else "lamp-out", pen.side)
                foot = lamp.square + _POST_AT
                if burning:
                    pen.stamp(glow(round(0.6 * pen.side), LAMP_COLOURS[lamp.colour], 0.8), foot + _LANTERN)
                pen.surface.blit(image, pen.point(foot) - anchor)

    def _follow(self, board: Board) -> None:
        """The light is worked out again only if a wall has come or gone, as when a door opens."""
        if board is self._board:
            return
        marks = np.frombuffer("".join(board.rows).encode(), np.uint8).reshape(board.height, board.width)
        self._board, walls = board, np.isin(marks.T, [ord(each.value) for each in Terrain if each.solid])
        if not np.array_equal(walls, self._walls):
            self._walls, self._chunks = walls, Cache(_CHUNK_BYTES, surface_bytes)
            self._light, self._steps = light_map(self.lighting, walls)

    def _chunks_seen(self, pen: Pen) -> Iterator[tuple[pygame.Surface, tuple[int, int]]]:
        board, count = pygame.Rect((0, 0), self._walls.shape), max(1, _CHUNK_SIDE // pen.side)
        seen, (left, top) = pen.squares_seen(0).clip(board), pen.origin
        for y in range(seen.top // count * count, seen.bottom, count):
            for x in range(seen.left // count * count, seen.right, count):
                make = partial(self._chunk, board.clip(x, y, count, count), pen.side)
                yield self._chunks.get((x, y, pen.side), make), (left + x * pen.side, top + y * pen.side)

    def _chunk(self, squares: pygame.Rect, side: int) -> pygame.Surface:
        x, y, width, height = (length * self._steps for length in squares)
        samples = self._light.subsurface(x, y, width + 1, height + 1)
        return pygame.transform.smoothscale(samples, (squares.width * side, squares.height * side))


def _shining(battle: Battle, poses: Mapping[int, FigurePose]) -> Iterator[tuple[Vector2, Heading | None]]:
    """Where each light is, and which way it points if it is a pair of headlights.

    It goes only by what the figure itself shows, so a disguised unit shines just as a civilian would.
    """
    for unit in battle.occupants.values():
        pose, civilian = poses.get(unit.id, AT_REST), battle.side_of(unit) == NEUTRAL or unit.guise
        if unit.hidden or unit.is_prop or not pose.opacity or (civilian and not unit.driving):
            continue
        heading = next(way for way in (pose.aim, pose.heading, unit.heading) if way is not None)
        has_headlights = unit.mode is not Mode.HUMANOID and unit.sheet.form.drives
        yield Vector2(unit.square) if pose.place is None else pose.place, heading if has_headlights else None


@lru_cache(maxsize=32)
def _beam(
    side: int, heading: Heading | None, ambient: Colour
) -> tuple[pygame.Surface, pygame.Surface, Vector2]:
    """A unit's light, its haze, and where their corner is from the unit. The light fades to `ambient`."""
    fine = 16
    span = np.arange(-_BEAM, _BEAM, 1 / fine)
    x, y = span[:, None], span[None, :]
    pool = fading(np.hypot(x, y) / _POOL)
    cone = np.zeros_like(pool) if heading is None else _cone(x, y, direction(heading))
    light = ambient + np.subtract(_GLIMMER, ambient) * pool[..., None]
    light += (_HEADLIGHT - light) * cone[..., None]
    columns, rows = np.nonzero(pool + cone)
    part = np.s_[columns.min() : columns.max() + 1, rows.min() : rows.max() + 1]
    corner = Vector2(float(span[columns.min()]), float(span[rows.min()])) * side
    image, haze = (
        pygame.transform.smoothscale_by(surface_of(field[part]), side / fine)
        for field in (light, cone[..., None] * _HAZE)
    )
    return image, haze, corner


def _cone(x: Field, y: Field, ahead: Vector2) -> Field:
    along, across = x * ahead.x + y * ahead.y, np.abs(y * ahead.x - x * ahead.y)
    spread = across / (0.35 + 0.36 * along.clip(0))
    return np.asarray(fading(spread) * fading(np.hypot(x, y) / _BEAM) ** 0.6 * (4 * along).clip(0, 1))
