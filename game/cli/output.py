"""The two ways that commands print: JSON for scripts and aligned text for people."""

import io
import json
import os
import sys
from argparse import ArgumentParser
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import TextIO


class OutputError(Exception):
    """Standard output takes no more. The message gives the cause."""


class CheckedOutput(io.TextIOBase):
    """Standard output, whose failures can be told from those of any other file. None is a closed one."""

    def __init__(self, stream: TextIO | None) -> None:
        self._stream = stream

    def write(self, text: str) -> int:
        if self._stream is None:
            raise OutputError("standard output is closed")
        try:
            count = self._stream.write(text)
            self._stream.flush()
        except OSError as error:
            # Python would try again, and complain again, as it exits.
            os.dup2(os.open(os.devnull, os.O_WRONLY), self._stream.fileno())
            raise OutputError(error.strerror) from error
        return count


def complain(message: object) -> None:
    """On standard error, if there is one to write to."""
    if sys.stderr is not None:
        with suppress(OSError):
            print(message, file=sys.stderr, flush=True)


def add_json_argument(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object and nothing else")


def print_json(report: Mapping[str, object]) -> None:
    print(json.dumps(report))


def table(rows: Sequence[Sequence[object]], indent: int = 0) -> str:
    """Rows with their columns lined up."""
    cells = [[str(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return "\n".join((" " * indent + "  ".join(map(str.ljust, row, widths))).rstrip() for row in cells)


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"
