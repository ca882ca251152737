"""Measure one-note squads against the mixed stock ones, veteran against veteran, at the same budget.

python -m tests.bench.prices [--games 80] [--seed 1] [--rules d8] [SQUAD ...]

A SQUAD is one of the one-note ones, or the name of any squad's file.
"""

import argparse
from itertools import product

from msgspec.structs import replace

from game.content.library import Library
from game.content.scenario import find_map, load_scenario
from game.model.battle import Book
from game.model.sheet import STATS, Sheet
from game.play.selfplay import Rate, Series, play
from game.rules.characters.prices import BUDGET, price, why_unaffordable
from tests.ai.boards import under

MAPS = ("dry-wells", "foundry-junction")
MIXED = ("dawn-guard", "ash-legion")
# Size, the seven stats, and the cards that what is left of the budget goes on, best first.
ONE_NOTE = {
    "largest": (5, (4, 1, 3, 6, 1, 5, 5), ("needle-pistol", "alloy-plate", "arc-bolt", "ablative-skin")),
    "smallest": (1, (2, 1, 5, 6, 1, 5, 5), ("needle-pistol", "alloy-plate", "arc-bolt", "ablative-skin")),
    "strength": (3, (10, 1, 5, 5, 1, 1, 2), ("razor-edge", "alloy-plate", "shock-knuckle", "ablative-skin")),
    "firepower": (3, (1, 1, 3, 4, 1, 10, 5), ("arc-bolt", "needle-pistol", "alloy-plate", "ablative-skin")),
}


def stock(name):
    library = Library()
    return library.members(library.squad(library.squad_files[name]))


def one_note(name, book):
    """As many as the budget buys, and then as many cards."""
    library, (size, stats, cards) = Library(), ONE_NOTE[name]
    sheet = Sheet(name, size=size, form=library.forms["truck"], **dict(zip(STATS, stats, strict=True)))
    assert not library.faults(sheet)
    squad = []
    while not why_unaffordable([*squad, sheet], book, BUDGET):
        squad.append(sheet)
    for card, index in product(cards, range(len(squad))):
        armed = list(squad)
        armed[index] = replace(squad[index], cards=(*squad[index].cards, library.cards[card]))
        squad = squad if why_unaffordable(armed, book, BUDGET) else armed
    return squad


def measure(squad, book, games, seed):
    """Each eight games cover both sides, both maps and both stock squads."""
    wins = draws = 0
    scenarios = [load_scenario(find_map(name)) for name in MAPS]
    rivals = list(map(stock, MIXED))
    for number in range(games):
        side, scenario, rival = 1 + number % 2, scenarios[number // 2 % 2], rivals[number // 4 % 2]
        battle = under(scenario.with_squad(side, squad).with_squad(3 - side, rival).battle, book)
        winners = play(Series(battle, {1: "veteran", 2: "veteran"}, seed), number).result.winners
        wins, draws = wins + (side in winners), draws + (not winners)
    return Rate.of(wins, games), draws


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("squads", nargs="*", default=list(ONE_NOTE))
    parser.add_argument("--games", type=int, default=80)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rules", type=Book, choices=list(Book))
    args = parser.parse_args()
    for book, name in product([args.rules] if args.rules else Book, args.squads):
        squad = one_note(name, book) if name in ONE_NOTE else stock(name)
        rate, draws = measure(squad, book, args.games, args.seed)
        bought = f"{len(squad)} units and {sum(len(sheet.cards) for sheet in squad)} cards"
        print(f"{book} {name}: {bought} for {price(squad, book)} win {rate}, {draws} draws", flush=True)


if __name__ == "__main__":
    main()
