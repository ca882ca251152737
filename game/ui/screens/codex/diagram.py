"""What the live diagrams share. Each sets up a small battle and asks the engine about it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import TypeVar

import pygame

from game.model.battle import Battle, Book, HouseRule, Options, Side
from game.model.board import Board, Scale
from game.model.checks import Check
from game.model.geometry import Square
from game.model.sheet import Sheet
from game.model.unit import Unit
from game.text.words import number
from game.ui.board.camera import ZOOMS, Camera
from game.ui.board.map_picture import MapPicture
from game.ui.board.pen import Pen
from game.ui.board.scene import Scene
from game.ui.kit import Choice, Colour, Host, Label, Point, Row, Slider, Theme, Widget
from game.ui.kit.focus import ARROWS
from game.ui.kit.keys import Key
from game.ui.kit.widget import Context, Control

Value = TypeVar("Value")

HERO, RIVAL = 1, 2
SCALES = {Scale.NORMAL: "Normal scale", Scale.CHASE: "Chase scale"}
_BOARD_HEIGHT = 280


def figure(side: int, square: Square, sheet: Sheet) -> Unit:
    return Unit(side, sheet, side, square, sheet.max_hp)


def reading(text: str, colour: Colour = Theme.TEXT) -> Widget:
    """What a diagram shows, in words. It always has room for two lines, so that no control moves."""
    return Label(text, "strong", colour, wrap=True, height=38, id="reading")


class Diagram:
    """Its controls set its attributes, which they are given by name."""

    invitation = ""
    shows: frozenset[HouseRule] = frozenset()  # the house rules that make a difference to it

    def __init__(self, app: Host, house: frozenset[HouseRule]) -> None:
        self.app, self.house = app, house

    def build(self) -> list[Widget]:
        raise NotImplementedError

    def start_from(self, check: Check) -> bool:
        """Take on the numbers of a real roll. False if it can't show that roll."""
        return False

    def position(self, board: Board, *units: Unit, book: Book = Book.D8) -> Battle:
        """A battle at the start of the hero's turn, under the table's house rules."""
        sides = {unit.side: Side(unit.side, "", unit.side) for unit in units}
        options = Options(book).with_house(self.house)
        return Battle("", board, sides, {unit.id: unit for unit in units}, options).as_turn_of(HERO)

    def slider(self, label: str, name: str, least: int, most: int) -> Widget:
        value = getattr(self, name)
        slider = Slider(value, least, most, partial(setattr, self, name), id=f"{name} slider", grow=1)
        shown = Label(number(value), "number", align="end", width=30)
        return Row([Label(label, "strong", Theme.MUTED, width=74), slider, shown])

    def choice(self, name: str, options: Mapping[Value, str]) -> Widget:
        return Choice(options, getattr(self, name), partial(setattr, self, name), id=name, grow=1)


class BoardDiagram(Diagram):
    """A diagram on a board. If it has a `target`, the player can drag that about."""

    target: Square | None = None

    def view(self, battle: Battle, under: Callable[[Pen], None], over: Callable[[Pen], None]) -> Widget:
        camera = Camera(battle.board.width, battle.board.height)
        scene = Scene(_picture(battle.board.rows), camera, self.app.sprites, self.app.icons, self.app.theme)
        paint = partial(scene.draw, battle=battle, under=under, over=over)
        return DiagramBoard(self, battle, camera, paint, height=_BOARD_HEIGHT, id="board")


@dataclass(eq=False)
class DiagramBoard(Control):
    diagram: BoardDiagram
    battle: Battle
    camera: Camera
    paint: Callable[[pygame.Surface], None]

    @property
    def focusable(self) -> bool:
        return self.diagram.target is not None

    def place(self, context: Context, rect: pygame.Rect) -> None:
        self.rect, camera, board = rect, self.camera, self.battle.board
        camera.window = rect
        camera.scale = min(rect.width // board.width, rect.height // board.height) / ZOOMS[camera.zoom]

    def draw(self, context: Context, surface: pygame.Surface) -> None:
        visible, camera = surface.get_clip(), self.camera
        surface.set_clip(visible.clip(camera.origin, camera.size * camera.square))
        self.paint(surface)
        surface.set_clip(visible)

    def mouse_down(self, context: Context, point: Point) -> None:
        self.drag(context, point)

    def drag(self, context: Context, point: Point) -> None:
        if self.diagram.target is not None and self._free(square := self.camera.square_at(point)):
            self.diagram.target = square

    def key(self, context: Context, key: Key) -> bool:
        """The arrows hop over whatever is in the way. At the board's edge they move the focus again."""
        square = self.diagram.target
        while square and key.code in ARROWS and self.battle.board.contains(square):
            across, down = ARROWS[key.code]
            if self._free(square := Square(square.x + across, square.y + down)):
                self.diagram.target = square
                return True
        return False

    def _free(self, square: Square) -> bool:
        return square != self.battle.actor.square and not self.battle.board.terrain(square).barred


@lru_cache(maxsize=4)
def _picture(rows: tuple[str, ...]) -> MapPicture:
    return MapPicture.plain(rows)
