"""The other files and the names that a Tiled file refers to, for moving it to another folder."""

import json
from collections.abc import Callable, Collection, Iterator, MutableMapping
from typing import Any, NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from game.content.tiled import limits
from game.content.tiled.documents import is_json, parse_document
from game.content.tiled.problems import FlawError

_SUFFIXES = {"map": (".tmx", ".tmj"), "tileset": (".tsx", ".tsj"), "template": (".tx", ".tj")}
_XML_LINKS = {
    "tileset": ("source", "tileset"),
    "image": ("source", "image"),
    "object": ("template", "template"),
}
_JSON_LINKS = {"source": "tileset", "image": "image", "template": "template"}
_JSON_PARTS = ("tilesets", "tileset", "tiles", "layers", "objects", "object")


class _Slot(NamedTuple):
    """Where a text is kept. `about` is the kind of file that it names, or the name of its property."""

    holder: MutableMapping[Any, Any]
    key: str
    about: str


class LinkedFile:
    """A map, tileset or template, XML or JSON, that stays in its own form. Raises `FlawError`."""

    def __init__(self, content: bytes, kind: str, budget: limits.Budget) -> None:
        self._content, self._changed = content, False
        self._root = parse_document(content, kind, budget)  # which checks the limits for JSON too
        self.suffix = _SUFFIXES[kind][is_json(content)]
        try:
            self._json = json.loads(content) if is_json(content) else None
        except (ValueError, RecursionError):
            raise FlawError("the JSON is damaged. Save the file again from Tiled.") from None

    def relink(self, new_path: Callable[[str, str], str]) -> None:
        """`new_path` is given each path, and whether it names a "tileset", an "image" or a "template"."""
        for slot in _xml_links(self._root) if self._json is None else _json_links(self._json):
            self._set(slot, new_path(slot.holder[slot.key], slot.about))

    def reword(self, names: Collection[str], new_value: Callable[[str], str]) -> None:
        """Change the values of the properties that have these names."""
        for slot in _xml_values(self._root) if self._json is None else _json_values(self._json):
            if slot.about.strip().lower() in names and isinstance(value := slot.holder.get(slot.key), str):
                self._set(slot, new_value(value))

    def content(self) -> bytes:
        """Byte for byte as it was, if nothing has changed."""
        if not self._changed:
            return self._content
        if self._json is not None:
            return json.dumps(self._json).encode()
        for data in self._root.iter("data"):
            if not data.get("encoding"):  # the reader has joined its <tile> elements with commas
                data.set("encoding", "csv")
                for part in data.iter():
                    part.text = (part.text or "").strip().rstrip(",")
        return bytes(ElementTree.tostring(self._root, encoding="UTF-8", xml_declaration=True))

    def _set(self, slot: _Slot, value: str) -> None:
        self._changed |= slot.holder[slot.key] != value
        slot.holder[slot.key] = value


def _xml_links(root: Element) -> Iterator[_Slot]:
    # Objects inside a tile are its collision shapes, whose templates the game never opens.
    unread = {shape for tile in root.iter("tile") for shape in tile.iter("object")}
    for element in root.iter():
        key, kind = _XML_LINKS.get(element.tag, ("", ""))
        if element.get(key) and element not in unread:
            yield _Slot(element.attrib, key, kind)


def _xml_values(root: Element) -> Iterator[_Slot]:
    for entry in root.iter("property"):
        if "value" not in entry.attrib and (entry.text or "").strip():  # Tiled's way with several lines
            entry.attrib["value"], entry.text = entry.text or "", None
        yield from (
            _Slot(part.attrib, "value", entry.get("name", "")) for part in (entry, *entry.iter("item"))
        )


def _json_parts(part: object, depth: int = 0) -> Iterator[dict[str, Any]]:
    if isinstance(part, dict) and depth <= 2 * limits.NESTING:
        yield part
        for key in _JSON_PARTS:
            inner = part.get(key)
            if key == "tiles" and isinstance(inner, dict):  # before Tiled 1.2, they were kept by their ids
                inner = list(inner.values())
            for each in inner if isinstance(inner, list) else [inner]:
                yield from _json_parts(each, depth + 1)


def _json_links(root: object) -> Iterator[_Slot]:
    for part in _json_parts(root):
        yield from (_Slot(part, key, kind) for key, kind in _JSON_LINKS.items() if _is_text(part.get(key)))


def _json_values(root: object) -> Iterator[_Slot]:
    for part in _json_parts(root):
        old_tiles = part.get("tileproperties")
        for entries in (part.get("properties"), *(old_tiles.values() if isinstance(old_tiles, dict) else ())):
            if isinstance(entries, dict):
                yield from (_Slot(entries, name, name) for name in entries)
            for entry in _tables(entries):
                name = str(entry.get("name"))
                yield from (_Slot(holder, "value", name) for holder in (entry, *_tables(entry.get("value"))))


def _tables(value: object) -> list[dict[str, Any]]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []


def _is_text(value: object) -> bool:
    return isinstance(value, str) and bool(value)
