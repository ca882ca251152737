import gc
import weakref

from game.ai.board_maps import maps_of
from tests.ai.turns import turn
from tests.table import Table


def test_what_was_worked_out_for_one_battlefield_is_kept_until_the_next():
    table = Table("A..X .#..")
    turn(table, "elite")
    ground = weakref.ref(maps_of(table.battle.board))
    turn(table, "elite")
    gc.collect()
    assert ground() is not None
    turn(Table("A.....X"), "elite")
    gc.collect()
    assert ground() is None
