"""`sparkgrid play`, and `sparkgrid` alone: the commands that open the game's window."""

from argparse import Namespace
from pathlib import Path

from game.cli.arguments import BAD_INPUT, Subparsers, add_map_arguments, load, players, require_display
from game.cli.check import checked_lesson
from game.cli.output import complain
from game.content.errors import BadFileError
from game.learn.lessons.script import find_lesson_or_map, script_of
from game.model.battle import Book
from game.play.lineup import Rules, Setup
from game.play.match import Match
from game.play.sharing.bundle import is_bundle
from game.ui import launch
from game.ui.board.map_picture import MapPicture
from game.ui.desktop import has_display


def register(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("play", help="go straight into a battle or a lesson")
    add_map_arguments(parser)
    parser.add_argument(
        "--sides", metavar="A,B", help="who plays each side, such as human,veteran (default: human,recruit)"
    )
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same dice")
    parser.set_defaults(run=run)


def run_title(_: Namespace) -> int:
    require_display()
    launch.open_title()
    return 0


def run(args: Namespace) -> int:
    try:
        if is_bundle(path := find_lesson_or_map(args.map)):
            raise BadFileError(path, "it is a shared file. Open the game, and drop it on the window.")
        if args.sides is None and (script := script_of(path)):
            return _teach(script)
        scenario = load(args).playable()
        MapPicture(scenario.picture)  # only decoding an image shows that it is whole
    except BadFileError as error:
        # Someone who opened the map from a file manager has no terminal to read.
        complain(error)
        if has_display():
            launch.open_error(error)
        return BAD_INPUT
    battle, rules = scenario.battle, Rules(book=args.rules and Book(args.rules))
    setup = Setup(rules.with_house_of(battle.options) if args.house else rules)
    match = Match.begin(battle, players(args.sides, battle), scenario.path, args.seed, setup=setup)
    require_display()
    launch.open_battle(match)
    return 0


def _teach(script: Path) -> int:
    checked_lesson(script)
    require_display()
    launch.open_lesson(script)
    return 0
