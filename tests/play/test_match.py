import pytest

from game.model.battle import Initiative
from game.model.unit import Mode
from game.play.match import HUMAN, Final, Match
from game.play.saves import read_save, write_quick_save
from game.rules.actions import Attack, EndTurn, Grab, Transform, Walk
from tests.play.matches import begin, duel, played
from tests.table import X, draw, walk


@pytest.fixture
def match():
    """A is so much faster that it always goes first."""
    return begin(draw("A.X\n...", A={"speed": 30}))


def test_a_move_can_be_undone_and_redone(match):
    assert match.why_final() is Final.NOTHING_DONE
    before, events = match.battle, match.order(walk((0, 1)))
    match.undo()
    assert match.battle == before
    assert match.redo() == events


def test_a_new_order_forgets_what_was_undone(match):
    match.order(walk((0, 1)))
    match.undo()
    match.order(walk((1, 0)))
    assert not match.can_redo


def test_a_roll_is_final(match):
    match.order(Attack(X, "ranged"))
    assert match.why_final() is Final.DICE_ROLLED
    with pytest.raises(ValueError, match="can't be undone"):
        match.undo()


def test_the_computers_order_is_final(match):
    match = Match(match.opening, {1: "recruit", 2: HUMAN})
    match.order(EndTurn())
    assert match.why_final() is Final.COMPUTER_MOVED


def test_neither_undoing_nor_reloading_changes_the_next_roll(match):
    reloaded = read_save(write_quick_save(match))
    match.order(walk((0, 1)))
    match.undo()
    assert match.order(Attack(X, "ranged")) == reloaded.order(Attack(X, "ranged"))


def test_a_branch_plays_on_without_touching_its_parent():
    match = duel(orders=12)
    branch = match.branch(5, match.players)
    assert branch.battle == match.position(5)
    played(branch, 3)
    assert len(match.history) == 13


def test_a_rematch_is_another_battle_from_the_same_opening():
    match = duel(orders=12)
    again = match.again(seed=2)
    assert (again.opening.units, len(again.history)) == (match.opening.units, 1)
    assert again.key != match.key


def test_commands_given_together_are_undone_and_redone_together():
    match = begin(draw("A....X", initiative=Initiative.SPEED, A={"speed": 5}))
    match.order(walk((1, 0)))
    between, events = match.battle, match.order(Transform(Mode.SKATING), EndTurn())
    for _ in range(2):
        match.undo()
        assert match.battle == between
        assert match.redo() == events


def test_a_batch_ends_where_something_hidden_cuts_it_short():
    match = begin(draw("A.Y...X", initiative=Initiative.SPEED, A={"speed": 6}, Y={"hidden": True}))
    match.order(walk((1, 0), (2, 0), (3, 0), (4, 0), (5, 0)), Grab(X))
    assert [type(entry.command) for entry in match.history[1:]] == [Walk]
