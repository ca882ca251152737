"""Measure each stock card: one of two mirrored squads of veterans is given a copy, with sides swapped.

python -m tests.bench.cards [--games 48] [--seed N] [--jobs N] [CARD ...]

Cards about motion are played for on featured maps, and the rest on small skirmishes.
"""

import argparse
import os
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from statistics import fmean
from zlib import crc32

from msgspec import to_builtins
from msgspec.structs import replace

from game.content.library import Library
from game.content.scenario import find_map, load_scenario
from game.model.battle import Book
from game.model.card import AttackKind
from game.model.events import Arrived, Exploded, PickedUp
from game.play.garbage import fewer_collections
from game.play.match import Match
from game.play.selfplay import Rate, play_out
from tests.ai.boards import under

SQUAD = ("flint", "anvil", "haul", "wisp")
SMALL, LARGE = ("dry-wells", "foundry-junction"), ("long-parade", "crucible-run")
scenario = cache(lambda name: load_scenario(find_map(name)))


def is_about_motion(card):
    return (
        card.quick_change
        or card.rams
        or card.boost
        or card.pounce
        or card.carve
        or card.stabilised
        or card.trail == "oil"
    )


def bearer(card):
    """The member that it suits."""
    kind = card.attack or card.rides
    if kind is AttackKind.MELEE or card.unarmed or card.grapple or card.rams or card.blast:
        return "haul"
    return "anvil" if kind is AttackKind.SPECIAL or card.jump else "flint"


def squad(card, given):
    """With none of their own cards, but for the second gun that two-weapon training needs."""
    library = Library()
    needed = (library.cards["service-pistol"],) * card.two_weapons
    own = needed + (card,) * given
    return [replace(library.named(name), cards=own * (name == bearer(card))) for name in SQUAD]


def game(card, seed, number):
    """Whether the card's side won, and whether the card came into play. A pair of games shares its dice."""
    side, book = 1 + number % 2, list(Book)[number // 2 % 2]
    place = scenario((LARGE if is_about_motion(card) else SMALL)[number // 4 % 2])
    battle = place.with_squad(side, squad(card, True)).with_squad(3 - side, squad(card, False)).battle
    dice = crc32(f"{card.id} {seed} {number // 2}".encode())
    match = Match.begin(under(battle, book), {1: "veteran", 2: "veteran"}, seed=dice)
    with fewer_collections():
        play_out(match)
    return side in match.battle.result.winners, was_used(card, match, side)


def was_used(card, match, side):
    events = [event for entry in match.history for event in entry.events]
    if card.blast:
        return any(isinstance(event, Exploded) and match.battle.units[event.unit].side for event in events)
    if card.two_weapons:
        orders = ((match.position(index), entry.command) for index, entry in enumerate(match.history))
        return any(order and "two-weapons" in order.choices and at.actor.side == side for at, order in orders)
    return card.name in str(
        to_builtins([event for event in events if not isinstance(event, (Arrived, PickedUp))])
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("cards", nargs="*", metavar="CARD")
    parser.add_argument("--games", type=int, default=48, help="for each card")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    args, cards = parser.parse_args(), Library().cards
    print("| card | games | wins | games in which it is used |", "|---" * 4 + "|", sep="\n")
    with ProcessPoolExecutor(args.jobs) as pool:
        for card in map(cards.__getitem__, args.cards or cards):
            played = pool.map(game, [card] * args.games, [args.seed] * args.games, range(args.games))
            wins, used = zip(*played, strict=True)
            print(
                f"| {card.name} | {args.games} | {Rate.of(sum(wins), args.games)} | {fmean(used):.0%} |",
                flush=True,
            )


if __name__ == "__main__":
    main()
