"""Measure the review, on maps and seeds that its fit never saw.

python -m tests.bench.review FOLDER [--games 60] [--levels 15] [--playouts 2] [estimate] [decisions] [speed]

The games are kept in FOLDER, and those that it lacks are played. Each margin is a 95% interval. The turns
of one game are not independent, so margins are worked out over whole games.
"""

import argparse
import os
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from math import sqrt
from multiprocessing import get_context
from pathlib import Path
from statistics import fmean, median, stdev
from tempfile import TemporaryDirectory
from time import process_time, sleep, thread_time

from msgspec.structs import replace

from game import ai
from game.learn.review.corpus import GAMES_A_MAP, HELD_OUT
from game.learn.review.estimate import team_shares
from game.learn.review.review import review_turn
from game.learn.review.summary import summary
from game.learn.review.turns import spans
from game.learn.review.wording import compared
from game.model.battle import DiceState
from game.play.garbage import fewer_collections
from game.play.replays import read_replay
from game.play.selfplay import Z_95
from game.rules import engine
from game.rules.plans import Plan
from game.rules.secrets import secrecy
from game.ui.screens.battle.replay import ReplayScreen
from tests.ui.driver import FRAME, Driver

PARTS = ("estimate", "decisions", "speed")
FIRST_GAME = 60  # for the estimate: the earlier ones are for trying out changes to the fit
SPEED_GAMES = 8


def mean_and_margin(games):
    """Of all the values in these lists, in points."""
    games = [game for game in games if game]
    mean, size = fmean(value for game in games for value in game), fmean(map(len, games))
    errors = [(sum(game) - mean * len(game)) / size for game in games]
    margin = Z_95 * stdev(errors) / sqrt(len(games)) if len(games) > 1 else 1
    return f"{100 * mean:+.2f} ± {100 * margin:.2f}"


def measure_estimate(folder, count):
    """Every team's chance at the start of every turn, against its share of the win."""
    games, groups = [], defaultdict(list)
    for number in range(FIRST_GAME, FIRST_GAME + count):
        match = HELD_OUT.game(number, folder)
        result = team_shares(match.battle)
        shares = (team_shares(match.position(span.start)) for span in spans(match))
        games.append([(chance, result.get(team, 0)) for each in shares for team, chance in each.items()])
        for group in ("all", HELD_OUT.map_of(number), match.opening.options.book):
            groups[group].append([(chance - won) ** 2 for chance, won in games[-1]])
    print(f"Brier score in hundredths, over {count} games")
    for group, errors in groups.items():
        print(f"  {group:16}{mean_and_margin(errors)}")
    print("The true rate less the predicted, in points")
    for tenth in range(10):
        gaps = [[won - chance for chance, won in game if min(9, int(10 * chance)) == tenth] for game in games]
        print(
            f"  {10 * tenth}-{10 * tenth + 10}%: {mean_and_margin(gaps)} ({sum(map(len, gaps))} predictions)"
        )


def measure_decisions(folder, count, playouts):
    """Each level plays veteran, taking the maps, the rulebooks and the sides in turn."""
    luck, turning_points = [], []
    for level in ai.LEVELS:
        losses = []
        for game in range(count):
            number, first = game * GAMES_A_MAP + game % 2, game // 2 % 2 == 0
            match = HELD_OUT.game(number, folder, (level, "veteran") if first else ("veteran", level))
            side = list(match.opening.sides)[not first]
            own = [span for span in spans(match) if match.position(span.start).actor.side == side]
            turns = [review_turn(match, span) for span in own]
            losses.append([turn.loss for turn in turns])
            luck.append([turn.luck[side] for turn in turns])
            found = summary(match.opening, turns, side).turning_points
            turning_points += [(level, match, turns[place].remark) for place in found]
        print(f"Loss a turn, {level}: {mean_and_margin(losses)}", flush=True)
    print(f"Luck a turn: {mean_and_margin(luck)} ({sum(map(len, luck))} turns)")
    claimed = fmean(remark.size for *_, remark in turning_points)
    print(f"{len(turning_points)} turning points, said to cost {100 * claimed:.1f} on average", flush=True)
    gains = [[] for _ in turning_points]
    for seed in range(playouts):
        for index, (_, match, remark) in enumerate(turning_points):
            dice = DiceState(2_000_000 + 1000 * index + seed)
            start = replace(match.position(remark.entry), dice=dice)
            played, better = (play_out(start, option.orders) for option in compared(remark))
            gains[index].append(better - played)
        print(f"After {seed + 1} playouts of each move, the suggestion gains {mean_and_margin(gains)}")
        for level in ai.LEVELS:
            if own := [gain for gain, point in zip(gains, turning_points, strict=True) if point[0] == level]:
                print(f"  over {level}: {mean_and_margin(own)} ({len(own)} turning points)", flush=True)


def play_out(battle, orders):
    """The acting team's share of the win, if these orders are given and veterans play the rest."""
    team, turn = battle.sides[battle.actor.side].team, (battle.round, battle.turn.unit)
    for order in orders:
        if (battle.round, battle.turn.unit) == turn and isinstance(engine.plan(battle, order.command), Plan):
            battle = engine.resolve(battle, order.command).battle
    while battle.result is None:
        command = ai.computer("veteran", 0).choose(secrecy.view(battle, battle.actor.side))
        battle = engine.resolve(battle, command).battle
    return team_shares(battle).get(team, 0)


def measure_speed(folder, count):
    """For the first game of four a side on each map, in a fresh process so that no cache is warm."""
    rows = []
    for number in range(0, count, GAMES_A_MAP):
        battle = HELD_OUT.game(number, folder).opening
        if len(rows) < SPEED_GAMES and [len(battle.squad(side)) for side in battle.sides] == [4, 4]:
            with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
                rows.append(fresh.submit(time_review, HELD_OUT.path(number, folder)).result())
            graph, whole, frame, turns = rows[-1]
            times = f"graph {graph:.2f} s, all {whole:.1f} s, longest frame {frame:.2f} s"
            print(f"{HELD_OUT.map_of(number)}, {turns} turns: {times}", flush=True)
    for name, times in zip(("graph", "whole review", "longest frame"), zip(*rows, strict=True), strict=False):
        print(f"The {name}: median {median(times):.2f} s, longest {max(times):.2f} s")


def time_review(path):
    """CPU seconds from pressing Review in a replay. They include the drawing of the window."""
    with TemporaryDirectory() as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", SPARKGRID_HOME=home)
        with Driver(ReplayScreen(read_replay(path))) as player, fewer_collections():
            start, graph, frames = process_time(), 0, [0]
            player.screen.stage.find("review").press(player.screen.stage.context)
            player.app.step(0)
            review = player.screen.browser.review
            while not review.done:
                # The clock is the processor's, so that a busy machine draws no more than an idle one.
                before, drawing = process_time(), thread_time()
                player.app.step(FRAME)
                frames.append(thread_time() - drawing)
                if not graph and len(review.graph) == len(review.entries):
                    graph = process_time() - start
                while process_time() < before + FRAME:
                    sleep(0.002)
            return graph, process_time() - start, max(frames), len(review.turns)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}")
    parser.add_argument("--games", type=int, default=60, help="for the estimate")
    parser.add_argument("--levels", type=int, default=15, help="games for each level")
    parser.add_argument("--playouts", type=int, default=2, help="of each move, at each turning point")
    args = parser.parse_intermixed_args()
    parts = args.parts or PARTS
    if unknown := set(parts) - set(PARTS):
        parser.error(f"there is no part called {', '.join(unknown)}")
    with fewer_collections():
        if "estimate" in parts:
            measure_estimate(args.folder, args.games)
        if "decisions" in parts:
            measure_decisions(args.folder, args.levels, args.playouts)
        if "speed" in parts:
            measure_speed(args.folder, args.games)


if __name__ == "__main__":
    main()
