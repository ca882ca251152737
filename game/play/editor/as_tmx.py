"""Any map as XML that Tiled opens. The game's reader takes short cuts that only it understands."""

from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, SubElement

import msgspec

from game.content.tiled import read_document

Json = dict[str, Any]

_LAYERS = ("layer", "objectgroup", "imagelayer", "group", "unknown")
# What JSON says with a key and XML with a tag or a child.
_JSON_ONLY = {
    "map": ("type",),
    "tileset": ("type", "image", "imagewidth", "imageheight", "transparentcolor"),
    "tile": ("image", "imagewidth", "imageheight"),
    "object": ("ellipse", "point", "capsule"),
    **dict.fromkeys(_LAYERS, ("type", "encoding", "compression", "image", "imagewidth", "imageheight")),
}


def read_as_tmx(path: Path) -> Element:
    """The map must be one that the game reads."""
    root = read_document(path, "map")
    if (content := path.read_bytes().removeprefix(b"\xef\xbb\xbf")).lstrip().startswith(b"{"):
        _restore(root, msgspec.json.decode(content))
    for data in root.iter("data"):
        data.attrib = {name: value for name, value in data.attrib.items() if value}
        if data.attrib.setdefault("encoding", "csv") == "csv":
            for holder in (data, *data):
                holder.text = (holder.text or "").rstrip().removesuffix(",")
    return root


def _restore(element: Element, fields: Json) -> None:
    """Put back what the game had no use for: types of properties, texts, collision shapes and brushes."""
    element.attrib = _attributes({name: fields.get(name) for name in element.attrib}, element.tag)
    for image in element.findall("image"):
        size = {"width": fields.get("imagewidth"), "height": fields.get("imageheight")}
        image.attrib = _attributes({**image.attrib, **size})
    if isinstance(fields.get("properties"), list):
        for entry, own in zip(element.iterfind("properties/property"), fields["properties"], strict=True):
            entry.attrib |= _attributes({name: own.get(name) for name in ("type", "propertytype")})
    if isinstance(text := fields.get("text"), dict):
        SubElement(element, "text", _attributes(text, "text")).text = str(text.get("text", ""))
    if element.tag == "tileset":
        _restore_tileset(element, fields)
    for key, tags in (
        ("tilesets", ["tileset"]),
        ("layers", _LAYERS),
        ("objects", ["object"]),
        ("tiles", ["tile"]),
    ):
        if isinstance(fields.get(key), list):
            for child, own in zip([each for each in element if each.tag in tags], fields[key], strict=False):
                _restore(child, own)
    if element.tag == "tile" and isinstance(shapes := fields.get("objectgroup"), dict):
        group = SubElement(element, "objectgroup", _attributes(shapes, "objectgroup"))
        if element.find("objectgroup") is not group:
            element.remove(group)
            return
        group.extend(map(_shape, shapes.get("objects") or ()))


def _restore_tileset(tileset: Element, fields: Json) -> None:
    tileset[:] = [child for child in tileset if child.tag != "tileoffset" or child.attrib]
    for own in fields.get("wangsets") or ():
        if (holder := tileset.find("wangsets")) is None:
            holder = SubElement(tileset, "wangsets")
        brush = SubElement(holder, "wangset", _attributes(own))
        brush.extend(Element("wangcolor", _attributes(colour)) for colour in own.get("colors") or ())
        for tile in own.get("wangtiles") or ():
            wangid = ",".join(map(str, tile.get("wangid") or ()))
            SubElement(brush, "wangtile", _attributes(tile), wangid=wangid)


def _shape(fields: Json) -> Element:
    shape = Element("object", _attributes(fields, "object"))
    shape.extend(Element(form) for form in _JSON_ONLY["object"] if fields.get(form))
    for form in ("polygon", "polyline"):
        if points := fields.get(form):
            SubElement(shape, form, points=" ".join(f"{at.get('x')},{at.get('y')}" for at in points))
    return shape


def _attributes(fields: Json, tag: str = "") -> dict[str, str]:
    left_out = _JSON_ONLY.get(tag, ("text",))
    return {
        name: str(int(value) if isinstance(value, bool) else value)
        for name, value in fields.items()
        if isinstance(value, str | int | float) and value != "" and name not in left_out
    }
