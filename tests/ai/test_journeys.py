"""The planned number of turns equals that found by giving the engine every legal order."""

from functools import cache
from random import Random

import pytest
from msgspec.structs import replace

from game.ai.journeys import Arrival, journey
from game.ai.stance import Pose, Stance
from game.model.events import Moved, TurnEnded
from game.model.geometry import Heading, Square
from game.model.sheet import Form
from game.model.unit import Category, Mode
from game.rules import engine
from game.rules.actions import Brake, Drive, EndTurn, Skate, Transform, Walk
from game.rules.dice import ScriptedDice
from tests.table import A, Table

GOAL = (Square(12, 5), Square(13, 5))
MOST = 3


def table(seed, **settings):
    random = Random(seed)
    rows = [random.choices(".~#O", (16, 2, 2, 1), k=14) for _ in range(7)]
    rows[0][0], rows[5][12:] = "A", ".."
    picture = " ".join("".join(row) for row in rows) + " " + "#" * 14 + " X" + "#" * 13
    return Table(picture, A={"speed": 1 + seed % 2, "form": Form(speed=3 + seed % 2)}, **settings)


def plain(pose):
    return pose if pose.stance.rolling or pose.stance.category else pose._replace(heading=Heading.E)


def turn_ends(battle, entered=False, moved=False):
    """Each pose that a turn with no roll can end in, and whether it entered the goal."""
    kinds = (Transform, EndTurn) if moved else (Walk, Skate, Brake, Drive, Transform, EndTurn)
    for command, plan in engine.legal(battle, kinds):
        if (
            plan.attempt
            or (plan.route and plan.route.crash)
            or (battle.turn.actions and isinstance(command, Transform))
        ):
            continue
        after, events = engine.resolve(battle, command, ScriptedDice([]))
        passed = entered or any(
            at in GOAL for event in events if isinstance(event, Moved) for at in event.path
        )
        if any(isinstance(event, TurnEnded) for event in events):
            yield plain(Pose.of(after.units[A])), passed
        else:
            yield from turn_ends(after, passed, moved or not isinstance(command, Transform))


def brute_force(battle):
    @cache
    def ends(pose):
        return set(turn_ends(replace(battle, units={**battle.units, A: pose.taken_by(battle.units[A])})))

    @cache
    def can_stop(pose):
        slower = (end for end, _ in ends(pose) if end.stance[::2] == (Mode.VEHICLE, pose.stance.category - 1))
        return pose.stance.category <= Category.ALLEY or any(map(can_stop, slower))

    @cache
    def within(pose, turns, arrival):
        if arrival is Arrival.STAY and pose.square in GOAL and pose.stance.category <= Category.ALLEY:
            return True
        return turns > 0 and any(
            (arrival is Arrival.PASS and (passed or end.square in GOAL) and can_stop(end))
            or within(end, turns - 1, arrival)
            for end, passed in ends(pose)
        )

    return lambda pose, arrival: next((n for n in range(MOST + 1) if within(pose, n, arrival)), MOST + 1)


@pytest.mark.parametrize(("seed", "forbidden"), [(0, ()), (1, ()), (2, ("transform",))])
def test_turns_match_a_search_of_every_order(seed, forbidden):
    battle, random = table(seed, sides={1: {"forbidden": forbidden}}).battle, Random(seed)
    expected, counts = brute_force(battle), {Arrival.STAY: set(), Arrival.PASS: set()}
    ground = [
        Square(x, y) for y in range(7) for x in range(14) if not battle.board.terrain(Square(x, y)).barred
    ]
    stances = [Stance(mode) for mode in Mode] + [Stance(Mode.SKATING, True)]
    stances += [Stance(Mode.VEHICLE, False, category) for category in (Category.ALLEY, Category.STREET)]
    for _ in range(40):
        pose = plain(Pose(random.choice(ground), random.choice(list(Heading)), random.choice(stances)))
        for arrival, found in counts.items():
            planned = journey(battle, pose.taken_by(battle.units[A]), GOAL, arrival).seen_from(pose)(pose)
            assert min(planned, MOST + 1) == expected(pose, arrival), (pose, arrival)
            found.add(expected(pose, arrival))
    assert all(len(found) > 2 for found in counts.values())
