"""The codex as one Markdown page: `python -m game.text.rules_page docs/rules.md`."""

import argparse
import re
from collections.abc import Iterator
from pathlib import Path

from game.text.codex import LINK, Codex, CodexEntry, Table, stock_codex

_OPENING = """\
# The rules

This is the text of the game's codex. Lines under **Tabletop** come from the two tabletop rulebooks, and lines
under **Rulings** are this game's own. To change it, edit `assets/text/codex/` and run
`python -m game.text.rules_page docs/rules.md`."""


def rules_page(codex: Codex) -> str:
    contents = "\n".join(
        f"- **{chapter.title}:** "
        + ", ".join(f"[{entry.title}]({_anchor(entry)})" for entry in chapter.entries)
        for chapter in codex.chapters
    )
    blocks = [_OPENING, contents]
    for chapter in codex.chapters:
        blocks.append(f"## {chapter.title}")
        blocks += [block for entry in chapter.entries for block in _blocks(codex, entry)]
    return "\n\n".join(blocks) + "\n"


def _blocks(codex: Codex, entry: CodexEntry) -> Iterator[str]:
    def relink(link: re.Match[str]) -> str:
        return f"[{link[1]}]({_anchor(codex.entries[link[2]])})"

    yield f"### {entry.title}"
    yield entry.summary
    for part in entry.parts:
        yield "**Rulings**" if part.ruling else "**Tabletop**"
        if part.lines:
            yield "\n".join(f"- {LINK.sub(relink, line)}" for line in part.lines)
        if part.table:
            yield _table(part.table)


def _table(table: Table) -> str:
    heading, *rows = table.rows
    return "\n".join(f"| {' | '.join(row)} |" for row in (heading, ["---"] * len(heading), *rows))


def _anchor(entry: CodexEntry) -> str:
    """As GitHub makes it from a heading."""
    return "#" + re.sub(r"[^\w -]", "", entry.title.lower()).replace(" ", "-")


def main() -> None:
    parser = argparse.ArgumentParser(description="Write the codex as Markdown.")
    parser.add_argument("page", type=Path)
    parser.parse_args().page.write_text(rules_page(stock_codex()), "utf-8", newline="\n")


if __name__ == "__main__":
    main()
