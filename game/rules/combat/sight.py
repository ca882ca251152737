"""Who can see whom."""

from game.model.board import SOLID, Board
from game.model.geometry import Square


def sees(board: Board, start: Square, end: Square) -> bool:
    """Whether the line between two squares' centres stays out of every wall.

    A line exactly through a grid corner is blocked there only by walls on both sides.

    >>> sees(Board((".#", "..")), Square(0, 0), Square(1, 1))
    True
    >>> sees(Board((".#", "#.")), Square(0, 0), Square(1, 1))
    False
    """
    if not (board.contains(start) and board.contains(end)):
        return False
    rows, (x, y) = board.rows, start
    across, down = abs(end.x - x), abs(end.y - y)
    step_x, step_y = (1 if end.x > x else -1), (1 if end.y > y else -1)
    # Below zero the line next leaves its square sideways, above zero vertically, at zero by the corner.
    lead = down - across
    while rows[y][x] not in SOLID:
        if (x, y) == end:
            return True
        sideways, vertically = lead <= 0, lead >= 0
        if sideways and vertically and rows[y][x + step_x] in SOLID and rows[y + step_y][x] in SOLID:
            return False
        if sideways:
            x, lead = x + step_x, lead + 2 * down
        if vertically:
            y, lead = y + step_y, lead - 2 * across
    return False
