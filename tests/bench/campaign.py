"""Plays the campaign through, spending its Spark Points and retrying its losses.

    python -m tests.bench.campaign --runs 8 --player elite
    python -m tests.bench.campaign --runs 16 --player veteran

Any eight runs in a row take the eight routes, one each. At a choice, the way not taken is tried once as well,
by the same squad. Ctrl+C reports the runs that are over.
It exits 1 if a run is not finished, or if the missions don't get harder as they go.
"""

import argparse
import sys
from collections import defaultdict
from contextlib import suppress
from itertools import product
from statistics import correlation, fmean
from time import process_time
from typing import NamedTuple

from msgspec.structs import replace

from game.cli.output import table
from game.model.sheet import STATS
from game.play.campaign.progress import PLAYER, attempt, default_squad, new_campaign
from game.play.campaign.story import Mission, story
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


class Attempt(NamedTuple):
    mission: Mission
    won: bool
    health: float  # the share that the squad has left
    wrecked: int
    points: float  # what a character earns, on average


def tried(campaign, mission, player, seed):
    """The campaign after one attempt, and how that went."""
    campaign = campaign.chose(mission).launched()
    match = fight(campaign, player, seed)
    campaign = campaign.settled(match, quiz_for(match, campaign.asked)).answered("", right=True)
    won, merits = campaign.report.won, campaign.report.debrief.merits
    print(f"Seed {seed}, {mission.title}: {'won' if won else 'lost'}", file=sys.stderr)
    health, wrecked = victory.health_share(match.battle, PLAYER), sum(merit.wrecked for merit in merits)
    outcome = Attempt(mission, won, health, wrecked, fmean(len(merit.awards) for merit in merits))
    return trained(campaign.collected()), outcome


def run(number, player, enemy):
    """The campaign as it ends, and every attempt."""
    campaign, attempts = new_campaign("Bench", enemy, default_squad()), []
    routes = list(product(*story().stages))
    for stage, mission in enumerate(routes[number % len(routes)]):
        seed = 10_000 * number + 100 * stage
        for other in story().stages[stage]:
            if other != mission:
                attempts.append(tried(campaign, other, player, seed)[1])
        for retry in range(MOST_TRIES):
            campaign, outcome = tried(campaign, mission, player, seed + retry)
            attempts.append(outcome)
            if outcome.won:
                break
        else:
            break
    return campaign, attempts


def row(number, attempts):
    wins = [each for each in attempts if each.won]
    return (
        f"{number} {attempts[0].mission.title}",
        f"{len(wins)} of {len(attempts)}",
        Rate.of(len(wins), len(attempts)),
        f"{fmean(each.health for each in attempts):.0%}",
        f"{fmean(each.wrecked for each in wins):.1f}" if wins else "",
        f"{fmean(each.points for each in wins):.1f}" if wins else "",
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--runs", type=int, default=8)
    parser.add_argument("--player", choices=LEVELS, default="elite")
    parser.add_argument("--enemy", choices=LEVELS, default="veteran")
    parser.add_argument("--seed", type=int, default=0, help="the number of the first run")
    args = parser.parse_args()
    ends, by_mission = [], defaultdict(list)
    with suppress(KeyboardInterrupt):
        for number in range(args.seed, args.seed + args.runs):
            end, attempts = run(number, args.player, args.enemy)
            ends.append(end)
            for each in attempts:
                by_mission[each.mission].append(each)
    if not ends:
        return "No run is over."
    rows = [("mission", "won", "share", "health left", "wrecked in a win", "points each for a win")]
    stages = defaultdict(list)
    for number, stage in enumerate(story().stages, 1):
        for mission in filter(by_mission.__contains__, stage):
            rows.append(row(number, by_mission[mission]))
            stages[number] += [not each.won for each in by_mission[mission]]
    finished, losses = sum(end.mission is None for end in ends), list(map(fmean, stages.values()))
    trend = correlation(list(stages), losses) if len(set(losses)) > 1 else 0
    print(table(rows))
    print(f"{args.player} against {args.enemy}: {finished} of {len(ends)} runs finished")
    print(f"Mean Rank at the end: {fmean(sheet.rank for end in ends for sheet in end.sheets):.1f}")
    print(f"Correlation of a mission's number with its losses: {trend:.2f}; CPU: {process_time():.0f} s")
    return int(finished < len(ends) or trend < LEAST_TREND)


if __name__ == "__main__":
    sys.exit(main())
