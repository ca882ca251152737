"""What a change of form would reach, against walking. The board is often too large to show it."""

from functools import partial

import pygame

from game.model.battle import Battle
from game.model.geometry import Square
from game.model.unit import Mode
from game.orders.outlook import ModeReach, open_road
from game.text.outlook import mode_rows, mode_trade
from game.ui.battle.panels.context import PanelContext
from game.ui.kit import Chip, ImageBox, Label, Panel, Row, Size, Theme, Widget, mix

_GROUND, _BARRED = (58, 64, 78), (20, 23, 34)
_NEXT_TURN = mix(_GROUND, Theme.MOVE, 0.45)
_HEIGHT = 130


def mode_chart(ctx: PanelContext, battle: Battle, mode: Mode, reach: ModeReach, width: float) -> Widget:
    key = [Chip("this turn", Theme.MOVE), Chip("next turn", _NEXT_TURN), Chip("on foot", Theme.TEXT)]
    rows = mode_rows({each: open_road(battle, each) for each in (mode, Mode.HUMANOID)})
    parts = [
        ImageBox(partial(_chart, battle, reach), height=_HEIGHT),
        Row(key, gap=3),
        Label("SQUARES IN 1, 2 AND 3 TURNS", "section", Theme.MUTED),
        *(ctx.fact(*row) for row in rows),
        Label(mode_trade(mode), "small", wrap=True),
    ]
    return Panel(parts, width=width, padding=(10, 8), gap=3, id="mode chart")


def _chart(battle: Battle, reach: ModeReach, size: Size) -> pygame.Surface:
    xs, ys = zip(battle.actor.square, *reach.now, *reach.next_turn, *reach.on_foot, strict=True)
    area = pygame.Rect(min(xs) - 1, min(ys) - 1, max(xs) - min(xs) + 3, max(ys) - min(ys) + 3)
    side = max(1, min(size[0] // area.width, size[1] // area.height))
    chart = pygame.Surface((area.width * side, area.height * side))

    def cell(square: Square) -> pygame.Rect:
        return pygame.Rect((square.x - area.left) * side, (square.y - area.top) * side, side, side)

    for square in (Square(x, y) for y in range(area.top, area.bottom) for x in range(area.left, area.right)):
        ground = _BARRED if battle.board.terrain(square).barred else _GROUND
        chart.fill(
            Theme.MOVE if square in reach.now else _NEXT_TURN if square in reach.next_turn else ground,
            cell(square),
        )
    for square in reach.on_foot:
        beyond = (way.square for way in battle.board.ways(square).values() if not way.heading.diagonal)
        if any(at not in reach.on_foot and at not in battle.occupants for at in beyond):
            chart.fill(Theme.TEXT, cell(square).inflate(-side // 3, -side // 3))
    for square, unit in battle.occupants.items():
        if unit.side:
            colour = Theme.EXTRA if unit is battle.actor else Theme.SIDES[battle.colour(unit.side)]
            pygame.draw.aacircle(chart, colour, cell(square).center, max(2, side * 0.7))
    return chart
