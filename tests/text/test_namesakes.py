import pytest
from msgspec.structs import replace

from game.model.events import Repaired
from game.rules.secrets.views import view
from game.text.namesakes import told_apart
from game.text.narration import narrate
from tests.table import A, B, C, P, Q, X, draw

VEX = {"name": "Vex"}


def names(battle, *units):
    return [told_apart(battle).units[unit].name for unit in units]


@pytest.mark.parametrize(
    ("sides", "shown"),
    [
        (("Dawn Guard", "The Ash Legion"), ["Vex (Dawn)", "Vex (Ash)"]),
        (("Side 1", "Side 2"), ["Vex (Side 1)", "Vex (Side 2)"]),
        (("Ash", "Ash"), ["Vex (side 1)", "Vex (side 2)"]),
    ],
)
def test_namesakes_on_two_sides_are_known_by_their_sides(sides, shown):
    battle = draw("A.X", A=VEX, X=VEX)
    battle = replace(battle, sides={n: replace(side, name=sides[n - 1]) for n, side in battle.sides.items()})
    assert names(battle, A, X) == shown


def test_namesakes_on_one_side_take_numbers_that_are_free():
    assert names(draw("ABC.X", A=VEX, B=VEX, C={"name": "Vex 2"}), A, B, C) == ["Vex 1", "Vex 3", "Vex 2"]


def test_a_hidden_namesake_changes_nothing():
    battle = draw("AW.X", A=VEX, X=VEX | {"hidden": True})
    assert names(view(battle, 1), A) == ["Vex"]


def test_props_keep_their_names_and_the_position_is_untouched():
    battle = draw("APQX", P={"name": "Crate"}, Q={"name": "Crate"})
    assert names(battle, P, Q) == ["Crate", "Crate"]
    assert told_apart(battle) is battle


@pytest.mark.parametrize(("helped", "whom"), [(A, "itself"), (B, "B")])
def test_a_unit_that_helps_itself_is_not_named_twice(helped, whom):
    repair = Repaired(unit=helped, by=A, faces=(), hp=12, wounds=0)
    assert narrate(repair, draw("AB.X")).text.startswith(f"A repairs {whom}:")
