"""The panels round the board, and where each goes."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import pygame

from game.model.battle import Battle
from game.model.board import Scale
from game.model.unit import Mode
from game.text.ground import ground
from game.text.landmarks import Landmark, Status
from game.text.notes import Note
from game.ui.battle.board_view import BoardView
from game.ui.battle.floaters import Floaters, FloatingCard, Places
from game.ui.battle.panels.context import PanelContext, pointed_note
from game.ui.battle.panels.log import LogScreen, log_panel
from game.ui.battle.panels.minimap import Minimap, worth_a_minimap
from game.ui.battle.panels.notice import notice
from game.ui.battle.panels.score import landmark_card, score_panel
from game.ui.battle.panels.signposts import Signpost, Signposts
from game.ui.battle.panels.strip import initiative_strip, strip_shows, title_panel, title_shows
from game.ui.battle.panels.unit import WIDTH, inspector, summary, unit_panel
from game.ui.board.landmarks import tag
from game.ui.kit import (
    Anchored,
    Button,
    Column,
    Host,
    Label,
    Layers,
    Panel,
    PanelCache,
    Row,
    ScreenPart,
    Stage,
    Theme,
    Widget,
)
from game.ui.kit.layers import Anchor

__all__ = ["SIDEBAR", "TOASTS_AT", "FloatingCard", "Hud", "HudPanels"]

SIDEBAR = 250
TOASTS_AT: tuple[Anchor, float] = "bottom", 108  # the top is the dice's

_ROOMY = 1270  # narrower than this, in interface units, the panels take their compact forms
_BARS = (40, 170, 40, 140)  # what the panels cover at the left, top, right and bottom
_CONTROLS = 106  # the height of the action bar with its prompt


class HudPanels(NamedTuple):
    """What a screen adds to the usual panels."""

    controls: Widget | None = None  # at the bottom, in the middle
    sidebar: Sequence[Widget | None] = ()  # above the log, unless a unit is being inspected
    card: FloatingCard | None = None  # in place of the summary of the unit that is pointed at
    hides_notice: bool = False
    menu_is_open: bool = False  # in a small window, the controls then have it to themselves


class Hud(ScreenPart):
    """`topic` says what the help key explains. If it gives None, that is the ground under the pointer."""

    def __init__(
        self, app: Host, stage: Stage, view: BoardView, topic: Callable[[], Note | None] = lambda: None
    ) -> None:
        self._app, self._stage, self._view, self._topic = app, stage, view, topic
        self.ctx = PanelContext(app)
        self._cache = PanelCache()
        self._at_rest = view.battle
        self._minimap = Minimap(view.camera, app.theme, app.icons)
        self._explained: Landmark | None = None  # its card is showing
        self._floaters: Floaters | None = None
        self._places = Places()
        self.on_resize()

    @property
    def compact(self) -> bool:
        return self._app.surface.width < self._app.theme.px(_ROOMY)

    @property
    def card(self) -> pygame.Rect | None:
        """Where the floating card is."""
        return self._floaters.card_rect if self._floaters else None

    @property
    def left_width(self) -> int:
        """How wide the headline should be."""
        return 230 if self.compact else WIDTH

    def cached(self, name: str, build: Callable[[], Widget | None], *shows: object) -> Widget | None:
        """A panel that depends only on the shown position, and on whatever else it `shows`."""
        return self._cache.get(name, (self._view.battle, *shows), build)

    def title(self) -> Widget | None:
        battle = self._view.battle
        side = self._view.viewer or min(battle.sides)
        return self._cache.get(
            "title", title_shows(battle, side), partial(title_panel, self.ctx, battle, side, self.left_width)
        )

    def score(self) -> Widget | None:
        return self.cached("score", lambda: score_panel(self.ctx, self._view.battle, self.left_width))

    def compact_unit_panel(self) -> Widget | None:
        """In a small window the acting unit's panel has no corner of its own, and joins the headline."""
        return self._unit_panel() if self.compact else None

    def headline(self, *asides: Widget | None) -> Widget:
        """The usual top left: the title, and anything else under it."""
        column = Column([self.title(), self.score(), self.compact_unit_panel(), *asides], align="start")
        return Anchored(column, "top_left", (12, 12, 12, 106 if self.compact else 200))

    def build(self, headline: Widget | None, tools: Sequence[Widget | None], panels: HudPanels) -> Widget:
        """`headline` is anchored at the top left, and `tools` are the buttons at the top right."""
        compact, controls = self.compact, panels.controls
        self._floaters = self._explained = None
        if compact and panels.menu_is_open and controls:
            return Anchored(controls, "bottom")
        acting, card = self._unit_panel(), self._with_landmark(panels.card or self._summary())
        sides = (12, 12) if compact else (12 + WIDTH, 12 + SIDEBAR)
        fixed = [
            headline,
            self._strip(),
            Anchored(self._corner(tools), "top_right"),
            Anchored(acting, "bottom_left") if acting and not compact else None,
            Anchored(self._sidebar(panels.sidebar), "bottom_right", (12, 56, 12, 106 if compact else 12)),
            Anchored(controls, "bottom", (sides[0], 76, sides[1], 12)) if controls else None,
        ]
        self._floaters = Floaters(
            self._view,
            [layer.children[0] for layer in fixed if layer],
            self._reserved(),
            self._signposts(),
            None if panels.hides_notice else self._notice(),
            self._places,
            card,
            card_margin=(8, 8, 8 + self._throttle_room, 76 if compact else _CONTROLS),
        )
        return Layers([*fixed, self._floaters])

    def on_resize(self) -> None:
        self._cache.clear()
        self._places.notice = self._places.card = None
        px, (width, height) = self._app.theme.px, self._app.surface.size
        left, top, right, bottom = map(px, _BARS)
        top //= 2 if self.compact else 1
        right += px(self._throttle_room)
        self._view.camera.clear = pygame.Rect(left, top, width - left - right, height - top - bottom)

    def on_resume(self) -> None:
        self._cache.clear()  # the keys may have been rebound

    def on_action(self, name: str) -> bool:
        if name == "log":
            self._open_log()
        elif name == "help":
            square, board = self._view.pointer.square, self._view.battle.board
            usual = ground(board.terrain(square)) if square else Note("A turn", "turn")
            self.ctx.why(pointed_note(self._stage) or self._landmark_note() or self._topic() or usual)
        return name in ("log", "help")

    def draw_backdrop(self, surface: pygame.Surface) -> None:
        if self._floaters is not None:
            self._floaters.follow(self._stage.context)

    @property
    def _throttle_room(self) -> int:
        """In a chase, neither the road ahead nor a card may share the throttle's place."""
        return SIDEBAR if self._view.battle.board.scale is Scale.CHASE and not self.compact else 0

    def _position_at_rest(self) -> Battle:
        """The unit's panel and the minimap catch up as a move ends, so that its first frame is not late."""
        battle, poses = self._view.battle, self._view.scene.poses.values()
        if battle.turn.unit != self._at_rest.turn.unit or all(pose.place is None for pose in poses):
            self._at_rest = battle
        return self._at_rest

    def _open_log(self) -> None:
        self._app.push(LogScreen(self._view.playback.log, self._view.foes))

    def _strip(self) -> Widget | None:
        view, left, right = self._view, self.left_width, 220 if self.compact else WIDTH
        faces = max(2, int((self._app.surface.width / self._app.theme.scale - left - right - 130) // 48))
        strip = self._cache.get(
            "strip",
            strip_shows(view.battle),
            lambda: initiative_strip(self.ctx, view.battle, faces, view.click_portrait, view.preview_threat),
        )
        return Anchored(strip, "top", (left + 20, 12, right + 20, 12)) if strip else None

    def _unit_panel(self) -> Widget | None:
        battle = self._position_at_rest()
        if (actor := battle.units.get(battle.turn.unit)) is None:
            return None
        return self._cache.get(
            "unit", (battle,), lambda: unit_panel(self.ctx, battle, actor, compact=self.compact)
        )

    def _corner(self, tools: Sequence[Widget | None]) -> Widget:
        view, icon = self._view, self.ctx.glyph("log")
        log = Button("", self._open_log, icon=icon, hint="Battle log", width=38, id="open log")
        mapped = worth_a_minimap(view.battle.board) and not self.compact and view.inspected is None
        minimap = self._minimap.panel(self._position_at_rest(), SIDEBAR) if mapped else None
        return Column([Row([log if self.compact else None, *tools], gap=4), minimap], align="end")

    def _sidebar(self, panels: Sequence[Widget | None]) -> Widget:
        log, foes = self._view.playback.log, self._view.foes
        lines = self._cache.get(
            "log", (len(log), log[-5:], foes), lambda: log_panel(self.ctx, log, foes, self._open_log, SIDEBAR)
        )
        sheet = self.cached("inspector", self._inspector, self._view.inspected)
        return Column([*([sheet] if sheet else panels), None if self.compact else lines], align="end")

    def _inspector(self) -> Widget | None:
        view = self._view
        unit = view.battle.units.get(view.inspected or 0)
        if unit is None or not unit.fighting:
            return None
        return inspector(self.ctx, view.battle, unit, lambda: view.inspect(None), SIDEBAR)

    def _notice(self) -> Widget | None:
        view, animator = self._view, self._view.playback.animator
        tray, build = animator.tray, partial(notice, self._app.theme, animator, view.battle, view.viewer)
        if tray.tumbling:
            return build()
        shows = tray.title, tuple(tray.rolls), animator.banner and animator.banner.text, view.viewer
        return self._cache.get("notice", shows, build)

    def _reserved(self) -> list[pygame.Rect]:
        """Where panels may come up as a player takes control, when the camera can no longer make way."""
        px, window, actor = self._app.theme.px, self._app.surface.get_rect(), self._view.actor
        left, right = px(12 + self.left_width), px(12 + SIDEBAR)
        places = [window.move_to(top=window.bottom - px(_CONTROLS))]
        if self._app.settings.tips and not self.compact:
            places.append(window.move_to(right=left))
        if actor and self._view.battle.host(actor).mode is Mode.VEHICLE:
            places.append(window.move_to(left=window.right - right))
        return places

    def _summary(self) -> FloatingCard | None:
        view, square = self._view, self._view.pointer.square
        unit = view.battle.occupants.get(square) if square and not view.busy else None
        if unit is None or unit.id in (view.inspected, view.battle.turn.unit):
            return None
        hint = Label("Right-click to inspect", "chip", Theme.MOVE)
        return FloatingCard(
            Panel([*summary(self.ctx, view.battle, unit), hint], width=220, gap=2), [unit.square]
        )

    def _with_landmark(self, card: FloatingCard | None) -> FloatingCard | None:
        """Say what is pointed at: under any other card. Under that of a move, one line is enough."""
        view, square = self._view, self._view.pointer.square
        if square is None or view.busy or square in view.battle.occupants or (card and card.solid):
            return card
        marks = reversed(view.scene.landmarks(view.battle))  # the last is drawn on top
        self._explained = next((mark for mark in marks if square in mark.squares), None)
        if self._explained is None:
            return card
        moving = card is not None and not card.refused
        about = landmark_card(self.ctx, self._explained, SIDEBAR, brief=moving)
        both = Column([card and card.widget, about], gap=4, align="start")
        if card and moving:
            return card._replace(widget=both)
        return FloatingCard(both, [square, *sorted(at for at in self._explained.squares if at.y == square.y)])

    def _landmark_note(self) -> Note | None:
        stage = self._stage
        widget = stage.focused if stage.ring else stage.find(stage.context.hovered)
        mark = widget.mark if isinstance(widget, Signpost) else self._explained
        return mark.note if mark else None

    def _signposts(self) -> Signposts:
        app, view = self._app, self._view
        posts = [
            Signpost(
                mark,
                tag(app.theme, app.icons, mark),
                view.camera,
                id=f"signpost {mark.centre.x} {mark.centre.y}",
            )
            for mark in view.scene.landmarks(view.battle)
            if mark.status is not Status.DORMANT
        ]
        return Signposts(posts, view.camera)
