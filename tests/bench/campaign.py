"""Plays the campaign through, spending its Spark Points and retrying its losses.

    python -m tests.bench.campaign --runs 8 --player elite
    python -m tests.bench.campaign --runs 32 --player veteran

Any eight runs in a row take the eight routes, one each.
It exits 1 if a run is not finished, or if the missions don't get harder as they go.
"""

import argparse
import sys
from collections import defaultdict
from contextlib import suppress
from itertools import product
from statistics import correlation, fmean
from time import process_time

from msgspec.structs import replace

from game.cli.output import table
from game.model.sheet import STATS
from game.play.campaign.progress import PLAYER, attempt, default_squad, new_campaign
from game.play.campaign.story import story
from game.play.selfplay import Rate, play_out
from game.rules import victory
from game.rules.characters.advancement import raisable, with_rank
from game.rules.characters.building import MAX_CARDS
from game.rules.refusal import RefusedError
from game.ui.common.results import quiz_for

MOST_TRIES = 12
LEAST_TREND = 0.6  # the correlation of a mission's number with its share of losses
LEVELS = ("recruit", "veteran", "elite")


def fight(campaign, player, seed):
    """The computer spends every point that it is given, so savings stay home until the last mission."""
    if campaign.won < len(story().stages) - 1:
        squad = tuple(replace(member, sheet=replace(member.sheet, spark=0)) for member in campaign.squad)
        campaign = replace(campaign, squad=squad)
    match = attempt(campaign, "bench", seed)
    match.players[PLAYER] = player
    play_out(match)
    return match


def promoted(sheet):
    """A Rank is far the best buy. It goes on Endurance, Skill, and the better way of hurting."""
    wishes = ["endurance", "skill", max("strength", "firepower", key=sheet.stat), *STATS]
    return with_rank(sheet, [stat for stat in dict.fromkeys(wishes) if stat in raisable(sheet)][:3])


def trained(campaign):
    for member in range(len(campaign.squad)):
        with suppress(RefusedError):
            campaign = campaign.trained(member, promoted)
        with suppress(RefusedError):
            campaign = campaign.mended(member)
    for card in campaign.locker:
        takers = [
            (len(sheet.cards), member)
            for member, sheet in enumerate(campaign.sheets)
            if len(sheet.cards) < MAX_CARDS and card not in sheet.cards
        ]
        if takers:
            campaign = campaign.handed(card, min(takers)[1])
    return campaign


def run(number, player, enemy, attempts):
    """Adds each attempt to `attempts` by mission, as whether it was won and the squad's health left."""
    campaign, tries = new_campaign("Bench", enemy, default_squad()), 0
    routes = list(product(*story().stages))
    route = routes[number % len(routes)]
    while campaign.mission is not None and tries < MOST_TRIES:
        campaign = campaign.chose(route[campaign.won]).launched()
        match = fight(campaign, player, seed=10_000 * number + 100 * campaign.won + tries)
        campaign = campaign.settled(match, quiz_for(match, campaign.asked)).answered("", right=True)
        report = campaign.report
        attempts[route[report.mission]].append((report.won, victory.health_share(match.battle, PLAYER)))
        print(
            f"Run {number}, mission {report.mission + 1}: {'won' if report.won else 'lost'}", file=sys.stderr
        )
        tries = 0 if report.won else tries + 1
        campaign = trained(campaign.collected())
    return campaign


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--runs", type=int, default=8)
    parser.add_argument("--player", choices=LEVELS, default="elite")
    parser.add_argument("--enemy", choices=LEVELS, default="veteran")
    parser.add_argument("--seed", type=int, default=0, help="the number of the first run")
    args = parser.parse_args()
    attempts = defaultdict(list)
    ends = [run(args.seed + number, args.player, args.enemy, attempts) for number in range(args.runs)]
    rows, stages = [("mission", "attempts", "won", "squad's health left")], defaultdict(list)
    for number, stage in enumerate(story().stages, 1):
        for mission in filter(attempts.__contains__, stage):
            tried = attempts[mission]
            rate = Rate.of(sum(won for won, _ in tried), len(tried))
            health = fmean(left for _, left in tried)
            rows.append((f"{number} {mission.title}", len(tried), rate, f"{health:.0%}"))
            stages[number] += [not won for won, _ in tried]
    finished, losses = sum(end.mission is None for end in ends), list(map(fmean, stages.values()))
    trend = correlation(list(stages), losses) if len(set(losses)) > 1 else 0
    print(table(rows))
    print(f"{args.player} against {args.enemy}: {finished} of {args.runs} runs finished")
    print(f"Mean Rank at the end: {fmean(sheet.rank for end in ends for sheet in end.sheets):.1f}")
    print(f"Correlation of a mission's number with its losses: {trend:.2f}; CPU: {process_time():.0f} s")
    return int(finished < args.runs or trend < LEAST_TREND)


if __name__ == "__main__":
    sys.exit(main())
