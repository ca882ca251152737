"""Radio, jamming, turrets and hacking. Their dice are the same under both rulebooks."""

import pytest
from msgspec.structs import replace

from game.model.battle import Door, Ending, Objective, Terminal
from game.model.geometry import Square
from game.model.sheet import Form, Kind
from game.model.unit import Jamming, Mode
from game.rules.actions import Attack, Hack, Jam, Rally, Repair
from game.rules.secrets.stealth import stealth_check
from tests.table import A, B, P, Table, X, Y, walk

TURRET = {"kind": Kind.TURRET, "cards": ["needle-pistol"]}
JAMMING = {"jam": Jamming(20, until=9)}
DOOR = Square(0, 1)
pytestmark = pytest.mark.parametrize("book", ["d8", "2d6"])


def fitted(table, **fixtures):
    table.battle = replace(table.battle, **fixtures)
    return table


def test_aiming_at_what_only_an_ally_has_found_takes_radio_at_both_ends(book):
    def refusal(*shielded):
        table = Table("A.X" + "." * 30 + "B", book=book, X={"hidden": True, "found_by": (B,)})
        return fitted(table, shielded=shielded).refusal(Attack(X, "ranged"))

    assert refusal() is None
    assert refusal((0, 0)) == refusal((33, 0)) == "radio.no_contact"


def test_a_rally_reaches_only_those_in_contact(book):
    table = Table("A.C..B...X", book=book, X=JAMMING).play(Rally(), 4, 4)
    assert [unit.name for unit in table.battle.fighters() if unit.rallied] == ["C"]
    assert fitted(Table("ABX", book=book), shielded=((0, 0),)).refusal(Rally()) == "rally.nobody"


def test_enemies_within_4_roll_ecm_and_1d6_to_beat_the_jam_as_their_turns_begin(book):
    table = Table("AB..XY", book=book).play(Jam(), 3)
    assert table[A].jam.difficulty == 8 + 3
    assert table.skip_to(X, 3)[A].jam.through == ()
    assert table.skip_to(X, 4)[A].jam.through == (X,)
    assert table.skip_to(Y)[A].jam is not None
    assert table.skip_to(A)[A].jam is None


def test_a_jam_ends_when_its_jammer_is_out(book):
    table = Table("AX.Y", book=book, X=JAMMING | {"stated_hp": 1})
    assert not table.play(Attack(X, "melee"), *{"d8": (2,), "2d6": (6, 6, 1, 1)}[book], 1).battle.jammers


def test_jamming_silences_turrets_and_cancels_radar_and_tracking(book):
    assert Table("A.X B..", book=book, A=TURRET).refusal(Attack(X, "needle-pistol")) is None
    table = Table("A.X B..", book=book, A=TURRET, X=JAMMING)
    assert table.refusal(Attack(X, "needle-pistol")) == "jamming.holds_fire"
    radar = {"mode": Mode.VEHICLE, "form": Form("radar", detection=3), "cards": ["seeker-pod"]}
    table = Table("A.XY", book=book, A=radar, X=JAMMING)
    assert stealth_check(table.battle, table[Y], table[A]).modifiers == ()
    table = Table(
        "A.X", book=book, A={"cards": ["seeker-pod"]}, X=JAMMING | {"mode": Mode.SKATING, "rolling": True}
    )
    assert table.modifiers(Attack(X, "seeker-pod")) == {"target_rolling": -1, "Seeker Pod": 2, "jammed": -2}


def test_a_turret_only_shoots_and_searches(book):
    table = Table("AB.X ....", book=book, A=TURRET, B={"hp": 1, "wounds": int(book == "2d6")})
    assert {table.refusal(order) for order in (walk((0, 1)), Rally(), Repair(B))} == {"turrets.fixed"}


def test_an_ambulance_repairs_with_its_bonus_only_in_form(book):
    hurt, form = {"hp": 1, "wounds": int(book == "2d6")}, Form("ambulance", repair=3)
    for mode, bonus in ((Mode.VEHICLE, [3]), (Mode.HUMANOID, [])):
        table = Table("AB.X", book=book, A={"form": form, "mode": mode}, B=hurt)
        assert [term.value for term in table.plan(Repair(B)).attempt.check.modifiers] == bonus


def terminal(book, picture="AP#X #..Y", settings=None, **works):
    table = Table(picture, book=book, P={"kind": Kind.TERMINAL}, **settings or {})
    return fitted(table, terminals=(Terminal(P, 12, **works),), doors=(Door(DOOR),))


def test_hacking_and_2d6_must_beat_the_difficulty_from_next_to_the_terminal(book):
    assert terminal(book, "A.PX #...").refusal(Hack(P)) == "reach.not_adjacent"
    assert terminal(book).refusal(Attack(P, "melee")) == "hacking.only_hacked"
    assert terminal(book, doors=(DOOR,)).play(Hack(P), 2, 3).refusal(walk(DOOR)) == "terrain.barred"
    table = terminal(book, doors=(DOOR,)).play(Hack(P), 3, 3)
    assert table.refusal(walk(DOOR)) is None
    assert table.skip_to(A).refusal(Hack(P)) == "hacking.already"


def test_a_terminal_turns_turrets_and_reveals_the_hidden(book):
    settings = {"Y": TURRET, "X": {"hidden": True}}
    table = terminal(book, settings=settings, turrets=(Y,), reveals=True).play(Hack(P), 3, 3)
    assert (table[Y].side, table[X].hidden) == (1, False)


def test_a_goal_terminal_wins(book):
    table = terminal(book, settings={"sides": {1: {"objective": Objective.HACK}}}, goal=True)
    result = table.play(Hack(P), 3, 3).battle.result
    assert (result.winners, result.ending) == ((1,), Ending.HACKED)
