"""Telling one battle from another. Autosaves and receipts for Spark Points are filed under its key."""

from hashlib import sha256
from typing import Any

import msgspec

from game.model.battle import Battle

# Fields added since the first release, as they stand when unused. Leaving them out keeps old battles' keys.
_UNUSED = {
    "house_rules": [],
    "forbidden": [],
    "reinforcements": [],
    "patches": [],
    "scoring": {"target": 0},
    "colour": 0,
}


def battle_key(opening: Battle) -> str:
    plain = msgspec.json.decode(msgspec.json.encode(opening))
    for part in (plain, plain["options"], *plain["sides"].values()):
        _drop_unused(part)
    return sha256(msgspec.json.encode(plain)).hexdigest()[:10]


def _drop_unused(part: dict[str, Any]) -> None:
    for name, unused in _UNUSED.items():
        if part.get(name) == unused:
            del part[name]
