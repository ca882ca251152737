"""What the board shows of the turns to come: danger, where wheels lead, and what a change of form reaches."""

from collections import Counter

from pygame import Vector2

from game.model.geometry import Square
from game.orders.danger import Danger
from game.orders.outlook import ModeReach, Onward
from game.ui.board.pen import Pen
from game.ui.kit import Theme, mix

_FAINT = mix(Theme.MOVE, Theme.TEXT, 0.6)
_LONGEST_SIGN = 1.7  # in squares: a whole line from each attacker would cross the board


def draw_danger(pen: Pen, danger: Danger, square: Square) -> None:
    for unit in dict.fromkeys((*danger.attackers, *danger.pushers)):
        start = Vector2(unit.square)
        tip = start.move_towards(square, min(_LONGEST_SIGN, start.distance_to(square) - 0.45))
        pen.line([start.move_towards(square, 0.45), tip], Theme.THREAT, 0.045)
        pen.chevron(tip, unit.square.heading_to(square), Theme.THREAT, 0.2)


def draw_threat(pen: Pen, counts: Counter[Square]) -> None:
    """Hatched where one enemy could attack, and filled as well where several could."""
    seen = [square for square in counts if pen.sees(square)]
    pen.fill(seen, Theme.THREAT, "hatch")
    pen.fill((square for square in seen if counts[square] > 1), Theme.THREAT)
    pen.outline(frozenset(counts), Theme.THREAT)


def draw_onward(pen: Pen, onward: Onward) -> None:
    pen.outline(onward.ends, Theme.THREAT if onward.doomed else _FAINT, dashed=True, share=0.02)


def draw_mode_reach(pen: Pen, reach: ModeReach) -> None:
    pen.fill(reach.next_turn, Theme.MOVE)
    pen.fill(reach.now, Theme.MOVE, "solid")
