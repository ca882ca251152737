"""Telling a save or a replay from a map. All three can be JSON, so the name doesn't say."""

import re
from pathlib import Path

from game.play.envelope import Format
from game.play.files import read_file

_STAMP = re.compile(rb'"format"\s*:\s*"(%s)"' % "|".join(Format).encode())
_MAP_KEY = re.compile(rb'"(layers|tilewidth|orientation|compressionlevel)"\s*:')


def record_format(path: Path) -> Format | None:
    """Which of the two a file claims to be, even if it is damaged. None means: try it as a map."""
    if path.suffix.lower() in (".tmx", ".tmj"):
        return None
    content = read_file(path)
    if stamp := _STAMP.search(content):
        return Format(stamp[1].decode())
    return Format.SAVE if path.suffix.lower() == ".json" and not _MAP_KEY.search(content) else None
