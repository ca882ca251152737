"""Standing a squad in its zone before the battle."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame

from game.content.muster import rearranged, replaceable
from game.content.scenario import Scenario
from game.model.battle import Battle
from game.model.geometry import Square
from game.rules.secrets.secrecy import view
from game.ui.battle.curtain import Curtain
from game.ui.board.camera import Camera
from game.ui.board.map_picture import MapPicture
from game.ui.board.pen import Pen
from game.ui.board.scene import Scene
from game.ui.common.page import portrait
from game.ui.kit import (
    Anchored,
    Button,
    Host,
    Label,
    Layers,
    Panel,
    Pressable,
    Row,
    Screen,
    Scroll,
    Theme,
    Widget,
)

_PANEL_WIDTH = 250
_STEPS = {"cursor_up": (0, -1), "cursor_down": (0, 1), "cursor_left": (-1, 0), "cursor_right": (1, 0)}
_ZOOMS = {"zoom_in": 1, "zoom_out": -1}
_SURROUNDINGS = 3  # squares around the zone that are shown at first


def deploy(
    app: Host,
    scenario: Scenario,
    picture: MapPicture,
    sides: Sequence[int],
    start: Callable[[Battle], object],
) -> None:
    """Let each of these sides deploy in turn, behind a curtain if they have secrets, and then start."""
    curtained = len(sides) > 1 and scenario.battle.has_secrets

    def hand_over(waiting: Sequence[int], battle: Battle) -> None:
        if not waiting:
            start(battle)
            return
        side = waiting[0]
        screen = DeployScreen(battle, side, scenario.zone(side), picture, partial(hand_over, waiting[1:]))
        app.push(Curtain(battle.sides[side], partial(app.push, screen)) if curtained else screen)

    hand_over(sides, scenario.battle)


class DeployScreen(Screen):
    """It shows only what the side knows. `on_ready` gets the true battle, with the squad in its places."""

    arrows_move_focus = False
    fades = False  # or one side's secrets would linger for the next

    def __init__(
        self,
        battle: Battle,
        side: int,
        zone: Sequence[Square],
        picture: MapPicture,
        on_ready: Callable[[Battle], object],
    ) -> None:
        self.battle, self.side, self.picture, self.on_ready = battle, side, picture, on_ready
        self.known = view(battle, side)
        self.squares = {unit.id: unit.square for unit in replaceable(battle, side)}
        others = self.known.without(self.squares).occupants
        self.zone = frozenset({*zone, *self.squares.values()} - others.keys())
        self._choose(min(self.squares))

    def on_open(self) -> None:
        board = self.battle.board
        self.camera = Camera(board.width, board.height)
        self.scene = Scene(self.picture, self.camera, self.app.sprites, self.app.icons, self.theme)
        self.on_resize()

    def on_resize(self) -> None:
        camera, window, panel = self.camera, self.app.surface.get_rect(), self.theme.px(_PANEL_WIDTH + 24)
        camera.scale = self.theme.roominess
        camera.window = camera.clear = window.move_to(left=panel, width=window.width - panel)
        spans = [max(along) - min(along) + 2 * _SURROUNDINGS for along in zip(*self.zone, strict=True)]
        while camera.zoom and any(camera.square * spans[axis] > camera.clear.size[axis] for axis in (0, 1)):
            camera.zoom -= 1
        camera.show(sorted(self.zone), centred=True)
        camera.arrive()

    @property
    def shown(self) -> Battle:
        return rearranged(self.known, self.squares, ())

    def build(self) -> Widget:
        keys, units = self.app.keys, self.battle.units
        squad = [
            Pressable(
                Row(
                    [
                        portrait(self.app.sprites, self.battle, units[n], 30),
                        Label(units[n].name, "strong", ellipsis=True),
                    ]
                ),
                partial(self._choose, n),
                id=f"unit {n}",
                selected=n == self.chosen,
                padding=4,
            )
            for n in self.squares
        ]
        advice = (
            "Pick a unit, then a lit square, or drag it there. "
            f"By keyboard: the arrows and {keys.label('confirm')}, "
            f"and {keys.label('next_target')} for the next unit."
        )
        parts = [
            Label(
                f"Deploy {self.battle.sides[self.side].name}",
                "heading",
                Theme.SIDES_LIGHT[self.battle.colour(self.side)],
                wrap=True,
            ),
            Scroll([*squad, Label(advice, "small", Theme.MUTED, wrap=True)], gap=4),
            Button("Ready", self._finish, look="primary", action="end_turn", height=40, id="ready"),
            Button("Back", self.app.pop, action="back", id="back"),
        ]
        return Layers([Anchored(Panel(parts, width=_PANEL_WIDTH, gap=8), "top_left")])

    def draw_backdrop(self, surface: pygame.Surface) -> None:
        self.scene.draw(surface, self.shown, self._draw_zone, self._draw_cursor)

    def on_event(self, event: pygame.Event) -> None:
        square = self.camera.square_at(event.pos)
        if event.type == pygame.MOUSEWHEEL:
            self.camera.step_zoom(event.y, event.pos)
        elif event.type == pygame.MOUSEMOTION and any(event.buttons[1:]):
            self.camera.pan(-pygame.Vector2(event.rel))
        elif event.type == pygame.MOUSEMOTION:
            self.cursor = square
        elif event.button == pygame.BUTTON_LEFT:
            (self._pick if event.type == pygame.MOUSEBUTTONDOWN else self._put)(square)
            self.refresh()

    def on_action(self, name: str) -> None:
        if name in _STEPS:
            step = Square(self.cursor.x + _STEPS[name][0], self.cursor.y + _STEPS[name][1])
            self.cursor = step if self.battle.board.contains(step) else self.squares[self.chosen]
        elif name in _ZOOMS:
            self.camera.step_zoom(_ZOOMS[name])
        elif name == "next_target":
            self._choose(min((n for n in self.squares if n > self.chosen), default=min(self.squares)))
        elif name == "confirm":
            self._pick(self.cursor)
            self._put(self.cursor)
        self.camera.show([self.cursor])
        self.camera.arrive()

    def _choose(self, unit: int) -> None:
        self.chosen, self.cursor = unit, self.squares[unit]

    def _standing_on(self, square: Square) -> int | None:
        return next((unit for unit, at in self.squares.items() if at == square), None)

    def _pick(self, square: Square) -> None:
        if (unit := self._standing_on(square)) is not None:
            self._choose(unit)

    def _put(self, square: Square) -> None:
        """A unit that is dragged onto another changes places with it."""
        if square not in self.zone:
            self.app.sound.play("refuse")
            self.app.toast("That is outside this side's zone")
            return
        if (other := self._standing_on(square)) is not None:
            self.squares[other] = self.squares[self.chosen]
        self.squares[self.chosen] = square
        self.app.sound.play("click")

    def _finish(self) -> None:
        self.app.pop()
        self.on_ready(rearranged(self.battle, self.squares, sorted(self.zone)))

    def _draw_zone(self, pen: Pen) -> None:
        pen.fill(self.zone, Theme.MOVE)
        pen.outline(self.zone, Theme.MOVE)
        pen.fill([self.squares[self.chosen]], Theme.EXTRA, "solid")

    def _draw_cursor(self, pen: Pen) -> None:
        pen.corners(self.cursor, Theme.TEXT if self.cursor in self.zone else Theme.THREAT)
