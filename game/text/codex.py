"""The codex: every rule, read from one TOML file a chapter.

An entry has a `title` and a `summary`; `rules` from the tabletop and this game's `rulings`; and perhaps more
`words` to be found by, a one-time `tip`, and a `table` or a generated `listing`. In a rule or a ruling,
`[words](id)` links to another entry. `{name}` is one of `FIGURES`.

An entry also holds what the game says about its rule in play: the words of its `actions`, `objectives`,
`house_rules` and `refusals`, each under its id.
"""

import re
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from functools import cache, cached_property
from pathlib import Path
from typing import Literal, NamedTuple

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game.content.cards import read_cards
from game.content.errors import BadFileError
from game.content.library import DATA, Library
from game.content.paths import ASSETS
from game.content.toml_file import read_toml
from game.model.battle import Book, HouseRule
from game.model.board import Terrain
from game.model.card import Card
from game.model.sheet import Form
from game.text.cards import describe
from game.text.figures import FIGURES
from game.text.ground import ground_row

FOLDER = ASSETS / "text" / "codex"
LINK = re.compile(r"\[([^]]+)\]\(([^)]+)\)")


class Span(NamedTuple):
    text: str
    link: str | None = None


class Table(Struct, frozen=True, forbid_unknown_fields=True):
    """The first row is the heading. `icons` are cards' icons, one for each row after it."""

    rows: tuple[tuple[str, ...], ...]
    ruling: bool = False
    icons: tuple[str, ...] = ()


class Part(NamedTuple):
    """What the tabletop says on a subject, or else what this game rules."""

    ruling: bool
    lines: tuple[str, ...]
    table: Table | None


class ActionWords(Struct, frozen=True, forbid_unknown_fields=True):
    label: str
    symbol: str = ""  # its button's icon
    hint: str = ""
    key: str | None = None  # the key binding that presses its button


class HouseRuleWords(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    change: str
    rounds: str  # what it does to a battle's length, from tests/bench/house_rules.py
    book: Book | None = None  # the one rulebook that it bears on


class CodexEntry(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    title: str
    summary: str
    rules: tuple[str, ...] = ()
    rulings: tuple[str, ...] = ()
    words: str = ""
    tip: str = ""
    table: Table | None = None
    listing: Literal["cards", "forms", "terrain", "house-rules"] | None = None
    actions: dict[str, ActionWords] = {}
    objectives: dict[str, dict[str, str]] = {}
    house_rules: dict[HouseRule, HouseRuleWords] = {}
    refusals: dict[str, str] = {}

    @property
    def parts(self) -> list[Part]:
        parts = (
            Part(ruling, lines, self.table if self.table and self.table.ruling is ruling else None)
            for ruling, lines in ((False, self.rules), (True, self.rulings))
        )
        return [part for part in parts if part.lines or part.table]

    @property
    def links(self) -> list[str]:
        """The entries that it links to, in order."""
        found = (span.link for line in (*self.rules, *self.rulings) for span in spans(line))
        return list(dict.fromkeys(filter(None, found)))

    @property
    def lines(self) -> list[str]:
        """All that it says, as plain text."""
        rows = [" · ".join(filter(None, row)) for row in self.table.rows] if self.table else []
        return [self.summary, *(LINK.sub(r"\1", line) for line in (*self.rules, *self.rulings)), *rows]


class Chapter(NamedTuple):
    title: str
    entries: tuple[CodexEntry, ...]


class SearchHit(NamedTuple):
    entry: CodexEntry
    line: str  # the one that best shows why


class Codex:
    def __init__(self, chapters: list[Chapter]) -> None:
        self.chapters = chapters
        self.entries = {entry.id: entry for chapter in chapters for entry in chapter.entries}
        entries = self.entries.values()
        self.actions = {name: (each.id, words) for each in entries for name, words in each.actions.items()}
        self.objectives = {n: (each.id, words) for each in entries for n, words in each.objectives.items()}
        self.house_rules = {n: (each.id, words) for each in entries for n, words in each.house_rules.items()}
        self.refusals = {f"{each.id}.{n}": text for each in entries for n, text in each.refusals.items()}

    def chapter_of(self, entry: CodexEntry) -> Chapter:
        return next(chapter for chapter in self.chapters if entry in chapter.entries)

    def search(self, query: str) -> list[SearchHit]:
        """The entries in which every word of the query begins a word, the most to the point first."""
        wanted, ranked = [self._respelt(word) for word in _words(query)], []
        for entry in self.entries.values():
            fields = _searched(entry)
            if wanted and _matches(wanted, " ".join(fields)) == len(wanted):
                line = max(entry.lines, key=lambda line: _matches(wanted, line))
                ranked.append(([-_matches(wanted, field) for field in fields], SearchHit(entry, line)))
        return [found for _, found in sorted(ranked, key=lambda pair: pair[0])]

    def _respelt(self, word: str) -> str:
        """A word that begins none in the codex is taken for a slip."""
        if any(other.startswith(word) for other in self._vocabulary):
            return word
        return next(iter(get_close_matches(word, self._vocabulary, n=1, cutoff=0.8)), word)

    @cached_property
    def _vocabulary(self) -> set[str]:
        return set(_words(" ".join(field for entry in self.entries.values() for field in _searched(entry))))


def _searched(entry: CodexEntry) -> tuple[str, ...]:
    return f"{entry.id} {entry.title}", entry.words, entry.summary, " ".join(entry.lines)


def spans(line: str) -> Iterator[Span]:
    """A line cut into its links and the text between them."""
    done = 0
    for link in LINK.finditer(line):
        yield Span(line[done : link.start()])
        yield Span(link[1], link[2])
        done = link.end()
    yield Span(line[done:])


def read_codex(cards: Mapping[str, Card], folder: Path = FOLDER) -> Codex:
    """Raises BadFileError."""
    chapters = {path: _read_chapter(path) for path in sorted(folder.glob("*.toml"))}
    listings = {
        "cards": _card_table(cards),
        "forms": _form_table(),
        "terrain": _terrain_table(),
        "house-rules": _house_rule_table(Codex(list(chapters.values()))),
    }

    def listed(entry: CodexEntry) -> CodexEntry:
        return replace(entry, table=listings[entry.listing]) if entry.listing else entry

    codex = Codex([Chapter(title, tuple(map(listed, entries))) for title, entries in chapters.values()])
    for path, chapter in chapters.items():
        for entry in chapter.entries:
            if lost := [link for link in entry.links if link not in codex.entries]:
                raise BadFileError(path, f"entry {entry.id} links to {lost[0]}, but no entry has that id.")
    return codex


@cache
def stock_codex() -> Codex:
    """The codex without the player's own cards."""
    return read_codex(read_cards(DATA / "cards.toml"))


class _ChapterFile(Struct, forbid_unknown_fields=True):
    title: str
    entries: dict[str, dict[str, object]]


def _read_chapter(path: Path) -> Chapter:
    place, entries = "the chapter", []
    try:
        chapter = msgspec.convert(read_toml(path), _ChapterFile)
        for name, fields in chapter.entries.items():
            place = f"entry {name}"
            entry = msgspec.convert({"id": name, **fields}, CodexEntry)
            summary, tip = _filled((entry.summary, entry.tip))
            switches = (
                f"[House rule](house-rules) {w.title}: {w.change}" for w in entry.house_rules.values()
            )
            rules, rulings = _filled(entry.rules), _filled((*entry.rulings, *switches))
            table = entry.table and replace(entry.table, rows=tuple(map(_filled, entry.table.rows)))
            entries.append(
                replace(entry, summary=summary, tip=tip, rules=rules, rulings=rulings, table=table)
            )
    except KeyError as error:
        raise BadFileError(path, f"{place}: {error} is no figure. Use: {', '.join(FIGURES)}.") from error
    except ValueError as error:
        raise BadFileError(path, f"{place}: {error}.") from error
    return Chapter(chapter.title, tuple(entries))


def _filled(lines: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(line.format_map(FIGURES) for line in lines)


def _card_table(cards: Mapping[str, Card]) -> Table:
    rows = ((card.name, describe(card)) for card in cards.values())
    return Table((("Card", "What it does"), *rows), True, tuple(card.icon for card in cards.values()))


def _house_rule_table(codex: Codex) -> Table:
    listed = (codex.house_rules[rule][1] for rule in HouseRule if rule in codex.house_rules)
    rows = ((words.title, words.change, words.rounds) for words in listed)
    return Table((("House rule", "When it is on", "Rounds"), *rows), ruling=True)


def _terrain_table() -> Table:
    return Table((("Ground", "To enter", "Also"), *map(ground_row, Terrain)), ruling=True)


def _form_table() -> Table:
    rows = (
        (form.name.capitalize(), str(form.speed), str(form.seats), _extras(form))
        for form in Library().forms.values()
    )
    return Table((("Form", "Speed", "Seats", "Also"), *rows), ruling=True)


def _extras(form: Form) -> str:
    extras = {
        "Can't drive.": not form.drives,
        "Flies.": form.flies,
        f"Bonus {form.repair} to repair.": form.repair,
        f"Bonus {form.detection} to detect.": form.detection,
    }
    gun = [f"{form.gun.name}. {describe(form.gun)}"] if form.gun else []
    return " ".join([*(words for words, has in extras.items() if has), *gun])


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.casefold())


def _matches(wanted: list[str], text: str) -> int:
    words = _words(text)
    return sum(any(word.startswith(start) for word in words) for start in wanted)
