from fractions import Fraction
from itertools import combinations, product
from random import Random

import pytest

from game.model.board import Board
from game.model.card import AttackKind, Card
from game.model.geometry import Square
from game.rules.actions import Charge
from game.rules.combat.sight import sees
from game.rules.combat.threat import threatened
from tests.table import A, Table

HALF = Fraction(1, 2)


def crosses_inside(start, end, wall):
    """Clip the line to the open square, one axis at a time."""
    enters, leaves = 0, 1
    for origin, target, centre in zip(start, end, wall, strict=True):
        if origin != target:
            near, far = sorted((centre + side - origin) / (target - origin) for side in (-HALF, HALF))
            enters, leaves = max(enters, near), min(leaves, far)
        elif origin != centre:
            return False
    return enters < leaves


def squeezes_between(start, end, one, other):
    """Whether the line goes through the one corner that two walls share."""
    (ax, ay), (bx, by) = start, end
    x, y = one[0] + other[0], one[1] + other[1]  # the corner, doubled
    on_line = (x - 2 * ax) * (by - ay) == (y - 2 * ay) * (bx - ax)
    return on_line and min(ax, bx) < x / 2 < max(ax, bx)


@pytest.mark.parametrize("seed", range(6))
def test_sight_is_mutual_and_matches_exact_geometry(seed):
    random, squares = Random(seed), [Square(x, y) for x, y in product(range(8), range(6))]
    board = Board(tuple("".join(random.choices(".#O+", (8, 3, 1, 1), k=8)) for _ in range(6)))
    walls = [(x, y) for x, y in squares if board.rows[y][x] == "#"]
    corners = [(a, b) for a, b in combinations(walls, 2) if abs(a[0] - b[0]) == abs(a[1] - b[1]) == 1]
    for start, end in combinations([square for square in squares if square not in walls], 2):
        blocked = any(crosses_inside(start, end, wall) for wall in walls) or any(
            squeezes_between(start, end, *pair) for pair in corners
        )
        assert sees(board, start, end) == sees(board, end, start) == (not blocked), (board, start, end)


def test_a_unit_threatens_one_move_plus_its_reach_and_nothing_behind_a_wall():
    table = Table("X.#A..........")
    assert threatened(table.battle, table[A]) == {(x, 0) for x in range(3, 3 + 4 + 3 + 1)}


def test_a_cannon_threatens_only_once_it_is_charged():
    cannon = Card("cannon", "Cannon", attack=AttackKind.SPECIAL, windup=True)
    table = Table("A..........X", A={"cards": [cannon], "firepower": 10})
    assert max(threatened(table.battle, table[A])) == (4 + 3, 0)
    table.play(Charge("cannon"))
    assert max(threatened(table.battle, table[A])) == (4 + 6, 0)
