"""A draft as a Tiled map: the file that it began as, with only what has changed written over it."""

from collections.abc import Iterable, Iterator, Mapping
from copy import deepcopy
from itertools import count, groupby
from xml.etree.ElementTree import Element

from msgspec.structs import replace

from game.content.scenario import load_scenario
from game.content.terrain import GROUND_CLASS
from game.content.tiled import attributes
from game.model.board import Terrain
from game.model.geometry import Square
from game.play.editor.document import as_file, new_layer, set_properties
from game.play.editor.draft import Draft, MapThing, box_around
from game.play.editor.source import SourceMap, objects_in
from game.play.editor.stock_layers import write_tiles

TERRAIN_LAYER = "Painted terrain"

_OBJECT_LAYER = "Objects"
_GOALS = ("objective", "prize", "escapes")  # the properties that ask for objects


def map_document(source: SourceMap, draft: Draft, pieces: Iterable[MapThing]) -> Element:
    """With absolute paths. Raises `BadFileError`."""
    root = deepcopy(source.root)
    if source.layers is not None:
        write_tiles(root, source.layers, draft.tiles)
    if source.layers is None or draft.rows != source.rows or draft.tiles:
        _write_terrain(root, source, draft)
    set_properties(root, source.tiled.properties, draft.properties)
    _write_things(root, source, {thing.id: thing for thing in (*pieces, *draft.things)})
    ids = (int(each.attrib["id"]) + 1 for _, each in objects_in(root))
    root.set("nextobjectid", str(max(draft.next_id, source.next_id, *ids)))
    return root


def _write_things(root: Element, source: SourceMap, things: dict[int, MapThing]) -> None:
    for layer, element in list(objects_in(root)):
        if (old := source.things.get(int(element.attrib["id"]))) is None:
            continue
        if (new := things.get(old.id)) is not None and new.kind == old.kind and _moves_as_one(old, new):
            _change(element, source, old, things.pop(old.id))
        else:
            layer.remove(element)
    taken = {int(each.attrib["id"]) for _, each in objects_in(root)}
    spare = count(max((*taken, *things), default=0) + 1)
    for thing in things.values():
        id = next(spare) if thing.id in taken else thing.id
        _object_layer(root).append(_element(source, replace(thing, id=id)))


def _moves_as_one(old: MapThing, new: MapThing) -> bool:
    """Whether it has kept its shape."""
    if not (old.squares and new.squares):
        return old.squares == new.squares
    return old.shifted(*_shift(old, new)).squares == new.squares


def _shift(old: MapThing, new: MapThing) -> tuple[int, int]:
    return new.squares[0].x - old.squares[0].x, new.squares[0].y - old.squares[0].y


def _change(element: Element, source: SourceMap, old: MapThing, new: MapThing) -> None:
    if new.name != old.name:
        element.set("name", new.name)
    if new.squares != old.squares:
        for axis, squares, side in zip(
            "xy", _shift(old, new), attributes.tile_size(source.root), strict=True
        ):
            element.set(axis, f"{attributes.number(element, axis) + squares * side:.12g}")
    set_properties(element, old.properties, new.properties)


def _element(source: SourceMap, thing: MapThing) -> Element:
    """A rectangle."""
    (left, top, width, height), (across, down) = box_around(thing.squares), attributes.tile_size(source.root)
    box = {
        "x": source.origin[0] + left * across,
        "y": source.origin[1] + top * down,
        "width": width * across,
        "height": height * down,
    }
    element = Element("object", id=str(thing.id), name=thing.name, type=thing.kind)
    element.attrib |= {name: str(pixels) for name, pixels in box.items()}
    set_properties(element, {}, thing.properties)
    return element


def _object_layer(root: Element) -> Element:
    for layer in root.findall("objectgroup"):
        if layer.get("name") == _OBJECT_LAYER and not layer.attrib.keys() & {"offsetx", "offsety"}:
            return layer
    root.append(layer := new_layer(root, "objectgroup", _OBJECT_LAYER))
    return layer


def _write_terrain(root: Element, source: SourceMap, draft: Draft) -> None:
    """State, on a hidden layer at the top, the ground of every square that the tiles don't get right.

    It takes more than one look, since stating any terrain at all turns off the game's guesses.
    """
    for old in root.findall(f"objectgroup[@name='{TERRAIN_LAYER}']"):
        old[:] = [each for each in old if attributes.kind(each) != GROUND_CLASS]
        if not len(old):
            root.remove(old)
    layer, stated = new_layer(root, "objectgroup", TERRAIN_LAYER), dict[Square, Terrain]()
    layer.set("visible", "0")
    first_id = max(draft.next_id, source.next_id)
    while (wrong := _misread(root, source, draft.rows)).keys() - stated.keys():
        root.extend([] if stated else [layer])
        stated |= wrong
        layer[:] = [
            _element(source, MapThing(id, GROUND_CLASS, terrain.id, corners, {"terrain": terrain.id}))
            for id, (terrain, corners) in enumerate(_rectangles(stated), first_id)
        ]


def _misread(root: Element, source: SourceMap, rows: tuple[str, ...]) -> dict[Square, Terrain]:
    """The squares to state. It is read with nothing standing on it, which the new ground might not allow."""
    bare = deepcopy(root)
    for layer, element in list(objects_in(bare)):
        if int(element.attrib["id"]) in source.things:
            layer.remove(element)
    own = source.tiled.properties
    set_properties(bare, own, {name: own[name] for name in own if not name.strip().endswith(_GOALS)})
    with as_file(bare) as file:
        scenario = load_scenario(file)
    if scenario.assumed:  # even a right guess is not to be relied on
        return {Square(0, 0): Terrain(rows[0][0])}
    return differences(scenario.battle.board.rows, rows)


def differences(rows: tuple[str, ...], wanted: tuple[str, ...]) -> dict[Square, Terrain]:
    return {
        Square(x, y): Terrain(mark)
        for y, (row, right) in enumerate(zip(rows, wanted, strict=True))
        if row != right
        for x, mark in enumerate(right)
        if mark != row[x]
    }


def _rectangles(ground: Mapping[Square, Terrain]) -> Iterator[tuple[Terrain, tuple[Square, Square]]]:
    """Few that cover it exactly, each by two corners: runs along the rows, joined to the same runs below."""
    tops: dict[tuple[Terrain, int, int, int], int] = {}  # by terrain, left, right and bottom
    in_order = enumerate(sorted(ground, key=lambda square: (square.y, square.x)))
    for (terrain, y, _), run in groupby(in_order, lambda at: (ground[at[1]], at[1].y, at[1].x - at[0])):
        xs = [square.x for _, square in run]
        tops[terrain, xs[0], xs[-1], y] = tops.pop((terrain, xs[0], xs[-1], y - 1), y)
    for (terrain, left, right, bottom), top in tops.items():
        yield terrain, (Square(left, top), Square(right, bottom))
