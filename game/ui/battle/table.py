"""The panels round the board. The battle, replay, lesson and sandbox screens build on this."""

from collections.abc import Callable, Sequence

import pygame

from game.model.board import Scale
from game.model.geometry import Square
from game.model.unit import Unit
from game.text.ground import ground
from game.text.notes import Note
from game.ui.battle.panels.context import PanelContext, pointed_note
from game.ui.battle.panels.log import LogScreen, log_panel
from game.ui.battle.panels.minimap import Minimap, worth_a_minimap
from game.ui.battle.panels.notice import notice
from game.ui.battle.panels.strip import initiative_strip, title_panel
from game.ui.battle.panels.unit import WIDTH, inspector, summary, unit_panel
from game.ui.battle.viewing import Viewing
from game.ui.kit import (
    Anchored,
    Button,
    Column,
    Floating,
    Label,
    Layers,
    Panel,
    PanelCache,
    Row,
    Theme,
    Widget,
)
from game.ui.kit.layers import Side

SIDEBAR = 250
_ROOMY = 1270  # narrower than this, in interface units, the panels take their compact forms
_BARS = (40, 170, 40, 140)  # what the panels cover at the left, top, right and bottom


class Table(Viewing):
    """Subclasses say what to open on, and add their own controls, marks and answers to clicks."""

    toasts_at = "bottom", 108  # the top is the dice's
    _floating: tuple[Floating, Square] | None = None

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

    @property
    def compact(self) -> bool:
        return self.app.surface.width < self.theme.px(_ROOMY)

    @property
    def _throttle_room(self) -> int:
        """In a chase, neither the road ahead nor a card may share the throttle's place."""
        return SIDEBAR if self.shown.board.scale is Scale.CHASE and not self.compact else 0

    def on_open(self) -> None:
        self.ctx, self._cache = PanelContext(self.app, self.why), PanelCache()
        super().on_open()
        self.minimap = Minimap(self.camera, self.theme)

    def on_resize(self) -> None:
        self._cache.clear()
        super().on_resize()

    def clear_of_panels(self) -> pygame.Rect:
        window, (left, top, right, bottom) = self.app.surface.get_rect(), map(self.theme.px, _BARS)
        top //= 2 if self.compact else 1
        right += self.theme.px(self._throttle_room)
        return pygame.Rect(left, top, window.width - left - right, window.height - top - bottom)

    def on_resume(self) -> None:
        self._cache.clear()  # the keys may have been rebound

    def why(self, note: Note) -> None:
        self.app.router.codex(note)

    def topic(self) -> Note:
        """What the help key explains."""
        square = self.pointer.square
        return ground(self.shown.board.terrain(square)) if square else Note("A turn", "turn")

    def on_action(self, name: str) -> None:
        if name == "log":
            self.open_log()
        elif name == "help":
            self.why(pointed_note(self) or self.topic())
        else:
            super().on_action(name)

    def open_log(self) -> None:
        self.app.push(LogScreen(self.ctx, self.playback.log))

    def draw_backdrop(self, surface: pygame.Surface) -> None:
        super().draw_backdrop(surface)
        if self._floating is not None:
            card, square = self._floating
            card.follow(self.stage.context, self.camera.rect(square))

    def build(self) -> Widget:
        battle, ctx, compact, self._floating = self.shown, self.ctx, self.compact, None
        actor, log = battle.units.get(battle.turn.unit), self.playback.log
        left, right = (230, 220) if compact else (WIDTH, WIDTH)
        faces = max(2, int((self.app.surface.width / self.theme.scale - left - right - 130) // 48))
        strip = self.keep(
            "strip", lambda: initiative_strip(ctx, battle, faces, self.on_portrait, self._glance)
        )
        acting = self.keep("unit", lambda: unit_panel(ctx, battle, actor, compact=compact) if actor else None)
        lines = self.keep("log", lambda: log_panel(ctx, log, self.open_log, SIDEBAR), len(log), log[-1:])
        sheet = self.keep("inspector", self._inspector, self.inspected)
        sidebar = Column([*([sheet] if sheet else self.sidebar()), None if compact else lines], align="end")
        log_button = Button("", self.open_log, icon=ctx.glyph("log"), hint="Battle log", width=38, id="Log")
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
        title = self.keep("title", lambda: title_panel(self.ctx, battle, side, width), side)
        column = Column([title, beneath, self.aside()], align="start")
        return Anchored(column, "top_left", (12, 12, 12, 106 if self.compact else 200))

    def keep(self, name: str, build: Callable[[], Widget | None], *shows: object) -> Widget | None:
        """A panel that depends only on the shown position, and on whatever else it `shows`."""
        return self._cache.keep(name, (self.shown, *shows), build)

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
            [unit.square], Panel([*summary(self.ctx, self.shown, unit), hint], width=220, gap=2)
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
        shown = notice(self.theme, self.playback.animator, self.shown, self.viewer)
        top = pygame.Rect(self.camera.window.centerx, self.theme.px(66), 0, 0)
        margin = 8 if self.compact else WIDTH + 24, 8  # a long objective wraps, clear of the corners' panels
        return Floating(shown, top, side="below", margin=margin) if shown else None

    def _minimap(self) -> Widget | None:
        wanted = worth_a_minimap(self.shown.board) and not self.compact and self.inspected is None
        return self.minimap.panel(self.shown, SIDEBAR) if wanted else None

    def _inspector(self) -> Widget | None:
        unit = self.shown.units.get(self.inspected or 0)
        if unit is None or not unit.fighting:
            return None
        return inspector(self.ctx, self.shown, unit, lambda: self.inspect(None), SIDEBAR)
