"""`sparkgrid simulate`: the computer plays itself, and reports how the games went."""

from __future__ import annotations

import os
from argparse import ArgumentTypeError, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from game.cli.arguments import Subparsers, UsageError, add_map_arguments, load, players
from game.cli.output import add_json_argument, counted, print_json, table
from game.content.fields import suggestion, tidy
from game.model.battle import Battle
from game.model.unit import Mode
from game.play.replays import next_game_number
from game.rules.actions import ACTIONS, Drive, EndTurn, Transform

if TYPE_CHECKING:
    from game.play.selfplay import Series, SeriesSummary

MAX_GAMES = 1_000_000


def register(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("simulate", help="have the computer play a map against itself")
    add_map_arguments(parser)
    parser.add_argument("--games", type=_count, default=100, metavar="N", help="how many (default: 100)")
    parser.add_argument("--sides", metavar="A,B", help="a level for each side (default: recruits)")
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="the same seed gives the same games")
    parser.add_argument("--jobs", type=_count, metavar="N", help="how many processes (default: one a core)")
    parser.add_argument("--swap", action="store_true", help="change the players' sides every other game")
    parser.add_argument("--record", type=Path, metavar="DIR", help="add each game's replay to this folder")
    parser.add_argument(
        "--forbid",
        action="append",
        default=[],
        metavar="SIDE:ACTION",
        help="deny a side an action, such as 2:transform; with --swap, the ban follows the player",
    )
    add_json_argument(parser)
    parser.set_defaults(run=run)


def run(args: Namespace) -> int:
    # Imported here, so that the other commands start without them.
    from tqdm import tqdm

    from game.play.selfplay import Series, play_series, summarise

    scenario = load(args).playable()
    levels = players(args.sides, scenario.battle, allow_human=False)
    series = Series(
        scenario.battle,
        levels,
        args.seed,
        args.swap,
        scenario.path,
        args.record,
        _forbidden(args.forbid, scenario.battle),
        next_game_number(args.record) if args.record else 1,
    )
    games = play_series(series, args.games, args.jobs or os.cpu_count() or 1)
    # `disable=None` draws the bar only on a terminal.
    summary = summarise(series, list(tqdm(games, total=args.games, unit="game", leave=False, disable=None)))
    if args.json:
        print_json(msgspec.to_builtins(summary))
    else:
        print(_report(series, summary))
    return 0


def _count(text: str) -> int:
    if not (text.strip().isdecimal() and 1 <= int(text) <= MAX_GAMES):
        raise ArgumentTypeError(f'"{text}" is not a whole number from 1 to {MAX_GAMES:,}')
    return int(text)


def _forbidden(bans: list[str], battle: Battle) -> dict[int, tuple[str, ...]]:
    # Without these two, a turn could have no legal end.
    known = [action.id for action in ACTIONS if action not in (Drive, EndTurn)]
    known += [choice for mode in Mode for choice in Transform(mode).choices]
    sides, found = {str(side): side for side in battle.sides}, dict[int, tuple[str, ...]]()
    for ban in filter(str.strip, ",".join(bans).split(",")):
        side, _, action = (tidy(part) for part in ban.partition(":"))
        if side not in sides:
            raise UsageError(
                f'--forbid: "{ban}" names no side. Write SIDE:ACTION, with one of {", ".join(sides)}.'
            )
        if action not in known:
            cure = suggestion(action, known) or f" Choose from {', '.join(known)}."
            raise UsageError(f'--forbid: "{action}" is not an action that can be denied.{cure}')
        found[sides[side]] = (*found.get(sides[side], ()), action)
    return found


def _report(series: Series, summary: SeriesSummary) -> str:
    battle = series.battle
    wins: list[tuple[object, ...]] = [("", "wins", "share (95% interval)")]
    for side, count in summary.wins.items():
        player = "" if series.swap else f" ({series.players[side]})"
        wins.append((f"{battle.sides[side].name}{player}", count, summary.win_rates[side]))
    for number, record in enumerate(summary.players or (), 1):
        wins.append((f"Player {number} ({record.level})", record.wins, record.rate))
    figures = [
        ("Draws", summary.draws),
        ("Ran to the round limit", summary.at_limit),
        ("Endings", ", ".join(f"{kind} {count}" for kind, count in summary.endings.items())),
        ("Turns by mode", ", ".join(f"{mode} {share:.0%}" for mode, share in summary.modes.items())),
        ("Mean rounds", f"{summary.rounds_mean:.1f}"),
        ("Attack rolls that hit", "none made" if summary.hit_rate is None else f"{summary.hit_rate:.0%}"),
        ("Crashes into terrain", summary.crashes),
        ("Thinking a turn", f"median {summary.turn_ms.median:.0f} ms, p99 {summary.turn_ms.p99:.0f} ms"),
    ]
    actions = [(name, count, f"{count / summary.games:.2f}") for name, count in summary.actions.items()]
    title = (
        f"{battle.title}, {battle.options.book} rules: {counted(summary.games, 'game')}, seed {summary.seed}"
    )
    return "\n\n".join([title, table(wins), table(figures), table([("action", "uses", "a game"), *actions])])
