"""Serves the baked pictures of units in a team's paint, at any size.

A sheet is a grey picture of palette indices, and each palette entry says how much of the paint and of its
glow to add. So painting a frame is one table look-up, and a sheet is shared by every team.
"""

from collections.abc import Container
from pathlib import Path
from typing import NamedTuple

import msgspec
import numpy as np
import pygame
from numpy.typing import NDArray

from game.content.errors import BadFileError
from game.content.paths import ASSETS
from game.model.sheet import DEVICES
from game.ui.media.cache import Cache, surface_bytes

Colour = tuple[int, int, int]

FALLBACK_FORM = "racer"
NEUTRAL_PAINT = (150, 156, 166)
_SHOWCASE, _PROPS = "showcase", "props"
_SHEET_BYTES = 56_000_000
_FRAME_BYTES = 32_000_000
_TABLE_BYTES = 200_000
_PANEL_LIGHTNESS = (85, 140)  # darker than this is the frame, and lighter is wholly panel
_CURE = "reinstall the game, or run `python -m assets.generator units` in a checkout"

_Bytes = NDArray[np.uint8]


class Livery(NamedTuple):
    """A paint with a glow of its own, in place of the one that goes with it, and perhaps a trim."""

    paint: Colour
    glow: Colour
    trim: Colour | None = None
    """Tints the white and steel panels, which take no paint."""


Paint = Colour | Livery


class Frame(NamedTuple):
    image: pygame.Surface
    """Has per-pixel alpha and includes the shadow. It is shared, so copy it before changing it."""
    anchor: tuple[int, int]
    """The pixel that goes on the centre of the unit's square."""


class _Cell(NamedTuple):
    sheet: str
    left: int
    top: int
    width: int
    height: int
    anchor_x: int
    anchor_y: int


class _Clip(msgspec.Struct):
    square: int
    headings: list[list[_Cell]]


class _Index(msgspec.Struct):
    palettes: list[list[tuple[int, int, int, int, int, int]]]
    """Red, green, blue, the paint's share, the glow's share and alpha, where 255 is whole."""
    sheets: dict[str, int]
    """The palette that each sheet uses."""
    clips: dict[str, _Clip]


def glow_of(paint: Colour) -> Colour:
    """The pale, bright tint of a paint that its visors, lamps and flames shine with."""
    dimmest, spread = min(paint), max(paint) - min(paint)
    if spread == 0:
        return 255, 255, 255
    # Lifting the middle channel most shifts the hue as a hot light does: blue towards ice, not lilac.
    floor = 175 - spread / 8
    red, green, blue = (round(floor + (255 - floor) * ((part - dimmest) / spread) ** 0.4) for part in paint)
    return red, green, blue


class Sprites:
    """Every picture of a unit. Files are read when first needed, and the caches are bounded."""

    def __init__(self, folder: Path = ASSETS / "sprites") -> None:
        self._folder = folder
        self._albums: dict[str, str] = {}
        self._indexes: dict[str, _Index] = {}
        self._sheets = Cache[_Bytes](_SHEET_BYTES, lambda sheet: sheet.nbytes)
        self._tables = Cache[_Bytes](_TABLE_BYTES, lambda table: table.nbytes)
        self._frames = Cache[Frame](_FRAME_BYTES, lambda frame: surface_bytes(frame.image))

    def frame(self, form: str, clip: str, heading: int, progress: float, paint: Paint, square: int) -> Frame:
        """The frame `progress` (0 to 1) of the way through a clip, at `square` pixels to a board square.

        Heading 0 is north, and headings go clockwise in eighths. A look that lacks the clip gives its
        nearest one, and a prop's look gives the prop.
        """
        if self._is_prop(form):
            return self.prop(form, square)
        return self._frame(self._album(form), clip, heading, progress, paint, square)

    def portrait(self, form: str, paint: Paint, size: int) -> pygame.Surface:
        """The head and shoulders, `size` pixels each way."""
        return self._still(self._album(form), "portrait", paint, size)

    def figure(self, form: str, mode: str, paint: Paint, size: int) -> pygame.Surface:
        """The large three-quarter view of a mode, centred in a surface `size` pixels each way."""
        if self._is_prop(form):
            return self._still(_PROPS, form, paint, size)
        album = self._album(form)
        return self._still(album, f"figure.{_nearest_mode(mode, self._index(album).clips)}", paint, size)

    def showcase(self, progress: float, paint: Paint, square: int) -> Frame:
        """The title screen's loop: humanoid at 0, skating at 1/3, vehicle at 2/3 and humanoid again at 1."""
        return self._frame(_SHOWCASE, "loop", 0, progress, paint, square)

    def prop(self, name: str, square: int) -> Frame:
        """A thing on the board. An unknown one is drawn as a crate, whole or broken."""
        if name not in self._index(_PROPS).clips:
            if not name.endswith("-broken"):
                album = name if name in DEVICES else "crate"
                return self._frame(album, "vehicle.idle", 0, 0, NEUTRAL_PAINT, square)
            name = "crate-broken"
        return self._frame(_PROPS, name, 0, 0, NEUTRAL_PAINT, square)

    def _is_prop(self, form: str) -> bool:
        return self._album(form) != form and form in self._index(_PROPS).clips

    def _album(self, form: str) -> str:
        if form not in self._albums:
            baked = form.isidentifier() and form not in (_SHOWCASE, _PROPS) and (self._folder / form).is_dir()
            self._albums[form] = form if baked else FALLBACK_FORM
        return self._albums[form]

    def _frame(
        self, album: str, name: str, heading: int, progress: float, paint: Paint, square: int
    ) -> Frame:
        clips = self._index(album).clips
        reverse = "-".join(reversed(name.split("-")))
        backwards = name not in clips and reverse in clips
        clip = clips[reverse if backwards else _nearest(name, clips)]
        cells = clip.headings[heading % len(clip.headings)]
        step = min(max(int(progress * len(cells)), 0), len(cells) - 1)
        cell = cells[-1 - step if backwards else step]
        return self._frames.get(
            (album, cell, paint, square), lambda: self._scaled(album, cell, paint, square / clip.square)
        )

    def _scaled(self, album: str, cell: _Cell, paint: Paint, scale: float) -> Frame:
        # Padding each side of the anchor to whole screen pixels stops a unit jittering between frames.
        reach = np.array(
            [(cell.anchor_y, cell.height - cell.anchor_y), (cell.anchor_x, cell.width - cell.anchor_x)]
        )
        scaled = np.ceil(reach * scale).astype(int)
        padded = np.pad(self._pixels(album, cell), np.rint(scaled / scale).astype(int) - reach)
        (above, below), (left, right) = scaled.tolist()
        image = self._painted(album, cell.sheet, padded, paint, (left + right, above + below))
        return Frame(image, (left, above))

    def _still(self, album: str, name: str, paint: Paint, size: int) -> pygame.Surface:
        cell = self._index(album).clips[name].headings[0][0]

        def fitted() -> Frame:
            spare = [max(cell.width, cell.height) - side for side in (cell.height, cell.width)]
            padded = np.pad(self._pixels(album, cell), [(gap // 2, gap - gap // 2) for gap in spare])
            return Frame(self._painted(album, cell.sheet, padded, paint, (size, size)), (0, 0))

        return self._frames.get((album, name, paint, size), fitted).image

    def _pixels(self, album: str, cell: _Cell) -> _Bytes:
        sheet = self._sheet(album, cell.sheet)
        return sheet[cell.top : cell.top + cell.height, cell.left : cell.left + cell.width]

    def _painted(
        self, album: str, sheet: str, pixels: _Bytes, paint: Paint, size: tuple[int, int]
    ) -> pygame.Surface:
        index = self._index(album)
        palette = index.sheets[sheet]
        table = self._tables.get((album, palette, paint), lambda: _colour_table(index, palette, paint))
        height, width = pixels.shape
        image = pygame.image.frombuffer(table.take(pixels, axis=0).tobytes(), (width, height), "BGRA")
        return pygame.transform.smoothscale(image, size)

    def _index(self, album: str) -> _Index:
        if album not in self._indexes:
            path = self._folder / album / "index.json"
            try:
                self._indexes[album] = msgspec.json.decode(path.read_bytes(), type=_Index)
            except (OSError, msgspec.DecodeError) as error:
                raise BadFileError(path, f"the sprite index can't be read ({error}); {_CURE}") from error
        return self._indexes[album]

    def _sheet(self, album: str, name: str) -> _Bytes:
        return self._sheets.get((album, name), lambda: _read_sheet(self._folder / album / f"{name}.webp"))


def _nearest_mode(mode: str, clips: Container[str]) -> str:
    return next(each for each in (mode, "humanoid", "vehicle") if f"{each}.idle" in clips)


def _nearest(name: str, clips: Container[str]) -> str:
    """The clip itself, or else the same action in a mode that the look has, or else its idling."""
    if name in clips:
        return name
    asked, _, action = name.partition(".")
    mode = _nearest_mode(asked, clips)
    # A vehicle's only blow is to drive at its target.
    actions = (action, "move" if action == "melee" else "idle")
    return next(f"{mode}.{each}" for each in actions if f"{mode}.{each}" in clips)


def _read_sheet(path: Path) -> _Bytes:
    try:
        image = pygame.image.load(path)
    except (OSError, pygame.error) as error:
        raise BadFileError(path, f"the sprite sheet can't be read ({error}); {_CURE}") from error
    return np.array(pygame.surfarray.pixels_green(image).T, dtype=np.uint8, order="C")


def _colour_table(index: _Index, palette: int, paint: Paint) -> _Bytes:
    """Blue, green, red and alpha for each entry: the order that blits fastest."""
    entries = np.array(index.palettes[palette], dtype=float)
    livery = paint if isinstance(paint, Livery) else Livery(paint, glow_of(paint))
    bare = entries[:, :3] if livery.trim is None else _trimmed(entries[:, :3], livery.trim)
    colours = bare + entries[:, 3:5] @ np.array([livery.paint, livery.glow]) / 255
    return np.hstack([colours[:, ::-1], entries[:, 5:]]).round().clip(0, 255).astype(np.uint8)


def _trimmed(bare: NDArray[np.float64], trim: Colour) -> NDArray[np.float64]:
    """Entries where a panel meets the paint are tinted too, or they would leave a white fringe."""
    red, _, blue = bare.T
    # Bare metal is a cool grey, so anything warm is wood, hide or skin.
    share = np.interp(bare.mean(axis=1), _PANEL_LIGHTNESS, (0, 1)) * (blue >= red)
    tinted: NDArray[np.float64] = bare * (1 - share[:, None] * (1 - np.array(trim) / 255))
    return tinted
