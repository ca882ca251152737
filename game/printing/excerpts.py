"""Which lines of the codex go on which page. assets/text/reference.toml lists them; this finds them."""

from functools import cache
from typing import Literal

import msgspec
from msgspec import Struct

from game.content.paths import ASSETS
from game.content.toml_file import read_toml
from game.model.battle import Book
from game.text.codex import LINK, Codex


class Excerpt(Struct, frozen=True, forbid_unknown_fields=True):
    entry: str
    lines: tuple[str, ...] = ()  # how each begins
    d8: tuple[str, ...] = ()  # more of them, for one rulebook
    two_d6: tuple[str, ...] = msgspec.field(default=(), name="2d6")
    only: Book | None = None
    summary: bool = False
    table: Literal["grid", "lines"] | None = None  # how to set the entry's table, if at all

    def openings(self, book: Book | None) -> tuple[str, ...]:
        return (*self.lines, *{Book.D8: self.d8, Book.TWO_D6: self.two_d6, None: ()}[book])


@cache
def excerpts() -> dict[str, list[Excerpt]]:
    """By the page that they go on."""
    return msgspec.convert(read_toml(ASSETS / "text" / "reference.toml"), dict[str, list[Excerpt]])


def plain(line: str) -> str:
    return LINK.sub(r"\1", line)


def chosen(codex: Codex, excerpt: Excerpt, book: Book | None = None) -> list[tuple[bool, str]]:
    """Each line as plain text, after whether it is a ruling."""
    parts, openings = codex.entries[excerpt.entry].parts, excerpt.openings(book)
    lines = ((part.ruling, plain(line)) for part in parts for line in part.lines)
    return [(ruling, line) for ruling, line in lines if line.startswith(openings)]


def excerpt_of(codex: Codex, page: str) -> list[str]:
    return [line for excerpt in excerpts()[page] for _, line in chosen(codex, excerpt)]
