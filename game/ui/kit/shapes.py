"""Colours and anti-aliased rounded rectangles."""

import numpy as np
import pygame

Colour = tuple[int, int, int] | tuple[int, int, int, int]
Point = tuple[int, int]
Size = tuple[int, int]


def mix(start: Colour, end: Colour, share: float) -> Colour:
    """The colour that lies `share` of the way from `start` to `end`."""
    mixed = pygame.Color(start).lerp(end, share)
    return (mixed.r, mixed.g, mixed.b, mixed.a)


def rounded(size: Size, radius: int, fill: Colour | None, border: Colour | None, line: int) -> pygame.Surface:
    """A rounded rectangle whose border, `line` pixels thick, lies inside its edge."""
    width, height = size
    radius = min(radius, width // 2, height // 2)
    # Only the corners need arithmetic: the middle row and column are repeated to make up the size.
    corner = max(radius, line)
    small = _smooth((min(width, 2 * corner + 1), min(height, 2 * corner + 1)), radius, fill, border, line)
    for axis, length in enumerate((height, width)):
        repeats = np.ones(small.shape[axis], dtype=int)
        repeats[len(repeats) // 2] += length - len(repeats)
        small = small.repeat(repeats, axis)
    surface = pygame.Surface(size, pygame.SRCALPHA)
    surface.get_buffer().write(small.tobytes())
    return surface


def _smooth(size: Size, radius: int, fill: Colour | None, border: Colour | None, line: int) -> np.ndarray:
    """Rows of packed ARGB pixels, shaded by each one's distance inside the outline."""
    across, down = (np.abs(np.arange(side) + 0.5 - side / 2) - side / 2 + radius for side in size)
    across, down = across[None, :], down[:, None]
    outside = np.hypot(across.clip(0), down.clip(0)) + np.maximum(across, down).clip(None, 0)
    depth = radius - outside
    inner = pygame.Color(fill) if fill else pygame.Color(*(border or (0, 0, 0))[:3], 0)
    outer = pygame.Color(border) if border else inner
    filled = (depth - line + 0.5).clip(0, 1)[..., None]
    pixels = np.array(tuple(inner)) * filled + np.array(tuple(outer)) * (1 - filled)
    pixels[..., 3] *= (depth + 0.5).clip(0, 1)
    red, green, blue, alpha = np.moveaxis(pixels.round().astype(np.uint32), 2, 0)
    return np.asarray(alpha << 24 | red << 16 | green << 8 | blue, dtype=np.uint32)
