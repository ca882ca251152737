"""A picture of a whole position, for previews and print."""

import pygame

from game.model.battle import Battle
from game.ui.board.camera import ZOOMS, Camera
from game.ui.board.map_picture import MapPicture
from game.ui.board.scene import Marks, Scene
from game.ui.kit import Theme
from game.ui.media.icons import Icons
from game.ui.media.sprites import Sprites


def snapshot(
    battle: Battle,
    picture: MapPicture,
    sprites: Sprites,
    theme: Theme,
    square: int,
    under: Marks | None = None,
    over: Marks | None = None,
) -> pygame.Surface:
    """The board and all on it, with squares `square` pixels wide."""
    camera = Camera(battle.board.width, battle.board.height)
    camera.scale = square / ZOOMS[camera.zoom]
    surface = pygame.Surface(camera.size * camera.square, 0, 32)
    camera.window = surface.get_rect()
    camera.centre = pygame.Vector2(camera.window.center) / camera.square - (0.5, 0.5)
    Scene(picture, camera, sprites, Icons(sprites=sprites), theme).draw(surface, battle, under, over)
    return surface
