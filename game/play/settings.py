"""The player's preferences, kept between sittings."""

import os
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from game.content.errors import BadFileError
from game.content.paths import home
from game.content.toml_file import read_toml
from game.play.files import keep_aside, write_file

SCALES = (75, 200)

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
    player: str = ""  # the key of whoever plays alone, and takes the lessons
    last_quick_battle: str = ""  # its map's name, so that the next is on another
    keys: dict[str, tuple[str, ...]] = msgspec.field(default_factory=dict)


def settings_path() -> Path:
    return home() / "settings.toml"


def read_settings() -> tuple[Settings, str | None]:
    """The stored settings. If their file is broken: the defaults, and what to tell the player."""
    path = settings_path()
    if not os.path.lexists(path):
        return Settings(), None
    try:
        return msgspec.convert(read_toml(path), Settings), None
    except BadFileError as error:
        cause = error.problems[0]
    except msgspec.ValidationError as error:
        cause = f"{error}."
    try:
        fate = f"It is kept as {keep_aside(path)}."
    except BadFileError as error:
        fate = str(error)
    return Settings(), f"The settings are back to their defaults, as their file is broken: {cause} {fate}"


def write_settings(settings: Settings) -> None:
    write_file(settings_path(), msgspec.toml.encode(settings))
