"""Loads the cleaned map with pytmx, and turns what it finds into frozen values."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import pytmx
from msgspec.structs import replace

from game.content.errors import BadFileError
from game.content.tiled import limits
from game.content.tiled.attributes import PROPERTY_PREFIX
from game.content.tiled.cleaning import CleanMap, clean_map
from game.content.tiled.collisions import Box, blocked_by, placed_box
from game.content.tiled.images import image_size
from game.content.tiled.layers import LayerTags, PaintedLayer, TileTags, terrain_word, topmost_terrain
from game.content.tiled.picture import (
    AnimationFrame,
    Colour,
    Flips,
    Picture,
    Sprite,
    Stamp,
    StampLayer,
    Tile,
    TileLayer,
)
from game.content.tiled.problems import FlawError, LimitError
from game.content.tiled.shapes import Point, Shape, corners
from game.content.tiled.values import FlawedMapError, MapObject, TiledMap

# Where a tile object's anchor lies, as shares of its width and height.
_BOTTOM_LEFT = (0.0, 1.0)
_ALIGNMENTS = {
    "topleft": (0.0, 0.0),
    "top": (0.5, 0.0),
    "topright": (1.0, 0.0),
    "left": (0.0, 0.5),
    "center": (0.5, 0.5),
    "right": (1.0, 0.5),
    "bottom": (0.5, 1.0),
    "bottomright": (1.0, 1.0),
}


def read_map(path: Path) -> TiledMap:
    """Read a TMX or JSON map with its tilesets and templates. Raises BadFileError if it can't be used."""
    try:
        clean = clean_map(path)
        tiled_map = _Loader(clean).load(path)
        _check_images(tiled_map.picture)
    except FlawError as flaw:
        raise BadFileError(path, str(flaw)) from None
    if clean.flaws:
        raise FlawedMapError(path, *clean.flaws, rest=tiled_map)
    return tiled_map


def _check_images(picture: Picture) -> None:
    images = {(sprite.image, sprite.transparent) for sprite in picture.sprites()}
    sizes = (image_size(path) for path, _ in images)
    if sum(width * height for width, height in sizes) > limits.IMAGE_PIXELS:
        raise LimitError(
            f"the images in use are past the limit of {limits.IMAGE_PIXELS:,} pixels in all. "
            "Use fewer or smaller images."
        )


class _Cut(NamedTuple):
    """What pytmx holds for a tile in place of an image."""

    sprite: Sprite
    flips: Flips
    tileset: pytmx.TiledTileset

    def box(self, width: float, height: float) -> Box:
        """Where the sprite lies when it is drawn at a size, from the top-left corner of that size."""
        *_, own_width, own_height = self.sprite.area
        across, down = width / own_width, height / own_height
        if self.tileset.fillmode == "preserve-aspect-fit":
            across = down = min(across, down)
        left = (width - own_width * across) / 2 + self.tileset.x * across
        top = (height - own_height * down) / 2 + self.tileset.y * down
        return left, top, own_width * across, own_height * down


def _cutter(_: str, transparent: str, tileset: pytmx.TiledTileset) -> Callable[..., _Cut]:
    """An image loader for pytmx that notes where each tile is, and opens nothing."""
    path, colour = Path(tileset.source), _colour(transparent)

    def cut(area: tuple[int, int, int, int], flags: pytmx.TileFlags) -> _Cut:
        left, top, width, height = area
        sprite = Sprite(path, (left + int(tileset.left), top + int(tileset.top), width, height), colour)
        return _Cut(sprite, Flips(*map(bool, flags)), tileset)

    return cut


def _colour(text: str) -> Colour | None:
    if not text:
        return None
    red, green, blue = bytes.fromhex(text)
    return red, green, blue


def _custom(properties: dict[str, Any] | None) -> dict[str, str]:
    return {
        name.removeprefix(PROPERTY_PREFIX): value or ""
        for name, value in (properties or {}).items()
        if name.startswith(PROPERTY_PREFIX)
    }


def _kind(found: pytmx.TiledObject) -> str:
    """pytmx puts a tile's class among its object's properties."""
    return str(found.type or found.properties.get("type", ""))


class _Loader:
    def __init__(self, clean: CleanMap) -> None:
        self._clean = clean
        self._map = pytmx.TiledMap(image_loader=_cutter, invert_y=False, load_all=False)
        self._map.filename = ""
        self._map.parse_xml(clean.tree)
        self._tiles: dict[int, Tile] = {}

    def load(self, path: Path) -> TiledMap:
        objects: list[MapObject] = []
        painted: list[PaintedLayer] = []
        shown: list[TileLayer | StampLayer] = []
        for layer in sorted(self._map.layers, key=lambda layer: layer.id):
            style = self._clean.styles[layer.id]
            tags = style.tags or LayerTags()
            if isinstance(layer, pytmx.TiledTileLayer):
                tagged = tuple(self._tile_tags(gid) if gid else None for gid in layer.data[0])
                painted.append(PaintedLayer(tags, tagged, self._clean.grids[layer.id]))
                if style.visible:
                    tiles = tuple(self._tile(gid) if gid else None for gid in layer.data[0])
                    cells = self._clean.grids[layer.id].tobytes()
                    shown.append(TileLayer(tiles, cells, style.offset, style.tint))
                continue
            placed = [(found, self._shape(found, style.offset)) for found in layer]
            if layer.id not in self._clean.image_layers:
                objects += (self._object(found, shape, tags) for found, shape in placed)
            if style.visible and (stamps := self._stamps(layer, placed)):
                shown.append(StampLayer(stamps))
        width, height = self._map.width, self._map.height
        picture = Picture(
            path,
            width,
            height,
            self._map.tilewidth,
            self._map.tileheight,
            tuple(shown),
            self._map.renderorder,
            _colour(self._map.background_color),
        )
        terrain = topmost_terrain(painted, (width, height), lambda tags: terrain_word(tags.properties))
        return TiledMap(
            width,
            height,
            _custom(self._map.properties),
            tuple(map(tuple, terrain.tolist())),
            tuple(objects),
            picture,
            tuple(painted),
            any(len(layer) for layer in self._map.layers if layer.id in self._clean.image_layers),
        )

    def _tile_tags(self, gid: int) -> TileTags:
        found = self._map.get_tile_properties_by_gid(gid) or {}
        square_size = self._map.tilewidth, self._map.tileheight
        blocks = blocked_by(found.get("collision", ""), self._tile(gid), square_size)
        return TileTags(found.get("type", ""), _custom(found), blocks)

    def _object(self, found: pytmx.TiledObject, shape: Shape, layer: LayerTags) -> MapObject:
        collision = None
        if found.gid and (box := found.properties.get("collision")):
            (left, top), _, (right, bottom), _ = shape.outline
            drawn = placed_box(box, self._tile(found.gid), (left, top, right - left, bottom - top))
            collision = replace(shape, outline=corners(*drawn))
        properties = _custom(found.properties)
        return MapObject(
            found.id, found.name, _kind(found), properties, shape.square(), shape, layer, collision
        )

    def _tile(self, gid: int) -> Tile:
        if gid not in self._tiles:
            cut: _Cut = self._map.images[gid]
            *_, width, height = cut.sprite.area
            if cut.tileset.tilerendersize == "grid":
                width, height = self._map.tilewidth, self._map.tileheight
            left, top, across, down = cut.box(width, height)
            if cut.flips.diagonal:
                # The tile turns about its middle, then settles back into the bottom-left corner.
                left, top = (
                    left + (across - down + height - width) / 2,
                    top + (down - across + width - height) / 2,
                )
                across, down, height = down, across, width
            frames = (self._map.get_tile_properties_by_gid(gid) or {}).get("frames", ())
            self._tiles[gid] = Tile(
                cut.sprite,
                (left, top + self._map.tileheight - height, across, down),
                cut.flips,
                tuple(AnimationFrame(self._map.images[frame.gid].sprite, frame.duration) for frame in frames),
            )
        return self._tiles[gid]

    def _shape(self, found: pytmx.TiledObject, offset: Point) -> Shape:
        """The one account of where an object lies, for the rules and the picture alike."""
        form = "polygon"
        if found.gid:
            cut: _Cut = self._map.images[found.gid]
            width, height = found.width or cut.sprite.area[2], found.height or cut.sprite.area[3]
            left, top, across, down = cut.box(width, height)
            share_x, share_y = _ALIGNMENTS.get(cut.tileset.objectalignment, _BOTTOM_LEFT)
            outline = corners(left - share_x * width, top - share_y * height, across, down)
        elif found.form in ("rectangle", "ellipse", "capsule"):
            form = form if found.form == "rectangle" else found.form
            outline = corners(0, 0, found.width, found.height)
        else:
            form = "polygon" if found.form == "polygon" else "polyline"
            outline = tuple((x - found.x, y - found.y) for x, y in found.points or [(found.x, found.y)])
        origin_x, origin_y = self._clean.origin
        return Shape(
            form,
            (found.x + offset[0] - origin_x, found.y + offset[1] - origin_y),
            outline,
            found.rotation,
            (self._map.tilewidth, self._map.tileheight),
            (self._map.width, self._map.height),
        )

    def _stamps(
        self, layer: pytmx.TiledObjectGroup, placed: list[tuple[pytmx.TiledObject, Shape]]
    ) -> tuple[Stamp, ...]:
        if layer.draworder == "topdown":
            placed = sorted(placed, key=lambda pair: pair[0].y)
        red, green, blue, alpha = self._clean.styles[layer.id].tint
        repeats = self._clean.image_layers.get(layer.id, (False, False))
        stamps = []
        for found, shape in placed:
            if found.gid and found.visible:
                (left, top), _, (right, bottom), _ = shape.outline
                stamps.append(
                    Stamp(
                        self._tile(found.gid),
                        shape.centre(),
                        (abs(right - left), abs(bottom - top)),
                        found.rotation % 360,
                        (red, green, blue, alpha * found.opacity),
                        _kind(found),
                        repeats,
                    )
                )
        return tuple(stamps)
