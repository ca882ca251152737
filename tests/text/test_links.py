"""Whatever the game can say has words, and leads to an entry. The source is read, so no path is missed."""

import ast
from functools import cache
from pathlib import Path
from string import Formatter

import game
from game.model.events import EVENTS, Cause, Event, Purpose
from game.text import narration
from game.text.codex import stock_codex
from game.text.terms import TERMS

ENTRIES, REFUSALS = set(stock_codex().entries), stock_codex().refusals


@cache
def nodes(place):
    root = Path(game.__file__).parent / place
    paths = root.rglob("*.py") if root.is_dir() else [root]
    return [node for path in paths for node in ast.walk(ast.parse(path.read_text("utf-8")))]


def calls(name, *places):
    found = (node for place in places for node in nodes(place) if isinstance(node, ast.Call))
    return [call for call in found if getattr(call.func, "id", None) == name]


def strings(node):
    """The literal strings that an expression may come to."""
    if isinstance(node, ast.IfExp):
        return strings(node.body) | strings(node.orelse)
    return {node.value} if isinstance(node, ast.Constant) and isinstance(node.value, str) else set()


def arguments(name, index, *places):
    given = (call.args[index] for call in calls(name, *places) if len(call.args) > index)
    return set().union(*map(strings, given))


def test_every_refusal_has_words_and_an_entry():
    literals = set().union(*map(strings, nodes("rules")))
    # Some codes are chosen first and raised later.
    chosen = {text for text in literals if " " not in text and text.rpartition(".")[0] in ENTRIES}
    assert (arguments("RefusedError", 0, "rules") | chosen) - REFUSALS.keys() == set()
    assert {code.partition(".")[0] for code in REFUSALS} - ENTRIES == set()


def test_every_refusal_is_given_the_numbers_that_its_words_need():
    for call in calls("RefusedError", "rules"):
        for code in strings(call.args[0]):
            needed = {name for _, name, _, _ in Formatter().parse(REFUSALS[code]) if name}
            assert needed <= {keyword.arg for keyword in call.keywords}, code


def test_every_modifier_has_a_name_and_an_entry():
    never_shown = {"sum"}  # it is only a cache's key
    assert arguments("Term", 0, "rules", "model") - TERMS.keys() == never_shown
    assert {rule for _, rule in TERMS.values()} - ENTRIES == set()


def test_every_condition_has_an_entry():
    yields = (node.value for node in nodes("text/conditions.py") if isinstance(node, ast.Yield))
    rules = [row.elts[2].value for row in yields]
    assert rules
    assert set(rules) - ENTRIES == set()


def test_every_event_has_a_line_or_is_known_to_be_silent():
    told = {*narration.narrate.registry, *narration._PLAIN, *narration.SILENT} - {Event}
    assert set(EVENTS) - told == set()
    assert (set(narration.ATTEMPTS), set(narration.CAUSE_RULES)) == (set(Purpose), set(Cause))


def test_every_note_has_an_entry():
    tables = (narration.ATTEMPTS, narration._PLAIN, narration._MOVING)
    rules = {row[1] for table in tables for row in table.values()} - {""}
    rules |= {
        *narration.CAUSE_RULES.values(),
        *arguments("Note", 1, "text", "learn", "ui"),
    }
    assert rules - ENTRIES == set()
