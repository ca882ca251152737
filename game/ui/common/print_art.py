"""The game's art for printed pages, and requests to print a battle with it."""

from collections.abc import Callable
from functools import cached_property

import pygame
from msgspec.structs import replace
from PIL import Image

from game.content.reading import PLACED_KINDS
from game.content.scenario import Scenario
from game.model.battle import Battle
from game.model.board import Board
from game.model.unit import Mode, Unit
from game.play.sandbox.timeline import Sandbox
from game.printing.requests import BattlePages, BattleRequest
from game.ui.board.ground import flimsy_sprites
from game.ui.board.looks import look_of, own_paint, paint_of, prop_look
from game.ui.board.map_picture import MapPicture
from game.ui.board.repainting import over_map, over_paving
from game.ui.board.table_picture import TablePicture
from game.ui.media.icons import Icons
from game.ui.media.sprites import NEUTRAL_PAINT, Paint, Sprites

# Ink is darker than a screen, so the shadows are lifted.
_LIGHTER = [round(255 * (level / 255) ** 0.74) for level in range(256)] * 3


class PrintArt:
    """It shares no picture or cache with the window, so it can paint on another thread.

    With no map, characters wear their own colours.
    """

    def __init__(self, board: Board | None = None, picture: Callable[[], MapPicture] | None = None) -> None:
        self._board, self._load_picture = board, picture
        self._sprites = Sprites()
        self._icons = Icons(sprites=self._sprites)

    @cached_property
    def _picture(self) -> MapPicture:
        assert self._load_picture is not None
        return self._load_picture()

    def ground(self, pixels: tuple[int, int, int, int], square: int) -> Image.Image:
        left, top, width, height = pixels
        surface = pygame.Surface((max(1, width), max(1, height)), 0, 32)
        self._picture.draw(surface, (-left, -top), square)
        for (x, y), name in flimsy_sprites(self._board) if self._board else ():
            image, (across, down) = self._sprites.prop(name, square)
            surface.blit(image, ((x + 0.5) * square - left - across, (y + 0.5) * square - top - down))
        return _image(surface, "RGB").point(_LIGHTER)

    def figure(self, battle: Battle, unit: Unit, mode: Mode, size: int) -> Image.Image:
        if unit.is_prop:
            return _image(self._sprites.prop(prop_look(unit), size // 2).image, "RGBA")
        return _image(
            self._sprites.figure(look_of(unit.sheet, mode), mode, self._paint(battle, unit), size), "RGBA"
        )

    def card(self, icon: str, size: int) -> Image.Image:
        return _image(self._icons.card(icon, size), "RGBA")

    def _paint(self, battle: Battle, unit: Unit) -> Paint:
        if self._board is None:
            return own_paint(unit.sheet)
        # On screen a civilian's paint goes by its id, which a secret unit would shift.
        return paint_of(battle, unit) if unit.side else NEUTRAL_PAINT


def scenario_request(pages: BattlePages, scenario: Scenario) -> BattleRequest:
    art = PrintArt(scenario.battle.board, lambda: MapPicture(scenario.picture, skip_kinds=PLACED_KINDS))
    return BattleRequest(pages, scenario.battle, art)


def sandbox_request(pages: BattlePages, sandbox: Sandbox) -> BattleRequest:
    battle = sandbox.battle

    def picture() -> MapPicture:
        if sandbox.maker.source.layers is not None:
            return TablePicture.of(sandbox)
        # Its own tiles can't show terrain that has been painted, so stock ones stand in.
        return over_map(sandbox.map_path, battle) or over_paving(battle)

    art = PrintArt(battle.board, picture)
    return BattleRequest(pages, replace(battle, title=sandbox.name), art, sandbox.annotations)


def _image(surface: pygame.Surface, mode: str) -> Image.Image:
    return Image.frombytes("RGBA", surface.size, pygame.image.tobytes(surface, "RGBA")).convert(mode)
