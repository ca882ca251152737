"""Codex entries set for paper, whole or in part."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from reportlab.platypus import Flowable

from game.model.battle import Options
from game.printing.diagrams import DIAGRAMS
from game.printing.excerpts import Excerpt, chosen, plain
from game.printing.fonts import Font, markup
from game.printing.typesetting import Typesetter
from game.text.codex import Codex, CodexEntry, Part, Table, spans

TABLETOP, RULING = "■", "▷"
MARKS_KEY = f"{TABLETOP} is from the tabletop, and {RULING} is this game's own ruling."
_HOUSE_RULE = "[House rule]"  # how the codex opens a line about one


def whole_entry(setter: Typesetter, entry: CodexEntry, options: Options) -> list[Flowable]:
    """For the booklet, where every entry that it links to has a bookmark."""
    content = [*_opening(setter, entry, options), *_parts(setter, entry.parts, partial(_with_links, setter))]
    return content + (DIAGRAMS[entry.id](setter, options) if entry.id in DIAGRAMS else [])


def as_played(setter: Typesetter, entry: CodexEntry, options: Options) -> list[Flowable]:
    """For a kit, which has no use for the house rules that are off."""
    parts = [
        part._replace(lines=tuple(line for line in part.lines if not line.startswith(_HOUSE_RULE)))
        for part in entry.parts
    ]
    return [*_opening(setter, entry, options), *_parts(setter, parts, lambda line: markup(plain(line)))]


def in_brief(setter: Typesetter, codex: Codex, excerpt: Excerpt, options: Options) -> list[Flowable]:
    entry = codex.entries[excerpt.entry]
    lines = chosen(codex, excerpt, options.book)
    return [
        setter.heading(entry.title),
        *([setter.text(entry.summary, Font.STRONG)] if excerpt.summary else []),
        *(setter.marked_up(markup(line), RULING if ruling else TABLETOP) for ruling, line in lines),
        *_switches(setter, entry, options),
        *(_brief_table(setter, entry.table, excerpt.table) if excerpt.table and entry.table else []),
        *(DIAGRAMS[entry.id](setter, options) if entry.id in DIAGRAMS else []),
    ]


def _opening(setter: Typesetter, entry: CodexEntry, options: Options) -> list[Flowable]:
    summary = setter.text(entry.summary, Font.STRONG, keepWithNext=True)
    return [setter.heading(entry.title), summary, *_switches(setter, entry, options)]


def _parts(setter: Typesetter, parts: Sequence[Part], source: Callable[[str], str]) -> Iterator[Flowable]:
    for part in parts:
        yield from (
            setter.marked_up(source(line), RULING if part.ruling else TABLETOP) for line in part.lines
        )
        if part.table:
            yield setter.table(part.table.rows)


def _switches(setter: Typesetter, entry: CodexEntry, options: Options) -> list[Flowable]:
    return [
        setter.text(f"House rule in play, {words.title}: {words.change}", Font.STRONG, setter.style.warning)
        for rule, words in entry.house_rules.items()
        if rule in options.house and words.book in (None, options.book)
    ]


def _brief_table(setter: Typesetter, table: Table, form: str) -> list[Flowable]:
    """Rows that say the same of different things become one."""
    names: dict[tuple[str, ...], list[str]] = {}
    for name, *rest in table.rows:
        names.setdefault(tuple(rest), []).append(name)
    head, *body = [(", ".join(alike), *rest) for rest, alike in names.items()]
    if form == "grid":
        return [setter.table([head, *body])]
    lines = (setter.led(f"{name}:", f"{'; '.join(filter(None, rest))}.") for name, *rest in body)
    return [setter.note(f"{head[0]}, and what it costs {head[1].lower()}:", keepWithNext=True), *lines]


def _with_links(setter: Typesetter, line: str) -> str:
    colour = setter.style.accent.hexval()
    return "".join(
        f'<a href="#{span.link}" color="{colour}">{markup(span.text)}</a>' if span.link else markup(span.text)
        for span in spans(line)
    )
