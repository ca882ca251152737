"""Codex entries set for paper, whole or in part."""

from collections.abc import Sequence

from reportlab.platypus import Flowable

from game.model.battle import Options
from game.printing.diagrams import DIAGRAMS
from game.printing.excerpts import Excerpt, chosen, plain
from game.printing.fonts import Font, markup
from game.printing.typesetting import Typesetter
from game.text.codex import Codex, CodexEntry, Table, spans

TABLETOP, RULING = "■", "▷"
MARKS_KEY = f"{TABLETOP} is from the tabletop, and {RULING} is this game's own ruling."


def whole_entry(setter: Typesetter, entry: CodexEntry, options: Options, *, linked: bool) -> list[Flowable]:
    """With `linked`, every entry that it mentions must have a bookmark."""
    content = [setter.heading(entry.title), setter.text(entry.summary, Font.STRONG, keepWithNext=True)]
    content += _switches(setter, entry, options)
    for part in entry.parts:
        for line in part.lines:
            source = _with_links(setter, line) if linked else markup(plain(line))
            content.append(setter.marked_up(source, RULING if part.ruling else TABLETOP))
        content += [setter.table(part.table.rows)] if part.table else []
    return content + (DIAGRAMS[entry.id](setter, options) if entry.id in DIAGRAMS else [])


def in_brief(setter: Typesetter, codex: Codex, excerpt: Excerpt, options: Options) -> list[Flowable]:
    entry = codex.entries[excerpt.entry]
    lines = chosen(codex, excerpt, options.book)
    return [
        setter.heading(entry.title),
        *([setter.text(entry.summary, Font.STRONG)] if excerpt.summary else []),
        *(setter.marked_up(markup(line), RULING if ruling else TABLETOP) for ruling, line in lines),
        *_switches(setter, entry, options),
        *([setter.table(_condensed(entry.table))] if excerpt.table and entry.table else []),
        *(DIAGRAMS[entry.id](setter, options) if entry.id in DIAGRAMS else []),
    ]


def _switches(setter: Typesetter, entry: CodexEntry, options: Options) -> list[Flowable]:
    return [
        setter.text(f"House rule in play, {words.title}: {words.change}", Font.STRONG, setter.style.warning)
        for rule, words in entry.house_rules.items()
        if rule in options.house and words.book in (None, options.book)
    ]


def _condensed(table: Table) -> list[Sequence[str]]:
    """Rows that say the same of different things become one."""
    names: dict[tuple[str, ...], list[str]] = {}
    for name, *rest in table.rows:
        names.setdefault(tuple(rest), []).append(name)
    return [(", ".join(alike), *rest) for rest, alike in names.items()]


def _with_links(setter: Typesetter, line: str) -> str:
    colour = setter.style.accent.hexval()
    return "".join(
        f'<a href="#{span.link}" color="{colour}">{markup(span.text)}</a>' if span.link else markup(span.text)
        for span in spans(line)
    )
