"""The people who play on this machine. Each has a folder, for their record and their progress."""

import secrets
import shutil
from pathlib import Path
from typing import Annotated, Literal, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.content.errors import BadFileError
from game.content.paths import home
from game.model.battle import COLOURS
from game.play.lineup import Seat
from game.play.toml_store import TomlStore

LONGEST_NAME = 24
_FILE = "player.toml"


class Profile(Struct, frozen=True):
    version: Literal[1] = 1
    name: Annotated[str, Meta(max_length=LONGEST_NAME)] = ""
    colour: Annotated[int, Meta(ge=0, le=COLOURS)] = 0  # 0 is that of whichever side they play
    squad: str = ""  # their usual one, by its file's name


class Player(Struct, frozen=True):
    """The first player has no key. Their folder is the game's own, so it holds all earlier progress."""

    key: str = ""
    profile: Profile = Profile()

    @property
    def name(self) -> str:
        return self.profile.name.strip() or ("Unnamed" if self.key else "Player 1")

    @property
    def folder(self) -> Path:
        return _others() / self.key if self.key else home()

    @property
    def is_stored(self) -> bool:
        return (self.folder / _FILE).exists()

    def changed(self, **changes: object) -> Self:
        return replace(self, profile=replace(self.profile, **changes))


FIRST_PLAYER = Player()


def all_players() -> list[Player]:
    """The first player, and then the rest by name."""
    others = (_read(path.parent.name) for path in _others().glob(f"*/{_FILE}"))
    return [_read(""), *sorted(others, key=lambda player: (player.name.casefold(), player.key))]


def find_player(key: str | None) -> Player | None:
    """A key may come from someone else's save, so it is looked for, and never made into a path."""
    return next((player for player in all_players() if player.key == key), None)


def new_player() -> Player:
    """Not stored yet. Until they choose a colour they take their side's, so naming them repaints nothing."""
    return Player(secrets.token_hex(4))


def seat_for(player: Player, seat: Seat) -> Seat:
    """Until they have a name, their side keeps the map's."""
    return replace(seat, person=player.key, name=player.profile.name.strip(), colour=player.profile.colour)


def why_not_named(player: Player) -> str | None:
    if player.key and not player.profile.name.strip():
        return "Type a name first."
    if any(
        other.key != player.key and other.name.casefold() == player.name.casefold() for other in all_players()
    ):
        return f"There is already a player called {player.name}."
    return None


def save_player(player: Player) -> None:
    """Raises `BadFileError`."""
    profile_store(player).write(player.profile)


def remove_player(player: Player) -> None:
    """With their record and progress. Raises `BadFileError`."""
    if not player.key:
        raise ValueError("the first player's folder is the game's own")
    try:
        shutil.rmtree(player.folder)
    except OSError as error:
        raise BadFileError(player.folder, f"it can't be deleted: {error.strerror}.") from error


def _others() -> Path:
    return home() / "players"


def profile_store(player: Player) -> TomlStore[Profile]:
    return TomlStore(player.folder / _FILE, Profile())


def _read(key: str) -> Player:
    return Player(key, profile_store(Player(key)).read())
