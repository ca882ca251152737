"""Measure min-maxed squads against the stock ones, veteran against veteran, at the same budget.

python -m tests.bench.prices [--games 80] [--seed 1] [--rules R] [--jobs N] [--search N] [SQUAD ...]

A SQUAD is one of the builds below, or the name of any squad's file. --search tries that many random builds,
halving the field after every eight games, and measures the last two afresh.
"""

import argparse
import os
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from itertools import product
from random import Random

from msgspec.structs import replace

from game.content.library import Library
from game.content.scenario import find_map, load_scenario
from game.model.battle import Book
from game.model.sheet import STATS, Sheet
from game.play.selfplay import Rate, Series, play
from game.rules.characters.building import MAX_CARDS, MOST_STAT, POINTS
from game.rules.characters.prices import BUDGET, price, why_unaffordable
from tests.ai.boards import under

MAPS = ("dry-wells", "foundry-junction")
MIXED = ("dawn-guard", "ash-legion")
# Size, the seven stats, and the cards that each member starts with.
BUILDS = {
    "slug": (3, (1, 1, 5, 8, 1, 1, 8), ("slug-thrower",)),
    "all-sixes": (3, (1, 1, 6, 6, 1, 4, 6), ("slug-thrower",)),
    "largest": (5, (4, 1, 3, 6, 1, 5, 5), ()),
    "smallest": (1, (2, 1, 5, 6, 1, 5, 5), ()),
    "strength": (3, (10, 1, 5, 5, 1, 1, 2), ("girder-axe",)),
    "firepower": (3, (1, 1, 3, 4, 1, 10, 5), ("arc-bolt",)),
    "large-all-rounder": (4, (6, 1, 3, 5, 1, 3, 6), ()),
    "plated": (3, (5, 1, 3, 3, 1, 6, 6), ("alloy-plate",)),
}
PLAIN = 3, (4, 1, 4, 5, 1, 5, 5), ()
EXTRAS = ("service-pistol", "alloy-plate", "static-lance", "overcharge", "parry-guard")  # best first
LIBRARY = Library()
scenario = cache(lambda name: load_scenario(find_map(name)))


@cache
def stock(name):
    return LIBRARY.members(LIBRARY.squad(LIBRARY.squad_files[name]))


def sheet_of(build):
    size, stats, cards = build
    sheet = Sheet("Build", size=size, form=LIBRARY.forms["truck"], **dict(zip(STATS, stats, strict=True)))
    sheet = replace(sheet, cards=tuple(LIBRARY.cards[card] for card in cards))
    assert not LIBRARY.faults(sheet)
    return sheet


def bought(build, book):
    """As many as the budget buys, then as many plain fighters, and then as many more cards."""
    squad = []
    for sheet in map(sheet_of, (build, PLAIN)):
        while not why_unaffordable([*squad, sheet], book, BUDGET):
            squad.append(sheet)
    for card, index in product(EXTRAS, range(len(squad))):
        armed, own = list(squad), squad[index].cards
        armed[index] = replace(squad[index], cards=(*own, LIBRARY.cards[card]))
        squad = squad if len(own) == MAX_CARDS or why_unaffordable(armed, book, BUDGET) else armed
    return squad


def random_build(random):
    """With nothing spent on Intelligence or Courage."""
    stats = dict.fromkeys(STATS, 1)
    wishes = {stat: random.random() for stat in ("strength", "speed", "endurance", "firepower", "skill")}
    while sum(stats.values()) < POINTS:
        (stat,) = random.choices(list(wishes), [wish + 0.2 for wish in wishes.values()])
        stats[stat] = min(MOST_STAT, stats[stat] + 1)
    arms = [card.id for card in LIBRARY.cards.values() if card.attack or card.rides or card.armour]
    return random.randint(1, 5), tuple(stats.values()), tuple(random.sample(arms, random.randint(0, 2)))


def wins(squad, book, seed, number):
    """Each eight games cover both sides, both maps and both stock squads."""
    side, place, rival = 1 + number % 2, scenario(MAPS[number // 2 % 2]), stock(MIXED[number // 4 % 2])
    battle = under(place.with_squad(side, squad).with_squad(3 - side, rival).battle, book)
    return side in play(Series(battle, {1: "veteran", 2: "veteran"}, seed), number).result.winners


def count(pool, squad, book, seed, numbers):
    return sum(future.result() for future in [pool.submit(wins, squad, book, seed, n) for n in numbers])


def search(pool, book, args):
    random = Random(args.seed)
    builds = (random_build(random) for _ in range(args.search))
    scores, played = dict.fromkeys(builds, 0), args.games
    while len(scores) > 2:
        for build in scores:
            scores[build] += count(pool, bought(build, book), book, args.seed, range(played, played + 8))
        best = sorted(scores, key=scores.get, reverse=True)[: max(2, len(scores) // 2)]
        scores, played = {build: scores[build] for build in best}, played + 8
    return {str(build): bought(build, book) for build in scores}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("squads", nargs="*", default=list(BUILDS))
    parser.add_argument("--games", type=int, default=80)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rules", type=Book, choices=list(Book))
    parser.add_argument("--search", type=int, default=0, metavar="N")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    args = parser.parse_args()
    with ProcessPoolExecutor(args.jobs) as pool:
        for book in [args.rules] if args.rules else Book:
            named = {
                name: bought(BUILDS[name], book) if name in BUILDS else stock(name) for name in args.squads
            }
            for name, squad in (search(pool, book, args) if args.search else named).items():
                rate = Rate.of(count(pool, squad, book, args.seed, range(args.games)), args.games)
                cards = sum(len(sheet.cards) for sheet in squad)
                print(
                    f"{book} {name}: {len(squad)} units, {cards} cards, {price(squad, book)}: {rate}",
                    flush=True,
                )


if __name__ == "__main__":
    main()
