"""The board says what comes next, shows little at rest, and ends a spent turn by itself."""

from game.ai import advise
from game.model.battle import Objective
from game.model.geometry import Square
from game.model.unit import Mode
from game.play.match import HUMAN
from game.text.hints import hint
from game.ui.battle import ids
from game.ui.battle.auto_end import PAUSE
from game.ui.board.pen import Pen
from game.ui.kit import Theme
from tests.table import A, B, Table, X, field
from tests.ui.battle.seat import Seat

FAST = {"speed": 5}
FIELD = field(30, 9, A=(2, 4), X=(13, 4))


def outlines(seat, monkeypatch):
    """The areas that one fresh painting of the board outlines, by colour."""
    found = {}
    with monkeypatch.context() as patch:
        patch.setattr(Pen, "outline", lambda pen, squares, colour, **_: found.setdefault(colour, squares))
        seat.table.view.cached = False
        seat.app.draw()
    return found


def test_pointing_at_a_square_says_who_could_attack_it():
    with Seat.at(FIELD, A=FAST | {"hp": 8}) as seat:
        assert seat.point(5, 4).says("No enemy in view could attack it there")
        # 4 in 8 hit and 1 in 8 rolls 8; 1 in 8 is critical and 5 in 8 roll 4 or more.
        assert seat.point(6, 4).says("X could attack: 14% to be taken out")


def test_sprint_range_and_threat_appear_only_when_asked_for(monkeypatch):
    with Seat.at(FIELD, A=FAST) as seat:
        assert set(outlines(seat.point(3, 4), monkeypatch)) == {Theme.MOVE}
        assert set(outlines(seat.point(9, 4), monkeypatch)) == {Theme.MOVE, Theme.EXTRA}
        seat.hover("offer ranged")
        assert max(outlines(seat, monkeypatch)[Theme.THREAT]).x == 2 + 3
        seat.point(3, 4).press("x")
        assert min(outlines(seat, monkeypatch)[Theme.THREAT]).x == 13 - 4 - 3


def test_pointing_at_skate_shows_it_against_walking():
    with Seat.at(FIELD, A=FAST) as seat:
        seat.hover("offer skate")
        assert {"10, 30, 50", "10, 20, 30"} <= set(seat.texts())
        assert not seat.point(3, 4).says("10, 30, 50")


def test_a_zone_that_the_unit_is_in_has_no_journey():
    goal = {1: {"objective": Objective.HOLD, "squares": [(2, 0), (28, 0)]}}
    with Seat.at(field(30, 9, A=(2, 0), X=(13, 8)), A=FAST, sides=goal) as seat:
        assert not seat.point(28, 0).says("A gets to this zone in")


def test_a_far_goal_says_how_many_turns_it_takes():
    goal = {1: {"objective": Objective.HOLD, "squares": [(28, 0)]}}
    with Seat.at(field(30, 9, A=(2, 0), X=(13, 8)), A=FAST, sides=goal) as seat:
        assert seat.point(28, 0).says("A gets to this zone in")
        assert {"On foot", "3 turns", "On skates", "2 turns"} <= set(seat.texts())


def test_the_bar_keeps_its_places():
    def places(**unit):
        with Seat.at(FIELD, A=FAST | unit) as seat:
            names = (
                "offer melee",
                "offer ranged",
                "offer special",
                "offer skate",
                "offer vehicle",
                ids.END_TURN,
            )
            return [tuple(seat.find(name).rect) for name in names]

    skater = {"mode": Mode.SKATING, "rolling": True, "cards": ["arc-bolt", "gyro-skates"]}
    assert places() == places(**skater) == places(mode=Mode.VEHICLE)


def test_a_hint_owns_up_to_its_spark_point():
    battle = Table("A.X", A={"spark": 1, "skill": 2, "speed": 0, "strength": 0}, X={"hp": 1}).battle
    command, reason = advise(battle)
    assert command.spark
    assert "with a Spark Point" in hint(reason, battle).text


def test_move_and_attack_is_two_clicks():
    with Seat.at(field(12, 3, A=(0, 1), X=(7, 1)), A=FAST) as seat:
        seat.tap(7, 1).tap(7, 1).settle().wait(PAUSE + 0.2)
        assert [entry.command.id for entry in seat.table.match.history[1:]] == ["walk", "attack", "end-turn"]


def test_undo_takes_back_a_turn_that_ended_by_itself_even_after_the_computers_quiet_reply():
    with Seat.at(field(40, 3, A=(0, 1), X=(39, 1)), A=FAST, players=(HUMAN, "recruit")) as seat:
        seat.tap(10, 1).settle().wait(PAUSE + 0.2)
        assert seat.settle().battle.round == 2
        seat.click("undo")
        assert (seat.battle.round, seat[A].square, seat[X].square) == (1, Square(0, 1), Square(39, 1))


def test_it_waits_for_a_pointer_on_brace_and_can_be_switched_off():
    with Seat.at(FIELD, A=FAST | {"spark": 1}) as seat:
        seat.tap(11, 4).settle().hover("offer brace")
        seat.wait(2 * PAUSE)
        seat.click("offer brace")
        seat.app.change_settings(auto_end_turn=False)
        seat.settle().point(3, 3).wait(2 * PAUSE)
        assert (seat.battle.turn.unit, seat[A].braced) == (A, True)


def test_a_late_press_of_end_turn_does_not_end_the_next_units():
    with Seat.at(field(30, 3, A=(0, 0), B=(0, 2), X=(29, 1)), A={"speed": 6}, B=FAST) as seat:
        seat.tap(12, 0).settle().wait(PAUSE + 0.2)
        seat.press("space")
        assert seat.settle().battle.turn.unit == B
