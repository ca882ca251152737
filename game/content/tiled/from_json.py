"""Rewrites Tiled's JSON as the XML that Tiled would have saved.

Each object is decoded one level at a time, so that a layer's numbers stay as text and never become a list.
"""

import re
from contextlib import suppress
from typing import TypeVar
from xml.etree.ElementTree import Element, SubElement

import msgspec
from msgspec import Raw

from game.content.tiled import attributes, limits
from game.content.tiled.problems import FlawError, quoted

Fields = dict[str, Raw]
Value = TypeVar("Value")

_LAYER_TAGS = {
    "tilelayer": "layer",
    "objectgroup": "objectgroup",
    "imagelayer": "imagelayer",
    "group": "group",
}


def json_as_xml(content: bytes, expected: str, budget: limits.Budget) -> Element:
    """The tree of a document, which is taken to be of the expected type unless it says otherwise."""
    # Counted before decoding, which would fill the memory first. An element has about four fields.
    budget.parts.spend(max(content.count(b"{"), content.count(b":") // 4))
    try:
        if not content.isascii():
            content.decode()
        return _Converter(budget).document(msgspec.json.decode(content, type=Fields), expected)
    except msgspec.ValidationError:
        raise FlawError(f"this JSON is not a Tiled {expected}. Choose a {expected} file.") from None
    except msgspec.DecodeError as error:
        byte = re.search(r"\(byte (\d+)\)", str(error))
        line = content.count(b"\n", 0, int(byte[1]) if byte else len(content)) + 1
        raise FlawError(
            f"line {line}: the JSON is damaged or cut short. "
            "Mend that line, or save the file again from Tiled."
        ) from None
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise FlawError(f"line {line}: the text's encoding can't be read. Save the file as UTF-8.") from None
    except RecursionError:
        raise limits.too_deep("groups or properties") from None


def _starts(raw: Raw, *openings: bytes) -> bool:
    return bytes(memoryview(raw)[:1]) in openings


def _decode(raw: Raw, shape: type[Value], name: str) -> Value:
    try:
        return msgspec.json.decode(raw, type=shape)
    except msgspec.ValidationError as error:
        raise FlawError(
            f"{quoted(name)} is not as Tiled writes it ({error}). Save the file again from Tiled."
        ) from None


def _one(fields: Fields, name: str) -> Fields:
    raw = fields.get(name)
    return {} if raw is None or _starts(raw, b"n") else _decode(raw, Fields, name)


def _each(fields: Fields, name: str) -> list[Fields]:
    raw = fields.get(name)
    return [] if raw is None or _starts(raw, b"n") else _decode(raw, list[Fields], name)


def _text(raw: Raw | None) -> str:
    """A string, number or boolean as XML would spell it."""
    if raw is None or _starts(raw, b"n", b"[", b"{"):
        return ""
    return msgspec.json.decode(raw, type=str) if _starts(raw, b'"') else bytes(raw).decode()


class _Converter:
    def __init__(self, budget: limits.Budget) -> None:
        self._budget = budget

    def document(self, fields: Fields, expected: str) -> Element:
        match _text(fields.get("type")) or expected:
            case "map":
                return self._map(fields)
            case "tileset":
                return self._tileset(fields)
            case "template":
                return self._template(fields)
            case other:
                return Element(other)

    def _map(self, fields: Fields) -> Element:
        root = self._element("map", fields)
        if not attributes.flag(root, "infinite", default=False):
            limits.check_board(attributes.number(root, "width"), attributes.number(root, "height"))
        root.extend([self._tileset(tileset) for tileset in _each(fields, "tilesets")])
        root.extend([self._layer(layer, 1) for layer in _each(fields, "layers")])
        return root

    def _template(self, fields: Fields) -> Element:
        root = Element("template")
        if "tileset" in fields:
            root.append(self._tileset(_one(fields, "tileset")))
        if "object" in fields:
            root.append(self._object(_one(fields, "object")))
        return root

    def _tileset(self, fields: Fields) -> Element:
        tileset = self._element("tileset", fields)
        tileset.append(self._element("tileoffset", _one(fields, "tileoffset")))
        for tile_fields in self._tiles(fields):
            tile = self._element("tile", tile_fields)
            frames = [self._element("frame", frame) for frame in _each(tile_fields, "animation")]
            if frames:
                SubElement(tile, "animation").extend(frames)
            with suppress(FlawError):  # collision shapes are only a clue to where the walls are
                shapes = [self._object(shape) for shape in _each(_one(tile_fields, "objectgroup"), "objects")]
                SubElement(tile, "objectgroup").extend(shapes)
            tileset.append(tile)
        return tileset

    def _tiles(self, fields: Fields) -> list[Fields]:
        """Before Tiled 1.2, tiles and their properties were kept apart, each under the tile's id."""
        if "tiles" in fields and _starts(fields["tiles"], b"["):
            return _each(fields, "tiles")
        by_id = _one(fields, "tiles")
        tiles = {key: _one(by_id, key) for key in by_id}
        for key, properties in _one(fields, "tileproperties").items():
            tiles.setdefault(key, {})["properties"] = properties
        return [tile | {"id": Raw(msgspec.json.encode(key))} for key, tile in tiles.items()]

    def _layer(self, fields: Fields, depth: int) -> Element:
        layer = self._element(_LAYER_TAGS.get(_text(fields.get("type")), "unknown"), fields)
        if layer.tag == "group":
            if depth > limits.NESTING:
                raise limits.too_deep("groups")
            layer.extend([self._layer(child, depth + 1) for child in _each(fields, "layers")])
        elif layer.tag == "objectgroup":
            layer.extend([self._object(child) for child in _each(fields, "objects")])
        elif layer.tag == "layer":
            data = SubElement(layer, "data", {key: layer.get(key, "") for key in ("encoding", "compression")})
            data.text = self._tile_data(fields)
            for chunk in _each(fields, "chunks"):
                place = {key: _text(chunk.get(key)) for key in ("x", "y", "width", "height")}
                SubElement(data, "chunk", place).text = self._tile_data(chunk)
        return layer

    def _tile_data(self, fields: Fields) -> str:
        raw = fields.get("data")
        return str(memoryview(raw)[1:-1], "utf-8") if raw and _starts(raw, b"[") else _text(raw)

    def _object(self, fields: Fields) -> Element:
        element = self._element("object", fields)
        for form in ("ellipse", "capsule", "point"):
            if attributes.flag(element, form, default=False):
                SubElement(element, form)
        for form in ("polygon", "polyline"):
            if form in fields:
                points = (f"{_text(at.get('x'))},{_text(at.get('y'))}" for at in _each(fields, form))
                SubElement(element, form, points=" ".join(points))
        return element

    def _element(self, tag: str, fields: Fields) -> Element:
        """An element with the plain fields as attributes, and any properties and image as children."""
        element = Element(tag, {name: _text(raw) for name, raw in fields.items() if name != "data"})
        if source := element.get("image"):
            SubElement(element, "image", source=source, trans=element.get("transparentcolor", ""))
        if "properties" in fields:
            group = SubElement(element, "properties")
            if _starts(fields["properties"], b"{"):
                named = list(_one(fields, "properties").items())
            else:
                entries = _each(fields, "properties")
                named = [(_text(entry.get("name")), entry.get("value", Raw(b"null"))) for entry in entries]
            group.extend([self._property("property", name, value, 1) for name, value in named])
        return element

    def _property(self, tag: str, name: str, value: Raw, depth: int) -> Element:
        if depth > limits.NESTING:
            raise limits.too_deep("properties")
        entry = Element(tag, name=name, value=_text(value))
        if _starts(value, b"{"):
            entry.set("type", "class")
            members = _decode(value, Fields, name).items()
            SubElement(entry, "properties").extend(
                [self._property("property", member, raw, depth + 1) for member, raw in members]
            )
        elif _starts(value, b"["):
            entry.set("type", "list")
            self._budget.parts.spend(bytes(value).count(b","))
            for item in _decode(value, list[Raw], name):
                raw = _decode(item, Fields, name).get("value", item) if _starts(item, b"{") else item
                entry.append(self._property("item", name, raw, depth + 1))
        return entry
