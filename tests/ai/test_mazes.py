"""Every level finds its way to an enemy that only ends its turns."""

from random import Random

import pytest

from game.model.events import Attacked
from game.model.sheet import Form
from game.model.unit import Mode
from tests.ai.turns import play_on
from tests.table import Table

LEVELS = pytest.mark.parametrize("level", ["recruit", "veteran", "elite"])
HORSESHOE = (
    ".............. .....#####.... .........#.... ........A#.X.. .........#.... .....#####.... .............."
)
CHASERS = (
    {},
    {"speed": 5, "skill": 5, "form": Form("racer", 12)},
    {"speed": 2, "size": 4, "form": Form("tank", 8), "mode": Mode.VEHICLE},
    {"speed": 6, "strength": 8, "skill": 0, "mode": Mode.SKATING},
)


def maze(seed):
    """Corridors one square wide, with one way between any two places."""
    random, rows = Random(seed), [["#"] * 13 for _ in range(9)]

    def dig(x, y):
        rows[y][x] = "."
        for dx, dy in random.sample([(1, 0), (-1, 0), (0, 1), (0, -1)], 4):
            if 0 <= x + 2 * dx < 13 and 0 <= y + 2 * dy < 9 and rows[y + 2 * dy][x + 2 * dx] == "#":
                rows[y + dy][x + dx] = "."
                dig(x + 2 * dx, y + 2 * dy)

    dig(0, 0)
    rows[4][6], rows[4][8] = "A", "X"
    return " ".join(map("".join, rows))


def attacks_in(picture, level, chaser, book, rounds):
    table = Table(picture, book=book, rounds=rounds, A=chaser, X={"stated_hp": 1, "speed": 0})
    play_on(table, level, sides=[1])
    return table.happened(Attacked)


@LEVELS
@pytest.mark.parametrize("book", ["d8", "2d6"])
@pytest.mark.parametrize("chaser", CHASERS)
def test_it_goes_round_a_horseshoe(level, book, chaser):
    assert attacks_in(HORSESHOE, level, chaser, book, rounds=8)


@LEVELS
@pytest.mark.parametrize("seed", range(24))
def test_it_gets_through_a_maze(level, seed):
    assert attacks_in(maze(seed), level, CHASERS[seed % 4], ("d8", "2d6")[seed // 4 % 2], rounds=24)
