"""`sparkgrid replay`: watch a recorded battle, or check that it is true."""

from argparse import Namespace
from pathlib import Path

from game.cli.arguments import Subparsers, require_display
from game.cli.output import add_json_argument, counted, print_json
from game.play.replays import read_replay, verify_replay
from game.ui import launch


def register(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("replay", help="watch a replay, or verify it")
    parser.add_argument("file", metavar="FILE", type=Path, help="a replay or a save")
    parser.add_argument("--verify", action="store_true", help="check it against the rules, with no window")
    add_json_argument(parser)
    parser.set_defaults(run=run)


def run(args: Namespace) -> int:
    if args.verify or args.json:
        _verify(args.file, args.json)
    else:
        match = read_replay(args.file)
        require_display()
        launch.open_replay(match)
    return 0


def _verify(path: Path, as_json: bool) -> None:
    match, orders_checked = verify_replay(path)
    orders = len(match.history) - 1
    if as_json:
        print_json({"verified": True, "orders": orders, "orders_checked": orders_checked, "seed": match.seed})
        return
    print(f"{path}: verified. Its events lead to its recorded end.")
    if orders_checked:
        print(f"Its {counted(orders, 'order')} and seed {match.seed} give those events.")
    else:
        print("It was made by another version of the rules, so its orders were not played again.")
