"""The board on screen: its camera, its playback, and pointing at squares and units."""

from math import sin

import pygame

from game.model.battle import Battle
from game.model.board import Scale
from game.model.geometry import Heading, Square
from game.model.sheet import Kind
from game.model.unit import Mode, Unit
from game.rules.combat.threat import threatened
from game.text.notes import Note
from game.ui.battle.animation.animator import Animator
from game.ui.battle.animation.moving import outlook
from game.ui.battle.animation.playback import Playback
from game.ui.battle.pointer import Pointer
from game.ui.board.camera import USUAL_ZOOM, Camera
from game.ui.board.map_picture import MapPicture
from game.ui.board.pen import Pen
from game.ui.board.scene import IDLE_TICK, Scene
from game.ui.kit import Screen, Theme

SPEEDS = {"normal": 1.0, "fast": 2.2, "instant": None}


class Viewing(Screen):
    arrows_move_focus = False
    music = "battle"
    idle_rate = 1 / IDLE_TICK
    rests = False  # `under_shows` is complete, so the board need not be painted for every frame

    def opening(self) -> tuple[MapPicture, Battle, list[Note]]:
        raise NotImplementedError

    def on_click(self, square: Square) -> None:
        self.inspect_square(square)

    @property
    def shown(self) -> Battle:
        return self.playback.battle

    @property
    def viewer(self) -> int:
        """The side whose objective is shown."""
        return min(self.shown.sides)

    @property
    def speed(self) -> float | None:
        return SPEEDS[self.app.settings.animation_speed]

    @property
    def animating(self) -> bool:
        return self.playback.busy or self.scene.busy or self.pointer.panning

    def on_open(self) -> None:
        picture, battle, log = self.opening()
        app, board = self.app, battle.board
        self.camera = Camera(board.width, board.height, USUAL_ZOOM - (board.scale is Scale.CHASE))
        self.scene = Scene(picture, self.camera, app.sprites, app.icons, self.theme)
        self.playback = Playback(Animator(self.scene, lambda name: app.sound.play(name)), battle)
        self.playback.log = log
        self.pointer = Pointer(app, self.camera, self._stands_tall)
        self.inspected: int | None = None
        self._glanced: int | None = None
        self._threat: tuple[Battle, int, frozenset[Square]] | None = None
        self.on_resize()
        self.centre()
        self.camera.arrive()

    def on_resize(self) -> None:
        self.camera.window, self.camera.scale = self.app.surface.get_rect(), self.theme.roominess
        self.camera.clear = self.clear_of_panels()

    def clear_of_panels(self) -> pygame.Rect:
        raise NotImplementedError

    def centre(self) -> None:
        battle = self.shown
        unit = battle.units.get(battle.turn.unit) or next(iter(battle.fighters(self.viewer)), None)
        if unit is not None:
            self.camera.show(outlook(battle, unit), centred=True)

    def inspect(self, unit: Unit | None) -> None:
        """Show a unit's sheet and the squares that it threatens; the same unit again hides them."""
        self.inspected = None if unit is None or unit.id == self.inspected else unit.id

    def inspect_square(self, square: Square) -> None:
        """Inspect what is on a square: each time, the next of those that share it."""
        host = self.shown.occupants.get(square)
        there = [unit.id for unit in (host, *self.shown.crew(host))] if host else []
        later = there[there.index(self.inspected) + 1 :] if self.inspected in there else there
        self.inspected = next(iter(later), None)

    def update(self, seconds: float) -> None:
        self.scene.effects.calm = self.app.settings.reduced_motion
        self.scene.update(seconds)
        point = self.app.pointer
        moved = self.pointer.update(seconds, over_board=point is not None and not self.covers(point))
        if self.playback.update(seconds, self.speed) or moved:
            self.refresh()

    def on_event(self, event: pygame.Event) -> None:
        button = self.pointer.mouse(event)
        if button is not None and self.pointer.square is not None:
            if button == pygame.BUTTON_LEFT:
                self.on_click(self.pointer.square)
            elif button == pygame.BUTTON_RIGHT:
                self.on_right_click(self.pointer.square)
        if event.type != pygame.MOUSEMOTION:
            self.refresh()

    def on_right_click(self, square: Square) -> None:
        self.inspect_square(square)

    def on_action(self, name: str) -> None:
        battle, square = self.shown, self.pointer.square
        actor = battle.units.get(battle.turn.unit)
        self.pointer.action(name, actor.square if actor else Square(0, 0))
        if name == "centre":
            self.centre()
        elif name == "inspect":
            self.inspect_square(square) if square and square in battle.occupants else self.inspect(actor)
        elif name == "confirm" and square is not None:
            self.on_click(square)

    def draw_backdrop(self, surface: pygame.Surface) -> None:
        shows = self.under_shows() if self.rests else None
        self.scene.draw(surface, self.shown, self.draw_under, self.draw_over, shows)

    def under_shows(self) -> tuple[object, ...]:
        """All that `draw_under` depends on, besides the position."""
        return self._subject(), self.inspected

    def draw_under(self, pen: Pen) -> None:
        if (unit := self._subject()) is not None:
            if self._threat is None or self._threat[0] is not self.shown or self._threat[1] != unit.id:
                self._threat = self.shown, unit.id, frozenset(threatened(self.shown, unit))
            pen.fill(self._threat[2], Theme.THREAT, "hatch")
            pen.outline(self._threat[2], Theme.THREAT)
            pen.corners(unit.square, Theme.EXTRA)
        if self.shown.under_way and self.shown.turn.unit in self.shown.units and not self.scene.poses:
            pen.corners(self.shown.actor.square, Theme.MOVE)

    def draw_over(self, pen: Pen) -> None:
        if (square := self.pointer.square) is not None and self.shown.board.contains(square):
            pen.corners(square, Theme.TEXT)
        battle = self.shown
        if (
            battle.under_way
            and battle.turn.unit in battle.units.keys() - battle.acted
            and not self.playback.busy
        ):
            tall = battle.host(battle.actor).mode is not Mode.VEHICLE or battle.crew(
                battle.host(battle.actor)
            )
            above = (1.25 if tall else 0.7) + 0.06 * sin(4 * self.scene.seconds)
            if battle.actor.square.step(Heading.N) in battle.occupants:  # the arrow would seem to be its
                pen.corners(battle.actor.square, Theme.MOVE)
            else:
                pen.chevron(pygame.Vector2(battle.actor.square) - (0, above), Heading.S, Theme.MOVE, 0.22)

    def _stands_tall(self, square: Square) -> bool:
        occupants = self.shown.occupants
        unit = None if square.step(Heading.N) in occupants else occupants.get(square)
        if unit is None or unit.id == self.shown.turn.unit:
            return False
        return unit.sheet.kind is Kind.CYBERTRONIAN and unit.mode is not Mode.VEHICLE

    def _glance(self, unit: Unit, arrived: bool) -> None:
        self._glanced = unit.id if arrived else None

    def _subject(self) -> Unit | None:
        unit = self.shown.units.get(self._glanced or self.inspected or 0)
        return unit if unit and unit.fighting and not self.playback.busy else None
