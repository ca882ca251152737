"""A scenario as a picture to print or share."""

from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

import pygame

from game.content.errors import BadFileError
from game.content.reading import PLACED_KINDS
from game.content.scenario import Scenario
from game.model.board import Board
from game.play.files import write_file
from game.ui.board.map_picture import MapPicture
from game.ui.board.snapshot import snapshot
from game.ui.kit import Theme
from game.ui.kit.shapes import Colour
from game.ui.kit.theme import Style
from game.ui.media.sprites import Sprites

_SQUARE = 64
_LONGEST_BOARD = 8192  # a larger board gets smaller squares
_NARROWEST = 800
_MARGIN = 32
_CAPTION_SCALE = 1.7
_CAPTION_WIDTH = 1400  # on a wider sheet the words grow with it, to be legible when it is shrunk to a page
_MOST_LINES = 4  # of any one paragraph
_SUFFIXES = (".png", ".jpg", ".jpeg", ".bmp", ".tga")


def poster(scenario: Scenario) -> pygame.Surface:
    """The board with all that stands on it, above its title and its sides."""
    battle, theme = scenario.battle, Theme()
    square = square_for(battle.board)
    board = snapshot(battle, MapPicture(scenario.picture, skip_kinds=PLACED_KINDS), Sprites(), theme, square)
    width = max(board.width, _NARROWEST)
    lines = _caption(scenario, width - 2 * _MARGIN)
    sheet = pygame.Surface((width, board.height + sum(line.height for line in lines) + 2 * _MARGIN), 0, 32)
    sheet.fill(Theme.BACKDROP)
    sheet.blit(board, ((width - board.width) // 2, 0))
    top = board.height + _MARGIN
    for line in lines:
        top = sheet.blit(line, (_MARGIN, top)).bottom
    return sheet


def square_for(board: Board) -> int:
    return min(_SQUARE, _LONGEST_BOARD // max(board.width, board.height))


def save(picture: pygame.Surface, path: Path) -> None:
    """In the format that the suffix names. Any other name is refused, so a slip can't overwrite a map."""
    if path.suffix.lower() not in _SUFFIXES:
        raise BadFileError(path, f"that is not a picture's name. End it with one of {', '.join(_SUFFIXES)}.")
    write_file(path, encoded(picture, path.suffix.lower()))


def encoded(picture: pygame.Surface, suffix: str) -> bytes:
    with BytesIO() as file:  # pygame never lets go of a file that it saves to, so only closing frees it
        pygame.image.save(picture, file, f"picture{suffix}")
        return file.getvalue()


def _caption(scenario: Scenario, width: int) -> list[pygame.Surface]:
    theme = Theme()
    theme.scale = max(_CAPTION_SCALE, width / _CAPTION_WIDTH)
    return [
        theme.text(line, style, colour)
        for text, style, colour in _paragraphs(scenario)
        for line in theme.typeface(style).wrap(text, width)[:_MOST_LINES]
        if line
    ]


def _paragraphs(scenario: Scenario) -> Iterator[tuple[str, Style, Colour]]:
    battle, board = scenario.battle, scenario.battle.board
    yield battle.title, "title", Theme.TEXT
    yield scenario.description, "body", Theme.TEXT
    rules = f"{battle.options.book} rules  ·  ends after round {battle.options.rounds}"
    yield f"{board.width}×{board.height} squares  ·  {board.scale} scale  ·  {rules}", "body", Theme.MUTED
    for number, side in battle.sides.items():
        squad = ", ".join(unit.name for unit in battle.squad(number))
        yield f"{side.name} ({side.objective}): {squad}", "strong", Theme.SIDES_LIGHT[battle.colour(number)]
