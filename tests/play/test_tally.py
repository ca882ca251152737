from msgspec.structs import replace

from game.model.battle import Ending, Result
from game.model.events import Cause, Damaged, Moved, TakenOut
from game.model.geometry import Heading, Square, Step
from game.play.match import Entry, Match
from game.play.tally import Tally, best_on_the_field, tallies
from game.rules import engine
from game.rules.actions import Attack, EndTurn
from game.rules.dice import ScriptedDice
from tests.play.matches import begin
from tests.table import A, B, P, X, draw, walk


def test_a_short_battle_is_counted():
    match = begin(draw("A...X", A={"speed": 30}, X={"hp": 5}))
    script = [
        (walk((1, 0), (2, 0)), ()),
        (Attack(X, "ranged"), (7,)),
        (EndTurn(), ()),
        (Attack(A, "ranged"), (3, 2)),
        (EndTurn(), ()),
        (Attack(X, "ranged"), (3, 5)),
    ]
    for command, faces in script:
        events = engine.resolve(match.battle, command, ScriptedDice(faces)).events
        match = Match(match.opening, match.players, history=[*match.history, Entry(command, events)])
    assert tallies(match) == {
        A: Tally(attacks=2, hits=1, dealt=5, taken=2, takedowns=1, squares=2),
        X: Tally(attacks=1, hits=1, dealt=2, taken=5),
    }


def recorded(*events):
    match = begin(draw("APX", A={"speed": 30}))
    return Match(match.opening, match.players, history=[*match.history, Entry(EndTurn(), events)])


def test_harm_to_a_prop_or_to_oneself_is_neither_dealt_nor_a_takedown():
    match = recorded(
        Damaged(P, Cause.ATTACK, 4, 0, by=A),
        TakenOut(P, Cause.ATTACK, A),
        Damaged(A, Cause.FUMBLE, 2, 5, by=A),
    )
    assert tallies(match)[A] == Tally(taken=2)


def test_a_leap_counts_its_whole_length():
    match = recorded(Moved(A, (Step(Square(0, 3), Heading.S, 3),), leap=True))
    assert tallies(match)[A].squares == match.opening.units[A].square.distance(Square(0, 3)) > 1


def test_a_shot_at_a_crate_is_no_hit():
    match = begin(draw("AP.X", A={"speed": 30}))
    events = engine.resolve(match.battle, Attack(P, "ranged"), ScriptedDice((2, 1))).events
    match = Match(match.opening, match.players, history=[*match.history, Entry(EndTurn(), events)])
    assert tallies(match)[A] == Tally()


def test_the_best_on_the_field_did_something():
    won = replace(draw("AB.X"), result=Result((1,), Ending.LAST_STANDING))

    def best(counts):
        unit = best_on_the_field(won, dict.fromkeys(won.units, Tally(squares=9)) | counts)
        return unit and unit.id

    assert best({}) is None
    assert best({X: Tally(dealt=3)}) == X
    assert best({X: Tally(dealt=30), A: Tally(dealt=1)}) == A
    assert best({A: Tally(dealt=8), B: Tally(hacks=1)}) == B
    assert best({A: Tally(dealt=8), B: Tally(escaped=True)}) == B
