"""Seeded textures that wrap round, so that tiles meet without a seam."""

from collections.abc import Callable

import numpy as np

from .canvas import FINENESS, SAMPLES, TILE, Field, coordinates, ramp


def blur(field: Field, radius: float) -> Field:
    """A Gaussian blur that wraps round the field's edges."""
    down, across = np.fft.fftfreq(field.shape[0])[:, None], np.fft.rfftfreq(field.shape[1])
    kernel = np.exp(-2 * (np.pi * radius * FINENESS) ** 2 * (down**2 + across**2))
    return np.fft.irfft2(np.fft.rfft2(field) * kernel, field.shape).astype(np.float32)


def clouds(seed: int, size: float, tiles: int = 1) -> Field:
    """Soft blotches with a mean of 0 and a spread of 1."""
    field = blur(np.random.default_rng(seed).standard_normal((SAMPLES * tiles,) * 2), size)
    return np.asarray((field - field.mean()) / field.std())


def cells(seed: int, count: int, tiles: int = 1) -> tuple[Field, Field]:
    """Crazy paving, `count` stones to a tile's side: the distance to a joint, and each stone's own tone."""
    random = np.random.default_rng(seed)
    x, y = coordinates(tiles, tiles)
    side, span = count * tiles, TILE * tiles
    centres = (np.indices((side, side)).reshape(2, -1) + random.uniform(0.1, 0.9, (2, side**2))) * span / side
    offsets = [
        (axis[..., None] - centre.astype(np.float32) + span / 2) % span - span / 2
        for axis, centre in zip((x, y), centres, strict=True)
    ]
    distances = np.hypot(*offsets)
    nearest = np.partition(distances, 1, axis=-1)
    return nearest[..., 1] - nearest[..., 0], random.uniform(-1, 1, side**2)[distances.argmin(axis=-1)]


def middle() -> Field:
    """1 in the middle of a tile and 0 at its edges, where every variant has to agree."""
    x, y = coordinates()
    return ramp(np.minimum(x, TILE - x), 0, 14) * ramp(np.minimum(y, TILE - y), 0, 14)


def varied(texture: Callable[[int], Field], variant: int) -> Field:
    """A seeded texture's variant, which meets any other variant at its edges."""
    weight = middle()
    return np.asarray(0.6 * texture(0) * np.sqrt(1 - weight) + texture(variant + 1) * np.sqrt(weight))


def mottle(variant: int, size: float) -> Field:
    return varied(lambda seed: clouds(seed, size), variant)


def warped(field: Field, variant: int) -> Field:
    """A tile's pattern pushed about in its middle, and left alone at its edges."""
    pushes = np.array([5 * FINENESS * middle() * clouds(seed + 2 * variant, 12) for seed in (60, 61)])
    rows, columns = np.round(np.indices(field.shape) + pushes).astype(int) % SAMPLES
    return np.asarray(field[rows, columns])


def sunlit(height: Field) -> Field:
    """How far a surface of this height leans towards the sun, which stands in the west-north-west."""
    down, across = np.gradient(height, 1 / FINENESS)
    return np.asarray(0.85 * across + 0.5 * down)
