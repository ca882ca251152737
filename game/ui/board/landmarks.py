"""Zones, drops, cores, homes and arrivals, as the board draws them."""

from collections.abc import Sequence
from functools import lru_cache
from math import sin

import pygame
from pygame import Vector2

from game.model.geometry import Square
from game.text.landmarks import Feature, Landmark, Status
from game.ui.board.effects import glow
from game.ui.board.emblems import emblem
from game.ui.board.pen import Pen
from game.ui.kit import Colour, Theme
from game.ui.kit.shapes import rounded
from game.ui.media.icons import Icons

# How far an animation has each drop from its square. None is still in the sky.
Airborne = dict[Square, Vector2 | None]

THINGS = (Feature.DROP, Feature.CORE)  # each has a prop of its name
_BOLD = 0.07
_SMALLEST_LABELLED = 14


def colour_of(mark: Landmark) -> Colour:
    if mark.colour:
        return Theme.SIDES_LIGHT[mark.colour]
    return Theme.MUTED if mark.status is Status.DORMANT else Theme.SUCCESS


def draw_ground(pen: Pen, icons: Icons, mark: Landmark) -> None:
    """Checks are live, stripes are closing, dashes are for next round, and a thin line is dormant."""
    colour, squares = colour_of(mark), mark.squares
    centre = Vector2(mark.centre) if mark.feature in THINGS else _middle(squares)
    if mark.status is Status.COMING:
        pen.outline(squares, colour, dashed=True, share=_BOLD)
        pen.stamp(_stencil(icons, mark.feature, round(pen.side * 0.8), colour, 235), centre)
    elif mark.feature is Feature.HOME:
        pen.fill(squares, colour, "checks")
        pen.outline(squares, colour, share=_BOLD)
        pen.stamp(_stencil(icons, mark.feature, pen.side, colour, 170), centre)
    elif mark.status is not Status.DORMANT:
        # Always green: in a side's colour, it would pass for a move or a threat.
        pen.fill(squares, Theme.SUCCESS, "hatch" if mark.status is Status.CLOSING else "checks")
        pen.outline(squares, colour, share=_BOLD)
    elif mark.feature is Feature.ZONE:
        pen.outline(squares, colour)
    else:
        pen.stamp(_stencil(icons, mark.feature, round(pen.side * 0.6), Theme.TEXT, 110), centre)


def draw_lying(pen: Pen, icons: Icons, marks: Sequence[Landmark], airborne: Airborne, seconds: float) -> None:
    """The drops and cores that have landed."""
    for mark in marks:
        lying = mark.feature in THINGS and mark.status is Status.LIVE and mark.squares
        if lying and (offset := airborne.get(mark.centre, Vector2())) is not None:
            draw_thing(pen, icons, mark.feature, offset + mark.centre, seconds, 1.2)


def has_label(mark: Landmark, side: int) -> bool:
    """Whether it has a label on the board, at `side` pixels to a square."""
    mere_site = mark.feature in THINGS and mark.status is Status.DORMANT
    return bool(mark.squares) and not mere_site and side >= _SMALLEST_LABELLED


def draw_thing(
    pen: Pen, icons: Icons, thing: Feature, place: Vector2, seconds: float = 0, scale: float = 1
) -> None:
    """A drop or a core, in its pulsing light."""
    side = max(4, round(pen.side * scale))
    pen.stamp(
        glow(round(side * 0.8), Theme.SUCCESS, 0.75 + 0.25 * sin(3 * seconds)), place - (0, 0.2 * scale)
    )
    image, anchor = icons.prop(thing, side)
    pen.surface.blit(image, pen.point(place) - anchor)


def tag(theme: Theme, icons: Icons, mark: Landmark) -> pygame.Surface:
    """Its symbol, its label and its side's emblem on a pill, which is bright while it is live."""
    live = mark.status in (Status.LIVE, Status.CLOSING)
    return _tag(theme, theme.scale, icons, mark.feature, mark.note.text, mark.colour, colour_of(mark), live)


def _middle(squares: frozenset[Square]) -> Vector2:
    return sum(map(Vector2, squares), Vector2()) / len(squares)


@lru_cache(maxsize=64)
def _tag(
    theme: Theme, _scale: float, icons: Icons, symbol: str, text: str, side: int, colour: Colour, live: bool
) -> pygame.Surface:
    ink, fill = (Theme.INK, colour) if live else (colour, (*Theme.INK, 215))
    parts = [icons.glyph(symbol, theme.px(13), ink), theme.text(text, "chip", ink)]
    parts += [emblem(side, theme.px(15))] if side else []
    gap, left, height = theme.px(4), theme.px(7), theme.px(21)
    width = sum(part.width + gap for part in parts) - gap + 2 * left
    pill = rounded((width, height), height, fill, Theme.INK if live else colour, 1)
    for part in parts:
        pill.blit(part, part.get_rect(midleft=(left, height // 2)))
        left += part.width + gap
    return pill


@lru_cache(maxsize=32)
def _stencil(icons: Icons, symbol: str, size: int, colour: Colour, opacity: int) -> pygame.Surface:
    """A symbol painted on the ground. The dark disc is for snow and sand."""
    disc = pygame.Surface((size, size), pygame.SRCALPHA)
    pygame.draw.aacircle(disc, (*Theme.INK, 150), disc.get_rect().center, size / 2 - 0.5)
    glyph = icons.glyph(symbol, size * 2 // 3, colour[:3])
    disc.blit(glyph, glyph.get_rect(center=disc.get_rect().center))
    disc.set_alpha(opacity)
    return disc
