"""What the board says of landmarks and routes agrees with what the rules then do."""

import pytest

from game.model.battle import Objective
from game.model.geometry import Square
from game.model.scoring import Drop
from game.text.landmarks import Status, landmarks
from game.text.score import gains
from tests.rules.test_points import control, end_round, for_points, score, zone
from tests.table import A, walk


def east(squares):
    return walk(*((x + 1, 0) for x in range(squares)))


def promised(table, command):
    return [note.text for _, note in gains(table.battle, table.plan(command).route)]


@pytest.mark.parametrize(
    ("picture", "words", "label", "points"),
    [
        ("A....X", "Leads in Z", "Z +1", (1, 0)),
        ("A..X..", "Level in Z", "Z 1–1", (0, 0)),
        ("A..XW.", "Outnumbered in Z", "Z +1", (0, 1)),
    ],
)
def test_a_route_into_a_zone_says_how_it_would_stand(picture, words, label, points):
    table = control(picture, zone(2, 3, 4))
    assert promised(table, east(2)) == [words]
    table.play(east(2))
    assert [mark.note.text for mark in landmarks(table.battle)] == [label]
    assert score(end_round(table)) == points


@pytest.mark.parametrize(("end", "lands", "points"), [(1, 1, 0), (2, 1, 1), (2, 2, 0)])
def test_a_route_promises_a_drop_only_if_it_takes_it(end, lands, points):
    table = for_points(Objective.SALVAGE, "A.....X", scoring={"drops": (Drop(Square(3, 0), lands),)})
    assert len(promised(table, east(end))) == points
    table.play(east(end))
    assert score(table) == (points, 0)


@pytest.mark.parametrize(("end", "points"), [(1, 0), (3, 1)])
def test_a_route_promises_a_core_only_if_it_passes_home(end, points):
    carried = {"drops": (Drop(Square(0, 0), 0, A),)}
    table = for_points(Objective.HAUL, "A.....X", homes=([(2, 0)], [(6, 0)]), scoring=carried)
    assert len(promised(table, east(end))) == points
    table.play(east(end))
    assert score(table) == (points, 0)


@pytest.mark.parametrize(
    ("rounds", "limit", "status"),
    [
        ((1, 2), 9, Status.LIVE),
        ((1, 3), 9, Status.CLOSING),
        ((2,), 9, Status.COMING),
        ((3,), 9, Status.DORMANT),
        ((2,), 1, Status.DORMANT),
        ((1,), 1, Status.LIVE),
    ],
)
def test_a_zone_stands_by_this_round_and_the_next(rounds, limit, status):
    [mark] = landmarks(control("A....X", zone(2, rounds=rounds), rounds=limit).battle)
    assert mark.status is status
