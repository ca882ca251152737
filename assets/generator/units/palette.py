"""Reduces sprites to one byte a pixel. The mask is in the palette, as team and glow shares."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from assets.generator.render import BakedSprite
from assets.generator.render.mesh import Floats, Integers

# How much an error in each layer shows. The team and glow layers each feed all three channels.
_WEIGHTS = np.array([1, 1, 1, 1.5, 1.5, 1.2], dtype=np.float32)
_SAMPLE = 40_000
_ROUNDS = 12


class IndexedPalette:
    """Colours fitted by k-means. Entry 0 is clear."""

    def __init__(self, sprites: Iterable[BakedSprite], size: int) -> None:
        chance = np.random.default_rng(0)
        pixels = np.concatenate([sprite.layers[sprite.layers[..., -1] > 0] for sprite in sprites])
        sample = chance.choice(pixels, _SAMPLE).astype(np.float32) * _WEIGHTS
        self._centres = np.zeros((size, len(_WEIGHTS)), dtype=np.float32)
        gaps = (sample**2).sum(axis=1, dtype=float)
        for entry in range(1, size):
            self._centres[entry] = chance.choice(sample, p=gaps / gaps.sum())
            gaps = np.minimum(gaps, ((sample - self._centres[entry]) ** 2).sum(axis=1))
        for _ in range(_ROUNDS):
            nearest = self._nearest(sample)
            for entry in np.unique(nearest[nearest > 0]):
                self._centres[entry] = sample[nearest == entry].mean(axis=0)
        # In order of brightness, a sheet opened as a grey picture can be recognised.
        self._centres = self._centres[np.argsort(self._centres.sum(axis=1), kind="stable")]

    def _nearest(self, pixels: Floats) -> Integers:
        scores = pixels @ self._centres.T
        scores -= (self._centres**2).sum(axis=1) / 2
        nearest: Integers = scores.argmax(axis=1)
        return nearest

    def indices(self, sprite: BakedSprite) -> NDArray[np.uint8]:
        shown = sprite.layers[..., -1] > 0
        indices = np.zeros(shown.shape, dtype=np.uint8)
        indices[shown] = self._nearest(sprite.layers[shown].astype(np.float32) * _WEIGHTS)
        return indices

    def entries(self) -> list[list[int]]:
        """Red, green, blue, team share, glow share and alpha, where 255 is whole."""
        layers = self._centres / _WEIGHTS
        alpha = layers[:, -1:]
        entries = (np.hstack([layers[:, :-1] / np.maximum(alpha, 1e-6), alpha]) * 255).round().astype(int)
        # Averaging leaves traces of the team's colour on bare metal, and of transparency in solid parts.
        entries[:, 3:5] *= entries[:, 3:5] > 6
        entries[entries[:, 5] > 245, 5] = 255
        return [[int(value) for value in entry] for entry in entries]
