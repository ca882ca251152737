"""A drill's position, with the pupil's picks and the working drawn on it."""

from collections.abc import Callable
from dataclasses import dataclass

import pygame
from pygame import Vector2

from game.learn.drills.setup import all_squares
from game.model.geometry import Heading, Square
from game.ui.board.camera import ZOOMS, Camera
from game.ui.board.map_picture import MapPicture
from game.ui.board.pen import Pen
from game.ui.board.scene import Scene
from game.ui.kit import Colour, Host, Point, Theme
from game.ui.kit.display import PILL
from game.ui.kit.widget import Context, Control
from game.ui.screens.academy.drills.session import DrillSession

_LARGEST_SQUARE = 84
_MARGINS = (0.8, 1.3)  # in squares


class DrillScene:
    """It outlives the widgets, and so keeps the painted ground."""

    def __init__(self, app: Host, session: DrillSession) -> None:
        board = session.drill.battle.board
        self.session, self.camera = session, Camera(board.width, board.height)
        self.cursor: Square | None = None
        self._scene = Scene(MapPicture.plain(board.rows), self.camera, app.sprites, app.icons, app.theme)
        self._scene.grid = True

    def fit(self, rect: pygame.Rect, theme: Theme) -> None:
        """There is room round the board for a tall figure at its edge, and for its name."""
        camera, room = self.camera, self.camera.size + _MARGINS
        side = min(rect.width / room.x, rect.height / room.y, theme.px(_LARGEST_SQUARE))
        camera.window, camera.scale = rect, max(1, int(side)) / ZOOMS[camera.zoom]

    def square_at(self, point: Point) -> Square | None:
        """The one that can be picked there. A figure stands tall, so its head counts as its square."""
        square, session = self.camera.square_at(point), self.session
        if session.can_pick(square):
            return square
        below = square.step(Heading.S)
        return below if session.can_pick(below) and below in session.drill.battle.occupants else None

    def draw(self, surface: pygame.Surface) -> None:
        visible, camera, session, theme = surface.get_clip(), self.camera, self.session, self._scene.theme
        theme.box(surface, camera.window, Theme.BACKDROP, Theme.EDGE)
        surface.set_clip(visible.clip(camera.window.inflate(-theme.px(8), -theme.px(8))))
        shows = session.picked, session.reply, session.shown
        self._scene.draw(surface, session.drill.battle, self._under, self._over, shows)
        surface.set_clip(visible)

    def _under(self, pen: Pen) -> None:
        session, marks = self.session, self.session.marks
        shade = pygame.Surface((pen.side, pen.side), pygame.SRCALPHA)
        shade.fill((*Theme.INK, 34))
        for square in all_squares(session.drill.battle.board):  # a chequer is easier to count on
            if sum(square) % 2:
                pen.stamp(shade, square)
        if session.reply is None:
            pen.fill(session.picked, Theme.MOVE, "solid")
        pen.fill(marks.lit, Theme.SUCCESS, "solid")
        pen.outline(marks.lit, Theme.SUCCESS)
        pen.fill(marks.crossed, Theme.THREAT, "hatch")
        for square in session.picked:
            pen.outline(frozenset([square]), Theme.MOVE, share=0.06)
        pen.line(marks.path, Theme.TEXT)

    def _over(self, pen: Pen) -> None:
        session, marks, drill = self.session, self.session.marks, self.session.drill
        for square in marks.crossed:
            pen.cross(Vector2(square) + (0.28, 0.28), Theme.THREAT, 0.12)
        for unit in drill.battle.occupants.values():
            if unit.square not in drill.letters:
                pen.pill(unit.name, Vector2(unit.square) + (0, 0.62), Theme.INK)
        for square, letter in drill.letters.items():
            aside = square in drill.battle.occupants or square in dict(marks.labels)
            _badge(pen, letter, Vector2(square) - Vector2(0.34, 0.34) * aside, self._letter_fill(square))
        for square, text in marks.labels:
            _badge(pen, text, Vector2(square), Theme.INK)
        if self.cursor is not None and session.picking:
            pen.corners(self.cursor, Theme.TEXT)

    def _letter_fill(self, square: Square) -> Colour:
        return Theme.MOVE if square in self.session.picked else Theme.TEXT


def _badge(pen: Pen, text: str, place: Vector2, fill: Colour) -> None:
    """Larger than the board's usual pill, since it is what the pupil must read."""
    theme, ink = pen.theme, Theme.ink_on(fill)
    words = theme.text(text, "heading" if pen.side >= theme.px(52) else "strong", ink)
    height = words.height + theme.px(4)
    rect = pygame.Rect(0, 0, max(height, words.width + theme.px(12)), height).move_to(center=pen.point(place))
    theme.box(pen.surface, rect, fill, ink, radius=PILL, line=1.5)
    pen.stamp(words, place)


@dataclass(eq=False)
class DrillBoard(Control):
    scene: DrillScene
    on_pick: Callable[[Square], object]

    @property
    def focusable(self) -> bool:
        return False

    def place(self, context: Context, rect: pygame.Rect) -> None:
        self.rect = rect
        self.scene.fit(rect, context.theme)

    def draw(self, context: Context, surface: pygame.Surface) -> None:
        self.scene.draw(surface)

    def click(self, context: Context, point: Point) -> None:
        if (square := self.scene.square_at(point)) is not None:
            self.on_pick(square)
