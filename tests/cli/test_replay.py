import json

from game.cli import main
from game.play.replays import keep_replay
from tests.play.matches import duel, played


def test_verifying_a_true_replay(capsys):
    path = keep_replay(match := played(duel(seed=4)))
    assert main(["replay", str(path), "--verify", "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert report == {"verified": True, "orders": len(match.history) - 1, "orders_checked": True, "seed": 4}


def test_a_cut_replay_is_bad_input(capsys):
    path = keep_replay(played(duel()))
    path.write_bytes(path.read_bytes()[:-9])
    assert main(["replay", str(path), "--verify"]) == 2
    assert capsys.readouterr().err.startswith(f"{path}: it is cut short")
