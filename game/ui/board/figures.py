"""The units on the board: each one's picture, and the badges that say how it stands."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache

import pygame
from pygame import Vector2

from game.model.battle import Battle
from game.model.board import Terrain
from game.model.geometry import Heading
from game.model.sheet import Kind
from game.model.unit import NEUTRAL, Fate, Mode, Unit
from game.rules.rulebooks import rulebook
from game.text.conditions import conditions
from game.text.landmarks import Feature
from game.ui.board.emblems import base, emblem
from game.ui.board.landmarks import draw_thing
from game.ui.board.looks import look_of, paint_of, prop_look
from game.ui.board.pen import Pen, direction
from game.ui.board.tones import TONES, health_colour
from game.ui.kit import Colour, Theme
from game.ui.media.icons import Icons
from game.ui.media.sprites import Frame, Sprites

CORE_AT = Vector2(-0.36, -0.42)  # where a core rides, from its carrier's square

_SCALES = {1: 0.66, 2: 0.84, 3: 1.0, 4: 1.16}
_LARGEST = 1.34
_FEET = Vector2(0, 0.14)  # standing a little low leaves room for the head inside the square above
_WRECK_PAINT = (62, 60, 64)
_HIDDEN_OPACITY = 0.7
_CROWDED_WRECK_OPACITY = 0.55  # so that it does not merge with those who fight round it
_IDLE_SECONDS = 1.6
_SMALLEST_BADGED = 20


@dataclass
class FigurePose:
    """What an animation changes about a unit's picture. None leaves that part as the unit is."""

    place: Vector2 | None = None
    heading: Heading | None = None
    clip: str | None = None
    progress: float = 0
    opacity: float = 1
    flash: float = 0
    shrink: float = 0
    core: Vector2 | None = None  # where the core that it carries is


AT_REST = FigurePose()


class Figures:
    def __init__(self, sprites: Sprites, icons: Icons) -> None:
        self.sprites, self.icons = sprites, icons

    def draw(self, pen: Pen, battle: Battle, poses: Mapping[int, FigurePose], seconds: float) -> None:
        shown = [unit for unit in battle.units.values() if unit.id in poses or _stays(battle, unit)]
        placed = [(place, unit) for unit in shown if pen.sees(place := _place(battle, unit, poses))]
        placed.sort(key=lambda pair: (pair[1].fighting, pair[0].y + 2 * _borne(pair[1]), pair[1].id))
        standing = [(place, unit) for place, unit in placed if unit.fighting and not _borne(unit)]
        for place, unit in standing:
            self._draw_base(pen, battle, unit, place, poses.get(unit.id, AT_REST))
        for place, unit in placed:
            pose = poses.get(unit.id, AT_REST)
            if unit.aboard is not None and pose.clip is None:
                host = battle.host(unit)
                heading = poses.get(host.id, AT_REST).heading
                pose = replace(
                    pose, clip="humanoid.ride", heading=host.heading if heading is None else heading
                )
            self._draw_body(pen, battle, unit, place, pose, seconds)
        for place, unit in placed:
            if battle.scoring.carried_by(unit.id):
                core = poses.get(unit.id, AT_REST).core or place + CORE_AT
                draw_thing(pen, self.icons, Feature.CORE, core, seconds, 0.7)
        if pen.side >= _SMALLEST_BADGED:
            for place, unit in standing:
                if poses.get(unit.id, AT_REST).opacity:
                    self._draw_badges(pen, battle, unit, place)

    def draw_ghost(
        self, pen: Pen, battle: Battle, place: Vector2, heading: Heading, unit: Unit | None = None
    ) -> None:
        self._draw_body(pen, battle, unit or battle.mover, place, FigurePose(heading=heading, opacity=0.6), 0)

    def _frame(self, battle: Battle, unit: Unit, pose: FigurePose, side: int, seconds: float) -> Frame:
        if unit.is_prop:
            return self.icons.prop(prop_look(unit), side)
        clip, progress, paint = pose.clip, pose.progress, paint_of(battle, unit)
        if clip is None and not unit.fighting:
            clip, progress, paint = f"{unit.mode}.fall", 1, _WRECK_PAINT
        elif clip is None:
            clip = f"{unit.mode}.{'move' if unit.driving else 'idle'}"
            progress = (seconds / _IDLE_SECONDS + unit.id * 0.37) % 1
        heading = unit.heading if pose.heading is None else pose.heading
        return self.sprites.frame(look_of(unit.sheet, clip), clip, heading, progress, paint, side)

    def _draw_body(
        self, pen: Pen, battle: Battle, unit: Unit, place: Vector2, pose: FigurePose, seconds: float
    ) -> None:
        crowded = unit.aboard is not None and len(battle.crew(battle.host(unit))) > 2
        side = max(4, round(pen.side * _scale(unit) * (1 - pose.shrink) * (0.8 if crowded else 1)))
        image, anchor = self._frame(battle, unit, pose, side, seconds)
        opacity = pose.opacity * (_HIDDEN_OPACITY if unit.hidden else 1)
        if not unit.fighting and pose.clip is None and _crowded(battle, unit):
            opacity *= _CROWDED_WRECK_OPACITY
        if opacity < 1 or pose.flash:
            image = image.copy()
            image.fill((round(200 * pose.flash),) * 3, special_flags=pygame.BLEND_RGB_ADD)
            image.set_alpha(round(255 * opacity))
        upright = unit.mode is not Mode.VEHICLE and not unit.is_prop
        pen.surface.blit(image, pen.point(place + _FEET if upright else place) - anchor)

    def _draw_base(self, pen: Pen, battle: Battle, unit: Unit, place: Vector2, pose: FigurePose) -> None:
        if side := battle.side_of(unit) or unit.owner:
            pen.stamp(base(side, pen.side), place + _FEET)
        if unit.mode is Mode.HUMANOID or not (side or unit.driving):
            return
        # One chevron for each category of speed, and a dim one for a skater or vehicle at rest.
        heading = unit.heading if pose.heading is None else pose.heading
        for count in range(max(1, unit.category)):
            ahead = place + direction(heading) * (0.6 + 0.11 * count)
            pen.chevron(ahead, heading, Theme.TEXT if unit.under_way else Theme.FAINT)

    def _draw_badges(self, pen: Pen, battle: Battle, unit: Unit, place: Vector2) -> None:
        tiers = 1 if unit.is_prop else rulebook(battle).tiers
        crew = battle.crew(unit)
        # One bar for the unit, and under it small ones for its crew, two to a row.
        for seat, member in enumerate((unit, *crew), -1):
            side, whole = battle.side_of(member), member.sheet.max_hp
            size, below = (pen.side, 0.45) if seat < 0 else (pen.side * 0.6, 0.66 + 0.18 * (seat // 2))
            aside = 0 if seat < 0 or len(crew) == 1 else 0.66 * (seat % 2 - 0.5)
            if side or member.hp < whole or member.wounds:
                bar = _health(round(size), side, member.hp, whole, member.wounds, tiers)
                pen.stamp(bar, place + (aside, below))
        if _wanted(battle, unit):
            pen.stamp(_badge(self.icons, "flag", round(pen.side * 0.42), Theme.SUCCESS), place - (0.42, 0.45))
        for row, (symbol, note) in enumerate([] if unit.is_prop else conditions(battle, unit)):
            badge = _badge(self.icons, symbol, round(pen.side * 0.3), TONES[note.tone])
            pen.stamp(badge, place + (0.42, 0.2 - 0.3 * row))


def _stays(battle: Battle, unit: Unit) -> bool:
    """Wrecks stay where they fell, unless that was down a pit."""
    return unit.fate is not Fate.ESCAPED and battle.board.terrain(unit.square) is not Terrain.PIT


def _crowded(battle: Battle, wreck: Unit) -> bool:
    """Whether a wreck could hide something that matters: a neighbour, or the core that it dropped."""
    beneath = any(drop.square == wreck.square for drop in battle.scoring.drops if drop.carrier is None)
    return beneath or any(map(battle.occupants.get, wreck.square.within(1)))


def _scale(unit: Unit) -> float:
    """Sizes double, but a figure must keep near its square, so the pictures grow more gently."""
    kind = unit.sheet.kind
    scale = _SCALES.get(unit.sheet.size, _LARGEST) if kind in (Kind.CYBERTRONIAN, Kind.VEHICLE) else 1
    return scale * (0.62 if _borne(unit) and kind is not Kind.HUMAN else 1)


def _wanted(battle: Battle, unit: Unit) -> bool:
    """Whether an objective is about this unit."""
    prize = any(side.prize == unit.id for side in battle.sides.values())
    return prize or any(terminal.goal and terminal.unit == unit.id for terminal in battle.terminals)


def _borne(unit: Unit) -> bool:
    return unit.carried_by is not None or unit.aboard is not None


def _place(battle: Battle, unit: Unit, poses: Mapping[int, FigurePose]) -> Vector2:
    bearer = battle.units[unit.carried_by or unit.aboard or unit.id]
    moved = (poses[unit.id].place for unit in (unit, bearer) if unit.id in poses)
    place = next((place for place in moved if place is not None), Vector2(unit.square))
    if unit.aboard is not None:
        crew = battle.crew(bearer)
        elbow_room = min(0.38, 1 / len(crew))
        return place + (elbow_room * (crew.index(unit) - (len(crew) - 1) / 2), -0.38)
    return place if unit.carried_by is None else place - (0, 0.85)


@lru_cache(maxsize=256)
def _health(side: int, number: int, hp: int, whole: int, wounds: int, tiers: int) -> pygame.Surface:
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
    if number != NEUTRAL:
        plate.blit(emblem(number, tall))
    return plate


@lru_cache(maxsize=64)
def _badge(icons: Icons, symbol: str, size: int, colour: Colour) -> pygame.Surface:
    badge = pygame.Surface((size, size), pygame.SRCALPHA)
    pygame.draw.aacircle(badge, Theme.INK, badge.get_rect().center, size / 2 - 0.5)
    glyph = icons.glyph(symbol, size * 3 // 4, colour[:3])
    badge.blit(glyph, glyph.get_rect(center=badge.get_rect().center))
    return badge
