from random import Random

import pytest

from game.ai.board_maps import FAR, BoardMaps
from game.model.board import Board
from game.model.geometry import Square
from game.rules.combat.sight import sees


def test_distances_price_rough_ground_and_go_round_walls():
    away = BoardMaps(Board((".#.", ".~.", "..O", "OO."))).distances((Square(0, 0),))
    # The wall's corner bars the diagonal, and pits cut off the last square.
    assert away.tolist() == [[0, FAR, 5], [1, 2, 4], [2, 2, FAR], [FAR, FAR, FAR]]


def test_walls_give_shelter_from_fire_and_pits_do_not():
    ground = BoardMaps(Board((".#.O..",)))
    assert ground.under_fire(frozenset({Square(2, 0)}), 2).tolist() == [
        [False, False, True, True, True, False]
    ]


def test_a_walk_pays_for_the_square_that_it_enters_whichever_way_it_goes():
    ground, ends = BoardMaps(Board((".+....~.",))), (Square(0, 0), Square(7, 0))
    assert ground.walks(ends, FAR).tolist() == [[0, 2, 3, 4, 4, 3, 2, 0]]
    assert ground.distances(ends).tolist() == [[0, 1, 3, 4, 4, 3, 1, 0]]


@pytest.mark.parametrize("reach", [0, 1, 3, 7])
def test_its_sight_is_that_of_the_rules(reach):
    random = Random(reach)
    board = Board(tuple("".join(random.choices("...#", k=11)) for _ in range(9)))
    ground, squares = BoardMaps(board), [Square(x, y) for x in range(11) for y in range(9)]
    for start in squares:
        near = (end for end in squares if start.distance(end) <= reach)
        assert ground.sight(start, reach) == {
            end: start.distance(end) for end in near if sees(board, start, end)
        }
