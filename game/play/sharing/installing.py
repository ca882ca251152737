"""Putting a shared file's contents among the player's own."""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import tomli_w

from game.content.errors import BadFileError
from game.content.paths import home
from game.content.scenario import MAP_SUFFIXES, SERIES, series_maps, stock_maps
from game.content.tiled.problems import FlawError
from game.content.toml_file import parse_toml
from game.play.files import delete_file, holds, write_file
from game.play.roster import stems_for
from game.play.sharing.additions import Additions
from game.play.sharing.bundle import LESSON_ENTRY, MAP_ENTRY, Bundle
from game.play.sharing.map_files import CARD_PROPERTIES, SHEET_PROPERTIES, MapFiles

_PICTURES = "tilesets"  # by digest, so that scenarios with the same ones share a copy


class Installation:
    """Works out what would be written, and writes nothing until `install`. Raises `BadFileError`.

    `path` is the map's or lesson's new place. `namesake` is a different one that has its rightful name.
    """

    def __init__(self, bundle: Bundle) -> None:
        self.bundle = bundle
        self._folder = home() / (SERIES["lesson"] if bundle.kind == "lesson" else "maps")
        with self._blaming_the_bundle():
            gathered = MapFiles(Path(MAP_ENTRY), self._entry)
            additions = Additions(bundle, gathered.named(SHEET_PROPERTIES))
            cards, sheets = (_changes(names) for names in (additions.cards, additions.sheets))
            gathered.rename(CARD_PROPERTIES, cards)
            gathered.rename(SHEET_PROPERTIES, sheets)
            self._parts = {".toml": self._script(cards)} if bundle.kind == "lesson" else {}
        self.renamed = [*sheets.items(), *cards.items()]
        art = gathered.files()
        folders = (self._folder / _PICTURES / stem for stem in stems_for(gathered.digest(), ""))
        folder = next(at for at in folders if all(holds(at / name, art[name]) is not False for name in art))
        self._parts[gathered.suffix] = gathered.map(f"{_PICTURES}/{folder.name}")
        self._files = additions.files | {folder / name: content for name, content in art.items()}
        stock = {path.stem for path in (*stock_maps(), *series_maps())}
        stems = (stem for stem in stems_for(bundle.name, bundle.kind) if stem not in stock)
        first = next(stems)
        stem = first if self._is_free(first) else next(filter(self._is_free, stems))
        self.path = next(iter(self._named(stem)))
        self.is_there = all(holds(*file) for file in (self._files | self._named(stem)).items())
        self.namesake = None if stem == first or self.is_there else self._taken(first)[0]

    def install(self, check: Callable[[Path], object], *, replacing: bool = False) -> Path:
        """If `check` finds that it can't be used, or a write fails, all that was written is taken back."""
        files = self._files | self._named(self.path.stem)
        new = [path for path in files if not os.path.lexists(path)]
        try:
            for path in new:
                write_file(path, files[path])
            with self._blaming_the_bundle():
                check(self.path)
        except BaseException:
            _take_back(new)
            raise
        return self._replace(self.namesake.stem) if replacing and self.namesake else self.path

    def _replace(self, stem: str) -> Path:
        files = self._named(stem)
        for path, content in files.items():
            write_file(path, content)
        for path in {*self._taken(stem), *self._named(self.path.stem)} - files.keys():
            delete_file(path)
        return next(iter(files))

    def _named(self, stem: str) -> dict[Path, bytes]:
        """A lesson's script comes before its map."""
        return {self._folder / f"{stem}{suffix}": content for suffix, content in self._parts.items()}

    def _taken(self, stem: str) -> list[Path]:
        paths = (self._folder / f"{stem}{suffix}" for suffix in dict.fromkeys((*self._parts, *MAP_SUFFIXES)))
        return list(filter(os.path.lexists, paths))

    def _is_free(self, stem: str) -> bool:
        files = self._named(stem)
        return all(path in files and holds(path, files[path]) for path in self._taken(stem))

    def _entry(self, path: Path) -> bytes:
        if (content := self.bundle.entries.get(path.as_posix())) is None:
            raise FlawError("it is not in the shared file. Ask for it to be shared again.")
        return content

    def _script(self, cards: dict[str, str]) -> bytes:
        """Its solutions name cards by their ids."""
        content = self.bundle.entries[LESSON_ENTRY]
        script = parse_toml(Path(LESSON_ENTRY), content)
        if not (cards and isinstance(steps := script.get("steps"), list)):
            return content
        for step in steps:
            if isinstance(step, dict) and isinstance(orders := step.get("solution"), list):
                step["solution"] = [
                    re.sub(r"(?<=\s)\S+", lambda word: cards.get(word[0].lower(), word[0]), str(order))
                    for order in orders
                ]
        return tomli_w.dumps(script).encode()

    @contextmanager
    def _blaming_the_bundle(self) -> Iterator[None]:
        """The player knows of only one file."""
        try:
            yield
        except FlawError as flaw:
            raise BadFileError(self.bundle.source, str(flaw)) from None
        except BadFileError as error:
            problems = (f"{error.path.name}: {problem}" for problem in error.problems)
            raise BadFileError(self.bundle.source, *problems) from error


def _changes(names: dict[str, str]) -> dict[str, str]:
    return {old: new for old, new in names.items() if old != new}


def _take_back(paths: list[Path]) -> None:
    for path in paths:
        with suppress(OSError):
            path.unlink()
            if path.parent.parent.name == _PICTURES:
                path.parent.rmdir()
