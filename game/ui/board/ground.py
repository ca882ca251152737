"""What lies on the ground and can change in a battle: flimsy terrain, trails and watched lanes."""

from collections.abc import Collection, Container, Iterator
from functools import lru_cache
from math import sin
from random import Random

import pygame
from pygame import Vector2

from game.model.battle import Battle
from game.model.board import Board, Terrain
from game.model.card import Trail
from game.model.geometry import Heading, Square
from game.rules.movement.hazards import held_weapon
from game.ui.board.effects import glow
from game.ui.board.pen import Pen
from game.ui.kit import Colour, Theme
from game.ui.media.icons import Icons

TRAIL_COLOURS: dict[Trail, Colour] = {
    Trail.OIL: (150, 120, 230),
    Trail.SMOKE: (206, 210, 218),
    Trail.FIRE: (255, 140, 50),
}
SPRITE_TERRAIN = frozenset(terrain for terrain in Terrain if terrain.flimsy or terrain is Terrain.DEBRIS)

_LOOKS = 4  # how many different puddles and flames there are
_LARGE = 128


def draw_flimsy(pen: Pen, icons: Icons, board: Board) -> None:
    """The game draws these, since a map's picture can't break."""
    for square, name in flimsy_sprites(board):
        if pen.sees(square):
            image, anchor = icons.prop(name, pen.side)
            pen.surface.blit(image, pen.point(square) - anchor)


@lru_cache(maxsize=4)
def flimsy_sprites(board: Board) -> list[tuple[Square, str]]:
    return [(square, _sprite(board, square)) for square in _squares_of(board)]


def _squares_of(board: Board) -> Iterator[Square]:
    for y, row in enumerate(board.rows):
        if not SPRITE_TERRAIN.isdisjoint(row):
            yield from (Square(x, y) for x, mark in enumerate(row) if mark in SPRITE_TERRAIN)


def _sprite(board: Board, square: Square) -> str:
    def joins(*headings: Heading) -> int:
        ends = (board.terrain(square.step(heading)) for heading in headings)
        # Debris may have been a fence, so it counts for more than a wall and less than a fence.
        return sum({Terrain.FENCE: 3, Terrain.DEBRIS: 2}.get(end, end.barred) for end in ends)

    terrain = board.terrain(square)
    upright = terrain is Terrain.FENCE and joins(Heading.N, Heading.S) > joins(Heading.E, Heading.W)
    return "fence-upright" if upright else terrain.id


def draw_patches(pen: Pen, battle: Battle, seconds: float) -> None:
    for patch in battle.patches:
        draw_trail(pen, patch.trail, patch.squares, seconds)


def draw_trail(
    pen: Pen, trail: Trail, squares: Collection[Square], seconds: float = 0, clear_of: Container[Square] = ()
) -> None:
    for square in (at for at in squares if pen.sees(at) and at not in clear_of):
        look = (3 * square.x + 5 * square.y) % _LOOKS
        if trail is Trail.SMOKE:
            for puff in range(3):
                drift = Vector2(0.22, 0).rotate(120 * puff + 90 * look + 25 * sin(seconds + look))
                pen.stamp(glow(round(pen.side * 0.5), TRAIL_COLOURS[trail], 0.9), square + drift)
        elif trail is Trail.OIL:
            pen.stamp(_puddle(pen.side, look), square)
        else:
            pen.stamp(glow(round(pen.side * 0.6), TRAIL_COLOURS[trail], 0.6), square)
            pen.stamp(_flames(pen.side, (look + int(5 * seconds)) % _LOOKS), square)
    pen.outline(frozenset(squares), TRAIL_COLOURS[trail], dashed=True)


@lru_cache(maxsize=32)
def _puddle(side: int, look: int) -> pygame.Surface:
    image, random = pygame.Surface((_LARGE, _LARGE), pygame.SRCALPHA), Random(look)
    blobs = [
        (Vector2(64, 64) + Vector2(24, 0).rotate(72 * n + 40 * look), random.randint(24, 36))
        for n in range(5)
    ]
    for colour, shrink in (((84, 66, 130), 0), ((18, 16, 28), 4)):
        for centre, radius in blobs:
            pygame.draw.aacircle(image, colour, centre, radius - shrink)
    for colour, (centre, radius) in zip(((150, 120, 230), (80, 190, 190)), blobs, strict=False):
        sheen = pygame.Rect(0, 0, radius + 8, radius // 2 + 4)
        pygame.draw.arc(image, colour, sheen.move_to(center=centre), 0.4, 2.8, 3)
    return pygame.transform.smoothscale(image, (side, side))


@lru_cache(maxsize=32)
def _flames(side: int, look: int) -> pygame.Surface:
    image, random = pygame.Surface((_LARGE, _LARGE), pygame.SRCALPHA), Random(look)
    for x, y in ((64, 62), (34, 92), (92, 98)):
        height, lean = random.randint(40, 56), random.randint(-9, 9)
        for colour, share in (((214, 60, 24), 1), ((255, 150, 40), 0.72), ((255, 232, 140), 0.42)):
            radius = 17 * share
            pygame.draw.aacircle(image, colour, (x, y), radius)
            tip = x + lean * share, y - height * share
            pygame.draw.polygon(image, colour, ((x - radius, y - 3), tip, (x + radius, y - 3)))
    return pygame.transform.smoothscale(image, (side, side))


def draw_lanes(pen: Pen, icons: Icons, battle: Battle) -> None:
    for unit in battle.units.values():
        if unit.watch is not None and held_weapon(battle, unit):
            draw_lane(pen, icons, unit.watch.lane, Theme.SIDES_LIGHT[battle.colour(unit.side)])


def draw_lane(pen: Pen, icons: Icons, lane: Collection[Square], colour: Colour) -> None:
    pen.fill(lane, colour)
    pen.outline(frozenset(lane), colour, share=0.045)
    for square in lane:
        pen.stamp(icons.glyph("watch", round(pen.side * 0.4), colour[:3]), square)
