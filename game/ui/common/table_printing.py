"""A sandbox table as a picture to print or share."""

from collections.abc import Iterable

import pygame

from game.play.sandbox.timeline import Sandbox
from game.ui.board.annotations import draw_annotations
from game.ui.board.grid import draw_grid
from game.ui.board.pen import Pen
from game.ui.board.scene import Marks
from game.ui.board.snapshot import snapshot
from game.ui.board.table_picture import TablePicture, draw_overlay
from game.ui.common.printing import square_for
from game.ui.kit import Theme
from game.ui.media.sprites import Sprites

_PRINTED_LINE = 3  # pixels: a finer grid vanishes when the picture is shrunk to a page
_LABEL_SCALE = 1.4


def table_image(
    sandbox: Sandbox, sprites: Sprites, under: Iterable[Marks] = (), over: Iterable[Marks] = ()
) -> pygame.Surface:
    """The whole board with its grid, labels and arrows, and any other marks. Raises `BadFileError`."""
    battle, source, theme = sandbox.battle, sandbox.maker.source, Theme()
    theme.scale = _LABEL_SCALE
    picture = TablePicture.of(sandbox)

    def draw_under(pen: Pen) -> None:
        if source.layers is None:
            draw_overlay(pen, sandbox.draft.rows, source.rows)
        draw_grid(pen.surface, pen.origin, pen.side, battle.board, _PRINTED_LINE)
        for marks in under:
            marks(pen)

    def draw_over(pen: Pen) -> None:
        for marks in over:
            marks(pen)
        draw_annotations(pen, sandbox.annotations)

    return snapshot(battle, picture, sprites, theme, square_for(battle.board), draw_under, draw_over)
