"""An image's true size, without decoding it: a map's own note of it may be stale or missing."""

import warnings
from pathlib import Path

from game.content.tiled import limits
from game.content.tiled.files import opened
from game.content.tiled.problems import FlawError, LimitError

_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP")
_TOO_LARGE = f"is past the limit of {limits.IMAGE_SIDE} px a side. Shrink or split it."


def image_size(path: Path) -> tuple[int, int]:
    from PIL import Image, ImageFile  # not at the top, so that launch doesn't wait for it

    ImageFile.LOAD_TRUNCATED_IMAGES = True  # forgive damaged metadata, as pygame does
    # TGA has no signature, so pygame knows it only by its suffix.
    formats = (*_FORMATS, "TGA") if path.suffix.lower() == ".tga" else _FORMATS
    # Pillow warns of odd metadata, which is not used, and of large images, which are refused here.
    with opened(path) as file, warnings.catch_warnings(action="ignore"):
        try:
            width, height = Image.open(file, formats=formats).size
        except Image.DecompressionBombError:
            raise LimitError(f"the image {_TOO_LARGE}") from None
        except (OSError, ValueError):
            raise FlawError(
                "this is not a PNG, JPEG, GIF, BMP, WebP or TGA image, or it is damaged. Save it as a PNG."
            ) from None
    if max(width, height) > limits.IMAGE_SIDE:
        raise LimitError(f"{width}×{height} px {_TOO_LARGE}")
    return width, height
