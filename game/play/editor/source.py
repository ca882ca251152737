"""The map that a draft began as: somebody's file, or a blank one."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property, lru_cache
from itertools import count
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import numpy as np
from msgspec.structs import replace

from game.content.errors import BadFileError
from game.content.generator import Mark, Sketch, tmx
from game.content.generator.canvas import StockLayers
from game.content.generator.palette import TILESETS
from game.content.scenario import Scenario, load_scenario
from game.content.terrain import TERRAINS
from game.content.tiled import TiledMap, read_map
from game.content.tiled.cleaning import clean_map
from game.content.tiled.problems import FlawError
from game.model.board import Board, Terrain
from game.model.geometry import divide_up
from game.play.editor.as_tmx import read_as_tmx
from game.play.editor.document import as_file, set_tiles, with_absolute_paths
from game.play.editor.draft import AREAS, SPOTS, Draft, MapThing
from game.play.editor.objects import RememberingLibrary, as_thing, is_piece
from game.play.editor.reading import read_draft
from game.play.editor.stock_layers import grid_of, stock_layers

_LARGEST_PAINTED = 48  # a larger blank table repeats its ground, which is far quicker than painting it


class SourceMap:
    """`root` is its XML, with absolute paths and an id on each object. Nothing changes it."""

    def __init__(self, path: Path | None, root: Element, file: Path, scenario: Scenario) -> None:
        self.path, self.root, self.scenario = path, root, scenario
        self.battle, self.assumed = scenario.battle, scenario.assumed
        self.tiled: TiledMap = read_map(file)
        self.origin = (0, 0) if root.get("infinite", "0") == "0" else clean_map(file).origin
        self.things = {thing.id: thing for thing in self._numbered_things()}

    @cached_property
    def layers(self) -> StockLayers | None:
        """None unless it is drawn with a stock tileset, and so can be painted with real tiles."""
        return stock_layers(self.root)

    @cached_property
    def rows(self) -> tuple[str, ...]:
        """Its ground, with what lies under its doors."""
        board = self.battle.board
        for square in (door.square for door in self.battle.doors):
            board = board.with_terrain(
                [square], TERRAINS.get(self.tiled.terrain[square.y][square.x], Terrain.OPEN)
            )
        return board.rows

    def draft(self, library: RememberingLibrary) -> Draft:
        """Its pieces go by the ids of the units in `battle`."""
        pieces = [thing for thing in self.things.values() if is_piece(thing.kind)]
        things = tuple(thing for thing in self.things.values() if not is_piece(thing.kind))
        draft = Draft(self.rows, self.tiled.properties, things, next_id=self.next_id)
        units = read_draft(self.tiled, draft, pieces, library).units
        draft = replace(draft, pieces={units[piece.id]: piece for piece in pieces})
        draft = replace(draft, tileset=self.layers.tileset if self.layers else draft.tileset)
        return (
            draft
            if draft.get("title") or self.path is None
            else draft.with_values({"title": self.battle.title})
        )

    @property
    def next_id(self) -> int:
        ids = (int(each.attrib["id"]) + 1 for _, each in objects_in(self.root))
        stated = self.root.get("nextobjectid", "")
        return max(max(ids, default=1), int(stated) if stated.isdecimal() else 1)

    def _numbered_things(self) -> Iterator[MapThing]:
        """Files that Tiled didn't write may leave ids out, or use one twice."""
        found, seen = self.tiled.objects, {0}
        spare = count(max((each.id for each in found), default=0) + 1)
        for each, (_, element) in zip(found, objects_in(self.root), strict=True):
            seen.add(id := next(spare) if each.id in seen else each.id)
            element.set("id", str(id))
            if is_piece(each.kind) or each.kind in (*AREAS, *SPOTS):
                yield as_thing(each, id)


def objects_in(parent: Element) -> Iterator[tuple[Element, Element]]:
    """Each object of a map with its layer, in the order in which the game reads them."""
    for child in parent:
        if child.tag == "group":
            yield from objects_in(child)
        elif child.tag == "objectgroup":
            yield from ((child, each) for each in child.findall("object"))


def source_for(board: Board, path: Path | None, tileset: str) -> SourceMap:
    """A map that has gone, or is now another size, gives way to a blank one of `tileset`."""
    size = board.width, board.height
    with suppress(BadFileError):
        if path is not None and ((found := open_map(path)).tiled.width, found.tiled.height) == size:
            return found
    return blank_map(tileset, *size)


def open_map(path: Path) -> SourceMap:
    """Raises `BadFileError`."""
    scenario = load_scenario(path)
    try:
        return SourceMap(path, with_absolute_paths(read_as_tmx(path), path.parent), path, scenario)
    except (FlawError, OSError) as error:
        raise BadFileError(path, f"it changed while it was being read ({error}). Open it again.") from error


@lru_cache(maxsize=8)
def blank_map(tileset: str, width: int, height: int) -> SourceMap:
    across, down = min(width, _LARGEST_PAINTED), min(height, _LARGEST_PAINTED)
    sketch = Sketch(tileset, [Mark.GROUND * across] * down, {})
    root = ElementTree.fromstring(tmx(sketch, TILESETS.as_posix()))
    root.attrib |= {"width": str(width), "height": str(height)}
    for layer in root.findall("layer"):
        repeats = divide_up(height, down), divide_up(width, across)
        set_tiles(layer, np.tile(grid_of(layer, across, down), repeats)[:height, :width])
    with as_file(root) as file:
        return SourceMap(None, root, file, load_scenario(file))
