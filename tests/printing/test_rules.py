"""The reference and the booklet say what the codex says."""

import pytest

from game.model.battle import Book, HouseRule, Options
from game.printing.excerpts import excerpts, plain
from game.printing.requests import BookletRequest, RulesRequest
from game.printing.style import Paper
from game.text.codex import stock_codex
from tests.printing.pages import pages_of, text_of


def squeezed(text):
    return "".join(text.split())


def test_each_line_chosen_for_the_reference_is_one_line_of_the_codex():
    for excerpt in (each for page in excerpts().values() for each in page):
        entry = stock_codex().entries[excerpt.entry]
        lines = [plain(line) for line in (*entry.rules, *entry.rulings)]
        for opening in (*excerpt.lines, *excerpt.d8, *excerpt.two_d6):
            assert sum(line.startswith(opening) for line in lines) == 1, f"{excerpt.entry}: {opening}"


def test_the_reference_is_two_pages_of_one_rulebook_with_its_house_rules():
    options = Options().with_house(HouseRule)
    fight, wheels, tools = map(text_of, pages_of(RulesRequest(options, (Book.TWO_D6,)), paper=Paper.LETTER))
    assert "Contests (2d6)" in fight
    assert "Rolling under" not in fight
    assert "Four diagonals cost 1 + 2 + 1 + 2 = 6." in fight
    assert "Technique 5 shoots 3 squares." in fight
    assert "spend 3 to 6, with one turn of up to 90°" in wheels
    assert "Speed 4 at Street spends all 8, with one turn of 45°" in wheels
    assert squeezed("Highway Speed × 3 penalty 3 crash 6d8 turn 45°") in squeezed(tools)
    for _, words in stock_codex().house_rules.values():
        assert (words.change in fight + wheels) == (words.book is not Book.D8), words.title


@pytest.fixture(scope="module")
def booklet():
    return list(map(text_of, pages_of(BookletRequest(Options()))))


def test_the_booklet_has_every_rule_and_no_unfilled_figure(booklet):
    text = squeezed("".join(booklet))
    lines = [
        plain(line) for entry in stock_codex().entries.values() for line in (*entry.rules, *entry.rulings)
    ]
    # A line may run from one page to the next, past a footer and a header.
    assert [line for line in map(squeezed, lines) if line[:25] not in text and line[-25:] not in text] == []
    assert "{" not in text


def test_the_contents_give_the_page_that_each_rule_is_on(booklet):
    contents = booklet[0]
    for entry in map(stock_codex().entries.get, ("terrain", "collision", "advancement")):
        number = int(contents.split(f" {entry.title} ")[1].split()[0])
        assert entry.summary in booklet[number - 1]
