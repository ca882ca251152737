"""Criticals, shoves, takedowns and transformations: for show only, so they can be skipped or turned off."""

import pytest

from game.model import events as ev
from game.model.geometry import Square
from game.model.unit import Mode
from game.rules import engine
from game.rules.actions import Attack, Transform
from game.rules.dice import ScriptedDice
from tests.table import A, X
from tests.ui.battle.seat import Seat

BLOWS = {
    "critical": lambda battle: engine.resolve(battle, Attack(X, "ranged"), ScriptedDice([1, 1, 1])).events[
        :3
    ],
    "shove": lambda _: [ev.Shoved(unit=X, by=A, path=(Square(3, 0),), obstacle=Square(4, 0))],
    "push": lambda _: [ev.Pushed(unit=X, by=A, square=Square(3, 0))],
    "takedown": lambda _: [ev.TakenOut(X, ev.Cause.ATTACK, A)],
    "transformation": lambda battle: engine.resolve(battle, Transform(Mode.VEHICLE)).events,
}


def flourishing(view):
    poses = view.scene.poses.values()
    return view.scene.effects.frozen or any(pose.nudge for pose in poses)


@pytest.mark.parametrize("blow", BLOWS)
def test_a_blow_has_its_flourish_unless_motion_is_reduced_and_can_be_skipped(blow):
    with Seat.at("A.X.#", A={"speed": 5}) as seat:
        view, start = seat.table.view, seat.battle
        for calm in (True, False):
            seat.app.change_settings(animation_speed="normal", reduced_motion=calm)
            view.playback.jump(start, [])
            view.playback.add(events := BLOWS[blow](start))
            while view.busy and not flourishing(view):
                view.update(0.03)
            assert flourishing(view) != calm
        seat.app.draw()
        seat.press("return")
        assert not view.busy
        assert not flourishing(view)
        assert view.battle == ev.apply_all(start, events)
