"""Placing the game's art on a page, in colour or as a line drawing."""

import numpy as np
from PIL import Image, ImageFilter

from game.model.battle import Battle
from game.model.unit import Mode, Unit
from game.printing.plotter import Box, Plotter
from game.printing.requests import Artist

_FIGURE_PIXELS, _LINE_PIXELS = 240, 480
_SOLID = 200  # a figure's shadow is more sheer than this
_EDGE_CONTRAST = 3.2


def draw_figure(plotter: Plotter, artist: Artist, battle: Battle, unit: Unit, mode: Mode, box: Box) -> None:
    size = _LINE_PIXELS if plotter.style.low_ink else _FIGURE_PIXELS
    _draw(plotter, artist.figure(battle, unit, mode, size), box)


def draw_card_icon(plotter: Plotter, artist: Artist, icon: str, box: Box) -> None:
    _draw(plotter, artist.card(icon, _FIGURE_PIXELS if plotter.style.low_ink else _FIGURE_PIXELS // 2), box)


def _draw(plotter: Plotter, image: Image.Image, box: Box) -> None:
    """As large as fits, in the middle of the box."""
    image = image.crop(image.getchannel("A").point(lambda alpha: alpha > _SOLID // 4 and 255).getbbox())
    x, y, width, height = box
    scale = min(width / image.width, height / image.height)
    across, down = image.width * scale, image.height * scale
    place = x + (width - across) / 2, y + (height - down) / 2, across, down
    plotter.image(line_art(image) if plotter.style.low_ink else image, place)


def line_art(image: Image.Image) -> Image.Image:
    """Black on white: the outline, and wherever the picture is darker than just around it."""
    solid = image.getchannel("A").point(lambda alpha: alpha > _SOLID and 255)
    grey = Image.new("L", image.size, 255)
    grey.paste(image.convert("L"), mask=solid)
    near, far, body = (
        np.asarray(layer.filter(ImageFilter.GaussianBlur(radius)), float)
        for layer, radius in ((grey, 1.2), (grey, 2.4), (solid, 2))
    )
    inked = (body > 128) & ((far - near > _EDGE_CONTRAST) | (body < 245))
    return Image.fromarray(np.where(inked, 0, 255).astype(np.uint8))
