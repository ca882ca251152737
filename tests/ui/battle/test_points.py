"""Battles for points on screen: the score, the landmarks, the signposts, and units that arrive."""

import pygame
import pytest
from msgspec.structs import replace

from game.model.battle import MAX_UNITS, Ending, Initiative, Objective, Reinforcement
from game.model.geometry import Square
from game.model.scoring import Drop, Zone
from game.model.unit import Fate
from game.play.match import HUMAN, Match
from game.play.sandbox.timeline import Sandbox
from game.rules.actions import PassCore, Push
from game.ui.battle.panels.signposts import Signpost
from game.ui.screens.battle.result import ResultScreen
from game.ui.screens.battle.screen import BattleScreen
from game.ui.screens.sandbox.screen import SandboxScreen
from tests.play.matches import begin
from tests.table import A, B, X, draw, field
from tests.ui.battle.points import for_points
from tests.ui.battle.seat import Seat

CONTROL, SALVAGE, HAUL = Objective.CONTROL, Objective.SALVAGE, Objective.HAUL
GOALS = {CONTROL: "control-zones", SALVAGE: "salvage", HAUL: "haul"}
ANIMATED = {"animation_speed": "normal", "reduced_motion": False}


def drawn(picture, **settings):
    return draw(picture, **{"initiative": Initiative.SPEED, "A": {"speed": 5}} | settings)


def seated(battle, players=None, **settings):
    match = Match.begin(battle, players or dict.fromkeys(battle.sides, HUMAN), seed=1)
    return Seat(BattleScreen(match), **settings).settle()


def yard(*xs, rounds=(), y=0):
    return Zone("Yard", tuple(Square(x, y) for x in xs), rounds)


def race(objective, target=1):
    """A is near what is played for, and X is walled in."""
    place = {"zones": (yard(3, 4),)} if objective is CONTROL else {"sites": (Square(4, 0),)}
    return for_points(drawn("A.......#X"), objective, target, **place)


def end_round(seat):
    round = seat.battle.round
    while seat.battle.under_way and seat.battle.round == round:
        seat.click("End turn")
        seat.settle()


def frame(seat):
    seat.app.draw()
    return seat.app.surface.get_buffer().raw


def signposts(seat):
    seat.app.draw()
    return [
        widget for widget in seat.screen.stage.root.walk() if isinstance(widget, Signpost) and widget.rect
    ]


@pytest.mark.parametrize("settings", [{}, ANIMATED], ids=["calm", "animated"])
@pytest.mark.parametrize("objective", GOALS)
def test_each_objective_is_played_to_the_result_screen(objective, settings):
    with seated(race(objective), **settings) as seat:
        assert seat.find("points 1").text == "0"
        end_round(seat)
        seat.tap(3, 0).settle()
        if objective is CONTROL:
            end_round(seat)
        elif objective is HAUL:
            seat.click("Take core")
            seat.settle()
            end_round(seat)
            seat.tap(0, 0).settle()
        assert isinstance(seat.screen, ResultScreen)
        assert seat.battle.result.ending is Ending.POINTS
        assert [seat.find(f"points {team}").text for team in (1, 2)] == ["1", "0"]
        assert {"Points", "Scored 1 point"} <= set(seat.texts())
        assert not seat.layout_faults()
        assert not seat.table.view.scene.airborne


@pytest.mark.parametrize("objective", GOALS)
def test_the_objective_has_its_tip(objective):
    with seated(race(objective), tips=True) as seat:
        seat.click("End turn")
        seat.settle().wait(0.1)
        assert seat.table.tips.showing.id == GOALS[objective]


@pytest.mark.parametrize("objective", GOALS)
def test_pointing_says_what_it_is_and_help_opens_its_rule(objective):
    with seated(race(objective)) as seat:
        seat.point(4, 0)
        assert seat.find("landmark")
        seat.press("f1")
        assert seat.says({CONTROL: "Control", SALVAGE: "Salvage", HAUL: "Haul"}[objective])


def test_the_board_tells_nothing_of_the_round_after_next():
    def seen(*rounds):
        with seated(for_points(drawn("A.......X"), CONTROL, zones=(yard(3, 4, rounds=rounds),))) as seat:
            return frame(seat.point(4, 0))

    assert seen(3) == seen(7, 8)
    assert seen(1, 2) == seen(1, 2, 3)
    assert len({seen(3), seen(2), seen(1), seen(1, 2)}) == 4


@pytest.mark.parametrize(("size", "scale"), [((960, 540), 1), ((960, 540), 1.6), ((1920, 1080), 1)])
def test_four_teams_scores_and_every_signpost_fit_the_window(size, scale):
    places = {"A": (30, 20), "B": (31, 20), "W": (30, 22), "X": (31, 22)}
    battle = drawn(field(61, 41, **places), B={"side": 3}, W={"side": 4})
    zones = tuple(yard(x, y=y) for x in (0, 30, 60) for y in (0, 40))
    battle = for_points(battle, CONTROL, 20, zones=zones, points={1: 12, 2: 0, 3: 19, 4: 7})
    with seated(battle, size=size) as seat:
        seat.set_scale(scale)
        seat.wait(4)
        assert [seat.find(f"points {team}").text for team in (1, 2, 3, 4)] == ["12", "0", "19", "7"]
        assert len(signposts(seat)) == len(zones)
        assert not seat.layout_faults()


def test_the_sandbox_shows_the_score_and_the_landmarks():
    sandbox = Sandbox(begin(race(CONTROL)).battle, seed=1)
    with Seat(SandboxScreen(sandbox)) as seat:
        seat.move_to(seat.screen.view.camera.rect((4, 0)).center)
        assert seat.find("points 2").text == "0"
        assert seat.find("Yard", within="landmark")
        assert not seat.layout_faults()


def test_a_signpost_points_to_what_is_out_of_view_and_a_click_looks_there():
    zones = yard(59, y=10), yard(59, y=19, rounds=(5,))
    with seated(for_points(drawn(field(60, 20, A=(0, 10), X=(0, 12))), CONTROL, zones=zones)) as seat:
        [post] = signposts(seat)
        assert post.rect.left > seat.app.surface.width * 0.8
        assert not seat.table.stage.covers(post.rect.topleft)
        seat.click_at(post.rect.center)
        camera = seat.table.view.camera
        assert camera.clear.contains(camera.rect((59, 10)))
        assert not signposts(seat)
        assert seat[A].square == (0, 10)


def test_a_drop_is_not_seen_on_the_ground_before_it_has_fallen():
    with seated(race(SALVAGE), **ANIMATED) as seat:
        seat.click("End turn")
        seat.settle().click("End turn")
        while seat.table.view.battle.round < 2:
            seat.app.step(0.1)
        assert seat.table.view.scene.airborne == {(4, 0): None}
        assert not seat.settle().table.view.scene.airborne


def test_a_core_is_passed_and_knocked_loose():
    battle = drawn("..A..... ...BX...", B={"size": 1}, X={"strength": 10, "size": 5})
    battle = for_points(battle, HAUL, sites=(Square(7, 0),), drops=(Drop(Square(2, 0), 0, A),))
    with seated(battle, **ANIMATED) as seat:
        seat.table.orders.order(PassCore(B))
        assert seat.settle().table.view.battle.scoring.carried_by(B)
        while seat.battle.scoring.carried_by(B):
            pushing = seat.battle.turn.unit == X and not seat.battle.turn.actions
            seat.table.orders.order(Push(B)) if pushing else seat.click("End turn")
            seat.settle()
        assert seat.table.view.battle == seat.table.match.view(seat.table.view.viewer)
        assert not seat.table.view.scene.airborne


def test_units_arrive_and_come_back_through_undo_the_result_and_the_replay():
    battle = drawn("A.B..........#X", B={"fate": Fate.OUT, "hp": 0}, rounds=2)
    model = battle.units[A]
    marks = (
        Reinforcement((2,), replace(model, square=Square(4, 0))),
        Reinforcement((2,), replace(model, square=Square(12, 0)), returns=True),
    )
    newcomer = MAX_UNITS + 1
    with seated(replace(battle, reinforcements=marks), **ANIMATED) as seat:
        assert seat.point(12, 0).says("B comes back here next round")
        end_round(seat)
        assert seat.find(f"face {newcomer}")
        assert seat.find(f"face {B}")
        seat.tap(4, 0, button=pygame.BUTTON_RIGHT)
        assert seat.table.view.inspected == newcomer
        seat.click("undo")
        assert newcomer not in seat.table.view.battle.units
        seat.click("redo")
        end_round(seat.settle())
        assert isinstance(seat.screen, ResultScreen)
        assert "A 2" in seat.texts()
        seat.click("Watch the replay")
        while seat.screen.playing:
            seat.app.step(0.5)
        assert seat.screen.view.battle.units[B].square == (12, 0)


def test_a_landmark_has_a_whole_label_or_a_signpost_but_never_both():
    picture = drawn(field(60, 20, A=(0, 10), X=(0, 12)))
    with seated(for_points(picture, CONTROL, zones=(yard(30, y=10),))) as seat:
        view, labelled = seat.table.view, set()
        view.camera.pan(view.camera.point((30, 10)) - (view.camera.window.right + 60, 360))
        for _ in range(16):
            view.camera.pan((12, 0))
            seat.app.draw()
            labels = view.scene.labels(view.battle).values()
            assert len(labels) + len(signposts(seat)) == 1
            for image, spot in labels:
                assert view.camera.window.inflate(2, 0).contains(
                    image.get_rect(center=view.camera.point(spot))
                )
            labelled.add(bool(labels))
        assert labelled == {False, True}
