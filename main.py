"""Starts Sparkgrid from a checkout. `python main.py --help` lists the commands."""

import os
import sys
from pathlib import Path

NEEDED_PYTHON = (3, 11)


def advice(missing: str) -> str:
    scripts = Path(".venv", "Scripts" if os.name == "nt" else "bin")
    return (
        f"Sparkgrid needs {missing}. In {Path(__file__).resolve().parent}, run:\n\n"
        f"    {'py' if os.name == 'nt' else 'python3'} -m venv .venv\n"
        f"    {scripts / 'pip'} install -e .\n"
        f"    {scripts / 'python'} main.py\n\n"
        "Or, if you have uv, just: uv run main.py"
    )


def start() -> int:
    if sys.version_info < NEEDED_PYTHON:
        sys.exit("Sparkgrid needs Python {}.{} or later.".format(*NEEDED_PYTHON))
    try:
        from game.cli import main

        return main()
    except ModuleNotFoundError as error:
        if error.name is None or error.name.partition(".")[0] == "game":
            raise
        sys.exit(advice(f"the package {error.name}, which is not installed"))


if __name__ == "__main__":
    sys.exit(start())
