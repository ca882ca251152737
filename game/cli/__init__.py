"""The command line.

Each command is a module whose `register` adds its parser and sets `run`, a function from the arguments to
the exit status.
"""

import io
import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence

from game.cli import check, explain, generate, listing, new_map, play, render, replay, review, simulate
from game.cli.arguments import BAD_INPUT, UsageError
from game.content.errors import BadFileError

INTERRUPTED = 130

_COMMANDS = (play, listing, check, explain, render, simulate, replay, review, new_map, generate)


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A unit's name may be in a script that the console's encoding lacks.
        sys.stdout.reconfigure(errors="backslashreplace")
    args = _parse(arguments)
    try:
        status: int = args.run(args)
        sys.stdout.flush()
    except (BadFileError, UsageError) as error:
        print(error, file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Python would complain again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return status


def _parse(arguments: Sequence[str] | None) -> Namespace:
    parser = _parser()
    args, rest = parser.parse_known_args(arguments)
    # Before Python 3.12, argparse won't take an optional word that comes after the flags.
    if len(rest) == 1 and not rest[0].startswith("-") and getattr(args, "unit", "") is None:
        args.unit = rest.pop()
    if rest:
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    return args


def _parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="sparkgrid",
        description="A turn-based tactics game of transforming robots. With no command, it opens its window.",
        epilog="`sparkgrid COMMAND --help` says more about each.",
    )
    parser.set_defaults(run=play.run_title)
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND")
    for command in _COMMANDS:
        command.register(subparsers)
    return parser
