"""A battle's review: the board at one turn, what is said of that turn, and the graph of them all."""

from functools import partial

import pygame

from game.learn.review.browser import ReviewBrowser
from game.learn.review.wording import compared
from game.play.match import Match
from game.text.notes import Note
from game.ui.battle.board_view import IDLE_RATE, BoardView
from game.ui.battle.panels.context import PanelContext, pointed_note
from game.ui.battle.panels.unit import inspector
from game.ui.board.camera import USUAL_ZOOM
from game.ui.board.pen import Pen
from game.ui.board.repainting import picture_of
from game.ui.kit import Anchored, Button, Column, Layers, Screen, Spacer, Theme, Widget
from game.ui.screens.review.card import CARD_WIDTH, turn_card
from game.ui.screens.review.marks import Drawn, colours, draw_plays
from game.ui.screens.review.timeline import timeline, timeline_height

_ROOMY = 1100  # narrower than this, in interface units, the panels are smaller
_MARGIN = 12
_STEPS = {"cursor_left": -1, "cursor_right": 1}
_JUMPS = {"cursor_up": -1, "cursor_down": 1}


class ReviewScreen(Screen):
    music = "menu"
    arrows_move_focus = False
    idle_rate = IDLE_RATE
    fades = False  # a fade would keep the processor from the graph

    def __init__(self, match: Match, entries: int | None = None) -> None:
        self.browser = ReviewBrowser(match, entries)
        self.plays: list[Drawn] = []

    def on_open(self) -> None:
        browser, self._ctx = self.browser, PanelContext(self.app, tabbed=True)
        picture = picture_of(browser.match)
        self.view = BoardView(self.app, self.stage, picture, browser.position, viewer=lambda: browser.side)
        self.view.overlays.append(self._draw_plays)
        self.parts = (self.view,)
        self._shown: object = None
        self._follow()

    def on_leave(self) -> None:
        self.browser.review.cancel()

    def on_resize(self) -> None:
        super().on_resize()
        self._frame()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.browser.advance():
            self.refresh()

    def on_action(self, name: str) -> None:
        browser = self.browser
        if name in _STEPS:
            browser.go_to(browser.turn + _STEPS[name])
        elif name in _JUMPS:
            browser.go_to_highlight(_JUMPS[name])
        elif name == "help":
            usual = browser.remark.reason if browser.remark else Note("Winning", "winning")
            self._ctx.why(pointed_note(self.stage) or usual)
        elif name == "centre":
            self._frame()
        else:
            self.a_part_takes(name)

    def build(self) -> Widget:
        self._follow()
        above = (_MARGIN, _MARGIN, _MARGIN, timeline_height(self._roomy) + 20)
        close = Button("Close", self.app.pop, action="back", id="close")
        return Layers(
            [
                Anchored(turn_card(self._ctx, self.browser, self.view.battle), "top_left", above),
                Anchored(Column([close, self._inspector()], align="end"), "top_right", above),
                Column([Spacer(), timeline(self._ctx, self.browser, self._roomy)], padding=_MARGIN),
            ]
        )

    def draw_backdrop(self, surface: pygame.Surface) -> None:
        self.view.camera.panels = [rect for id in ("card", "timeline", "close") if (rect := self.rect_of(id))]
        super().draw_backdrop(surface)

    @property
    def _roomy(self) -> bool:
        return self.app.surface.width >= self.theme.px(_ROOMY)

    def _follow(self) -> None:
        """Put the browser's turn on the board, if it is not there already."""
        browser, remark = self.browser, self.browser.remark
        if self._shown == (shown := (browser.turn, remark is None)):
            return
        self._shown = shown
        if remark is not None:
            options = zip(compared(remark), colours(remark), strict=True)
            self.plays = [Drawn(option.label, option.orders, colour) for option, colour in options]
        else:
            self.plays = [Drawn("Played", orders, Theme.TEXT)] if (orders := browser.orders) else []
        self.view.playback.jump(browser.position, [])
        self._frame()

    def _frame(self) -> None:
        """Bring all of the plays into the room that the panels leave."""
        camera, px, window = self.view.camera, self.theme.px, self.app.surface.get_rect()
        left, bottom = px(CARD_WIDTH + 2 * _MARGIN), px(timeline_height(self._roomy) + 2 * _MARGIN)
        camera.clear = pygame.Rect(left, 0, window.width - left, window.height - bottom)
        camera.zoom = USUAL_ZOOM
        # Each square has room round it for a figure and a label.
        boxes = [pygame.FRect(x - 1.5, y - 2, 3, 3.5) for play in self.plays for x, y in play.squares()]
        if not boxes:
            camera.fit()
            return
        box = boxes[0].unionall(boxes)
        while camera.zoom and any(
            box.size[axis] * camera.square > camera.clear.size[axis] for axis in (0, 1)
        ):
            camera.zoom -= 1
        offset = pygame.Vector2(window.center) - camera.clear.center
        camera.halt()
        camera.centre = box.center + offset / camera.square
        # As little as can be of what lies beyond the board, with the plays still in the clear.
        board, plays = camera.in_window([pygame.FRect((-0.5, -0.5), camera.size), box])
        moved = plays.move(pygame.Vector2(window.topleft) - window.clamp(board).topleft).clamp(camera.clear)
        camera.pan(pygame.Vector2(plays.topleft) - moved.topleft)

    def _draw_plays(self, pen: Pen) -> None:
        draw_plays(pen, self.view.scene.figures, self.view.battle, self.plays)

    def _inspector(self) -> Widget | None:
        unit = self.view.battle.units.get(self.view.inspected or 0)
        if unit is None or not unit.fighting:
            return None
        return inspector(self._ctx, self.view.battle, unit, partial(self.view.inspect, None), 250)
