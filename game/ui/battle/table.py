"""A battle on screen, to look at. The battle, replay, lesson and sandbox screens build on this."""

from collections.abc import Callable, Sequence
from math import sin

import pygame

from game.model.battle import Battle
from game.model.board import Scale
from game.model.geometry import Heading, Square
from game.model.sheet import Kind
from game.model.unit import Mode, Unit
from game.rules.threat import threatened
from game.teach.ground import ground
from game.teach.notes import Note
from game.ui.battle.moving import outlook
from game.ui.battle.panels.log import LogScreen, log_panel
from game.ui.battle.panels.minimap import Minimap, worth_a_minimap
from game.ui.battle.panels.notice import notice
from game.ui.battle.panels.parts import Desk, pointed_note
from game.ui.battle.panels.strip import initiative_strip, title_panel
from game.ui.battle.panels.unit import WIDTH, inspector, summary, unit_panel
from game.ui.battle.playback import Playback
from game.ui.battle.pointer import Pointer
from game.ui.battle.show import Show
from game.ui.board.camera import USUAL_ZOOM, Camera
from game.ui.board.map_picture import MapPicture
from game.ui.board.pen import Pen
from game.ui.board.scene import IDLE_TICK, Scene
from game.ui.codex.screen import CodexScreen
from game.ui.kit import (
    Anchored,
    Button,
    Column,
    Floating,
    Label,
    Layers,
    Panel,
    Row,
    Screen,
    Shelf,
    Theme,
    Widget,
)
from game.ui.kit.layers import Side

SPEEDS = {"normal": 1.0, "fast": 2.2, "instant": None}
SIDEBAR = 250
_ROOMY = 1270  # narrower than this, in interface units, the panels take their compact forms
_BARS = (40, 170, 40, 140)  # what the panels cover at the left, top, right and bottom


class Table(Screen):
    """Subclasses say what to open on, and add their own controls, marks and answers to clicks."""

    arrows_move_focus = False
    toasts_at = "bottom", 108  # the top is the dice's
    music = "battle"
    idle_rate = 1 / IDLE_TICK
    rests = False  # `under_shows` is complete, so the board need not be painted for every frame
    _floating: tuple[Floating, Square] | None = None

    def opening(self) -> tuple[MapPicture, Battle, list[Note]]:
        raise NotImplementedError

    def controls(self) -> Widget | None:
        """What goes at the bottom, in the middle."""
        return None

    def tools(self) -> list[Widget | None]:
        """The buttons at the top right."""
        return []

    def sidebar(self) -> list[Widget | None]:
        """The panels above the log."""
        return []

    def aside(self) -> Widget | None:
        """What goes under the title."""
        return None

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
    def compact(self) -> bool:
        return self.app.surface.width < self.theme.px(_ROOMY)

    @property
    def _throttle_room(self) -> int:
        """In a chase, neither the road ahead nor a card may share the throttle's place."""
        return SIDEBAR if self.shown.board.scale is Scale.CHASE and not self.compact else 0

    @property
    def animating(self) -> bool:
        return self.playback.busy or self.scene.busy or self.pointer.panning

    def on_open(self) -> None:
        picture, battle, log = self.opening()
        app, board = self.app, battle.board
        self.camera = Camera(board.width, board.height, USUAL_ZOOM - (board.scale is Scale.CHASE))
        self.scene = Scene(picture, self.camera, app.sprites, app.icons, self.theme)
        self.playback = Playback(Show(self.scene, lambda name: app.sound.play(name)), battle)
        self.playback.log = log
        self.pointer = Pointer(app, self.camera, self._stands_tall)
        self.desk = Desk(app, self.why)
        self.minimap = Minimap(self.camera, self.theme)
        self.inspected: int | None = None
        self._shelf = Shelf()
        self._glanced: int | None = None
        self._threat: tuple[Battle, int, frozenset[Square]] | None = None
        self.on_resize()
        self.centre()
        self.camera.arrive()

    def on_resize(self) -> None:
        window, (left, top, right, bottom) = self.app.surface.get_rect(), map(self.theme.px, _BARS)
        top //= 2 if self.compact else 1
        right += self.theme.px(self._throttle_room)
        self.camera.window, self.camera.scale = window, self.theme.roominess
        self._shelf.clear()
        self.camera.clear = pygame.Rect(left, top, window.width - left - right, window.height - top - bottom)

    def on_resume(self) -> None:
        self._shelf.clear()  # the keys may have been rebound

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

    def why(self, note: Note) -> None:
        self.app.push(CodexScreen(note=note))

    def topic(self) -> Note:
        """What the help key explains."""
        square = self.pointer.square
        return ground(self.shown.board.terrain(square)) if square else Note("A turn", "turn")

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
        elif name == "log":
            self.open_log()
        elif name == "help":
            self.why(pointed_note(self) or self.topic())
        elif name == "inspect":
            self.inspect_square(square) if square and square in battle.occupants else self.inspect(actor)
        elif name == "confirm" and square is not None:
            self.on_click(square)

    def open_log(self) -> None:
        self.app.push(LogScreen(self.desk, self.playback.log))

    def draw_backdrop(self, surface: pygame.Surface) -> None:
        shows = self.under_shows() if self.rests else None
        self.scene.draw(surface, self.shown, self.draw_under, self.draw_over, shows)
        if self._floating is not None:
            card, square = self._floating
            card.follow(self.stage.context, self.camera.rect(square))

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
            pen.chevron(pygame.Vector2(battle.actor.square) - (0, above), Heading.S, Theme.MOVE, 0.22)

    def build(self) -> Widget:
        battle, desk, compact, self._floating = self.shown, self.desk, self.compact, None
        actor, log = battle.units.get(battle.turn.unit), self.playback.log
        left, right = (230, 220) if compact else (WIDTH, WIDTH)
        faces = max(2, int((self.app.surface.width / self.theme.scale - left - right - 130) // 48))
        strip = self.keep(
            "strip", lambda: initiative_strip(desk, battle, faces, self.on_portrait, self._glance)
        )
        acting = self.keep(
            "unit", lambda: unit_panel(desk, battle, actor, compact=compact) if actor else None
        )
        lines = self.keep("log", lambda: log_panel(desk, log, self.open_log, SIDEBAR), len(log), log[-1:])
        sheet = self.keep("inspector", self._inspector, self.inspected)
        sidebar = Column([*([sheet] if sheet else self.sidebar()), None if compact else lines], align="end")
        log_button = Button("", self.open_log, icon=desk.glyph("log"), hint="Battle log", width=38, id="Log")
        corner = Column(
            [Row([log_button if compact else None, *self.tools()], gap=4), self._minimap()], align="end"
        )
        controls, beside = self.controls(), 0 if compact else 1
        if compact and self.menu_is_open and controls:  # it leaves no room for the other panels
            return Anchored(controls, "bottom")
        return Layers(
            [
                self.headline(left, acting if compact else None),
                Anchored(strip, "top", (left + 20, 12, right + 20, 12)) if strip else None,
                Anchored(corner, "top_right"),
                Anchored(acting, "bottom_left") if acting and not compact else None,
                Anchored(sidebar, "bottom_right", (12, 56, 12, 106 if compact else 12)),
                Anchored(controls, "bottom", (12 + beside * WIDTH, 76, 12 + beside * SIDEBAR, 12))
                if controls
                else None,
                self.notice(),
                self.card(),
            ]
        )

    def headline(self, width: float, beneath: Widget | None) -> Widget | None:
        """What goes at the top left."""
        battle, side = self.shown, self.viewer or min(self.shown.sides)
        title = self.keep("title", lambda: title_panel(self.desk, battle, side, width), side)
        column = Column([title, beneath, self.aside()], align="start")
        return Anchored(column, "top_left", (12, 12, 12, 106 if self.compact else 200))

    def keep(self, name: str, build: Callable[[], Widget | None], *shows: object) -> Widget | None:
        """A panel that depends only on the shown position, and on whatever else it `shows`."""
        return self._shelf.keep(name, (self.shown, *shows), build)

    def on_portrait(self, unit: Unit) -> None:
        self.inspect(unit)
        self.camera.show([unit.square])

    def card(self) -> Widget | None:
        """What floats beside the square that the player points at."""
        square = self.pointer.square
        unit = self.shown.occupants.get(square) if square and not self.playback.busy else None
        if unit is None or unit.id in (self.inspected, self.shown.turn.unit):
            return None
        hint = Label("Right-click to inspect", "chip", Theme.MOVE)
        return self.beside(
            [unit.square], Panel([*summary(self.desk, self.shown, unit), hint], width=220, gap=2)
        )

    def beside(self, squares: Sequence[Square], card: Widget, *, solid: bool = False) -> Widget:
        """Float a card by the first square, on the side away from the last and clear of them all."""
        first, *rest = (self.camera.rect(square) for square in squares)
        leftward = rest and rest[-1].centerx > first.centerx
        side: Side = "left" if leftward else "right"
        margin = 8, 8, 8 + self._throttle_room, 76 if self.compact else 106
        floating = Floating(card, first, side=side, gap=16, margin=margin, solid=solid)
        # A figure's head is in the square above.
        tall = [self.camera.rect(square) for square in self.shown.occupants]
        tall = [rect.union(rect.move(0, -rect.height // 2)) for rect in tall]
        floating.clear_of, floating.bystanders = rest, tall
        self._floating = floating, squares[0]
        return floating

    def notice(self) -> Widget | None:
        shown = notice(self.theme, self.playback.show, self.shown, self.viewer)
        top = pygame.Rect(self.camera.window.centerx, self.theme.px(66), 0, 0)
        return Floating(shown, top, side="below") if shown else None

    def _minimap(self) -> Widget | None:
        wanted = worth_a_minimap(self.shown.board) and not self.compact and self.inspected is None
        return self.minimap.panel(self.shown, SIDEBAR) if wanted else None

    def _inspector(self) -> Widget | None:
        unit = self.shown.units.get(self.inspected or 0)
        if unit is None or not unit.fighting:
            return None
        return inspector(self.desk, self.shown, unit, lambda: self.inspect(None), SIDEBAR)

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
