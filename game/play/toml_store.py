"""A small TOML file in which the game keeps one value for the player."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

import msgspec

from game.content.errors import BadFileError
from game.content.plain_types import good_values
from game.content.toml_file import read_toml
from game.play.files import keep_aside, write_file

Value = TypeVar("Value", bound=msgspec.Struct)


@dataclass(frozen=True)
class TomlStore(Generic[Value]):
    """`empty` stands in for a file that is missing or can't be read."""

    path: Path
    empty: Value

    def read(self) -> Value:
        try:
            return self._read()
        except BadFileError:
            return self.empty

    def problem(self) -> BadFileError | None:
        """Why the file can't be read."""
        try:
            self._read()
        except BadFileError as error:
            return error
        return None

    def write(self, value: Value) -> None:
        """Raises `BadFileError`. A file that can't be read is moved aside, not overwritten."""
        if self.problem():
            keep_aside(self.path)
        write_file(self.path, msgspec.toml.encode(value, order="deterministic"))

    def change(self, change: Callable[[Value], Value]) -> None:
        """It starts from what is on disk, which a second window may have added to."""
        self.write(change(self.read()))

    def _read(self) -> Value:
        if not os.path.lexists(self.path):
            return self.empty
        good, problems = good_values(read_toml(self.path), type(self.empty))
        if problems:
            raise BadFileError(self.path, *problems)
        return type(self.empty)(**good)
