"""Telling one battle from another. Autosaves and receipts for Spark Points are filed under its key."""

from collections.abc import Mapping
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
}
_UNUSED_OF_A_SIDE = {**_UNUSED, "colour": 0, "briefing": ""}


def battle_key(opening: Battle) -> str:
    plain = msgspec.json.decode(msgspec.json.encode(opening))
    _drop(plain, _UNUSED)
    _drop(plain["options"], _UNUSED)
    for side in plain["sides"].values():
        _drop(side, _UNUSED_OF_A_SIDE)
    return sha256(msgspec.json.encode(plain)).hexdigest()[:10]


def _drop(part: dict[str, Any], fields: Mapping[str, object]) -> None:
    for name, unused in fields.items():
        if part.get(name) == unused:
            del part[name]
