"""What the marks on the board mean, each drawn as the board draws it."""

from collections.abc import Callable
from functools import partial

import pygame

from game.model.geometry import Heading, Square
from game.model.unit import NEUTRAL
from game.text.cards import TRAILS
from game.text.landmarks import Feature, Landmark, Status
from game.text.notes import Note
from game.ui.board.camera import ZOOMS, Camera
from game.ui.board.emblems import base
from game.ui.board.ground import draw_lane, draw_trail
from game.ui.board.landmarks import THINGS, draw_ground, draw_thing
from game.ui.board.pen import Pattern, Pen
from game.ui.common.page import Page, grid
from game.ui.kit import Anchored, Colour, Column, ImageBox, Label, Panel, Row, Scroll, Size, Theme, Widget
from game.ui.media.icons import Icons

Mark = Callable[[Pen], None]

_SQUARES = frozenset({Square(0, 0), Square(1, 0)})
_GROUND = (74, 78, 90)


def _area(colour: Colour, pattern: Pattern | None, *, outlined: bool = True, dashed: bool = False) -> Mark:
    def draw(pen: Pen) -> None:
        if pattern:
            pen.fill(_SQUARES, colour, pattern)
        if outlined:
            pen.outline(_SQUARES, colour, dashed=dashed)

    return draw


def _walk(pen: Pen) -> None:
    pen.fill(_SQUARES, Theme.WALK)
    pen.outline(_SQUARES, Theme.MOVE)


def _landmark(icons: Icons, feature: Feature, status: Status, side: int = NEUTRAL) -> Mark:
    squares = frozenset({Square(0, 0)}) if feature is Feature.ARRIVAL else _SQUARES
    mark = Landmark(feature, status, Square(0, 0), squares, Note("", "points"), side)

    def draw(pen: Pen) -> None:
        draw_ground(pen, icons, mark)
        if feature in THINGS and status is Status.LIVE:
            draw_thing(pen, icons, feature, pygame.Vector2(0.5, 0.25))

    return draw


def _route(pen: Pen) -> None:
    pen.fill([Square(0, 0)], Theme.MOVE)
    pen.fill([Square(1, 0)], Theme.MOVE, "solid")


def _crash(pen: Pen) -> None:
    pen.fill([Square(0, 0)], Theme.MOVE)
    pen.cross((1, 0), Theme.THREAT, 0.1)
    pen.fill([Square(1, 0)], Theme.THREAT, "hatch")


def _speed(pen: Pen) -> None:
    for count in range(3):
        pen.chevron((0.2 + 0.3 * count, 0), Heading.E, Theme.TEXT, 0.22)


def _danger(pen: Pen) -> None:
    pen.line([(-0.2, 0), (1, 0)], Theme.THREAT, 0.045)
    pen.chevron((1, 0), Heading.E, Theme.THREAT, 0.2)


def _sides(pen: Pen) -> None:
    for side in (1, 2):
        pen.stamp(base(side, pen.side), (side - 1, 0))


_MARKS: dict[str, tuple[Mark, str]] = {
    "Walk": (_walk, "One Move on foot reaches these squares."),
    "Sprint": (_area(Theme.EXTRA, None), "Point beyond the Move to see what giving up the Action reaches."),
    "Skate or drive": (_route, "It passes over dim squares, and can stop only on bright ones."),
    "Another speed": (
        _area(Theme.MOVE, "dots", outlined=False),
        "A route ends here at another throttle setting. A click sets it.",
    ),
    "Crash": (_crash, "A route ends by hitting this."),
    "Speed": (_speed, "The way that it is heading, with a chevron for each speed category."),
    "Range": (
        _area(Theme.THREAT, None, dashed=True),
        "Point at an attack's button to see how far it reaches.",
    ),
    "Threat": (
        _area(Theme.THREAT, "hatch"),
        "The inspected unit, or with the threat key any enemy, could attack here.",
    ),
    "Danger": (_danger, "That enemy could attack the square pointed at, before your next turn."),
    "Next turn": (
        _area(Theme.TEXT, None, dashed=True),
        "Where its wheels could take it after the route pointed at.",
    ),
    "Reach": (_area(Theme.SUCCESS, "wash", dashed=True), "Where a scan, a repair or the like can be used."),
    "Objective": (_area(Theme.SUCCESS, "checks"), "A zone to hold, or an exit."),
    "Blast": (_area(Theme.EXTRA, "hatch"), "Fuel would explode over these squares."),
    **{
        trail.capitalize(): (partial(draw_trail, trail=trail, squares=_SQUARES), f"{meaning}.")
        for trail, meaning in TRAILS.items()
    },
    "Sides": (_sides, "Each side has a shape of its own, under its units and by their health."),
}
_LANDMARKS: dict[str, tuple[Feature, Status, int, str]] = {
    "Live zone": (
        Feature.ZONE,
        Status.LIVE,
        NEUTRAL,
        "The most units here score as the round ends. Its label shows who leads.",
    ),
    "Closing zone": (Feature.ZONE, Status.CLOSING, NEUTRAL, "It scores this round, but not the next."),
    "Next round": (Feature.ZONE, Status.COMING, NEUTRAL, "A zone goes live here, or a drop or a core lands."),
    "Dormant zone": (Feature.ZONE, Status.DORMANT, NEUTRAL, "It scores neither this round nor the next."),
    "Drop": (Feature.DROP, Status.LIVE, NEUTRAL, "Cross any of its squares to score it."),
    "Core": (Feature.CORE, Status.LIVE, NEUTRAL, "Take it by hand from any of its squares."),
    "Site": (Feature.DROP, Status.DORMANT, NEUTRAL, "Drops or cores may land here later."),
    "Home": (Feature.HOME, Status.DORMANT, 1, "The side of this colour and shape brings its cores here."),
    "Arrival": (
        Feature.ARRIVAL,
        Status.COMING,
        2,
        "A unit arrives here next round, or a lost one comes back.",
    ),
}


class LegendScreen(Page):
    title = "Legend"
    subtitle = "What the marks on the board mean."

    def body(self) -> Widget:
        lane: Mark = partial(draw_lane, icons=self.app.icons, lane=_SQUARES, colour=Theme.SIDES_LIGHT[2])
        marks = (
            _MARKS
            | {"Watched": (lane, "The first enemy to enter these squares is attacked.")}
            | {
                name: (_landmark(self.app.icons, feature, status, side), text)
                for name, (feature, status, side, text) in _LANDMARKS.items()
            }
        )
        rows: list[Widget] = [
            Row(
                [
                    ImageBox(partial(self._swatch, mark), width=88, height=50),
                    Column(
                        [Label(name, "strong"), Label(text, "small", Theme.MUTED, wrap=True)], gap=0, grow=1
                    ),
                ],
                gap=12,
            )
            for name, (mark, text) in marks.items()
        ]
        width = min(self.units_wide - 24, 820)
        return Anchored(Panel([Scroll(grid(rows, 2, 20), gap=10)], width=width, padding=(20, 16)), margin=0)

    def _swatch(self, mark: Mark, size: Size) -> pygame.Surface:
        surface, camera = pygame.Surface(size, 0, 32), Camera(2, 1)
        camera.window, camera.scale = surface.get_rect(), self.theme.px(38) / ZOOMS[camera.zoom]
        surface.fill(_GROUND)
        mark(Pen(surface, camera, self.theme))
        return surface
