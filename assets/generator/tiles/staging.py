"""Puts a model on tiles, drawn by the same renderer as the robots."""

import numpy as np

from assets.generator.render import Mesh, ObliqueCamera, bake

from .canvas import SAMPLES, TileCanvas

MARGIN = 0.035


def staged(model: Mesh, columns: int = 1, rows: int = 1, ground: float = 0.8) -> TileCanvas:
    """The model centred in a block of tiles, and shrunk if need be so that it never leaves them."""
    x, y, z = model.corners.T
    seen = np.array([x, -ground * y - ObliqueCamera.rise * z])
    low, high = seen.min(axis=1), seen.max(axis=1)
    block = np.array([columns, rows])
    square = SAMPLES * min(1.0, *((block - 2 * MARGIN) / (high - low)))
    sprite = bake(model, ObliqueCamera(square=square, ground=ground, samples=2, outline=0.014))
    left, top = np.round(sprite.anchor + (low + high) / 2 * square - block * SAMPLES / 2).astype(int).tolist()
    picture = sprite.image().crop((left, top, left + columns * SAMPLES, top + rows * SAMPLES))
    pixels = np.asarray(picture, dtype=np.float32)
    canvas = TileCanvas(columns, rows)
    opacity = pixels[..., 3] / 255
    # A long shadow fades out before the edge rather than being cut off by it.
    fade = np.clip((canvas.x.max() - canvas.x) / 6, 0, 1)
    return canvas.paint(
        pixels[..., :3], np.where(opacity > ObliqueCamera.shadow + 0.05, opacity, opacity * fade)
    )
