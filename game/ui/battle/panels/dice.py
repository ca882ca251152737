"""The tray in which each roll is shown as dice, with its arithmetic."""

from collections.abc import Collection
from functools import lru_cache

import pygame
from pygame import Vector2

from game.model.checks import Outcome
from game.model.events import DamageRolled, Rolled
from game.text import arithmetic
from game.ui.battle.animation.animator import DiceTray
from game.ui.kit import Canvas, Chip, Colour, Label, Panel, Row, Theme, Widget

OUTCOME_COLOURS: dict[Outcome, Colour] = {
    Outcome.CRITICAL: Theme.EXTRA,
    Outcome.SUCCESS: Theme.SUCCESS,
    Outcome.FAILURE: Theme.MUTED,
    Outcome.FUMBLE: Theme.THREAT,
}

_FOES_COLOURS = OUTCOME_COLOURS | {Outcome.SUCCESS: Theme.THREAT, Outcome.FUMBLE: Theme.MUTED}
_DIE = 34
_OPPOSING = (240, 176, 180)
_SMOOTHING = 3


def dice_tray(theme: Theme, tray: DiceTray, width: float, foes: Collection[int]) -> Widget:
    """`foes` are the units whose successes are bad news."""
    rows = [_row(theme, roll, foes, tray.tumbling and roll is tray.rolls[-1]) for roll in tray.rolls]
    title = Label(tray.title, "strong", wrap=True) if tray.title else None
    return Panel([title, *rows], width=width, padding=(12, 7), gap=3, id="dice")


def _row(theme: Theme, roll: Rolled | DamageRolled, foes: Collection[int], tumbling: bool) -> Widget:
    dice: list[tuple[int, int, Colour]]
    if isinstance(roll, Rolled):
        check, colours = roll.check, _FOES_COLOURS if roll.unit in foes else OUTCOME_COLOURS
        dice = [(face, check.dice.sides, Theme.TEXT) for face in roll.faces]
        dice += [(face, 6, colours[Outcome.SUCCESS]) for face in (roll.spark_face,) if face]
        dice += [(face, check.against_dice.sides, _OPPOSING) for face in roll.against_faces]
        dice += [(face, 6, Theme.THREAT) for face in (roll.brace_face,) if face]
        sums = arithmetic.in_full(roll)
        result = Chip(arithmetic.verdict(roll).upper(), colours[roll.outcome])
    else:
        dice = [(face, roll.damage.dice.sides, Theme.EXTRA) for face in roll.faces]
        sums, result = arithmetic.damage_in_full(roll), Chip(f"{roll.amount} DAMAGE", Theme.THREAT)
    size = _DIE if len(dice) <= 4 else _DIE * 0.72

    def paint(surface: pygame.Surface, rect: pygame.Rect) -> None:
        side, tick = theme.px(size), pygame.time.get_ticks() // 60
        for index, (face, sides, colour) in enumerate(dice):
            centre = rect.left + side * index + side // 2, rect.centery
            shown = (tick * 5 + index * 3) % sides + 1 if tumbling else face
            body = _body(sides, side, colour, (tick * 37 + index * 50) % 90 if tumbling else 0)
            for image in (body, theme.text(str(shown), "number" if size == _DIE else "strong", Theme.INK)):
                surface.blit(image, image.get_rect(center=centre))

    words = Label("" if tumbling else sums, "small", Theme.TEXT, wrap=True, grow=1)
    return Row(
        [Canvas(paint, width=size * len(dice), height=_DIE), words, None if tumbling else result], gap=8
    )


@lru_cache(maxsize=128)
def _body(sides: int, size: int, colour: Colour, turn: int) -> pygame.Surface:
    """A d6 is a square; other dice are the outline that they show on a table."""
    large = pygame.Surface((size * _SMOOTHING,) * 2, pygame.SRCALPHA)
    large.fill((*Theme.INK, 0))
    corners, lean, share = {4: (3, 0, 0.56), 6: (4, 45, 0.58), 8: (6, 0, 0.49)}.get(sides, (10, 0, 0.48))
    centre, spoke = Vector2(large.size) / 2, Vector2(0, -large.height * share * (0.85 if turn else 1))
    points = [centre + spoke.rotate(lean + turn + 360 * corner / corners) for corner in range(corners)]
    pygame.draw.polygon(large, pygame.Color(colour).lerp(Theme.INK, 0.25), points)
    inner = points[::2] if sides == 8 else [centre.lerp(point, 0.86) for point in points]
    pygame.draw.polygon(large, colour, inner)
    return pygame.transform.smoothscale(large, (size, size))
