"""The one reader of Tiled's files: a map, tileset or template, whether XML or JSON, as an XML tree."""

import codecs
import io
import os
import re
from pathlib import Path
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from game.content.tiled import attributes, limits
from game.content.tiled.files import opened
from game.content.tiled.from_json import json_as_xml
from game.content.tiled.problems import FlawError, LimitError, quoted, within

# Room for groups at their limit, around class properties at theirs, which take two elements a level.
_DEEPEST_ELEMENT = 4 * limits.NESTING


def read_document(path: Path, expected: str, budget: limits.Budget | None = None) -> Element:
    """The root of a file that must be a "map", a "tileset" or a "template". Raises FlawError.

    The files of one map share a `budget`; a file read alone gets its own.
    """
    return parse_document(read_whole(path), expected, budget)


def read_whole(path: Path) -> bytes:
    """Raises FlawError."""
    with opened(path) as file:
        if os.fstat(file.fileno()).st_size > limits.FILE_BYTES:
            raise LimitError(
                f"the file is past the limit of {limits.FILE_MEGABYTES} MB. "
                "Make it smaller, or save its layers compressed."
            )
        return file.read()


def is_json(content: bytes) -> bool:
    return re.match(rb"\s*[{\[]", content.removeprefix(codecs.BOM_UTF8)) is not None


def parse_document(content: bytes, expected: str, budget: limits.Budget | None = None) -> Element:
    """Like `read_document`, from a file's bytes."""
    budget, content = budget or limits.Budget(), content.removeprefix(codecs.BOM_UTF8)
    if not content.strip():
        raise FlawError(f"the file is empty. Save a {expected} in it from Tiled.")
    # Any other byte before the first tag is no XML, unless it is part of UTF-16's mark.
    if not (is_json(content) or re.match(rb"(\xff\xfe|\xfe\xff)?[\s\0]*<", content)):
        raise FlawError(
            f"this is not a Tiled {expected}: it is neither XML nor JSON. Choose a file that Tiled saved."
        )
    root = json_as_xml(content, expected, budget) if is_json(content) else _XmlReader(budget).read(content)
    if root.tag != expected:
        raise FlawError(f"this holds a {quoted(root.tag)}, not a Tiled {expected}. Choose a {expected} file.")
    return root


class _XmlReader:
    """Checks the limits while it parses, so that a file past them is refused before it fills the memory."""

    def __init__(self, budget: limits.Budget) -> None:
        self._budget = budget
        self._builder = TreeBuilder()
        self._open_tags: list[str] = []
        self._listed_tiles = io.StringIO()
        self._parser = expat.ParserCreate()
        self._parser.buffer_text = True
        self._parser.StartElementHandler = self._start
        self._parser.EndElementHandler = self._end
        self._parser.CharacterDataHandler = self._text
        self._parser.EntityDeclHandler = self._refuse_declaration
        self._parser.AttlistDeclHandler = self._refuse_declaration

    def read(self, content: bytes) -> Element:
        try:
            self._parser.Parse(content, True)
        except FlawError:
            with within(f"line {self._parser.CurrentLineNumber}"):
                raise
        except expat.ExpatError as error:
            raise FlawError(
                f"line {error.lineno}: the XML is damaged or cut short ({expat.ErrorString(error.code)}). "
                "Mend that line, or save the file again from Tiled."
            ) from None
        except (LookupError, ValueError):
            raise FlawError("line 1: the text's encoding can't be read. Save the file as UTF-8.") from None
        return self._builder.close()

    def _start(self, tag: str, values: dict[str, str]) -> None:
        if self._is_listed_tile(tag):
            # An element for each square would take a hundred times the memory of its number.
            self._listed_tiles.write(values.get("gid", "0") + ",")
        else:
            self._budget.parts.spend(1)
            element = self._builder.start(tag, values)
            if tag == "map" and not attributes.flag(element, "infinite", default=False):
                limits.check_board(attributes.number(element, "width"), attributes.number(element, "height"))
            if tag == "group" and self._open_tags.count("group") >= limits.NESTING:
                raise limits.too_deep("groups")
        self._open_tags.append(tag)
        if len(self._open_tags) > _DEEPEST_ELEMENT:
            raise limits.too_deep("properties or other elements")

    def _end(self, tag: str) -> None:
        self._open_tags.pop()
        if self._is_listed_tile(tag):
            return
        element = self._builder.end(tag)
        if self._listed_tiles.tell():
            element.text = self._listed_tiles.getvalue()
            self._listed_tiles = io.StringIO()

    def _text(self, text: str) -> None:
        if not self._listed_tiles.tell():
            self._builder.data(text)

    def _is_listed_tile(self, tag: str) -> bool:
        return tag == "tile" and bool(self._open_tags) and self._open_tags[-1] in ("data", "chunk")

    def _refuse_declaration(self, *_: object) -> None:
        raise LimitError("XML entity and attribute declarations are not allowed. Remove the DOCTYPE.")
