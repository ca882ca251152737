"""The player's preferences, kept between sittings."""

import os
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from game.content.errors import BadFileError
from game.content.paths import home
from game.content.plain_types import good_values
from game.content.toml_file import read_toml
from game.play.files import keep_aside, write_file
from game.play.merging import changes

SCALES = (75, 200)
_MOST_PROBLEMS = 3

Speed = Literal["normal", "fast", "instant"]
Grid = Literal["off", "lines", "numbered"]


class Settings(Struct, frozen=True):
    """The volumes and the scale are percentages. `keys` holds only the actions that were rebound."""

    animation_speed: Speed = "normal"
    reduced_motion: bool = False
    tips: bool = True
    auto_end_turn: bool = True
    volume: Annotated[int, Meta(ge=0, le=100)] = 80  # of the effects
    music_volume: Annotated[int, Meta(ge=0, le=100)] = 60
    interface_scale: Annotated[int, Meta(ge=SCALES[0], le=SCALES[1])] = 100
    full_screen: bool = False
    grid: Grid = "off"
    paper: Literal["a4", "letter"] = "a4"
    low_ink: bool = False
    player: str = ""  # the key of whoever plays alone, and takes the lessons
    last_quick_battle: str = ""  # its map's name, so that the next is on another
    keys: dict[str, tuple[str, ...]] = msgspec.field(default_factory=dict)


def settings_path() -> Path:
    return home() / "settings.toml"


def read_settings() -> tuple[Settings, str | None]:
    """The stored settings, and what to tell the player if any are broken and so back to their defaults."""
    path = settings_path()
    if not os.path.lexists(path):
        return Settings(), None
    try:
        good, problems = good_values(read_toml(path), Settings)
    except BadFileError as error:
        good, problems = {}, list(error.problems)
    settings = replace(Settings(), **good)
    if not problems:
        return settings, None
    try:
        fate = f"The file is kept as {keep_aside(path)}."
        if good:
            write_settings(settings)
    except BadFileError as error:
        fate = str(error)
    outcome = "The default is used." if good else "The settings are back to their defaults."
    return settings, f"{path.name}: {' '.join(problems[:_MOST_PROBLEMS])} {outcome} {fate}"


def write_settings(settings: Settings) -> None:
    write_file(settings_path(), msgspec.toml.encode(settings))


def store_change(before: Settings, after: Settings) -> str | None:
    """Store only what differs, so that a second window's or an editor's changes stay. Raises `BadFileError`.

    Gives what to tell the player, if the file had been broken meanwhile.
    """
    stored, complaint = read_settings()
    if complaint or not settings_path().exists():
        stored = replace(before, **changes(Settings(), stored))
    rebound = {name for name in (*before.keys, *after.keys) if before.keys.get(name) != after.keys.get(name)}
    keys = {name: bound for name, bound in stored.keys.items() if name not in rebound}
    keys |= {name: bound for name, bound in after.keys.items() if name in rebound}
    write_settings(replace(stored, **changes(before, after) | {"keys": keys}))
    return complaint
