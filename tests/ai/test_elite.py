"""Where elite's judgement differs from a veteran's."""

from game.ai.square_values import SquareValues
from game.ai.stance import Stance
from game.ai.style import ELITE, VETERAN
from game.model.unit import Mode
from tests.table import Table, field

ON_FOOT = Stance(Mode.HUMANOID)


def test_of_two_squares_as_far_from_the_enemy_it_prefers_the_one_by_its_squad():
    battle = Table(field(21, 15, A=(2, 7), B=(0, 0), X=(20, 7))).battle
    veteran, elite = (SquareValues(battle, style).rough(ON_FOOT) for style in (VETERAN, ELITE))
    assert veteran[2, 2] == veteran[12, 2]
    assert elite[2, 2] > elite[12, 2]


def test_it_fears_the_enemys_reach_twice_as_much_before_it_is_engaged():
    far, near = (SquareValues(Table(row).battle, ELITE) for row in ("A...........X", "......A.....X"))
    assert far.risks.danger(ON_FOOT)[0, 8] == 2 * near.risks.danger(ON_FOOT)[0, 8] > 0
