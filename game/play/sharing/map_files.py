"""A map with its tilesets, templates and pictures, gathered into one flat folder."""

from collections.abc import Callable, Collection, Iterator
from functools import partial
from hashlib import sha256
from pathlib import Path

from game.content.fields import listed, tidy
from game.content.tiled import limits
from game.content.tiled.files import locate
from game.content.tiled.links import LinkedFile
from game.content.tiled.problems import within
from game.play.roster import stems_for

SHEET_PROPERTIES, CARD_PROPERTIES = ("sheet",), ("card", "cards")
_PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".tga")


class MapFiles:
    """Each file gets a plain name of our making, so nothing in a map can steer a path. Raises `FlawError`."""

    def __init__(self, path: Path, read: Callable[[Path], bytes]) -> None:
        self._read, self._budget = read, limits.Budget()
        self._names: dict[Path, str] = {}
        self._files: dict[str, LinkedFile | bytes] = {}
        self._map = LinkedFile(read(path), "map", self._budget)
        self._map.relink(partial(self._gather, path.parent, 0))
        self.suffix = self._map.suffix

    def map(self, folder: str) -> bytes:
        """The map, with its files in this folder."""
        self._map.relink(lambda source, _: f"{folder}/{source.rpartition('/')[2]}")
        return self._map.content()

    def files(self) -> dict[str, bytes]:
        return {
            name: file if isinstance(file, bytes) else file.content() for name, file in self._files.items()
        }

    def digest(self) -> str:
        parts = (name.encode() + sha256(content).digest() for name, content in sorted(self.files().items()))
        return sha256(b"".join(parts)).hexdigest()[:10]

    def named(self, properties: Collection[str]) -> set[str]:
        """The sheets or cards that these properties name."""
        found: set[str] = set()

        def note(value: str) -> str:
            found.update(map(tidy, (value, *listed(value))))
            return value

        for document in self._documents():
            document.reword(properties, note)
        return found

    def rename(self, properties: Collection[str], names: dict[str, str]) -> None:
        def renamed(value: str) -> str:
            items = [value] if tidy(value) in names else listed(value)
            new = [names.get(tidy(item), item) for item in items]
            return value if new == items else ", ".join(new)

        for document in self._documents():
            document.reword(properties, renamed)

    def _documents(self) -> Iterator[LinkedFile]:
        return (file for file in (self._map, *self._files.values()) if isinstance(file, LinkedFile))

    def _gather(self, folder: Path, depth: int, source: str, kind: str) -> str:
        path = locate(source, folder)
        if depth > limits.NESTING:
            raise limits.too_deep("templates")
        if path not in self._names:
            with within(f"{kind} {path.name}"):
                content = self._read(path)
                file = content if kind == "image" else LinkedFile(content, kind, self._budget)
                suffix = file.suffix if isinstance(file, LinkedFile) else _picture_suffix(path)
                names = (stem + suffix for stem in stems_for(path.stem, kind))
                self._names[path] = name = next(name for name in names if name not in self._files)
                self._files[name] = file
                if isinstance(file, LinkedFile):
                    file.relink(partial(self._gather, path.parent, depth + 1))
        return self._names[path]


def _picture_suffix(path: Path) -> str:
    """A picture is known by its content, so one with an odd name may as well be called a PNG."""
    return path.suffix.lower() if path.suffix.lower() in _PICTURE_SUFFIXES else ".png"
