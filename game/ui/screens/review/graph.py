"""The graph of each team's chance to win, which is also the way to any turn."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

import pygame

from game.ui.kit import Colour, Point, Size, Slider, Theme, mix
from game.ui.kit.widget import Context, inset

_MARGINS = (8, 0, 8, 16)  # the sides are a slider's, and the rounds are numbered underneath
_SMOOTHING = 2
_SNAP = 9  # a press this near to a marker means its turn


class Band(NamedTuple):
    """A team's chances, as far as they are known."""

    colour: int
    chances: tuple[float, ...]


class Marker(NamedTuple):
    """With no text it is a dot."""

    text: str
    colour: Colour


@dataclass(eq=False, kw_only=True)
class ChanceGraph(Slider):
    """The bands are stacked from the bottom. `rounds` and `markers` go by turn."""

    bands: tuple[Band, ...]
    rounds: Mapping[int, int]
    markers: Mapping[int, Marker]

    def draw(self, context: Context, surface: pygame.Surface) -> None:
        theme, plot = context.theme, self._plot(context)
        surface.blit(_bands(plot.size, self.bands, self.most, theme.px(2)), plot)
        for dash in range(plot.left, plot.right - theme.px(4), theme.px(8)):
            surface.fill(Theme.MUTED, (dash, plot.centery, theme.px(3), 1))
        self._draw_rounds(theme, surface, plot)
        title = theme.text("CHANCE TO WIN", "chip", Theme.TEXT)
        # Every battle opens near even, and a side that is reviewed has its band at the bottom.
        surface.blit(title, title.get_rect(bottomleft=plot.move(theme.px(8), -theme.px(2)).bottomleft))
        x, _ = self._point(plot, self.value)
        surface.fill(Theme.TEXT, (x - theme.px(1), plot.top, theme.px(2), plot.height))
        for turn, (text, colour) in sorted(self.markers.items(), key=lambda each: bool(each[1].text)):
            if text:
                pill = theme.pill(text, colour)
                surface.blit(pill, pill.get_rect(center=self._point(plot, turn)).clamp(plot))
            else:
                pygame.draw.aacircle(surface, Theme.INK, self._point(plot, turn), theme.px(4.5))
                pygame.draw.aacircle(surface, colour, self._point(plot, turn), theme.px(3))

    def mouse_down(self, context: Context, point: Point) -> None:
        plot = self._plot(context)
        gaps = {turn: pygame.Vector2(point).distance_to(self._point(plot, turn)) for turn in self.markers}
        near = [turn for turn in sorted(gaps, key=gaps.__getitem__) if gaps[turn] <= context.theme.px(_SNAP)]
        self._slide(context, near[0]) if near else self.drag(context, point)

    def _plot(self, context: Context) -> pygame.Rect:
        return inset(context.theme, self.rect, _MARGINS)

    def _point(self, plot: pygame.Rect, turn: int) -> Point:
        """On the top of the lowest band."""
        known = self.bands[0].chances
        chance = known[turn] if turn < len(known) else 0.5
        return round(plot.left + plot.width * turn / max(1, self.most)), round(
            plot.bottom - plot.height * chance
        )

    def _draw_rounds(self, theme: Theme, surface: pygame.Surface, plot: pygame.Rect) -> None:
        free = plot.left
        for turn, number in self.rounds.items():
            x, _ = self._point(plot, turn)
            surface.fill((18, 18, 18), (x, plot.top, 1, plot.height), pygame.BLEND_RGB_ADD)
            words = theme.text(f"{'' if turn else 'Round '}{number}", "chip", Theme.MUTED)
            if free <= x <= self.rect.right - words.width:
                free = surface.blit(words, (x, plot.bottom)).right + theme.px(6)


@lru_cache(maxsize=2)
def _bands(size: Size, bands: Sequence[Band], last: int, line: int) -> pygame.Surface:
    width, height = size[0] * _SMOOTHING, size[1] * _SMOOTHING
    picture = pygame.Surface((width, height), 0, 32)
    picture.fill(Theme.INK)
    stacks = [list(accumulate(turn)) for turn in zip(*(band.chances for band in bands), strict=True)]
    for level in reversed(range(len(bands))) if len(stacks) > 1 else ():
        edge = [(width * turn / last, height * (1 - stack[level])) for turn, stack in enumerate(stacks)]
        # The lowest is the brightest, so that it is not told by colour alone.
        fill = mix(Theme.SIDES[bands[level].colour], Theme.INK, 0.68 if level else 0.3)
        pygame.draw.polygon(picture, fill, [(0, height), *edge, (edge[-1][0], height)])
        if level < len(bands) - 1:
            pygame.draw.lines(picture, Theme.SIDES_LIGHT[bands[level].colour], False, edge, line * _SMOOTHING)
    return pygame.transform.smoothscale(picture, size)
