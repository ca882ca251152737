"""A map's picture with other terrain painted over some of its squares."""

from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

import pygame

from game.content.errors import BadFileError
from game.content.paths import STOCK_MAPS
from game.content.reading import PLACED_KINDS
from game.content.scenario import load_scenario
from game.content.tiled import read_document
from game.model.battle import Battle
from game.model.board import Board, Terrain
from game.model.geometry import HEADINGS, Square
from game.play.match import Match
from game.ui.board.ground import SPRITE_TERRAIN
from game.ui.board.map_picture import MapPicture

_TILESETS = STOCK_MAPS / "tilesets"
_TILE = 64
# The class of tile that stands for open ground, road, rough, cover, wall and pit, in each stock tileset.
_LOOKS = {
    "city": ("paving", "street", "rubble", "planter", "office", "canal"),
    "desert": ("sand", "highway", "scree", "scrub", "mesa", "chasm"),
}

_Joins = tuple[bool, ...]  # whether a patch goes on at each side and corner, clockwise from north
_ALONE: _Joins = (False,) * len(HEADINGS)


class RepaintedPicture(MapPicture):
    """Painted squares join up with each other, as under Tiled's terrain brush."""

    tileset = "city"
    beneath: Board  # the ground that the picture itself shows
    _painted: dict[Square, Terrain]

    def repaint(self, battle: Battle) -> None:
        rows, doors = zip(battle.board.rows, self.beneath.rows, strict=True), {d.square for d in battle.doors}
        self._painted = {
            Square(x, y): Terrain(mark)
            for y, (row, old) in enumerate(rows)
            if row != old
            for x, mark in enumerate(row)
            if mark != old[x] and (x, y) not in doors and not SPRITE_TERRAIN.issuperset((mark, old[x]))
        }

    def draw(
        self, target: pygame.Surface, origin: tuple[int, int], square: int, seconds: float = 0.0
    ) -> None:
        super().draw(target, origin, square, seconds)
        seen = target.get_clip()
        for place, terrain in self._painted.items():
            rect = pygame.Rect(origin[0] + place.x * square, origin[1] + place.y * square, square, square)
            if seen.colliderect(rect):
                bedded = self.beneath.terrain(place) not in (Terrain.OPEN, Terrain.ROAD)
                target.blit(
                    swatch(self.tileset, terrain, square, self._joins(place, terrain), bedded=bedded), rect
                )

    def _joins(self, square: Square, terrain: Terrain) -> _Joins:
        same = [self._painted.get(square.step(heading)) is terrain for heading in HEADINGS]
        return tuple(
            same[way] and (not way.diagonal or (same[way - 1] and same[way.turned(45)])) for way in HEADINGS
        )


def over_map(path: Path | None, battle: Battle) -> RepaintedPicture | None:
    """The battle's ground over the map's picture. None if the map has gone or is another size."""
    try:
        scenario = None if path is None else load_scenario(path)
        if scenario is None or _size(scenario.battle.board) != _size(battle.board):
            return None
        picture = RepaintedPicture(scenario.picture, skip_kinds=PLACED_KINDS)
    except BadFileError:
        return None
    images = {sprite.image.stem for sprite in scenario.picture.sprites()}
    picture.tileset = next((name for name in _LOOKS if name in images), picture.tileset)
    # A battle that was saved before its map's walls were guessed has none, and nothing to paint over.
    unguessed = scenario.assumed and set("".join(battle.board.rows)) == {Terrain.OPEN.value}
    picture.beneath = battle.board if unguessed else scenario.battle.board
    picture.repaint(battle)
    return picture


def over_paving(battle: Battle) -> RepaintedPicture:
    bare = Board((Terrain.OPEN.value * battle.board.width,) * battle.board.height)
    picture = RepaintedPicture.plain(bare.rows)
    picture.beneath = bare
    picture.repaint(battle)
    return picture


@lru_cache(maxsize=256)
def swatch(
    tileset: str, terrain: Terrain, side: int, joins: _Joins = _ALONE, *, bedded: bool = True
) -> pygame.Surface:
    """One square of a terrain, `bedded` on open ground to hide what was there. The surface is shared."""
    sheet, tile = _sheet(tileset), pygame.Surface((_TILE, _TILE), pygame.SRCALPHA)
    for layer in (Terrain.OPEN, terrain) if bedded else (terrain,):
        look = _LOOKS[tileset][_look_of(layer)]
        row, column = divmod(
            sheet.tiles.get((look, joins), sheet.tiles[look, _ALONE]), sheet.image.width // _TILE
        )
        tile.blit(sheet.image, (0, 0), (column * _TILE, row * _TILE, _TILE, _TILE))
    return pygame.transform.smoothscale(tile, (side, side))


def _look_of(terrain: Terrain) -> int:
    """The place in `_LOOKS` of the last trait that it has, so that a new terrain looks like what it does."""
    if terrain in SPRITE_TERRAIN:
        return 0
    traits = (True, terrain.traffic, terrain.cost > 1, terrain.cover, terrain.solid, terrain.drop)
    return max(place for place, has in enumerate(traits) if has)


def _size(board: Board) -> tuple[int, int]:
    return board.width, board.height


class _Sheet(NamedTuple):
    image: pygame.Surface
    tiles: dict[tuple[str, _Joins], int]


@cache
def _sheet(tileset: str) -> _Sheet:
    root = read_document(_TILESETS / f"{tileset}.tsx", "tileset")
    return _Sheet(pygame.image.load(_TILESETS / f"{tileset}.png"), dict(reversed([*_tiles(root)])))


def _tiles(root: ElementTree.Element) -> Iterator[tuple[tuple[str, _Joins], int]]:
    """A tile that is in no terrain brush stands alone."""
    joins = {
        tile.attrib["tileid"]: tuple(mark == "1" for mark in tile.attrib["wangid"].split(","))
        for tile in root.iter("wangtile")
    }
    for tile in root.iterfind("tile"):
        yield (tile.attrib["type"], joins.get(tile.attrib["id"], _ALONE)), int(tile.attrib["id"])


def picture_of(match: Match) -> MapPicture:
    """The map's own picture, repainted where its ground differs, or plain tiles if the map has gone."""
    return over_map(match.map_path, match.opening) or MapPicture.plain(match.opening.board.rows)
