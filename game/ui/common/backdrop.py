"""The city at dusk behind the menus, painted to fit the window."""

from collections.abc import Mapping
from functools import lru_cache
from math import sin
from random import Random

import numpy as np
import pygame

from game.ui.kit import Colour, Size, Theme, mix

HORIZON = 0.6  # places are shares of the window's width and height
FOCUS = 0.69

_SKY = {0: (8, 10, 28), 0.3: (34, 24, 78), 0.48: (120, 42, 112), HORIZON: (255, 128, 96)}
_GROUND = {0: (96, 44, 96), 0.12: (40, 30, 76), 0.5: (20, 24, 52), 1: (10, 13, 28)}
_SUN = {0: (255, 232, 150), 0.45: (255, 160, 92), 0.8: (244, 76, 140)}
# From far to near: colour, tallest tower, widest tower, and the share of windows that are lit.
_TOWERS = (
    ((112, 46, 108), 0.2, 0.04, 0.0),
    ((58, 32, 86), 0.25, 0.06, 0.1),
    ((22, 19, 50), 0.33, 0.085, 0.2),
)
_SPARKS = 36
_MENU_EDGE = 0.38  # left of this no window is lit, as it would speckle the words


@lru_cache(1)
def skyline(size: Size) -> pygame.Surface:
    """The surface is shared. Its left is in shade, so that a menu can be read there."""
    chance, scene = Random(11), gradient(size, _SKY)
    _paint_stars(scene, chance)
    _paint_sun(scene)
    for layer in _TOWERS:
        _paint_towers(scene, chance, *layer)
    _paint_floor(scene)
    shade = gradient(size[::-1], {0: (70, 74, 96), 0.28: (100, 102, 124), 0.56: (255, 255, 255)})
    scene.blit(pygame.transform.rotate(shade, 90), special_flags=pygame.BLEND_RGB_MULT)
    return scene


@lru_cache(1)
def haze(size: Size) -> pygame.Surface:
    """The same view out of focus, for pages that are full of panels. The surface is shared."""
    scene = skyline(size)
    left = round((2 * FOCUS - 1) * scene.width)
    view = blurred(scene.subsurface(left, 0, scene.width - left, scene.height), size)
    view.blit(gradient(size, {0.08: (40, 30, 50), 0.4: (170, 120, 170)}), special_flags=pygame.BLEND_RGB_MULT)
    view.fill((10, 14, 32), special_flags=pygame.BLEND_RGB_ADD)
    return view


def blurred(picture: pygame.Surface, size: Size) -> pygame.Surface:
    """A dim, soft copy that covers `size`."""
    small = pygame.transform.gaussian_blur(covering(picture, (192, max(1, 192 * size[1] // size[0]))), 3)
    small.fill((128, 132, 156), special_flags=pygame.BLEND_RGB_MULT)
    return pygame.transform.smoothscale(small, size)


def covering(picture: pygame.Surface, size: Size) -> pygame.Surface:
    """The middle of a picture, scaled to fill `size`."""
    whole = picture.get_rect()
    part = pygame.Rect((0, 0), size).fit(whole)
    part.size = max(1, part.width), max(1, part.height)
    return pygame.transform.smoothscale(picture.subsurface(part.clamp(whole)), size)


def gradient(size: Size, stops: Mapping[float, Colour]) -> pygame.Surface:
    """Colours blended from top to bottom. `stops` gives each one's share of the way down."""
    down = np.linspace(0, 1, size[1])
    channels = [
        np.interp(down, list(stops), [colour[part] for colour in stops.values()]) for part in range(3)
    ]
    strip = pygame.Surface((1, size[1]), 0, 32)
    pygame.surfarray.blit_array(strip, np.stack(channels, axis=-1)[None].round().astype(np.uint8))
    return pygame.transform.scale(strip, size)


def glow(size: Size, colour: Colour, strength: float = 1) -> pygame.Surface:
    """An oval of light that fades to nothing at its rim."""
    across = np.linspace(-1, 1, 128)
    light = pygame.Surface((128, 128), pygame.SRCALPHA)
    light.fill(colour)
    fade = (1 - np.hypot(across[:, None], across[None, :])).clip(0) ** 2
    pygame.surfarray.pixels_alpha(light)[:] = (255 * strength * fade).clip(0, 255)
    return pygame.transform.smoothscale(light, size)


def draw_sparks(surface: pygame.Surface, seconds: float, strength: float = 1) -> None:
    """Embers that drift up from the floor and burn out."""
    chance, (width, height) = Random(3), surface.size
    for _ in range(_SPARKS):
        age = (chance.random() + seconds / chance.uniform(6, 12)) % 1
        x = chance.uniform(0.42, 1) + 0.012 * sin(9 * age + chance.uniform(0, 6))
        y = chance.uniform(0.7, 1) - 0.55 * age
        ember = _ember(
            round(height * 0.022 * strength * sin(3.14 * age)), chance.choice((Theme.EXTRA, Theme.MOVE))
        )
        surface.blit(ember, ember.get_rect(center=(x * width, y * height)))


@lru_cache(128)
def _ember(side: int, colour: Colour) -> pygame.Surface:
    return glow((side, side), colour, 1.8)


def _paint_stars(scene: pygame.Surface, chance: Random) -> None:
    for _ in range(170):
        x, y = int(chance.random() * scene.width), int(chance.random() ** 1.6 * 0.42 * scene.height)
        colour = pygame.Color(scene.get_at((x, y))).lerp(Theme.TEXT, chance.uniform(0.15, 0.8))
        pygame.draw.aacircle(scene, colour, (x, y), max(1, round(scene.height / 1000)))


def _paint_sun(scene: pygame.Surface) -> None:
    radius, centre = round(0.26 * scene.height), (round(FOCUS * scene.width), round(0.42 * scene.height))
    halo = glow((5 * radius, 4 * radius), (255, 96, 128), 0.9)
    scene.blit(halo, halo.get_rect(center=centre))
    disc = pygame.Surface((2 * radius, 2 * radius), pygame.SRCALPHA)
    disc.blit(gradient(disc.size, _SUN))
    across = np.arange(2 * radius) + 0.5 - radius
    inside = (radius - np.hypot(across[:, None], across[None, :])).clip(0, 1)
    pygame.surfarray.pixels_alpha(disc)[:] = 255 * inside
    scene.blit(disc, disc.get_rect(center=centre))


def _paint_towers(
    scene: pygame.Surface, chance: Random, colour: Colour, tallest: float, widest: float, lit: float
) -> None:
    unit, ground, left = scene.height, round(HORIZON * scene.height), 0
    pane = max(2, round(unit / 240))
    while left < scene.width:
        width = round(unit * widest * chance.uniform(0.55, 1))
        # The city dips in the middle, to leave the sun and the robot clear.
        rise = min(1, 0.16 + (4.2 * (left / scene.width - FOCUS)) ** 2)
        tower = pygame.Rect(left, 0, width, round(unit * tallest * rise * chance.uniform(0.4, 1)))
        tower.bottom = ground
        scene.fill(colour, tower)
        scene.fill(colour, (tower.left + width // 4, tower.top - 2 * pane, width // 2, 2 * pane))
        if chance.random() < 0.3:
            scene.fill(colour, (tower.centerx, tower.top - 9 * pane, max(1, pane // 2), 9 * pane))
        sunward = tower.right - 1 if tower.centerx < FOCUS * scene.width else tower.left
        scene.fill(mix(colour, _SKY[HORIZON], 0.3), (sunward, tower.top, 1, tower.height))
        for x in range(tower.left + 2 * pane, tower.right - 2 * pane, 2 * pane):
            for y in range(tower.top + 2 * pane, ground - 2 * pane, 3 * pane):
                if chance.random() < lit and x > _MENU_EDGE * scene.width:
                    light = chance.choice((Theme.EXTRA, Theme.EXTRA, Theme.MOVE))
                    scene.fill(mix(colour, light, chance.uniform(0.3, 0.9)), (x, y, pane, pane))
        left += width + round(unit * chance.uniform(0, 0.012))


def _paint_floor(scene: pygame.Surface) -> None:
    """The battle's grid, running away to the horizon."""
    top = round(HORIZON * scene.height)
    width, height = size = scene.width, scene.height - top
    floor, lines = gradient(size, _GROUND), pygame.Surface(size, 0, 32)
    middle = FOCUS * width
    for column in range(-60, 61):
        far, near = middle + column * height * 0.07, middle + column * height * 0.62
        pygame.draw.aaline(lines, Theme.MOVE, (far, 0), (near, height))
    for row in range(22):
        y = height * (0.62 / (1 + 0.36 * row) - 0.07) / 0.55
        pygame.draw.aaline(lines, Theme.MOVE, (0, round(y)), (width, round(y)))
    lines.blit(gradient(size, {0: (14, 14, 14), 0.6: (110, 110, 110)}), special_flags=pygame.BLEND_RGB_MULT)
    floor.blit(lines, special_flags=pygame.BLEND_RGB_ADD)
    shine = glow((round(3.2 * height), round(1.6 * height)), _SKY[HORIZON], 0.75)
    floor.blit(shine, shine.get_rect(center=(middle, 0)))
    scene.blit(floor, (0, top))
