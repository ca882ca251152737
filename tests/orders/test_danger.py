"""Who could attack a square next turn. The default sheet walks 4, shoots 3, and hits on 1 to 5 for 1d8."""

from itertools import product
from random import Random

import pytest
from msgspec.structs import replace

from game.ai.stance import ON_FOOT, Pose
from game.model.geometry import Heading, Square
from game.model.unit import Category, Mode
from game.orders.danger import Dangers
from game.rules import engine
from game.rules.actions import Attack, Drive, EndTurn, Jump, Pounce, Skate, Walk
from game.rules.secrets.views import view
from tests.play.crowds import crowd
from tests.play.matches import begin, random_command
from tests.rules.test_crews import seated
from tests.table import A, Table, W, X

SHOT = [0] * 3 * 8 + [*range(1, 9)] * 4 + [*range(2, 17, 2)]  # the 64 ways that one shot falls


def at(table, x, y=0):
    return Dangers(view(table.battle, 1)).at(Pose(Square(x, y), Heading.E, ON_FOOT))


def test_it_reaches_a_walk_and_a_shot():
    table = Table("A...........X")
    assert [[unit.id for unit in at(table, x).attackers] for x in (4, 5)] == [[], [X]]


def test_the_chance_of_a_takedown_counts_every_attacker():
    falls = sum(one + other >= 12 for one, other in product(SHOT, SHOT))
    assert at(Table("A..WX"), 1).out == pytest.approx(falls / 64**2)


def test_under_2d6_hp_refills_between_those_who_have_acted_and_those_who_have_not():
    frail = {"A": {"hp": 1, "wounds": 2, "stated_hp": 40}, "book": "2d6"}
    assert at(Table("A..X", **frail), 0).out > 0.9
    assert at(Table("A..X", order="XA", **frail).play(EndTurn()), 0).out == 0


@pytest.mark.parametrize("unable", [{"stunned_by": A}, {"hidden": True}])
def test_the_helpless_and_the_unseen_are_left_out(unable):
    assert [unit.id for unit in at(Table("A..WX", X=unable), 1).attackers] == [W]


def test_a_push_needs_a_free_square_opposite_the_pit():
    assert [unit.id for unit in at(Table("OA..X"), 1).pushers] == [X]
    assert at(Table("#O# .A. ### ..X"), 1, 1).pushers == ()


@pytest.mark.parametrize(
    "enemy",
    [
        {},
        {"cards": ["jump-jets"]},
        {"mode": Mode.SKATING, "rolling": True, "heading": Heading.W, "speed": 2},
        {"mode": Mode.VEHICLE, "category": Category.ALLEY, "heading": Heading.W, "cards": ["vault-strike"]},
    ],
    ids=["walker", "jumper", "skater", "driver"],
)
def test_every_square_that_an_enemy_can_really_attack_is_flagged(enemy):
    """By brute force: each of its legal Moves, then each of its legal attacks."""
    table = Table("A....#....... ...+.#....... .......O..... ..##...O....X .............", X=enemy)
    dangers, battle, agreed = Dangers(table.battle), table.battle, 0
    squares = [
        Square(x, y)
        for x in range(0, 12, 2)
        for y in range(5)
        if not battle.board.terrain(Square(x, y)).barred
    ]
    for square in squares:
        theirs = replace(battle.with_moved(A, square), order=(X, A)).as_turn_of(X)
        moved = (engine.suppose(theirs, move) for move, _ in engine.legal(theirs, [Walk, Jump, Skate, Drive]))
        real = any(
            each and each.turn.unit == X and any(engine.legal(each, [Attack, Pounce]))
            for each in (theirs, *moved)
        )
        flagged = bool(dangers.at(Pose(square, Heading.E, ON_FOOT)).attackers)
        assert flagged or not real, square
        agreed += flagged == real
    assert agreed >= len(squares) - 1  # the unit itself may block the one route that reaches it


def test_it_warns_of_fuel_only_if_an_enemy_could_shoot_it():
    drum = {"P": {"cards": ["fuel-cell"], "size": 1}}
    assert [at(Table("A..P" + "." * gap + "X", **drum), 2).fuel is not None for gap in (6, 7)] == [
        True,
        False,
    ]


@pytest.mark.parametrize(("pilot", "passenger"), ["AX", "XA"])
def test_an_enemy_on_the_same_ride_can_attack_wherever_it_goes(pilot, passenger):
    table = seated("P" + "." * 20 + "AX", "d8", pilot, passenger)
    dangers = Dangers(table.battle)
    assert dangers.think_ahead()
    ends = Pose.of(table.battle.mover)._replace(square=Square(15 * (pilot == "A"), 0))
    assert [unit.id for unit in dangers.at(ends).attackers] == [X]


@pytest.mark.parametrize("seed", range(4))
def test_in_a_crowd_only_enemies_in_view_are_ever_named(seed):
    match, chance = begin(crowd(seed), seed), Random(seed)
    while match.battle.under_way and len(match.history) < 60:
        seen = match.view(match.battle.actor.side)
        dangers = Dangers(seen)
        while dangers.think_ahead():
            pass
        assert set(dangers.at(Pose.of(seen.mover)).attackers) <= set(seen.enemies(seen.actor))
        match.order(random_command(match.battle, chance))
