"""Builds dist/sparkgrid with PyInstaller, for the system that it runs on."""

import sys
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path
from tempfile import TemporaryDirectory

import PyInstaller.__main__

from standalone.licences import needed_by, write_licences

ROOT = Path(__file__).resolve().parent.parent
BUILT = ROOT / "dist" / "sparkgrid"

_READ_ME = """\
Sparkgrid: a turn-based tactics game of transforming robots.

Start the program called sparkgrid in this folder. Keep the folder whole; it may be moved or copied anywhere.
Saves and settings are kept elsewhere, so a newer folder can replace this one.

Sparkgrid is unofficial. "Cybertronian" belongs to its owner, Hasbro, which has no part in this game.
The licences of what it is built with are in the folder called licences.
"""


def data_files() -> Iterator[Path]:
    yield from (path for path in (ROOT / "assets").iterdir() if path.is_dir() and path.name != "generator")
    yield ROOT / "maps"
    # A save records a digest of the rules' source.
    for package in ("model", "rules"):
        yield from (ROOT / "game" / package).rglob("*.py")


def build() -> None:
    options = [
        "--name=sparkgrid",
        "--noconfirm",
        "--log-level=WARN",
        f"--paths={ROOT}",
        f"--distpath={BUILT.parent}",
    ]
    for path in data_files():
        options.append(f"--add-data={path}:{(path if path.is_dir() else path.parent).relative_to(ROOT)}")
    options += [f"--collect-all={fonts}" for fonts in ("font_source_sans_pro", "fontpkg_play")]
    options += [
        f"--exclude-module={unused}" for unused in ("tkinter", "setuptools", "mypy", "pytest", "IPython")
    ]
    if sys.platform == "win32":
        options.append("--hide-console=hide-early")  # the commands still print in a terminal
    with TemporaryDirectory() as work:
        PyInstaller.__main__.run(
            [*options, f"--workpath={work}", f"--specpath={work}", str(ROOT / "standalone" / "start.py")]
        )
    write_licences(BUILT / "licences", needed_by("sparkgrid") | {"pyinstaller": distribution("pyinstaller")})
    (BUILT / "README.txt").write_text(_READ_ME, encoding="utf-8")
    print(f"Built {BUILT}")


if __name__ == "__main__":
    build()
