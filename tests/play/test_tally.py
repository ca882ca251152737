from game.play.match import Entry, Match
from game.play.tally import Tally, tallies
from game.rules import engine
from game.rules.actions import Attack, EndTurn
from game.rules.dice import ScriptedDice
from tests.play.matches import begin
from tests.table import A, X, draw, walk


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
