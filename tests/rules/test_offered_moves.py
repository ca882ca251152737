"""The moves on offer equal those found by trying every step. The searches here use none of the engine."""

from math import ceil
from random import Random

import pytest

from game.model.geometry import Heading
from game.model.unit import Category, Mode
from game.rules.actions import Drive, Ram, Skate, Walk
from tests.table import Table

STEPS = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)]
SIDE, START, SEEDS = 13, (6, 6), range(40)
pytestmark = [
    pytest.mark.parametrize("scale", ["normal", "chase"]),
    pytest.mark.parametrize("book", ["d8", "2d6"]),
]


class Ground:
    """A random map with A in its middle."""

    def __init__(self, seed, scale, book):
        random = Random(seed)
        self.scale, self.book, self.heading = scale, book, random.randrange(8)
        self.speed, self.size = random.randint(1, 5), random.randint(2, 3)
        self.stride = self.speed if book == "d8" else ceil(self.speed * 2 ** (self.size - 1) / 4)
        squares = [(x, y) for x in range(SIDE) for y in range(SIDE)]
        self.marks = {square: random.choices(".=~+#O", (20, 4, 3, 2, 2, 1))[0] for square in squares}
        near = [square for square in squares if 0 < max(abs(square[0] - 6), abs(square[1] - 6)) <= 3]
        self.marks |= dict(zip(random.sample(near, 5), "BCXYP", strict=True)) | {START: "A"}

    def table(self, **unit):
        picture = " ".join("".join(self.marks[x, y] for x in range(SIDE)) for y in range(SIDE))
        sheet = {"speed": self.speed, "size": self.size, "heading": Heading(self.heading)}
        return Table(picture, scale=self.scale, book=self.book, A=sheet | unit)

    def scaled(self, squares):
        return ceil(squares / 3) if self.scale == "chase" else squares

    def step(self, at, heading, diagonals):
        """The square entered, its cost, the new diagonal count, and its mark ("#" if the step is barred)."""
        (x, y), (dx, dy) = at, STEPS[heading]
        to, diagonal = (x + dx, y + dy), bool(dx and dy)
        cost = (2 if diagonal and diagonals % 2 else 1) * (2 if self.marks.get(to, "#") in "~+" else 1)
        touched = [to, (x + dx, y), (x, y + dy)] if diagonal else [to]
        barred = any(self.marks.get(square, "#") in "#O" for square in touched)
        return to, cost, diagonals + diagonal, "#" if barred else self.marks[to]

    def turns(self, heading, sharpest):
        return [(heading + eighths) % 8 for eighths in range(-sharpest // 45, sharpest // 45 + 1)]


def walks(ground):
    limit, seen, todo = ground.scaled(2 * ground.stride), set(), [(START, 0, 0)]
    while todo:
        at, spent, diagonals = todo.pop()
        for heading in range(8):
            to, cost, count, mark = ground.step(at, heading, diagonals)
            state = (to, spent + cost, count % 2)
            if mark not in "#XYP" and spent + cost <= limit and state not in seen:
                seen.add(state)
                todo.append(state)
    cheapest = {to: cost for to, cost, _ in sorted(seen, reverse=True) if ground.marks[to] not in "ABC"}
    return {(to, cost, cost > ground.scaled(ground.stride)) for to, cost in cheapest.items()}


def glides(ground, heading, sharpest, path=(), spent=0, diagonals=0):
    """Every unobstructed path with at most one turn, up to a sprint's length."""
    for new in ground.turns(heading, sharpest):
        to, cost, count, mark = ground.step(path[-1] if path else START, new, diagonals)
        if mark in ".=~+" and spent + cost <= ground.scaled(4 * ground.stride):
            yield (*path, to), new, spent + cost
            yield from glides(
                ground, new, sharpest if new == heading else 0, (*path, to), spent + cost, count
            )


def drives(ground, heading, sharpest, left, path=(), diagonals=0):
    """Every (path, last heading, whether it crashes) that spends what it can."""
    for new in ground.turns(heading, sharpest):
        to, cost, count, mark = ground.step(path[-1] if path else START, new, diagonals)
        if cost > left:
            if new == heading:
                yield path, heading, False
        elif mark not in ".=~+":
            yield path, new, True
        else:
            yield from drives(ground, new, sharpest if new == heading else 0, left - cost, (*path, to), count)


def offered_routes(table, action):
    return [(order, table.plan(order).route) for order in table.offered(action)]


def squares(route):
    return tuple(step.square for step in route.steps)


def test_on_foot(scale, book):
    for seed in SEEDS[:15]:
        ground = Ground(seed, scale, book)
        offered = {(route.end, route.cost, route.sprint) for _, route in offered_routes(ground.table(), Walk)}
        assert offered == walks(ground), seed


@pytest.mark.parametrize("rolling", [False, True])
def test_skating_and_ramming(scale, book, rolling):
    for seed in SEEDS:
        ground = Ground(seed, scale, book)
        table, move = ground.table(mode=Mode.SKATING, rolling=rolling), ground.scaled(2 * ground.stride)
        if rolling:
            paths = list(glides(ground, ground.heading, 45 if scale == "chase" else 90))
        else:
            paths = [path for heading in range(8) for path in glides(ground, heading, 0)]
        least = ground.scaled(ground.stride) if rolling else 1
        offered = sorted((squares(route), route.sprint) for _, route in offered_routes(table, Skate))
        assert offered == sorted((path, cost > move) for path, _, cost in paths if cost >= least), seed
        rams = {path for path, heading, cost in paths if cost <= move and can_ram(ground, path[-1], heading)}
        assert {squares(route) for _, route in offered_routes(table, Ram)} == rams, seed


def can_ram(ground, at, heading):
    (x, y), (dx, dy) = at, STEPS[heading]
    out_of_sight = ground.marks.get((x + dx, y)) == ground.marks.get((x, y + dy)) == "#"
    return ground.marks.get((x + dx, y + dy), "#") in "XYP" and not out_of_sight


@pytest.mark.parametrize("was", range(5))
def test_driving(scale, book, was):
    for seed in SEEDS:
        ground, expected = Ground(seed, scale, book), set()
        for category in {was - 1, was, was + 1} & set(range(5)):
            allowance = ground.scaled(category * max(4, ground.stride + 2))
            if was:
                found = drives(ground, ground.heading, 90 if category == 1 else 45, allowance)
            else:
                found = (route for heading in range(8) for route in drives(ground, heading, 0, allowance))
                found = (route for route in found if route[0] or not route[2])  # no crash from a standstill
            # A new heading needs a step after it, if only one that crashes.
            expected |= {
                (category, *route) for route in found if route[0] or route[2] or route[1] == ground.heading
            }
        table = ground.table(mode=Mode.VEHICLE, category=Category(was), form_speed=4)
        offered = {
            (order.category, squares(route), route.heading, route.crash is not None)
            for order, route in offered_routes(table, Drive)
        }
        assert offered == expected, seed
