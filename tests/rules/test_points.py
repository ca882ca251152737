"""Control, salvage, haul and reinforcements, worked by hand."""

import pytest
from msgspec.structs import replace

from game.model import events as ev
from game.model.battle import MAX_UNITS, Ending, Objective, Reinforcement, Result
from game.model.geometry import Heading, Square
from game.model.scoring import Drop, Zone
from game.model.sheet import Kind, Sheet
from game.model.unit import Category, Fate, Mode, Unit
from game.rules.actions import (
    Attack,
    BoardRide,
    Drive,
    EndTurn,
    Hide,
    PassCore,
    Push,
    Skate,
    TakeCore,
    Transform,
)
from game.rules.secrets import secrecy
from tests.table import A, B, Table, W, X, field, walk

DRIVING = {"mode": Mode.VEHICLE, "category": Category.ALLEY}


def for_points(objective, picture, target=3, homes=((), ()), scoring=None, **settings):
    sides = {number: {"objective": objective, "squares": home} for number, home in enumerate(homes, 1)}
    table = Table(picture, sides=sides, **settings)
    table.battle = table.battle.with_scoring(target=target, **(scoring or {}))
    return table


def zone(*xs, rounds=()):
    return Zone("Z", tuple(Square(x, 0) for x in xs), rounds)


def control(picture, *zones, **settings):
    return for_points(Objective.CONTROL, picture, scoring={"zones": zones}, **settings)


def score(table):
    return table.battle.scoring.of(1), table.battle.scoring.of(2)


def end_round(table):
    round = table.battle.round
    while table.battle.under_way and table.battle.round == round:
        table.play(EndTurn())
    return table


@pytest.mark.parametrize(
    ("picture", "settings", "points"),
    [
        ("A...X", {}, (1, 0)),
        ("AX...", {}, (0, 0)),
        ("AXW..", {}, (0, 1)),
        ("...AX", {}, (0, 0)),
        ("AX...", {"X": {"hidden": True, "skill": 30}}, None),
        ("AX..W", {"X": {"kind": Kind.TURRET}}, (1, 0)),
    ],
)
def test_a_zone_scores_for_the_team_with_most_units_in_plain_sight(picture, settings, points):
    table = control(picture, zone(0, 1, 2), **settings)
    if points is None:
        table.play(EndTurn()).play(EndTurn(), 1, 1, 1, 1)  # the roll to stay hidden
    assert score(end_round(table) if points else table) == (points or (1, 0))


def test_zones_score_only_while_live_and_a_change_is_announced_a_round_ahead():
    table = control("A...X", zone(0, rounds=(1, 2)), zone(4, rounds=(3,)))
    assert end_round(table).happened(ev.ZonesAnnounced) == [ev.ZonesAnnounced((1,))]
    assert [score(table), score(end_round(table)), score(end_round(table))] == [(1, 0), (2, 0), (2, 1)]


def test_the_target_wins_only_for_a_team_that_is_ahead():
    table = control("A.B.X", zone(0), zone(4), zone(2, rounds=(3,)), target=2)
    assert end_round(end_round(table)).battle.result is None
    assert end_round(table).battle.result == Result((1,), Ending.POINTS)


def test_at_the_limit_points_come_before_health():
    table = control("A...X", zone(0), rounds=1, A={"hp": 1})
    assert end_round(table).battle.result == Result((1,), Ending.OBJECTIVE)


def salvage(picture, *drops, sites=(), **settings):
    return for_points(
        Objective.SALVAGE, picture, scoring={"drops": drops, "sites": sites, "every": 1}, **settings
    )


def test_a_drop_is_announced_at_the_site_furthest_from_anyone_and_lands_a_round_later():
    table = salvage(field(30, 1, A=(0, 0), X=(10, 0)), sites=(Square(5, 0), Square(29, 0), Square(20, 0)))
    assert end_round(table).battle.scoring.drops == (Drop(Square(29, 0), 3),)
    # Now 20 is 9 from that drop, and 5 is 5 from both units.
    assert end_round(table).happened(ev.DropLanded | ev.DropAnnounced) == [
        ev.DropLanded(Square(29, 0)),
        ev.DropAnnounced(Square(20, 0), 4),
    ]


@pytest.mark.parametrize(("row", "lands", "points"), [(1, 1, 1), (2, 1, 0), (1, 2, 0)])
def test_driving_past_takes_a_drop_that_has_landed_within_a_step(row, lands, points):
    table = salvage(field(9, 4, A=(0, 0), X=(8, 3)), Drop(Square(3, row), lands), A=DRIVING)
    assert score(table.play(Drive(Category.ALLEY, Heading.E))) == (points, 0)
    assert len(table.battle.scoring.drops) == 1 - points


def test_ending_a_turn_beside_a_drop_takes_it_but_not_round_a_corner_or_in_hiding():
    assert score(salvage("A...X", Drop(Square(1, 0), 1)).play(EndTurn())) == (1, 0)
    assert score(salvage("A#.X ....", Drop(Square(1, 1), 1)).play(EndTurn())) == (0, 0)
    assert score(salvage("A.#X", Drop(Square(1, 0), 1), A={"hidden": True}).play(EndTurn())) == (0, 0)


def haul(picture, core, **settings):
    scoring = {"drops": (core,), "sites": (Square(6, 0),)}
    return for_points(Objective.HAUL, picture, homes=([(0, 0)], [(11, 0)]), scoring=scoring, **settings)


LYING, WITH_A = Drop(Square(6, 0), 1), Drop(Square(6, 0), 0, A)


def test_a_core_is_taken_by_hand_from_a_step_away_for_an_action():
    assert haul("....A......X", LYING).refusal(TakeCore()) == "haul.none_near"
    assert haul(".....A.....X", replace(LYING, lands=2)).refusal(TakeCore()) == "haul.none_near"
    assert haul(".....A.....X", LYING, A={"mode": Mode.VEHICLE}).refusal(TakeCore()) == "haul.by_hand"
    table = haul(".....A.....X", LYING).play(TakeCore())
    assert (table.battle.scoring.drops, table.battle.turn.actions) == ((WITH_A,), 1)


def test_it_can_be_driven_home_and_then_the_next_is_announced():
    table = haul("......A....X", WITH_A).play(Transform(Mode.VEHICLE)).skip_to(A)
    assert score(table.play(Drive(Category.ALLEY, Heading.W))) == (1, 0)
    assert end_round(table).battle.scoring.drops == (Drop(Square(6, 0), 4),)


def test_the_enemys_home_scores_nothing():
    assert score(haul("X.........A.", WITH_A).play(walk((11, 0)))) == (0, 0)


def test_it_can_be_loaded_on_a_vehicle_or_carried_aboard_one():
    ride = {"mode": Mode.VEHICLE, "size": 4}
    for order, carrier in ((PassCore(B), B), (BoardRide(B), A)):
        table = haul("......BA...X", WITH_A, B=ride).play(order).play(EndTurn())
        assert table.battle.scoring.carried_by(carrier)
        assert score(table.play(Drive(Category.ALLEY, Heading.W))) == (1, 0)


def test_a_hit_knocks_it_loose_towards_the_attacker_and_a_miss_does_not():
    assert haul("....A..X....", WITH_A, order="XA").play(Attack(A, "ranged"), 7).battle.scoring.drops == (
        WITH_A,
    )
    table = haul("....A..X....", WITH_A, order="XA").play(Attack(A, "ranged"), 2, 1)
    assert table.battle.scoring.drops == (Drop(Square(5, 0), 0),)


def test_a_core_does_not_follow_its_carrier_into_a_pit():
    table = haul("B..OAX......", WITH_A, order="XAB").play(Push(A), 8, 1)
    assert (table[A].fate, table.battle.scoring.drops) == (Fate.OUT, (Drop(Square(4, 0), 0),))


def test_a_carrier_cannot_hide_or_sprint_on_skates():
    assert haul(".A#........X", WITH_A).refusal(Hide()) == "stealth.conspicuous"
    skater = haul(".A.........X", WITH_A, A={"mode": Mode.SKATING})
    assert [skater.refusal(Skate(Heading.E, steps)) for steps in (8, 9)] == [None, "skating.too_far"]


def reinforced(picture, rounds, *, returns=False, **settings):
    table, model = Table(picture, **settings), Unit(0, Sheet("Relief"), 2, Square(4, 0), 12)
    table.battle = replace(table.battle, reinforcements=(Reinforcement(rounds, model, returns),))
    return table


def test_new_units_arrive_on_their_rounds_last_in_the_order_and_on_a_free_square():
    table = end_round(end_round(reinforced("A...X.", (2, 3))))
    first, second = MAX_UNITS + 1, MAX_UNITS + 2
    assert table.battle.order == (A, X, first, second)
    assert [(table[n].name, table[n].square) for n in (first, second)] == [
        ("Relief", (5, 0)),
        ("Relief 2", (3, 0)),
    ]


def test_a_lost_unit_comes_back_whole_but_with_its_charges_spent():
    table = reinforced("AX...W", (2, 3), returns=True, X={"hp": 1, "charges_used": ("arc-bolt",)})
    end_round(table.play(Attack(X, "melee"), 2, 5))
    assert (table[X].fighting, table[X].hp, table[X].square, table[X].charges_used) == (
        True,
        12,
        (4, 0),
        ("arc-bolt",),
    )
    assert (end_round(table).happened(ev.Arrived), table.battle.order) == ([], (A, W, X))


@pytest.mark.parametrize(("returns", "over"), [(False, False), (True, True)])
def test_only_new_units_keep_a_wiped_out_side_in_the_battle(returns, over):
    table = reinforced("AX....", (2,), returns=returns, X={"hp": 1}).play(Attack(X, "melee"), 2, 5)
    assert (table.battle.result is not None) == over


def test_what_a_side_is_shown_of_scoring_keeps_its_view_true_while_enemies_hide():
    table = salvage("A...#X#W", Drop(Square(1, 0), 1), sites=(Square(3, 0),), W={"hidden": True})
    for _ in range(6):
        before = table.battle
        shown = secrecy.witnessed(before, table.play(EndTurn()).events, 1)
        assert ev.apply_all(secrecy.view(before, 1), shown) == secrecy.view(table.battle, 1)
    assert score(table) == (1, 0)
