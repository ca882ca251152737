import pytest

from game.model.battle import Initiative
from game.play.lineup import Setup
from game.play.match import HUMAN, Final, Match
from game.play.replays import keep_replay, verify_replay
from game.rules.actions import Attack, EndTurn
from tests.play.matches import reloaded
from tests.table import A, X, draw, walk

BLOW = Attack(X, "melee")


def table(other=HUMAN):
    battle = draw("A.X", initiative=Initiative.SPEED, A={"speed": 6, "skill": 5}, X={"endurance": 8})
    return Match.begin(battle, {1: HUMAN, 2: other}, seed=1, setup=Setup(real_dice=True))


def test_an_order_waits_for_each_face_and_uses_it():
    match = table()
    match.order(walk((1, 0)), BLOW)
    whole = match.battle.units[X].hp
    assert (match.battle.units[A].square, match.unfinished.wanted.call.dice.sides) == ((1, 0), 8)
    match.answer(8)
    assert (match.unfinished, match.battle.units[X].hp, match.why_final()) == (None, whole, Final.DICE_ROLLED)


def test_a_face_that_the_die_lacks_changes_nothing():
    match = table()
    match.order(walk((1, 0)), BLOW)
    waiting = match.unfinished
    with pytest.raises(ValueError, match="8"):
        match.answer(9)
    assert match.unfinished is waiting


def test_an_order_can_be_called_off_only_until_a_face_is_given():
    match = table()
    match.order(walk((1, 0)), BLOW)
    match.take_back_faces()
    assert match.unfinished is None
    match.order(BLOW)
    match.answer(2)
    match.take_back_faces()
    assert match.unfinished.rolls.faces == ()


def test_the_game_rolls_for_the_computer():
    match = table("recruit")
    match.order(walk((1, 0)), EndTurn())
    match.order(Attack(A, "melee"))
    assert match.unfinished is None
    assert (match.history[-1].rolled, match.history[-1].by_hand) == (True, None)


def test_typed_faces_survive_a_save_and_replay_the_same():
    match = table()
    match.order(walk((1, 0)), BLOW)
    while match.unfinished:
        match.answer(2)
    loaded = reloaded(match)
    assert loaded.battle.units[X].hp < match.opening.units[X].hp
    assert (
        loaded.history,
        loaded.setup.real_dice,
    ) == (match.history, True)
    assert verify_replay(keep_replay(loaded))[1]
