"""Random legal orders on every stock map. New actions, events and maps join by themselves.

`SPARKGRID_SOAK=20 pytest tests/play/test_soak.py` plays 20 whole battles for each map and rulebook.
"""

import os
from random import Random

import pytest
from msgspec.structs import replace

from game.content.scenario import stock_maps
from game.model.battle import Book, Initiative
from game.model.events import apply_all
from game.model.unit import NEUTRAL
from game.play.invariants import faults
from game.play.replays import verify_replay
from game.play.saves import read_save, write_save
from game.rules.secrets.secrecy import view, witnessed
from game.text.narration import story
from tests.play.crowds import crowd, geared
from tests.play.matches import begin, random_command, stock
from tests.table import draw

LONG = int(os.environ.get("SPARKGRID_SOAK", "0"))
ORDERS = 10_000 if LONG else 40
SEEDS = range(LONG or 1)
SAVE_EVERY = 10 if LONG else 4  # loading a save checks every earlier order too


def follow(before, events, after):
    """What each side is shown can be told in words, and takes it from its old view to its new one."""
    for side in (NEUTRAL, *before.sides):
        shown = witnessed(before, events, side)
        story(view(before, side), shown)
        assert apply_all(view(before, side), shown) == view(after, side)


def soak(match, path, orders=ORDERS, save_every=SAVE_EVERY):
    chance = Random(match.seed)
    follow(match.opening, match.history[0].events, match.battle)
    while match.battle.under_way and len(match.history) <= orders:
        before = match.battle
        events = match.order(random_command(before, chance))
        after = match.battle
        assert apply_all(before, events) == after
        assert not list(faults(after))
        follow(before, events, after)
        if match.why_final() is None:
            match.undo()
            assert match.battle == before
            assert match.redo() == events
        if len(match.history) % save_every == 0 or not after.under_way:
            loaded = read_save(write_save(path, match, "Soak"))
            assert (loaded.battle, loaded.history) == (after, match.history)
    assert verify_replay(path)[1]


def varied(battle, book, seed):
    """Seed 0 keeps the map's own options; the others try the rest."""
    chance, options = Random(seed), replace(battle.options, book=book)
    if seed:
        explore, lasting = chance.random() < 0.3, chance.random() < 0.3
        options = replace(
            options, initiative=chance.choice(list(Initiative)), explore=explore, lasting_damage=lasting
        )
    return replace(battle, options=options)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("book", Book)
@pytest.mark.parametrize("path", stock_maps(), ids=lambda path: path.stem)
def test_stock_maps(path, book, seed, tmp_path):
    soak(begin(varied(stock(path).battle, book, seed), seed, path), tmp_path / "soak.json")


@pytest.mark.parametrize("seed", range(3 * len(SEEDS)))
@pytest.mark.parametrize("book", Book)
def test_a_brawl(book, seed, tmp_path):
    """Random orders seldom bring the sides of a stock map to blows."""
    cards = {"cards": ["rail-rifle"]}
    battle = draw("AX.P.\nYB~O.\n.QCZ#", A=cards, X={"size": 4}, Z=cards)
    soak(begin(varied(battle, book, seed), seed), tmp_path / "soak.json")


@pytest.mark.parametrize("seed", range(8 * len(SEEDS)))
def test_a_crowd(seed, tmp_path):
    soak(begin(crowd(seed), seed), tmp_path / "soak.json", max(ORDERS, 90), save_every=30)


@pytest.mark.parametrize("seed", range(6 * len(SEEDS)))
def test_a_crowd_with_gear_and_fuel(seed, tmp_path):
    soak(begin(geared(crowd(seed), seed), seed), tmp_path / "soak.json", max(ORDERS, 90), save_every=45)
