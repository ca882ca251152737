"""Checked values from an element's attributes and custom properties."""

import math
import re
from xml.etree.ElementTree import Element, SubElement

from game.content.tiled import limits
from game.content.tiled.picture import NO_TINT, Tint
from game.content.tiled.problems import FlawError, LimitError, quoted

PROPERTY_PREFIX = "custom:"
"""Keeps a user's property named `width` or `id` apart from the attribute that pytmx has by that name."""

_LARGEST = 2**32
_LONGEST_NAME = 1000


def parse_number(text: str, name: str) -> float:
    try:
        value = float(text)
    except ValueError:
        value = math.nan
    if not abs(value) <= _LARGEST:
        raise FlawError(f"{name} is {quoted(text)}, which is not a usable number. Correct it.")
    # Nothing is smaller than a millionth of a pixel, so that dividing by a length is safe.
    return round(value, 6)


def number(element: Element, name: str, default: float = 0.0) -> float:
    text = element.get(name)
    return parse_number(text, name) if text else default


def whole(element: Element, name: str, default: int | None = None, *, least: int = 0) -> int:
    """A whole number, which must be there unless it has a default."""
    text = element.get(name)
    if not text:
        if default is None:
            raise FlawError(f"{name} is missing. Save the file again from Tiled.")
        return default
    value = parse_number(text, name)
    if not value.is_integer() or value < least:
        raise FlawError(f"{name} is {quoted(text)}. Make it a whole number, {least} or more.")
    return int(value)


def position(element: Element, name: str) -> int:
    return whole(element, name, 0, least=-_LARGEST)


def tile_size(element: Element) -> tuple[int, int]:
    width, height = whole(element, "tilewidth", least=1), whole(element, "tileheight", least=1)
    if max(width, height) > limits.IMAGE_SIDE:
        raise LimitError(
            f"tiles of {width}×{height} px are past the limit of {limits.IMAGE_SIDE} px a side. "
            "Use smaller tiles."
        )
    return width, height


def flag(element: Element, name: str, *, default: bool) -> bool:
    text = element.get(name, "").strip().lower()
    return text not in ("0", "false") if text else default


def opacity(element: Element) -> float:
    return min(max(number(element, "opacity", 1.0), 0.0), 1.0)


def colour(element: Element, name: str) -> Tint:
    """A colour written as #RRGGBB or #AARRGGBB; white if there is none."""
    text = element.get(name, "").strip().removeprefix("#")
    if not text:
        return NO_TINT
    if not re.fullmatch(r"[0-9a-fA-F]{6}|[0-9a-fA-F]{8}", text):
        raise FlawError(f"{name} is {quoted(text)}, which is not a colour. Write it as #RRGGBB.")
    alpha, red, green, blue = bytes.fromhex(text.rjust(8, "f"))
    return red / 255, green / 255, blue / 255, alpha / 255


def plain_colour(element: Element, name: str) -> str:
    """A colour as RRGGBB, or "" if there is none."""
    if not element.get(name, "").strip():
        return ""
    return bytes(round(part * 255) for part in colour(element, name)[:3]).hex()


def kind(element: Element) -> str:
    """Tiled 1.9 wrote `class` where the versions before and after it write `type`."""
    return (element.get("type") or element.get("class", "")).strip().lower()


def custom_properties(element: Element, owner: str = "") -> dict[str, str]:
    """Custom properties as text, with the members of a class under dotted names."""
    found: dict[str, str] = {}
    for group in element.findall("properties"):
        for entry in group.findall("property"):
            name = owner + entry.get("name", "").strip().lower()
            if len(name) > _LONGEST_NAME:
                raise FlawError(
                    f"property {quoted(name)} is past the limit of {_LONGEST_NAME} letters. Rename it."
                )
            if entry.get("type") == "class":
                found |= custom_properties(entry, f"{name}.")
            else:
                found[name] = _as_text(entry)
    return found


def _as_text(entry: Element) -> str:
    if entry.get("type") == "list":
        return ", ".join(_as_text(item) for item in entry.findall("item"))
    return entry.get("value", entry.text or "")


def clean_properties(source: Element) -> Element:
    """An element's custom properties for pytmx, with no types for it to trip over."""
    group = Element("properties")
    for name, value in custom_properties(source).items():
        SubElement(group, "property", name=PROPERTY_PREFIX + name, value=value)
    return group


def clean_element(tag: str, *children: Element, **attributes: object) -> Element:
    element = Element(tag, {name: str(value) for name, value in attributes.items()})
    element.extend(children)
    return element
