"""A map's board: the terrain that it names, or else a guess at its walls."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from game.content.fields import slip_for
from game.content.guessed_walls import ALL_OPEN, guess_walls
from game.content.terrain import TERRAINS, NamedTerrain, rows_of
from game.content.tiled import TiledMap
from game.model.board import Terrain


class Ground(NamedTuple):
    """`assumed` says what was made of a map that names no terrain."""

    rows: tuple[str, ...]
    assumed: str
    problems: list[str]
    warnings: list[str]


def read_ground(tiled: TiledMap, placed_kinds: Collection[str], *, guess: bool) -> Ground:
    """`placed_kinds` are the classes of object that need open ground. With no `guess`, no wall is assumed."""
    named = NamedTerrain(tiled, placed_kinds)
    words, warnings = named.words, [*named.warnings, *_misspelt(tiled)]
    pieces = [thing for thing in tiled.objects if thing.kind in placed_kinds and _is_on(tiled, thing.square)]
    assumed = "" if named.is_named else ALL_OPEN
    if assumed and guess:
        walls, assumed = guess_walls(tiled, placed_kinds, {thing.square for thing in pieces}, warnings)
        words[walls] = Terrain.WALL.id
    for thing in pieces:
        x, y = thing.square
        if _is_barred(words[y, x]) and not _is_barred(named.strict[y, x]):
            if thing.kind != "door":
                warnings.append(
                    f"{thing.place}: it stands on a {words[y, x]}, so its square is left open. "
                    "Move it to open ground."
                )
            words[y, x] = named.strict[y, x]
    return Ground(rows_of(words), assumed, named.problems, warnings)


def _is_on(tiled: TiledMap, square: tuple[int, int]) -> bool:
    return 0 <= square[0] < tiled.width and 0 <= square[1] < tiled.height


def _is_barred(word: str) -> bool:
    return TERRAINS.get(word, Terrain.OPEN).barred


def _misspelt(tiled: TiledMap) -> Iterator[str]:
    places: dict[str, str] = {}
    for thing in tiled.objects:
        places |= dict.fromkeys(thing.properties, thing.place)
    for layer in tiled.layers:
        for tile in filter(None, layer.tiles):
            places |= dict.fromkeys(tile.properties, f"a tile of layer {layer.tags.name!r}")
    layers = (*(thing.layer for thing in tiled.objects), *(layer.tags for layer in tiled.layers))
    for tags in {id(each): each for layer in layers for each in layer.with_groups()}.values():
        places |= dict.fromkeys(tags.properties, f"layer {tags.name!r}")
    for name, place in places.items():
        if hint := slip_for(name, ["terrain"]):
            yield f'{place}: "{name}" is not something that the game reads.{hint}'
