"""Rewrites a map as a flat, self-contained tree that pytmx reads correctly."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

import numpy as np

from game.content.tiled import attributes, limits
from game.content.tiled.attributes import clean_element
from game.content.tiled.documents import read_document
from game.content.tiled.layers import LayerTags
from game.content.tiled.objects import Objects
from game.content.tiled.picture import NO_TINT, Tint
from game.content.tiled.problems import FlawError, Problems, quoted, within
from game.content.tiled.tile_data import BYTES_PER_SQUARE, Bounds, Grid, Patch, lay_out, read_patches
from game.content.tiled.tilesets import Numbering, Tilesets, tileset_place


class LayerStyle(NamedTuple):
    """How a layer is shown and what it says of itself, with its groups taken into account."""

    offset: tuple[float, float] = (0.0, 0.0)
    tint: Tint = NO_TINT
    visible: bool = True
    tags: LayerTags | None = None

    def of_child(self, layer: Element) -> "LayerStyle":
        red, green, blue, alpha = (
            outer * inner
            for outer, inner in zip(self.tint, attributes.colour(layer, "tintcolor"), strict=True)
        )
        return LayerStyle(
            offset=(
                self.offset[0] + attributes.number(layer, "offsetx"),
                self.offset[1] + attributes.number(layer, "offsety"),
            ),
            tint=(red, green, blue, alpha * attributes.opacity(layer)),
            visible=self.visible and attributes.flag(layer, "visible", default=True),
            tags=LayerTags(
                layer.get("name", ""),
                layer.get("class", "").strip().lower(),
                attributes.custom_properties(layer),
                self.tags,
            ),
        )


class CleanMap(NamedTuple):
    """A tree for pytmx, and what pytmx can't carry. Each layer's `id` is its place, from the bottom up.

    pytmx is slow over many squares, so a tile layer in the tree lists each of its tiles just once, and its
    entry in `grids` says which of them lies on each square. `image_layers` says whether each of those
    repeats across and down. `origin` is the board's corner, in the pixels that objects are placed by. Parts
    with `flaws` are left out.
    """

    tree: Element
    styles: list[LayerStyle]
    grids: dict[int, Grid]
    image_layers: dict[int, tuple[bool, bool]]
    origin: tuple[int, int]
    flaws: tuple[str, ...]


def clean_map(path: Path) -> CleanMap:
    """Raises FlawError if the file is no map at all, and BadFileError if its flaws leave nothing to read."""
    budget = limits.Budget()
    return _Cleaner(path, budget).clean(read_document(path, "map", budget))


def _place(element: Element) -> str:
    name = element.get("name")
    if element.tag == "object":
        return f"object {element.get('id', '')[:12]}".strip() + (f" ({quoted(name)})" if name else "")
    return f"{'group' if element.tag == 'group' else 'layer'} {quoted(name or '')}"


def _repeats(layer: Element) -> tuple[bool, bool]:
    return attributes.flag(layer, "repeatx", default=False), attributes.flag(layer, "repeaty", default=False)


class _Cleaner:
    def __init__(self, path: Path, budget: limits.Budget) -> None:
        self._folder = path.absolute().parent
        self._budget = budget
        self._problems = Problems(path)
        self._tilesets = Tilesets(budget)
        self._numbering = Numbering(self._tilesets, self._folder)
        self._objects = Objects(self._tilesets, budget)

    def clean(self, root: Element) -> CleanMap:
        orientation = root.get("orientation") or "orthogonal"
        if orientation != "orthogonal":
            raise FlawError(
                f"the map is {quoted(orientation)}, and only square grids can be played. "
                "Set its Orientation to Orthogonal in Map Properties."
            )
        tile_width, tile_height = attributes.tile_size(root)
        layers = list(self._flatten(root, LayerStyle()))
        self._budget.objects.spend(sum(1 + len(layer.findall("object")) for layer, _ in layers))
        board, patches = self._read_tiles(root, [layer for layer, _ in layers])
        for reference in root.findall("tileset"):
            with self._problems.noted(tileset_place(reference, self._folder)):
                self._numbering.add(reference)

        tree = clean_element(
            "map",
            attributes.clean_properties(root),
            width=board.size[0],
            height=board.size[1],
            tilewidth=tile_width,
            tileheight=tile_height,
            renderorder=root.get("renderorder") or "right-down",
            backgroundcolor=attributes.plain_colour(root, "backgroundcolor"),
        )
        grids: dict[int, Grid] = {}
        image_layers: dict[int, tuple[bool, bool]] = {}
        for order, (layer, _) in enumerate(layers):
            with self._problems.noted(_place(layer)):
                if patches.get(order):
                    element, grids[order] = self._tile_layer(layer, order, patches.pop(order), board)
                    tree.append(element)
                elif layer.tag == "objectgroup":
                    tree.append(self._object_layer(layer, order))
                elif layer.tag == "imagelayer":
                    tree.append(self._image_layer(layer, order))
                    image_layers[order] = _repeats(layer)
        tree.extend(self._tilesets.elements)
        origin = board.left * tile_width, board.top * tile_height
        styles = [style for _, style in layers]
        return CleanMap(tree, styles, grids, image_layers, origin, tuple(self._problems.found))

    def _flatten(self, parent: Element, outer: LayerStyle) -> Iterator[tuple[Element, LayerStyle]]:
        for child in parent:
            if child.tag in ("group", "layer", "objectgroup", "imagelayer"):
                style = outer
                with self._problems.noted(_place(child)):
                    style = outer.of_child(child)
                if child.tag == "group":
                    yield from self._flatten(child, style)
                else:
                    yield child, style

    def _read_tiles(self, root: Element, layers: list[Element]) -> tuple[Bounds, dict[int, list[Patch]]]:
        """The board, which for an infinite map is the box around its tiles, and each tile layer's patches."""
        stated = None
        if not attributes.flag(root, "infinite", default=False):
            stated = Bounds(
                0, 0, attributes.whole(root, "width", least=1), attributes.whole(root, "height", least=1)
            )
        board = stated
        patches: dict[int, list[Patch]] = {}
        for order, layer in enumerate(layers):
            if layer.tag == "layer":
                with self._problems.noted(_place(layer)):
                    patches[order] = read_patches(layer, stated, self._budget)
                    for patch in () if stated else patches[order]:
                        board = patch.box.around(board or patch.box)
                        limits.check_board(*board.size)
        if board is None:
            self._problems.raise_any()
            raise FlawError("this infinite map has no tiles, so it has no board. Paint some ground.")
        # A few small chunks can stand for many layers of the whole board.
        painted = sum(1 for found in patches.values() if found)
        self._budget.laid_bytes.spend(painted * board.size[0] * board.size[1] * BYTES_PER_SQUARE)
        return board, patches

    def _tile_layer(
        self, layer: Element, order: int, patches: list[Patch], board: Bounds
    ) -> tuple[Element, Grid]:
        gids = lay_out(patches, board)
        distinct, firsts, indices = np.unique(gids, return_index=True, return_inverse=True)
        self._budget.parts.spend(len(distinct))
        renumbered = []
        for gid, first in zip(distinct.tolist(), firsts.tolist(), strict=True):
            row, column = divmod(first, board.size[0])
            with within(f"square ({board.left + column}, {board.top + row})"):
                renumbered.append(self._numbering.renumber(gid))
        element = clean_element("layer", id=order, name=_place(layer), width=len(distinct), height=1)
        SubElement(element, "data", encoding="csv").text = ",".join(map(str, renumbered))
        return element, indices.astype(np.uint32).reshape(gids.shape)

    def _object_layer(self, layer: Element, order: int) -> Element:
        element = clean_element("objectgroup", id=order, draworder=layer.get("draworder") or "topdown")
        for source in layer.findall("object"):
            with self._problems.noted(_place(source)):
                element.append(self._objects.clean(source, self._numbering, self._folder))
        return element

    def _image_layer(self, layer: Element, order: int) -> Element:
        """pytmx may mistake an image layer for a tile, so it becomes a layer of one tile object."""
        element = clean_element("objectgroup", id=order)
        image = layer.find("image")
        if image is not None and (image.get("source") or len(image)):
            gid = self._tilesets.add_picture(image, self._folder)
            # Early versions of Tiled placed an image by x and y, not by an offset.
            x, y = attributes.number(layer, "x"), attributes.number(layer, "y")
            element.append(clean_element("object", gid=gid, x=x, y=y, opacity=1, form="rectangle"))
        return element
