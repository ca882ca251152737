"""What floats over the board: the card, the signposts and the notice. Each keeps off what is being played."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import pygame

from game.model.geometry import Square
from game.ui.battle.board_view import BoardView
from game.ui.battle.panels.signposts import Signposts
from game.ui.battle.subjects import bystanders, subjects
from game.ui.board.camera import standing_box
from game.ui.kit import Floating, Point, Widget
from game.ui.kit.clearance import nearest_shift
from game.ui.kit.widget import Context, Padding, inset

_NOTICE_TOP = 78  # under the initiative strip
_WIDEST_NOTICE = 620
_GAP = 6


class FloatingCard(NamedTuple):
    """It floats by the first square, on the side away from the last and clear of them all."""

    widget: Widget
    squares: Sequence[Square]
    solid: bool = False
    refused: bool = False  # it only says why not


@dataclass
class Places:
    """Outlives a rebuild, so that the dice and a card with controls stay where they are while they can."""

    notice: Point | None = None  # the middle of its top edge
    card: tuple[pygame.Rect, Point] | None = None  # what it is beside, and its bottom left


@dataclass(eq=False)
class Floaters(Widget):
    """Lay it out after the `panels`. It tells the camera where they are."""

    view: BoardView
    panels: Sequence[Widget]
    reserved: list[pygame.Rect]
    signposts: Signposts
    notice: Widget | None
    places: Places
    card: FloatingCard | None
    card_margin: Padding

    def __post_init__(self) -> None:
        self.notice_shows = False
        self._placed_for: object = None
        card = self.card
        self._floating = card and Floating(
            card.widget, pygame.Rect(), gap=16, margin=self.card_margin, solid=card.solid
        )
        self._notice = Floating(self.notice, pygame.Rect()) if self.notice else None

    @property
    def children(self) -> Sequence[Widget]:
        return [each for each in (self.signposts, self._notice, self._floating) if each]

    @property
    def card_rect(self) -> pygame.Rect | None:
        return self.card.widget.rect if self.card else None

    def place(self, context: Context, rect: pygame.Rect) -> None:
        self.rect = self.signposts.rect = rect
        self.view.camera.keep_clear_of([panel.rect for panel in self.panels if panel.rect], self.reserved)
        self._placed_for = None
        self.follow(context)

    def follow(self, context: Context) -> None:
        """Keep up with the camera and the actor, without a rebuild."""
        view, camera = self.view, self.view.camera
        if not (self.card and self.card.solid):
            self.places.card = None
        if not (self.card or self.notice or self.signposts.posts):
            self.places.notice = None
            return
        figures = subjects(view)
        if self._placed_for == (now := (camera.origin, camera.square, figures)):
            return
        self._placed_for, order = now, self._order()
        if self.card and self._floating:
            self._place_card(context, self.card, self._floating, [*figures, *order])
        self.signposts.arrange(context, view.scene.labels(view.battle), figures, order)
        if self.notice:
            self._place_notice(context, self.notice, figures, order)
        else:
            self.places.notice = None

    def draw(self, context: Context, surface: pygame.Surface) -> None:
        for each in (self.signposts, self.notice if self.notice_shows else None, self._floating):
            if each:
                each.draw(context, surface)

    def _order(self) -> list[pygame.Rect]:
        """The card's squares, with room for a faint figure on the first."""
        if self.card is None:
            return []
        first = self.card.squares[0]
        ghost = [] if first in self.view.battle.occupants else [standing_box(first)]
        return [*self.view.camera.in_window(ghost), *subjects(self.view, self.card.squares)]

    def _place_card(
        self, context: Context, card: FloatingCard, floating: Floating, needed: list[pygame.Rect]
    ) -> None:
        first, last = card.squares[0], card.squares[-1]
        floating.beside, floating.side = self.view.camera.rect(first), "left" if last.x > first.x else "right"
        floating.clear_of, floating.panels = needed, self.view.camera.panels
        floating.bystanders = bystanders(self.view)
        floating.place(context, self.rect)
        if card.solid:
            self._hold_card(context, card.widget, floating.beside, needed)

    def _hold_card(
        self, context: Context, card: Widget, beside: pygame.Rect, needed: list[pygame.Rect]
    ) -> None:
        """Its controls are at the bottom, so it grows upwards and they stay under the pointer."""
        if self.places.card and self.places.card[0] == beside:
            spot = card.rect.move_to(bottomleft=self.places.card[1]).clamp(self.rect)
            if spot.collidelist(needed) < 0:
                card.place(context, spot)
        self.places.card = beside, card.rect.bottomleft

    def _place_notice(
        self, context: Context, notice: Widget, figures: list[pygame.Rect], order: list[pygame.Rect]
    ) -> None:
        """It moves only while events play. Under a player's hand it is hidden instead, or it would dart."""
        view, places, px = self.view, self.places, context.theme.px
        inner = inset(context.theme, self.rect, 8)
        home = pygame.Rect((0, 0), notice.size(context, min(inner.width, px(_WIDEST_NOTICE))))
        home.midtop = self.rect.centerx, px(_NOTICE_TOP)
        taken = [*view.camera.panels, *(post.rect for post in self.signposts.posts if post.rect)]
        # It is placed for where the board will come to rest.
        glide = view.camera.still_to_go
        needed = [*taken, *(rect.move(glide) for rect in figures)]
        spot = home.move_to(midtop=places.notice or home.midtop)
        if places.notice is None or (
            view.busy and (spot.collidelist(needed) >= 0 or not inner.contains(spot))
        ):
            others = [rect.move(glide) for rect in bystanders(view)]
            spot = self._free_spot(home, inner, [each.inflate(px(_GAP), px(_GAP)) for each in needed], others)
        places.notice = spot.midtop
        in_the_way = [*taken, *figures, *order, *([self.card.widget.rect] if self.card else [])]
        self.notice_shows = spot.collidelist(in_the_way) < 0
        notice.place(context, spot)

    def _free_spot(
        self, home: pygame.Rect, inner: pygame.Rect, needed: list[pygame.Rect], others: list[pygame.Rect]
    ) -> pygame.Rect:
        """Along the top if it can be, or along the bottom, and over no figure at all if it can be."""
        low = home.move_to(bottom=self.reserved[0].top)
        for obstacles in ([*needed, *others], needed):
            for start in (home, low):
                band = pygame.Rect(inner.left, start.top, inner.width, start.height).inflate(0, home.top // 2)
                if shift := nearest_shift([start], band, [*obstacles, self.reserved[0]]):
                    return start.move(shift)
        return home.move(nearest_shift([home], inner, needed) or (0, 0))
