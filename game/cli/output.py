"""The two ways that commands print: JSON for scripts and aligned text for people."""

import json
from argparse import ArgumentParser
from collections.abc import Mapping, Sequence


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
