"""Sparks, dust, shots and floating numbers. None of them touches the battle or its dice."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import pi, sin
from random import Random

import pygame
from pygame import Vector2

from game.ui.board.camera import Place
from game.ui.board.pen import Pen
from game.ui.kit import Colour, Style, Theme, mix

FIRE = (255, 190, 96)
DUST = (196, 184, 164)
SMOKE = (44, 44, 50)

_FADES = 8


@dataclass
class _Visual:
    seconds: float
    paint: Callable[[Pen, float], None]  # given how far through its life it is
    age: float = 0
    news: bool = False


class Effects:
    """With `calm` set, only words and marks that carry news are shown."""

    def __init__(self) -> None:
        self.calm = False
        self.frozen = False  # they hold still, for the instant of a heavy blow
        self._live: list[_Visual] = []
        self._jolt = 0.0
        self._random = Random(0)

    @property
    def busy(self) -> bool:
        return bool(self._live) or self._jolt > 0

    def clear(self) -> None:
        self._live.clear()
        self._jolt = 0

    def keep_only_words(self) -> None:
        self._live, self._jolt = [effect for effect in self._live if effect.news], 0

    def update(self, seconds: float) -> None:
        if self.frozen:
            return
        for effect in self._live:
            effect.age += seconds
        self._live = [effect for effect in self._live if effect.age < effect.seconds]
        self._jolt = max(0, self._jolt - seconds * 0.7)

    def shake(self) -> Vector2:
        return self._scatter(self._jolt) if self._jolt and not self.frozen else Vector2()

    def draw(self, pen: Pen) -> None:
        for effect in self._live:
            effect.paint(pen, effect.age / effect.seconds)

    def jolt(self, strength: float) -> None:
        self._jolt = 0 if self.calm else max(self._jolt, strength)

    def words(self, text: str, place: Place, colour: Colour, style: Style = "number") -> None:
        start = Vector2(place) - (0, 0.85)

        def paint(pen: Pen, life: float) -> None:
            image = _outlined(pen.theme.text(text, style, colour), pen.theme.text(text, style, Theme.INK))
            image.set_alpha(round(255 * min(1, 4 * (1 - life))))
            pen.stamp(image, start - (0, 0 if self.calm else 0.55 * (1 - (1 - life) ** 3)))

        self._live.append(_Visual(1.2, paint, news=True))

    def sparks(self, place: Place, count: int, colour: Colour = FIRE, reach: float = 0.9) -> None:
        centre, flights = Vector2(place), [self._scatter(reach) for _ in range(count)]

        def paint(pen: Pen, life: float) -> None:
            head, tail = 1 - (1 - life) ** 3, 1 - (1 - life**1.6) ** 3
            for flight in flights:
                start, end = (centre + flight * share + (0, 0.3 * life**2) for share in (tail, head))
                pygame.draw.line(pen.surface, colour, pen.point(start), pen.point(end), pen.width(0.035))

        self.add(0.45, paint)

    def cloud(
        self, place: Place, count: int, colour: Colour = DUST, size: float = 0.3, seconds: float = 0.6
    ) -> None:
        centre, drifts = Vector2(place), [self._scatter(size * 1.4) - (0, size / 2) for _ in range(count)]

        def paint(pen: Pen, life: float) -> None:
            puff = _puff(round(pen.side * size * (0.6 + round(life * _FADES) / _FADES)), colour, _fade(life))
            for drift in drifts:
                pen.stamp(puff, centre + drift * (0.3 + life))

        self.add(seconds, paint)

    def ring(self, place: Place, colour: Colour, radius: float = 0.9) -> None:
        def paint(pen: Pen, life: float) -> None:
            size, thick = pen.side * radius * (1 - (1 - life) ** 3), pen.width(0.1 * (1 - life))
            pygame.draw.aacircle(pen.surface, colour, pen.point(place), max(size, 1), thick)

        self.add(0.4, paint)

    def blast(self, place: Place, size: float) -> None:
        self.cloud(place, 7, SMOKE, 0.5 * size, 1.5)
        self.cloud(place, 6, FIRE, 0.42 * size, 0.5)
        self.ring(place, FIRE, 1.2 * size)
        self.sparks(place, round(22 * size), reach=1.6 * size)
        self.jolt(0.16 * size)

    def burst(self, place: Place, colour: Colour, size: float = 1) -> None:
        """Spikes of light round the point of a blow. They leave the figure itself in view."""
        centre = Vector2(place)
        rays = [Vector2(size * self._random.uniform(1.1, 1.7), 0).rotate(30 * ray + 10) for ray in range(12)]

        def paint(pen: Pen, life: float) -> None:
            for index, ray in enumerate(rays):
                middle, aside = ray * (0.55 + 0.45 * life), ray.rotate(90) * 0.055 * (1 - life)
                spike = ray * (0.36 + 0.6 * life), middle + aside, ray, middle - aside
                points = [pen.point(centre + corner) for corner in spike]
                pygame.draw.polygon(pen.surface, Theme.TEXT if index % 2 else colour, points)

        self.add(0.16, paint)

    def debris(self, place: Place, colours: Sequence[Colour]) -> None:
        """Panels that are flung up, tumble and land."""
        centre, flights = Vector2(place), [self._scatter(1.7) for _ in range(14)]

        def paint(pen: Pen, life: float) -> None:
            share = min(1, 1.4 * life)
            for index, flight in enumerate(flights):
                at = centre + flight * share + (0, 0.4 * share - (0.5 + index % 3 * 0.3) * sin(pi * share))
                spoke = Vector2(0.13 * min(1, 5 * (1 - life)), 0).rotate(500 * share + 50 * index)
                points = [pen.point(at + spoke.rotate(turn)) for turn in (0, 110, 180, 280)]
                pygame.draw.polygon(pen.surface, colours[index % len(colours)], points)
                pygame.draw.aalines(pen.surface, Theme.INK, True, points)

        self.add(1.1, paint)

    def scrape(self, start: Vector2, end: Vector2, seconds: float) -> None:
        """Two hot tracks behind something that slides for `seconds`. They stay a moment after."""
        way, lasts = (end - start).normalize(), seconds + 0.7

        def paint(pen: Pen, life: float) -> None:
            slid = start.distance_to(end) * (1 - (1 - min(1, life * lasts / seconds)) ** 2)
            colour, thick = mix(FIRE, SMOKE, life), pen.width(0.07 * (1 - life))
            for foot in (-0.14, 0.14) if slid > 0.4 else ():
                tail = start + way.rotate(90) * foot + (0, 0.15)
                pygame.draw.line(
                    pen.surface, colour, pen.point(tail), pen.point(tail + way * (slid - 0.4)), thick
                )

        self.add(lasts, paint)

    def vortex(self, place: Place, colour: Colour, seconds: float) -> None:
        """Arcs of light that whirl round a figure, rise and close in."""
        centre = Vector2(place)

        def paint(pen: Pen, life: float) -> None:
            strength, radius = sin(pi * life), 1.05 - 0.45 * life
            for arc in range(3):
                spokes = (Vector2(radius, 0).rotate(620 * life + 120 * arc + 10 * step) for step in range(8))
                rise = 0.2 - 0.3 * arc * life
                points = [pen.point(centre + (spoke.x, 0.5 * spoke.y + rise)) for spoke in spokes]
                for shade, share in ((colour, 0.1), (Theme.TEXT, 0.035)):
                    pygame.draw.lines(pen.surface, shade, False, points, pen.width(share * strength))

        self.add(seconds, paint)

    def beam(self, place: Place, colour: Colour) -> None:
        """A shaft of light from the sky, which narrows to nothing."""

        def paint(pen: Pen, life: float) -> None:
            shaft = pygame.Surface((pen.width(0.9 * (1 - life)), pen.surface.height))
            shaft.fill(mix((0, 0, 0), colour, 0.45))
            foot = shaft.get_rect(midbottom=pen.point(place))
            pen.surface.blit(shaft, foot, special_flags=pygame.BLEND_RGB_ADD)

        self.add(0.7, paint)

    def streak(self, start: Vector2, end: Vector2) -> None:
        """A speed line, a little to one side of a fast unit's track."""
        aside = self._scatter(0.4)

        def paint(pen: Pen, life: float) -> None:
            pygame.draw.aaline(
                pen.surface, Theme.TEXT, pen.point(start.lerp(end, life) + aside), pen.point(end + aside)
            )

        self.add(0.22, paint)

    def shot(self, start: Vector2, end: Vector2, colour: Colour, seconds: float, arc: float = 0) -> None:
        """A bolt in a straight line, or with an `arc`, something lobbed."""

        def at(share: float) -> Vector2:
            return start.lerp(end, share) - (0, arc * 4 * share * (1 - share))

        def paint(pen: Pen, life: float) -> None:
            head, tail = at(life), at(max(0, life - (0.08 if arc else 0.35)))
            pen.stamp(_puff(round(pen.side * 0.3), colour, _FADES), head)
            for paint_with, share in ((colour, 0.2 if arc else 0.11), (Theme.TEXT, 0.04)):
                pygame.draw.line(pen.surface, paint_with, pen.point(tail), pen.point(head), pen.width(share))

        self._live.append(_Visual(seconds, paint))

    def lightning(self, start: Vector2, end: Vector2, colour: Colour) -> None:
        def paint(pen: Pen, life: float) -> None:
            jag = 0 if self.calm else 0.2
            bends = [start, *(start.lerp(end, step / 7) + self._scatter(jag) for step in range(1, 7)), end]
            for paint_with, share in ((colour, 0.16 * (1 - life)), (Theme.TEXT, 0.04)):
                pygame.draw.lines(pen.surface, paint_with, False, [*map(pen.point, bends)], pen.width(share))

        self._live.append(_Visual(0.3, paint))

    def add(self, seconds: float, paint: Callable[[Pen, float], None]) -> None:
        """Something that is only for show. `paint` is told how far through its life it is."""
        if not self.calm:
            self._live.append(_Visual(seconds, paint))

    def _scatter(self, reach: float) -> Vector2:
        return Vector2(reach * self._random.uniform(0.35, 1), 0).rotate(self._random.uniform(0, 360))


def glow(radius: int, colour: Colour, strength: float) -> pygame.Surface:
    """A soft disc of light. The surface is shared."""
    return _puff(radius, colour, round(strength * _FADES))


def _fade(life: float) -> int:
    return round((1 - life) * _FADES)


@lru_cache(maxsize=192)
def _puff(radius: int, colour: Colour, strength: int) -> pygame.Surface:
    small = pygame.Surface((17, 17), pygame.SRCALPHA)
    small.fill((*colour[:3], 0))
    for ring in range(8, 2, -1):
        pygame.draw.circle(small, (*colour[:3], (9 - ring) * 28 * strength // _FADES), (8, 8), ring)
    return pygame.transform.smoothscale(small, (2 * radius + 2,) * 2)


def _outlined(words: pygame.Surface, shadow: pygame.Surface) -> pygame.Surface:
    image = pygame.Surface((words.width + 4, words.height + 4), pygame.SRCALPHA)
    image.fblits([(shadow, (x, y)) for x in (0, 2, 4) for y in (0, 2, 4)])
    image.blit(words, (2, 2))
    return image
