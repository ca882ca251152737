"""Cleans objects, and merges their templates into them."""

from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from game.content.tiled import attributes, limits
from game.content.tiled.documents import read_document
from game.content.tiled.files import locate
from game.content.tiled.problems import FlawError, KnownFlawError, LimitError, quoted, within
from game.content.tiled.tilesets import Numbering, Tilesets, tileset_place

_FORMS = ("ellipse", "capsule", "point", "polygon", "polyline")


class _Traits(NamedTuple):
    """What an object takes from its template, unless it says otherwise.

    `properties` has the template's group, which its objects share, before the object's own: for pytmx, the
    last one wins.
    """

    name: str = ""
    kind: str = ""
    width: float = 0.0
    height: float = 0.0
    rotation: float = 0.0
    opacity: float = 1.0
    visible: bool = True
    gid: int = 0
    form: str = "rectangle"
    points: tuple[str, ...] = ()
    properties: tuple[Element, ...] = ()


class Objects:
    def __init__(self, tilesets: Tilesets, budget: limits.Budget) -> None:
        self._tilesets = tilesets
        self._budget = budget
        self._templates: dict[Path, _Traits] = {}
        self._tried: set[Path] = set()

    def clean(self, source: Element, numbering: Numbering, folder: Path) -> Element:
        traits = self._traits(source, numbering, folder, ())
        self._budget.units.spend((traits.kind or self._tilesets.kind(traits.gid)) == "unit")
        inherited = sum(len(group) for group in traits.properties[:-1])
        self._budget.parts.spend(inherited + len(traits.points) + self._tilesets.property_count(traits.gid))
        element = attributes.clean_element(
            "object",
            id=attributes.whole(source, "id", 0),
            x=attributes.number(source, "x"),
            y=attributes.number(source, "y"),
            name=traits.name,
            type=traits.kind,
            width=traits.width,
            height=traits.height,
            rotation=traits.rotation,
            opacity=traits.opacity,
            visible=traits.visible,
            gid=traits.gid,
            form=traits.form,
            points="",  # pytmx sets this only for a shape that has some
        )
        element.extend(traits.properties)
        if traits.points:
            SubElement(element, traits.form, points=" ".join(traits.points))
        return element

    def _traits(
        self, source: Element, numbering: Numbering, folder: Path, chain: tuple[Path, ...]
    ) -> _Traits:
        template = source.get("template")
        base = self._template(locate(template, folder), chain) if template else _Traits()
        shape = next((child for child in source if child.tag in _FORMS), None)
        return _Traits(
            name=source.get("name") or base.name,
            kind=attributes.kind(source) or base.kind,
            width=attributes.number(source, "width") or base.width,
            height=attributes.number(source, "height") or base.height,
            rotation=attributes.number(source, "rotation", base.rotation),
            opacity=attributes.opacity(source) if source.get("opacity") else base.opacity,
            visible=attributes.flag(source, "visible", default=base.visible),
            gid=numbering.renumber(attributes.whole(source, "gid", 0)) or base.gid,
            form=base.form if shape is None else shape.tag,
            points=base.points if shape is None else self._points(shape),
            properties=(*base.properties, attributes.clean_properties(source)),
        )

    def _template(self, path: Path, chain: tuple[Path, ...]) -> _Traits:
        """`chain` holds the templates that led here. Tiled nests none, but a file written by hand may."""
        if path not in self._templates:
            if len(chain) >= limits.NESTING:
                raise limits.too_deep("templates")
            with within(f"template {path.name}"):
                if path in chain:
                    raise LimitError(
                        f"it names itself, so it would nest past the limit of {limits.NESTING} deep. "
                        "Remove the template attribute from its object."
                    )
                if path in self._tried:
                    raise KnownFlawError
                self._tried.add(path)
                self._templates[path] = self._read_template(path, (*chain, path))
        return self._templates[path]

    def _read_template(self, path: Path, chain: tuple[Path, ...]) -> _Traits:
        root = read_document(path, "template", self._budget)
        numbering = Numbering(self._tilesets, path.parent)
        for reference in root.findall("tileset"):
            with within(tileset_place(reference, path.parent)):
                numbering.add(reference)
        source = root.find("object")
        if source is None:
            raise FlawError("it holds no object. Save the template again from Tiled.")
        return self._traits(source, numbering, path.parent, chain)

    def _points(self, shape: Element) -> tuple[str, ...]:
        if shape.tag not in ("polygon", "polyline"):
            return ()
        # One more than the budget allows is enough to be refused.
        pairs = shape.get("points", "").split(maxsplit=self._budget.parts.left + 1)
        points = []
        for pair in pairs[: self._budget.parts.left + 1]:
            x, _, y = pair.partition(",")
            name = f"part of the point {quoted(pair)}"
            points.append(f"{attributes.parse_number(x, name)},{attributes.parse_number(y, name)}")
        return tuple(points)
