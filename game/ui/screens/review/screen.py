"""A battle's review: the board at one turn, what is said of that turn, and the graph of them all."""

from bisect import bisect_right
from functools import partial

import pygame

from game.learn.review.review import Remark, TurnReview, orders_in, try_again
from game.learn.review.running import RunningReview
from game.learn.review.summary import Summary, points, summary
from game.learn.review.wording import chance_text, compared, orders_text
from game.model.battle import Battle
from game.play.match import Match
from game.rules.secrets.views import view
from game.text.notes import Note
from game.text.objectives import result_text, result_title
from game.ui.battle.board_view import IDLE_RATE, BoardView
from game.ui.battle.panels.context import PanelContext, pointed_note, side_emblem
from game.ui.battle.panels.unit import inspector
from game.ui.board.camera import USUAL_ZOOM
from game.ui.board.pen import Pen
from game.ui.board.repainting import picture_of
from game.ui.common.page import portrait
from game.ui.kit import (
    Anchored,
    Button,
    Chip,
    Column,
    Label,
    Layers,
    Meter,
    Panel,
    Row,
    Screen,
    Scroll,
    Spacer,
    Theme,
    Widget,
)
from game.ui.kit.buttons import Pressable
from game.ui.screens.review.card import BETTER, MISTAKE, colours, comparison, swing
from game.ui.screens.review.graph import Band, ChanceGraph, Marker
from game.ui.screens.review.marks import Drawn, draw_plays

_CARD = 310
_ROOMY = 1100  # narrower than this, in interface units, the panels are smaller
_STEPS = {"cursor_left": -1, "cursor_right": 1}
_JUMPS = {"cursor_up": -1, "cursor_down": 1}


class ReviewScreen(Screen):
    """It opens on the turn after so many `entries`, or else goes to the first turning point found."""

    music = "menu"
    arrows_move_focus = False
    idle_rate = IDLE_RATE

    def __init__(self, record: Match, entries: int | None = None) -> None:
        self.record, self.review = record, RunningReview(record)
        self.side = min(record.people or record.opening.sides)  # whom the summary is for
        self.turn = max(
            0, bisect_right(self.review.entries, entries or 0) - 1
        )  # one past the last is the end
        self._steered = entries is not None
        self._plays: list[Drawn] = []

    @property
    def judged(self) -> TurnReview | None:
        """The turn that is shown, once the review has come to it."""
        return self.review.turns[self.turn] if self.turn < len(self.review.turns) else None

    @property
    def remark(self) -> Remark | None:
        return self.judged.remark if self.judged else None

    @property
    def summary(self) -> Summary:
        return summary(self.record.opening, self.review.turns, self.side)

    def on_open(self) -> None:
        self._ctx = PanelContext(self.app, tabbed=True)
        self.view = BoardView(
            self.app, self.stage, picture_of(self.record), self._position(), viewer=lambda: self.side
        )
        self.view.overlays.append(self._draw_plays)
        self.parts = (self.view,)
        self._show()

    def on_leave(self) -> None:
        self.review.cancel()

    def on_resize(self) -> None:
        super().on_resize()
        self._frame()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        waiting = self.judged is None
        if not self.review.advance():
            return
        self.refresh()
        if self.review.done and not self._steered and self.summary.highlights:
            self.go_to(self.summary.highlights[0])
        elif waiting and self.remark:
            self._show()

    def on_action(self, name: str) -> None:
        if name in _STEPS:
            self.go_to(self.turn + _STEPS[name])
        elif name in _JUMPS:
            onward = [turn for turn in self.summary.highlights if (turn - self.turn) * _JUMPS[name] > 0]
            self.go_to(min(onward, key=lambda turn: abs(turn - self.turn), default=self.turn))
        elif name == "help":
            usual = self.remark.reason if self.remark else Note("Winning", "winning")
            self._ctx.why(pointed_note(self.stage) or usual)
        elif name == "centre":
            self._frame()
        else:
            self.a_part_takes(name)

    def go_to(self, turn: int) -> None:
        self.turn, self._steered = max(0, min(turn, len(self.review.spans))), True
        self._show()

    def build(self) -> Widget:
        above = (12, 12, 12, self._foot_height + 20)
        close = Button("Close", self.app.pop, action="back", id="close")
        return Layers(
            [
                Anchored(self._card(), "top_left", above),
                Anchored(Column([close, self._inspector()], align="end"), "top_right", above),
                Column([Spacer(), self._foot()], padding=12),
            ]
        )

    def draw_backdrop(self, surface: pygame.Surface) -> None:
        self.view.camera.panels = [rect for id in ("card", "foot", "close") if (rect := self.rect_of(id))]
        super().draw_backdrop(surface)

    @property
    def _roomy(self) -> bool:
        return self.app.surface.width >= self.theme.px(_ROOMY)

    @property
    def _foot_height(self) -> int:
        return 186 if self._roomy else 156

    @property
    def _entry(self) -> int:
        return self.remark.entry if self.remark else self.review.entries[self.turn]

    def _position(self) -> Battle:
        """A turn is shown as its side saw it."""
        battle = self.record.position(self._entry)
        return view(battle, battle.actor.side) if self.turn < len(self.review.spans) else battle

    def _show(self) -> None:
        self._plays = []
        if (remark := self.remark) is not None:
            options = zip(compared(remark), colours(remark), strict=True)
            self._plays = [Drawn(option.label, option.orders, colour) for option, colour in options]
        elif self.turn < len(self.review.spans) and (
            orders := orders_in(self.record, self.review.spans[self.turn])
        ):
            self._plays = [Drawn("Played", list(orders.values()), Theme.TEXT)]
        self.view.playback.jump(self._position(), [])
        self._frame()

    def _frame(self) -> None:
        """Bring all of both plays into the room that the panels leave."""
        camera, px, (width, height) = self.view.camera, self.theme.px, self.app.surface.size
        left = px(_CARD + 24)
        camera.clear = pygame.Rect(left, px(12), width - left - px(12), height - px(self._foot_height + 32))
        squares = [square for play in self._plays for square in play.squares()]
        camera.zoom = USUAL_ZOOM
        if not squares:
            camera.fit()
            return
        first, *rest = (pygame.FRect(x - 1.5, y - 2, 3, 3.5) for x, y in squares)
        box = first.unionall(rest)
        while camera.zoom and any(
            box.size[axis] * camera.square > camera.clear.size[axis] for axis in (0, 1)
        ):
            camera.zoom -= 1
        camera.halt()
        camera.centre = (
            box.center + (pygame.Vector2(camera.window.center) - camera.clear.center) / camera.square
        )

    def _draw_plays(self, pen: Pen) -> None:
        draw_plays(pen, self.view.scene.figures, self.view.battle, self._plays)

    def _card(self) -> Widget:
        battle, remark = self.view.battle, self.remark
        if self.turn == len(self.review.spans):
            title = result_title(battle) if battle.result else "Still being played"
            why = result_text(battle) if battle.result else "This is as far as the battle has come."
            return Panel([Label(title, "heading", wrap=True), Label(why, wrap=True)], width=_CARD, id="card")
        words = [
            Label(
                self._verdict(), "heading", colours(remark)[not remark.is_mistake] if remark else Theme.TEXT
            ),
            Label(f"Round {battle.round} · {battle.actor.name}", "small", Theme.MUTED, ellipsis=True),
        ]
        heading = Row(
            [portrait(self.app.sprites, battle, battle.actor, 44), Column(words, gap=0, grow=1)], gap=10
        )
        body: list[Widget | None] = [*comparison(self._ctx, remark)] if remark else []
        body += [Label(orders_text(play.orders), wrap=True) for play in self._plays if not remark]
        if (judged := self.judged) is not None:
            body.append(swing(judged, self._name(judged.side) or "Your chance"))
        again = Button(
            "Try again",
            lambda: self.app.router.try_again(try_again(self.record, self._entry)),
            look="primary" if remark and remark.is_mistake else "plain",
            hint="Play on from here yourself. This battle's record stays as it is.",
            grow=1,
            id="try again",
        )
        return Panel([heading, Scroll(body, gap=10), Row([again])], width=_CARD, gap=10, id="card")

    def _verdict(self) -> str:
        if self.remark is None:
            return f"Turn {self.turn + 1} of {len(self.review.spans)}"
        if self.review.done and self.turn in (worst := self.summary.turning_points):
            return f"Turning point {worst.index(self.turn) + 1}"
        return "A better move" if self.remark.is_mistake else "Well played"

    def _name(self, side: int) -> str | None:
        """None for the only person playing, who is "you"."""
        return None if self.record.people == (side,) else self.record.opening.sides[side].name

    def _inspector(self) -> Widget | None:
        unit = self.view.battle.units.get(self.view.inspected or 0)
        if unit is None or not unit.fighting:
            return None
        return inspector(self._ctx, self.view.battle, unit, partial(self.view.inspect, None), 250)

    def _foot(self) -> Widget:
        review, found = self.review, self.summary
        if review.done:
            said = found.sentence(self._name(self.side))
            hint = "A point is one chance in a hundred of winning."
            top: list[Widget] = [
                Label(said, "lead" if self._roomy else "small", wrap=True, grow=1, hint=hint, id="summary")
            ]
        else:
            count = f"Reviewing turn {len(review.turns) + 1} of {len(review.spans)}"
            top = [
                Label(count, width=190),
                Meter(len(review.turns), len(review.spans), Theme.MOVE, grow=1, id="progress"),
            ]
        steps = [
            Button(
                "",
                partial(self.go_to, self.turn + step),
                icon=self._ctx.glyph(glyph),
                hint=hint,
                width=38,
                id=glyph,
            )
            for step, glyph, hint in (
                (-1, "step-back", "The turn before"),
                (1, "step-forward", "The next turn"),
            )
        ]
        sides = [self._side_button(side) for side in self.record.opening.sides]
        below = Row([*steps, *self._highlights(found), Spacer(), *sides], gap=4)
        return Panel(
            [Row(top), self._graph(found), below], height=self._foot_height, padding=(10, 8), gap=4, id="foot"
        )

    def _highlights(self, found: Summary) -> list[Widget]:
        if not self.review.done:
            return []
        buttons: list[Widget] = []
        for turn in found.highlights:
            remark, (text, colour) = self.review.turns[turn].remark, self._markers(found)[turn]
            assert remark is not None
            what = f"Round {self.record.position(remark.entry).round}" if remark.is_mistake else "Best move"
            size = Label(points(-remark.size if remark.is_mistake else remark.size), "strong", colour)
            face = Row([Chip(text, colour), Label(what, "strong") if self._roomy else None, size])
            buttons.append(
                Pressable(face, partial(self.go_to, turn), selected=turn == self.turn, id=f"highlight {text}")
            )
        if not found.turning_points and self._roomy:
            buttons.append(Row([Label("No clear mistakes", "strong", BETTER)], padding=(8, 0)))
        return buttons

    def _side_button(self, number: int) -> Widget:
        side, graph = self.record.opening.sides[number], self.review.graph
        chance = chance_text(graph[self.turn][number]) if self.turn < len(graph) else "…"
        named = self._roomy and len(self.record.opening.sides) == 2
        name = Label(side.name, "small", ellipsis=True) if named else None
        face = Row(
            [
                side_emblem(self.record.opening.colour(number)),
                name,
                Label(chance, "strong", width=38, align="end"),
            ]
        )
        choose = partial(setattr, self, "side", number)
        return Pressable(
            face, choose, selected=number == self.side, hint=f"Review {side.name}", id=f"side {number}"
        )

    def _markers(self, found: Summary) -> dict[int, Marker]:
        markers = {
            place: Marker("", MISTAKE if turn.remark.is_mistake else BETTER)
            for place, turn in enumerate(self.review.turns)
            if turn.remark and turn.side == self.side
        }
        for number, place in enumerate(found.highlights if self.review.done else (), 1):
            markers[place] = markers[place]._replace(text="!" if place == found.best_move else str(number))
        return markers

    def _graph(self, found: Summary) -> Widget:
        battle, review = self.record.opening, self.review
        # One side stands for each team, and the chosen side's is lowest.
        teams = {battle.sides[side].team: side for side in (self.side, *battle.sides, self.side)}
        bands = tuple(
            Band(battle.colour(side), tuple(at[side] for at in review.graph)) for side in teams.values()
        )
        numbers = [self.record.position(span.start).round for span in review.spans]
        return ChanceGraph(
            self.turn,
            0,
            len(review.spans),
            self.go_to,
            bands=bands,
            rounds={numbers.index(number): number for number in dict.fromkeys(numbers)},
            markers=self._markers(found),
            grow=1,
            id="graph",
        )
