"""`sparkgrid share`: a scenario or lesson, with all that it needs, as one file."""

from argparse import Namespace
from pathlib import Path

from game.cli.arguments import Subparsers, UsageError
from game.content.scenario import find_map
from game.play.sharing.bundle import SUFFIX
from game.ui.common.sharing import shared_file


def register(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("share", help="pack a map or lesson into one file, to send to someone")
    parser.add_argument("file", metavar="FILE", help="a map, a lesson, or the name of one")
    parser.add_argument(
        "-o", "--output", type=Path, metavar=f"FILE{SUFFIX}", help="where to save it (default: your folder)"
    )
    parser.set_defaults(run=run)


def run(args: Namespace) -> int:
    if args.output and args.output.suffix.lower() != SUFFIX:
        raise UsageError(f"--output: end the name with {SUFFIX}, so that the game knows the file.")
    print(
        f"Saved {shared_file(find_map(args.file), args.output)}. Drop it on the game's window to install it."
    )
    return 0
