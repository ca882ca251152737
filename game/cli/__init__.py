"""The command line.

Each command is a module whose `register` adds its parser and sets `run`, a function from the arguments to
the exit status.
"""

import io
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from contextlib import redirect_stdout

from game.cli import (
    check,
    explain,
    generate,
    listing,
    new_map,
    play,
    printing,
    render,
    replay,
    review,
    share,
    simulate,
)
from game.cli.arguments import BAD_INPUT, UsageError
from game.cli.output import CheckedOutput, OutputError, complain
from game.content.errors import BadFileError
from game.content.library import Library

STOPPED, INTERRUPTED = 1, 130

_COMMANDS = (
    play,
    listing,
    check,
    explain,
    render,
    printing,
    simulate,
    replay,
    review,
    new_map,
    generate,
    share,
)


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A unit's name may be in a script that the console's encoding lacks.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        with redirect_stdout(CheckedOutput(sys.stdout)):
            args = _parse(arguments)
            status: int = args.run(args)
    except (BadFileError, UsageError) as error:
        complain(error)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except OutputError as error:
        if isinstance(error.__cause__, BrokenPipeError):
            return 0  # the reader, such as `head`, has had enough
        complain(f"The output can't be written: {error}. Send it somewhere else.")
        return STOPPED
    for skipped in Library().skipped if status == 0 else ():
        complain(f"warning: {skipped.path} is skipped: {' '.join(skipped.problems)}")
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
