"""Marks on the board: areas, lines, angles and labels, placed in squares."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Literal

import pygame
from pygame import Vector2

from game.model.geometry import OFFSETS, Heading, Square
from game.ui.board.camera import Camera, Place
from game.ui.kit import Colour, Theme, mix

# Each kind of area has its own pattern, so that none is told by colour alone.
Pattern = Literal["wash", "solid", "dots", "hatch", "checks"]

_SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))


def direction(heading: Heading) -> Vector2:
    return Vector2(OFFSETS[heading]).normalize()


class Pen:
    def __init__(
        self, surface: pygame.Surface, camera: Camera, theme: Theme, origin: tuple[int, int] | None = None
    ) -> None:
        self.surface, self.camera, self.theme = surface, camera, theme
        self.side = camera.square
        self.origin = origin or camera.origin

    def point(self, place: Place) -> Vector2:
        left, top = self.origin
        return Vector2(left + (place[0] + 0.5) * self.side, top + (place[1] + 0.5) * self.side)

    def sees(self, place: Place, margin: float = 2) -> bool:
        reach = round(2 * margin * self.side)
        return self.surface.get_clip().inflate(reach, reach).collidepoint(self.point(place))

    def squares_seen(self, margin: int = 2) -> pygame.Rect:
        (left, top), clip, side = self.origin, self.surface.get_clip(), self.side
        seen = pygame.Rect((clip.x - left) // side, (clip.y - top) // side, clip.w // side, clip.h // side)
        return seen.inflate(2 * margin + 2, 2 * margin + 2).move(1, 1)

    def width(self, share: float) -> int:
        """A line's thickness, as a share of a square."""
        return max(1, round(self.side * share))

    def fill(self, squares: Iterable[Square], colour: Colour, pattern: Pattern = "wash") -> None:
        (left, top), side = self.origin, self.side
        tile, inset = _tile(side, colour, pattern)
        self.surface.fblits([(tile, (left + inset + x * side, top + inset + y * side)) for x, y in squares])

    def outline(
        self, squares: frozenset[Square], colour: Colour, *, dashed: bool = False, share: float = 0.03
    ) -> None:
        (left, top), side, thick = self.origin, self.side, self.width(share)
        start, length = (side // 4, side // 2) if dashed else (0, side + thick)
        edges = [
            pygame.Rect((0, start, thick, length) if upright else (start, 0, length, thick)).move(
                left + x * side - thick // 2, top + y * side - thick // 2
            )
            for x, y, upright in _edges(squares)
        ]
        # The dark rim is for snow and sand.
        for paint, rim in ((mix(colour, Theme.INK, 0.7), 2), (colour, 0)):
            for edge in edges:
                pygame.draw.rect(self.surface, paint, edge.inflate(rim, rim))

    def corners(self, place: Place, colour: Colour) -> None:
        """Brackets on a square's corners, for the cursor and for targets."""
        centre, half = self.point(place), self.side * 0.47
        for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1)):
            corner, arm = centre + (x * half, y * half), half / 2
            points = (corner - (x * arm, 0), corner, corner - (0, y * arm))
            pygame.draw.lines(self.surface, colour, False, points, self.width(0.045))

    def line(self, places: Sequence[Place], colour: Colour, share: float = 0.06) -> None:
        points = [self.point(place) for place in places]
        for paint, thick in ((Theme.INK, self.width(share) + self.width(0.05)), (colour, self.width(share))):
            for start, end in pairwise(points):
                self._stroke(start, end, paint, thick)
                pygame.draw.aacircle(self.surface, paint, end, thick / 2)

    def dashes(self, places: Sequence[Place], colour: Colour, share: float = 0.05) -> None:
        for start, end in pairwise(map(self.point, places)):
            count = max(1, round(start.distance_to(end) / self.side * 4))
            for dash in range(count):
                ends = start.lerp(end, (dash + 0.2) / count), start.lerp(end, (dash + 0.8) / count)
                self._stroke(*ends, colour, self.width(share))

    def chevron(self, place: Place, heading: Heading, colour: Colour, size: float = 0.13) -> None:
        centre, ahead = self.point(place), direction(heading) * self.side * size
        points = [centre + ahead, centre + ahead.rotate(130), centre - ahead / 5, centre + ahead.rotate(-130)]
        pygame.draw.polygon(self.surface, colour, points)
        pygame.draw.aalines(self.surface, Theme.INK, True, points)

    def cross(self, place: Place, colour: Colour, size: float = 0.2) -> None:
        for lean in (size, -size):
            self.line((Vector2(place) - (size, lean), Vector2(place) + (size, lean)), colour)

    def angle(self, place: Place, before: Heading, after: Heading, colour: Colour) -> None:
        """The turn from one heading to another, as an arc with its size."""
        corner, ahead, size = Vector2(place), direction(before), before.angle_to(after)
        sweep = size if before.turned(size) is after else -size
        arc = [self.point(corner + ahead.rotate(sweep * step / 12) * 0.7) for step in range(13)]
        for start, end in (*pairwise(arc), (self.point(corner), self.point(corner + ahead * 0.95))):
            self._stroke(start, end, colour, self.width(0.035))
        self.pill(f"{size}°", corner + ahead.rotate(sweep / 2) * 1.25, colour)

    def pill(self, text: str, place: Place, fill: Colour = Theme.TEXT) -> None:
        self.stamp(self.theme.pill(text, fill), place)

    def copy(self, stamps: Iterable[tuple[pygame.Surface, pygame.Rect]]) -> None:
        """Pictures that are already placed, in the board's pixels."""
        self.surface.fblits([(image, rect.move(self.origin)) for image, rect in stamps])

    def stamp(self, image: pygame.Surface, place: Place) -> None:
        self.surface.blit(image, image.get_rect(center=self.point(place)))

    def _stroke(self, start: Vector2, end: Vector2, colour: Colour, thick: float) -> None:
        if start != end:
            across = (end - start).normalize().rotate(90) * max(0.1, thick - 1) / 2
            corners = (start + across, end + across, end - across, start - across)
            pygame.draw.aalines(self.surface, colour, True, corners)
            pygame.draw.polygon(self.surface, colour, corners)


@lru_cache(maxsize=32)
def _edges(squares: frozenset[Square]) -> list[tuple[int, int, bool]]:
    """The grid corner at which each edge of an area begins, and whether the edge is upright."""
    return [
        (x + max(dx, 0), y + max(dy, 0), bool(dx))
        for x, y in squares
        for dx, dy in _SIDES
        if (x + dx, y + dy) not in squares
    ]


@lru_cache(maxsize=64)
def _tile(side: int, colour: Colour, pattern: Pattern) -> tuple[pygame.Surface, int]:
    """One square's worth of a pattern, and how far inside the square it goes."""
    inset = side * 2 // 5 if pattern == "dots" else 1
    tile, paint = pygame.Surface((side - 2 * inset,) * 2, pygame.SRCALPHA), colour[:3]
    # A wash is darkened, or it would vanish on pale ground.
    ground = mix(paint, Theme.INK, 0.35)[:3] if pattern == "wash" else paint
    tile.fill((*ground, {"wash": 74, "solid": 130, "dots": 0, "hatch": 36, "checks": 14}[pattern]))
    if pattern == "dots":
        for ring, shade in ((1, (*Theme.INK, 150)), (2.5, paint)):
            pygame.draw.aacircle(tile, shade, tile.get_rect().center, max(1, tile.width / 2 - ring))
    elif pattern == "hatch":
        for stripe in range(1, 6):
            reach = stripe * side // 3
            pygame.draw.line(tile, (*paint, 140), (reach, 0), (0, reach), max(1, side // 24))
    elif pattern == "checks":
        for corner in (0, side // 2):
            tile.fill((*paint, 44), (corner, corner, side // 2, side // 2))
    return tile, inset
