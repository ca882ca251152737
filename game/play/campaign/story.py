"""The missions, in order, and the choices between them, from assets/campaign/story.toml."""

from functools import cache
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from game.content.cards import read_cards
from game.content.errors import BadFileError
from game.content.library import DATA
from game.content.paths import ASSETS, STOCK_MAPS
from game.content.toml_file import read_toml
from game.model.card import Card

STORY = ASSETS / "campaign" / "story.toml"


class Mission(Struct, frozen=True, forbid_unknown_fields=True):
    map: str
    place: tuple[float, float]  # on the chart of the route, as shares of its width and height
    title: str
    style: Literal["skirmish", "chase", "infiltration", "control", "salvage", "haul"]
    briefing: str
    goal: str
    advice: str
    victory: str
    defeat: str
    cards: tuple[str, ...] = ()  # the ids of those that a win gives
    instead_of: str = ""  # the map of the mission that it may be played in place of

    @property
    def path(self) -> Path:
        return STOCK_MAPS / "campaign" / f"{self.map}.tmx"

    @property
    def prizes(self) -> list[Card]:
        return _stock_cards(self.cards)


class Story(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    prologue: str
    epilogue: str
    faction: str  # whose stock characters may join the squad
    squad: tuple[str, ...]  # the sheets of the default one
    budget: int
    stores: tuple[str, ...]  # the ids of the cards that Spark Points buy
    missions: tuple[Mission, ...]

    @property
    def stages(self) -> list[tuple[Mission, ...]]:
        """The missions to choose from at each step of the way, the usual one first."""
        usual = (mission for mission in self.missions if not mission.instead_of)
        return [(first, *(m for m in self.missions if m.instead_of == first.map)) for first in usual]

    @property
    def wares(self) -> list[Card]:
        return _stock_cards(self.stores)


@cache
def story() -> Story:
    try:
        return msgspec.convert(read_toml(STORY), Story)
    except msgspec.ValidationError as error:
        raise BadFileError(STORY, f"{error}. Restore the file, or install the game again.") from error


@cache
def _stock_cards(ids: tuple[str, ...]) -> list[Card]:
    return list(map(read_cards(DATA / "cards.toml").__getitem__, ids))
