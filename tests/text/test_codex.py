from pathlib import Path

import pytest

from game.content.errors import BadFileError
from game.text import figures
from game.text.codex import FOLDER, Span, read_codex, spans, stock_codex
from game.text.rules_page import rules_page
from tests.table import stock_cards

CODEX = stock_codex()


def test_the_rules_page_is_the_codex():
    page = Path(__file__).parents[2] / "docs" / "rules.md"
    assert page.read_text("utf-8") == rules_page(CODEX), "run: python -m game.text.rules_page docs/rules.md"


def test_every_entry_has_an_id_and_a_title_of_its_own_and_something_to_say():
    entries = [entry for chapter in CODEX.chapters for entry in chapter.entries]
    assert len({entry.id for entry in entries}) == len({entry.title for entry in entries}) == len(entries)
    assert all(entry.parts for entry in entries)


def test_every_figure_is_quoted_and_follows_the_code(monkeypatch):
    text = "".join(path.read_text("utf-8") for path in FOLDER.glob("*.toml"))
    assert [name for name in figures.FIGURES if f"{{{name}}}" not in text] == []
    monkeypatch.setitem(figures.FIGURES, "trade", 77)
    assert "up to 77" in " ".join(read_codex({}).entries["trade"].lines)


def test_the_card_list_has_every_card():
    rows = CODEX.entries["card-list"].table.rows[1:]
    assert [name for name, _ in rows] == [card.name for card in stock_cards().values()]


def test_a_line_is_cut_at_its_links():
    assert list(spans("a [b c](d), e")) == [Span("a "), Span("b c", "d"), Span(", e")]


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("diagonal", "distance"),
        (" SKAT ", "skating"),
        ("crash", "collision"),
        ("line sight", "sight"),
        ("razor", "card-list"),
    ],
)
def test_search_puts_the_main_entry_first(query, first):
    assert CODEX.search(query)[0].entry.id == first


@pytest.mark.parametrize("query", ["", "([*", "skating xyzzy"])
def test_search_needs_every_word(query):
    assert CODEX.search(query) == []


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('rules = ["[x](nowhere)"]', "links to nowhere"),
        ('rules = ["{nothing}"]', "'nothing' is no figure"),
        ('rule = ["x"]', "unknown field `rule`"),
    ],
)
def test_a_mistake_names_its_file_and_entry(tmp_path, line, cause):
    (tmp_path / "a.toml").write_text(f'title = "A"\n[entries.b]\ntitle = "B"\nsummary = "C"\n{line}')
    with pytest.raises(BadFileError, match=f"a.toml: entry b.*{cause}"):
        read_codex({}, tmp_path)


@pytest.mark.parametrize(("slip", "meant"), [("intiative", "initiative"), ("colision", "collision")])
def test_search_forgives_a_slip(slip, meant):
    assert CODEX.search(slip)[0].entry.id == meant
