"""A sandbox position's labels and arrows, on a plan or on the map itself."""

import math

from game.play.sandbox.annotations import Annotations
from game.printing.board import BoardPlan
from game.printing.fonts import Font, width_of
from game.printing.plotter import Plotter
from game.printing.style import WHITE


def draw_annotations(annotations: Annotations, plotter: Plotter, plan: BoardPlan) -> None:
    style, side = plotter.style, plan.side
    for arrow in annotations.arrows:
        start, end = plan.centre(arrow.start), plan.centre(arrow.end)
        if length := math.dist(start, end):
            # It leaves the middle of its first square clear for whoever stands there.
            x, y = (a + (b - a) * 0.4 * side / length for a, b in zip(start, end, strict=True))
            plotter.arrow([(x, y), end], style.ink, max(1, side / 14), edge=WHITE)
    size = min(13, max(6.5, side / 3))
    board_left, board_top = plan.corner(0, 0)
    board_right = plan.corner(plan.battle.board.width, 0)[0]
    for label in annotations.labels:
        text, (x, y) = label.text.strip(), plan.centre(label.square)
        plotter.rect(plan.box(label.square), line=WHITE, width=side / 8)
        plotter.rect(plan.box(label.square), line=style.ink, width=side / 16)
        half = width_of(text, Font.STRONG, size) / 2 + size / 2
        x = max(board_left + half, min(x, board_right - half))
        # At the square's top edge, clear of a token, unless that is off the board.
        above = y - side / 2 - 0.3 * size
        plotter.tag(
            (x, above if above - size > board_top else y + side / 2 + 0.3 * size), text, size, style.ink
        )
