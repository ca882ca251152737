"""What can be asked for. These are plain values, so making one doesn't load the PDF library."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple, Protocol

from PIL import Image

from game.content.placing import SKIRMISH_SPARK
from game.model.battle import Battle, Book, Options, Side
from game.model.board import Board
from game.model.geometry import Square
from game.model.sheet import Sheet
from game.model.unit import Mode, Unit
from game.play.sandbox.annotations import NO_ANNOTATIONS, Annotations

SMALLEST_SQUARE, LARGEST_SQUARE = 5, 100  # millimetres
WORKSHEET_SEEDS = range(1, 10_000)


class Artist(Protocol):
    """The game's art. The interface paints it, since nothing else may use pygame."""

    def ground(self, pixels: tuple[int, int, int, int], square: int) -> Image.Image:
        """A part of the board, with nothing that can move, at `square` pixels to a square."""

    def figure(self, battle: Battle, unit: Unit, mode: Mode, size: int) -> Image.Image:
        """A unit in its side's paint, on a clear square."""

    def card(self, icon: str, size: int) -> Image.Image: ...


class BattlePages(StrEnum):
    KIT = "kit"
    MAP = "map"
    REFEREES_MAP = "referee's map"
    UNITS = "units"
    POSITION = "position"


class BattleRequest(NamedTuple):
    pages: BattlePages
    battle: Battle
    artist: Artist
    annotations: Annotations = NO_ANNOTATIONS


class RulesRequest(NamedTuple):
    options: Options
    books: tuple[Book, ...] = tuple(Book)  # a reference for each


class BookletRequest(NamedTuple):
    options: Options


class WorksheetRequest(NamedTuple):
    options: Options
    seed: int
    topic: str | None = None  # with none, a mixture


class BlankSheetRequest(NamedTuple):
    pass


PrintRequest = BattleRequest | RulesRequest | BookletRequest | WorksheetRequest | BlankSheetRequest


def characters_request(name: str, sheets: Sequence[Sheet], options: Options, artist: Artist) -> BattleRequest:
    """Cards and standees for characters with no map, as they would start a skirmish."""
    squad = {
        number: Unit(
            number, sheet, 1, Square(number - 1, 0), sheet.max_hp, spark=sheet.spark + SKIRMISH_SPARK
        )
        for number, sheet in enumerate(sheets, 1)
    }
    side = Side(1, name if len(sheets) > 1 else sheets[0].faction, 1)
    battle = Battle(name, Board(("." * len(sheets),)), {1: side}, squad, options)
    return BattleRequest(BattlePages.UNITS, battle, artist)
