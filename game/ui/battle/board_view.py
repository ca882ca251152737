"""The board on screen: its camera, its playback, and pointing at squares and units."""

from collections.abc import Callable
from math import sin
from typing import NamedTuple, Protocol

import pygame

from game.model.battle import Battle
from game.model.board import Scale
from game.model.geometry import Heading, Square
from game.model.sheet import Kind
from game.model.unit import Mode, Unit
from game.rules.combat.threat import threatened
from game.text.fortunes import foes_of
from game.ui.battle.animation.animator import Animator
from game.ui.battle.animation.moving import outlook
from game.ui.battle.animation.playback import Playback
from game.ui.battle.pointer import Pointer
from game.ui.board.camera import USUAL_ZOOM, Camera, standing_box
from game.ui.board.grid import draw_coordinates
from game.ui.board.map_picture import MapPicture
from game.ui.board.pen import Pen
from game.ui.board.scene import IDLE_TICK, Marks, Scene
from game.ui.board.stance import figure_box, in_column, lean, upright
from game.ui.kit import Host, ScreenPart, Stage, Theme

IDLE_RATE = 1 / IDLE_TICK

_SPEEDS = {"normal": 1.0, "fast": 2.2, "instant": None}
_NEXT_GRID = {"off": "lines", "lines": "numbered", "numbered": "off"}


class Underlay(NamedTuple):
    """Marks beneath the units. They are cached, so `shows` gives all they depend on but the position."""

    draw: Marks
    shows: Callable[[], object]


class BoardInput(Protocol):
    """Something that gives clicks a meaning. Each method returns whether it took the click."""

    def click(self, square: Square) -> bool: ...
    def right_click(self, square: Square) -> bool: ...
    def click_portrait(self, unit: Unit) -> bool: ...


def usual_speed(app: Host) -> float | None:
    return _SPEEDS[app.settings.animation_speed]


class BoardView(ScreenPart):
    """Add marks to `underlays` and `overlays`. A click that none of the `inputs` takes inspects a unit.

    `viewer` gives the side whose view this is, or None if it shows the truth.
    """

    def __init__(
        self,
        app: Host,
        stage: Stage,
        picture: MapPicture,
        battle: Battle,
        *,
        viewer: Callable[[], int | None] = lambda: None,
        speed: Callable[[], float | None] | None = None,
    ) -> None:
        self._app, self._stage, self._viewer = app, stage, viewer
        self._speed = speed or (lambda: usual_speed(app))
        board = battle.board
        racing = board.scale is Scale.CHASE or battle.scoring.target > 0
        self.camera = Camera(board.width, board.height, USUAL_ZOOM - racing)
        self.scene = Scene(picture, self.camera, app.sprites, app.icons, app.theme)
        self.playback = Playback(
            Animator(self.scene, lambda name: app.sound.play(name), lambda: self.foes), battle
        )
        self.pointer = Pointer(app, self.camera, self._stands_tall, self._with_actor)
        self.underlays: list[Underlay] = []
        self.overlays: list[Marks] = [self._draw_cursors]
        self.inputs: list[BoardInput] = []
        self.cached = True  # a board at rest is painted only once
        self.always_gridded = False  # whatever the setting
        self._pressed_while_busy = False
        self.inspected: int | None = None
        self._previewed: int | None = None
        self._threat: tuple[Battle, int, frozenset[Square]] | None = None
        self.on_resize()

    @property
    def battle(self) -> Battle:
        """The position as far as it has been shown."""
        return self.playback.battle

    @property
    def viewer(self) -> int:
        side = self._viewer()
        return min(self.battle.sides) if side is None else side

    @property
    def actor(self) -> Unit | None:
        """Whose turn it is seen to be."""
        battle = self.battle
        return battle.units.get(battle.turn.unit) if battle.under_way and not battle.between_turns else None

    @property
    def foes(self) -> frozenset[int]:
        return foes_of(self.battle, self._viewer())

    @property
    def busy(self) -> bool:
        """Whether events are still being played."""
        return self.playback.busy

    @property
    def animating(self) -> bool:
        return self.busy or self.scene.busy or self.pointer.panning

    def centre(self, *, at_once: bool = False) -> None:
        battle = self.battle
        unit = battle.units.get(battle.turn.unit) or next(iter(battle.fighters(self.viewer)), None)
        if unit is not None:
            self.camera.show(
                outlook(battle, unit), centred=True, vital=[figure_box(battle, unit)], asked=True
            )
        if at_once:
            self.camera.arrive()

    def inspect(self, unit: Unit | None) -> None:
        """Show a unit's sheet and the squares that it threatens; the same unit again hides them."""
        self.inspected = None if unit is None or unit.id == self.inspected else unit.id

    def preview_threat(self, unit: Unit, shown: bool) -> None:
        self._previewed = unit.id if shown else None

    def forget_pointing(self) -> None:
        self.inspected = self._previewed = None
        self.camera.zoom_back()
        self.pointer.forget()

    def click(self, square: Square) -> None:
        if not any(each.click(square) for each in self.inputs):
            self._inspect_square(square)

    def click_portrait(self, unit: Unit) -> None:
        unit = self.battle.units.get(unit.id, unit)  # a portrait outlives its unit's moves
        if not any(each.click_portrait(unit) for each in self.inputs):
            self.inspect(unit)
            self.camera.show([unit.square], asked=True)

    def screenshot(self, battle: Battle) -> pygame.Surface:
        """A position through the camera, with no marks or panels."""
        picture = pygame.Surface(self._app.surface.size, 0, 32)
        self.scene.draw(picture, battle)
        return picture

    def update(self, seconds: float) -> None:
        self.scene.effects.calm = self._app.settings.reduced_motion
        point = self._app.pointer
        covers = self._stage.covered if self.busy else self._stage.covers
        over_board = point is not None and not covers(point)
        about_to_click = over_board and self._stage.mouse_last and not self.busy
        if about_to_click:
            self.camera.give_way()
        self.scene.update(seconds)
        if about_to_click:
            self.camera.shake = pygame.Vector2()
        moved = self.pointer.update(seconds, over_board=over_board)
        if self.playback.update(seconds, self._speed()) or moved:
            self._stage.refresh()

    def on_resize(self) -> None:
        self.camera.window, self.camera.scale = self._app.surface.get_rect(), self._app.theme.roominess

    def on_event(self, event: pygame.Event) -> bool:
        if event.type == pygame.MOUSEBUTTONDOWN:
            self._pressed_while_busy = self.busy
            if not self.busy:
                self.camera.halt()
        button, square = self.pointer.mouse(event), self.pointer.square
        too_late = self._pressed_while_busy and not self.busy  # a click to skip must not give an order
        if square is not None and not too_late:
            if button == pygame.BUTTON_LEFT:
                self.click(square)
            elif button == pygame.BUTTON_RIGHT and not any(each.right_click(square) for each in self.inputs):
                self._inspect_square(square)
        if event.type != pygame.MOUSEMOTION:
            self._stage.refresh()
        return True

    def on_action(self, name: str) -> bool:
        battle, square = self.battle, self.pointer.square
        actor = battle.units.get(battle.turn.unit)
        if name == "centre":
            self.centre()
        elif name == "grid":
            self._next_grid()
        elif name == "inspect":
            self._inspect_square(square) if square and square in battle.occupants else self.inspect(actor)
        elif name == "confirm" and square is not None:
            self.click(square)
        else:
            return self.pointer.action(name, actor.square if actor else Square(0, 0))
        return True

    def draw_backdrop(self, surface: pygame.Surface) -> None:
        self.scene.grid = self.always_gridded or self._app.settings.grid != "off"
        self.scene.figures.acting = actor.id if (actor := self.actor) else None
        self.pointer.note_shown()
        shows = self._threatening(), self.inspected, [underlay.shows() for underlay in self.underlays]
        self.scene.draw(
            surface, self.battle, self._draw_under, self._draw_over, shows if self.cached else None
        )

    def _next_grid(self) -> None:
        grid = _NEXT_GRID[self._app.settings.grid]
        self._app.change_settings(grid="numbered" if self.always_gridded and grid == "lines" else grid)

    def _draw_under(self, pen: Pen) -> None:
        for underlay in self.underlays:
            underlay.draw(pen)
        self.draw_threat(pen)

    def draw_threat(self, pen: Pen) -> None:
        battle = self.battle
        if (unit := self._threatening()) is not None:
            if self._threat is None or self._threat[0] is not battle or self._threat[1] != unit.id:
                self._threat = battle, unit.id, frozenset(threatened(battle, unit))
            pen.fill(self._threat[2], Theme.THREAT, "hatch")
            pen.outline(self._threat[2], Theme.THREAT)
            pen.corners(unit.square, Theme.EXTRA)

    def _draw_over(self, pen: Pen) -> None:
        if self._app.settings.grid == "numbered":
            draw_coordinates(pen, self.camera.panels, self.pointer.square)
        for draw in self.overlays:
            draw(pen)

    def _draw_cursors(self, pen: Pen) -> None:
        """The square that is pointed at, and the arrow over the acting unit."""
        battle, square = self.battle, self.pointer.square
        if square is not None and battle.board.contains(square):
            pen.corners(square, Theme.TEXT)
        if self.busy or (actor := self.actor) is None:
            return
        host = battle.host(actor)
        if actor.square.step(Heading.N) not in battle.occupants:  # the arrow would seem to be its
            x = actor.square.x + lean(actor.square).x * (in_column(battle, host) and upright(host))
            y = figure_box(battle, actor).top - 0.1 - 0.06 * sin(4 * self.scene.seconds)
            pen.chevron((x, y), Heading.S, Theme.TEXT, 0.24)

    def _inspect_square(self, square: Square) -> None:
        """Each time, the next of those that share it."""
        host = self.battle.occupants.get(square)
        there = [unit.id for unit in (host, *self.battle.crew(host))] if host else []
        later = there[there.index(self.inspected) + 1 :] if self.inspected in there else there
        self.inspected = next(iter(later), None)

    def _with_actor(self, square: Square) -> list[pygame.FRect]:
        battle, there = self.battle, self.battle.occupants.get(square)
        pointed = figure_box(battle, there) if there else standing_box(square)
        return [pointed, figure_box(battle, self.actor)] if self.actor else [pointed]

    def _stands_tall(self, square: Square) -> bool:
        occupants = self.battle.occupants
        unit = None if square.step(Heading.N) in occupants else occupants.get(square)
        if unit is None or unit.id == self.battle.turn.unit:
            return False
        return unit.sheet.kind is Kind.CYBERTRONIAN and unit.mode is not Mode.VEHICLE

    def _threatening(self) -> Unit | None:
        """The unit whose threat is marked."""
        unit = self.battle.units.get(self._previewed or self.inspected or 0)
        return unit if unit and unit.fighting and not self.busy else None
