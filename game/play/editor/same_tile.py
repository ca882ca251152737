"""Finding every square of a picture that uses a given tile."""

import numpy as np

from game.content.tiled.picture import Picture, TileLayer
from game.model.geometry import Square


def squares_like(picture: Picture, square: Square) -> list[Square]:
    """Those with its topmost tile, on any layer and however flipped. If it has none, all the bare ones."""
    layers = [layer for layer in picture.layers if isinstance(layer, TileLayer)]
    stack = (layer.tiles[layer.grid(picture.width)[square.y, square.x]] for layer in reversed(layers))
    top = next(filter(None, stack), None)
    found = np.zeros((picture.height, picture.width), bool)
    for layer in layers:
        fits = [tile is not None and (top is None or tile.sprite == top.sprite) for tile in layer.tiles]
        found |= np.array(fits)[layer.grid(picture.width)]
    return [Square(x, y) for y, x in np.argwhere(found if top else ~found).tolist()]
