"""The bars and badges that say how a unit stands."""

from collections.abc import Iterator
from functools import lru_cache

import pygame
from pygame import Vector2

from game.model.battle import Battle
from game.model.geometry import Heading
from game.model.unit import NEUTRAL, Unit
from game.rules.rulebooks import rulebook
from game.text.conditions import conditions
from game.ui.board.emblems import emblem
from game.ui.board.stance import in_column, lean, upright
from game.ui.board.tones import TONES, health_colour
from game.ui.kit import Colour, Theme
from game.ui.media.icons import Icons

_BESIDE_A_HEAD = 0.62  # a bar's length there, as a share of the usual

Badge = tuple[pygame.Surface, Vector2]  # with where its middle is from the unit's place, in squares


def bars(battle: Battle, unit: Unit, square: int) -> Iterator[Badge]:
    """One bar for the unit, and small ones for its crew. They make way for the head of whoever is below."""
    tiers, crew = 1 if unit.is_prop else rulebook(battle).tiers, battle.crew(unit)
    below = battle.occupants.get(unit.square.step(Heading.S))
    squeezed = below is not None and upright(below)
    for seat, member in enumerate((unit, *crew), -1):
        side, whole = battle.side_of(member), member.sheet.max_hp
        if not (side or member.hp < whole or member.wounds):
            continue
        if squeezed:
            size, place = square * _BESIDE_A_HEAD, lean(unit.square) * 1.5 + (0, 0.25 - 0.18 * seat)
        elif seat < 0:
            size, place = square, Vector2(0, 0.45)
        else:
            aside = 0 if len(crew) == 1 else 0.66 * (seat % 2 - 0.5)
            size, place = square * 0.6, Vector2(aside, 0.66 + 0.18 * (seat // 2))
        yield _health(round(size), battle.colour(side), member.hp, whole, member.wounds, tiers), place


def badges(icons: Icons, battle: Battle, unit: Unit, square: int) -> Iterator[Badge]:
    """In a column, they go on the side that the figure leans away from."""
    notes = [] if unit.is_prop else conditions(battle, unit)
    first = Vector2(0.42, 0.2)
    if notes and in_column(battle, unit):
        first = -lean(unit.square) * 1.1 + (0, -0.2)
    if _wanted(battle, unit):
        yield _badge(icons, "flag", round(square * 0.42), Theme.SUCCESS), Vector2(-0.42, -0.45)
    for row, (symbol, note) in enumerate(notes):
        yield _badge(icons, symbol, round(square * 0.3), TONES[note.tone]), first - (0, 0.3 * row)


def _wanted(battle: Battle, unit: Unit) -> bool:
    """Whether an objective is about this unit."""
    prize = any(side.prize == unit.id for side in battle.sides.values())
    return prize or any(terminal.goal and terminal.unit == unit.id for terminal in battle.terminals)


@lru_cache(maxsize=256)
def _health(side: int, paint: int, hp: int, whole: int, wounds: int, tiers: int) -> pygame.Surface:
    """The side's emblem, the HP bar, and a pip for each wound tier that is still to lose."""
    tall, long = max(10, round(side * 0.3)), round(side * 0.62)
    thick = max(5, round(side * 0.12))
    plate = pygame.Surface((tall + long + (tiers - 1) * (thick - 1), tall), pygame.SRCALPHA)
    bar = pygame.Rect(tall - 2, (tall - thick) // 2, plate.width - tall + 2, thick)
    pygame.draw.rect(plate, Theme.INK, bar, border_radius=2)
    plate.fill(Theme.EDGE, (bar.left + 1, bar.top + 1, long, thick - 2))
    left = max(-(-long * hp // whole), thick // 2 + 1)  # the emblem would hide a mere sliver
    plate.fill(health_colour(hp, whole, wounds), (bar.left + 1, bar.top + 1, left, thick - 2))
    for pip in range(tiers - 1):
        colour = Theme.TEXT if pip < tiers - 1 - wounds else (96, 36, 44)
        plate.fill(colour, (bar.left + long + 2 + pip * (thick - 1), bar.top + 1, thick - 2, thick - 2))
    if paint != NEUTRAL:
        plate.blit(emblem(paint, tall))
    return plate


@lru_cache(maxsize=64)
def _badge(icons: Icons, symbol: str, size: int, colour: Colour) -> pygame.Surface:
    badge = pygame.Surface((size, size), pygame.SRCALPHA)
    pygame.draw.aacircle(badge, Theme.INK, badge.get_rect().center, size / 2 - 0.5)
    glyph = icons.glyph(symbol, size * 3 // 4, colour[:3])
    badge.blit(glyph, glyph.get_rect(center=badge.get_rect().center))
    return badge
