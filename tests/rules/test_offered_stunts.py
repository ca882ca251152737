"""Stunts' and jets' routes equal those found by trying every step. The search uses none of the engine."""

import pytest

from game.model.sheet import Form
from game.model.unit import Category, Mode, Stunt
from game.rules import engine
from game.rules.actions import Drive, PullStunt
from tests.rules.test_offered_moves import START, STEPS, Ground

FREE = ".=~+A"
GEARS = {Stunt.TURN: 0, Stunt.SLIP: 0, Stunt.DASH: 1, Stunt.HARD_BRAKE: -1, Stunt.AVOID: 0}
SEEDS = range(20)
pytestmark = pytest.mark.parametrize(("book", "scale"), [("d8", "normal"), ("2d6", "chase")])


def turns_allowed(ground, was, category, stunt):
    if category == 0:
        return [ground.heading]
    if was == 0:
        return range(8)
    return ground.turns(ground.heading, 90 if category == 1 or stunt is Stunt.TURN else 45)


def sidesteps(ground, at, heading):
    sides = (ground.step(at, (heading + way) % 8, 0) for way in (-2, 2))
    return [to for to, _, _, mark in sides if mark in FREE]


def drives(ground, was, category, stunt):
    """Each is (squares entered, last heading, how it ends)."""
    found = set()

    def go(path, heading, left, diagonals, may_turn, owed, must_step):
        """`owed`: the stunt has yet to be used. `must_step`: it has turned, and taken no step since."""
        at = path[-1] if path else START
        for new in turns_allowed(ground, was, category, stunt) if may_turn else ():
            sharp = (new - heading) % 4 == 2 and category > 1 and was > 0
            if new != heading:
                go(path, new, left, diagonals, False, owed and not (stunt is Stunt.TURN and sharp), True)
        may_turn = may_turn and was > 0
        for to in sidesteps(ground, at, heading) if owed and stunt is Stunt.SLIP else ():
            go((*path, to), heading, left, diagonals, may_turn, False, must_step)
        to, cost, count, mark = ground.step(at, heading, diagonals)
        if cost > left:
            if not (owed or must_step):
                found.add((path, heading, "on"))
        elif mark in FREE:
            go((*path, to), heading, left - cost, count, may_turn, owed, False)
        elif not (path or was):
            return  # parked, it can't get moving that way
        elif not owed:
            found.add((path, heading, "crash"))
        elif stunt is Stunt.AVOID:
            for side in sidesteps(ground, at, heading):
                go((*path, side), heading, left, diagonals, False, False, must_step)
            if not sidesteps(ground, at, heading):
                found.add((path, heading, "halt"))

    allowance = ground.scaled(category * (ground.stride + 2))
    go((), ground.heading, allowance, 0, True, stunt in (Stunt.TURN, Stunt.SLIP, Stunt.AVOID), False)
    return found


def described(route):
    ending = "crash" if route.crash else "halt" if route.halts else "on"
    return tuple(step.square for step in route.steps), route.heading, ending


def test_stunts(book, scale):
    for seed in SEEDS:
        ground, was = Ground(seed, scale, book), seed % 5
        table = ground.table(mode=Mode.VEHICLE, category=Category(was), form=Form(speed=1))
        offered = {
            (order.stunt, order.category, *described(plan.route))
            for order, plan in engine.legal(table.battle, [PullStunt])
        }
        expected = {
            (stunt, throttle, *route)
            for stunt, gears in GEARS.items()
            for throttle in range(max(0, was - 1), min(4, was + 1) + 1)
            if 0 <= throttle + gears <= 4 and (throttle or gears)
            for route in drives(ground, was, throttle + gears, stunt)
        }
        assert offered == expected, seed


def flight(ground, heading, turn_after, left, was):
    """Over all but walls, at the price of open ground, and back to the last square that it can land on."""
    path, diagonals, crash = [START], 0, False
    while not crash:
        (x, y), (dx, dy) = path[-1], STEPS[ground.heading if len(path) <= turn_after else heading]
        if (left := left - (2 if dx and dy and diagonals % 2 else 1)) < 0:
            break
        touched = ((x + dx, y + dy), (x + dx, y), (x, y + dy))
        crash = any(ground.marks.get(square, "#") == "#" for square in touched)
        path += [] if crash else [touched[0]]
        diagonals += bool(dx and dy)
    if crash and len(path) == 1 and not was:
        return set()
    tried = len(path) - 1 + crash
    while ground.marks[path[-1]] not in FREE:
        tried = len(path := path[:-1]) - 1
    turned = tried > turn_after or heading == ground.heading
    return {(tuple(path[1:]), heading, "crash" if crash else "on")} if turned else set()


def test_a_jet(book, scale):
    for seed in SEEDS:
        ground, was = Ground(seed, scale, book), seed % 5
        table = ground.table(mode=Mode.VEHICLE, category=Category(was), form=Form("jet", 1, flies=True))
        offered = {(o.category, *described(plan.route)) for o, plan in engine.legal(table.battle, [Drive])}
        expected = {
            (category, *route)
            for category in range(max(0, was - 1), min(4, was + 1) + 1)
            for heading in turns_allowed(ground, was, category, None)
            for turn_after in range(13 if was else 1)
            for route in flight(
                ground, heading, turn_after, ground.scaled(category * (ground.stride + 2)), was
            )
        }
        assert offered == expected, seed
