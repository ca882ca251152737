"""Measure how long a featured battle takes a person: their turns, and the time spent watching.

python -m tests.bench.battle_length [--games 6] [--seed 10] [--think 20]
"""

import argparse
import os
import tempfile
from statistics import fmean

from game.content.scenario import load_scenario, stock_maps
from game.model.battle import Book
from game.model.events import TurnBegan
from game.play.match import HUMAN, Match
from game.play.selfplay import play_out
from game.ui.screens.battle.screen import BattleScreen
from tests.ai.boards import under
from tests.ui.driver import Driver

STEP = 1 / 30


def watching_seconds(match):
    """Every animation of both sides, at the usual speed, with none skipped."""
    screen = BattleScreen(Match.begin(match.opening, dict.fromkeys(match.players, HUMAN), match.map_path))
    with Driver(screen):
        view, seconds = screen.view, 0
        view.playback.jump(match.opening, [])
        for entry in match.history:
            view.playback.add(entry.events)
            while view.busy:
                view.update(STEP)
                seconds += STEP
    return seconds


def turns_of_side_1(match):
    events = (event for entry in match.history for event in entry.events)
    return sum(isinstance(e, TurnBegan) and match.battle.units[e.unit].side == 1 for e in events)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=6, help="for each map")
    parser.add_argument("--seed", type=int, default=10)
    parser.add_argument("--think", type=float, default=20, help="a person's seconds for a turn")
    args = parser.parse_args()
    print("| map | a player's turns | minutes of watching | minutes in all |\n|---|---|---|---|")
    for path in stock_maps():
        if not (scenario := load_scenario(path)).featured:
            continue
        turns, watching = [], []
        for number in range(args.games):
            battle = under(scenario.playable().battle, list(Book)[number % 2])
            match = Match.begin(battle, {1: "veteran", 2: "veteran"}, path, seed=1000 * args.seed + number)
            play_out(match)
            turns.append(turns_of_side_1(match))
            watching.append(watching_seconds(match) / 60)
        total = fmean(watching) + fmean(turns) * args.think / 60
        print(f"| {path.stem} | {fmean(turns):.0f} | {fmean(watching):.1f} | {total:.0f} |", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", SPARKGRID_HOME=home)
        main()
