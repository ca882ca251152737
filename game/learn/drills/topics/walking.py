"""Diagonal cost, and the ground."""

from collections.abc import Collection, Mapping

from msgspec.structs import replace

from game.learn.drills.drill import Asks, BoardMarks, Drill, WorkedStep
from game.learn.drills.miscounts import MISCOUNTS, misjudged_within, steps_paid
from game.learn.drills.mistakes import Mistake
from game.learn.drills.setup import HERO, DrillSetup, Finding, all_squares, squares_of
from game.learn.drills.wording import count_along, counted, fact, sum_of
from game.model.battle import Battle
from game.model.board import Board, Terrain
from game.model.geometry import Heading, Square, Step
from game.model.sheet import MAX_STAT
from game.rules.movement import walking
from game.rules.movement.walk_costs import WalkCosts

_COUNT = "A straight step costs 1. Diagonals cost 1, 2, 1, 2 by turns, through the whole turn."
_GROUND = (
    "Rough ground doubles the cost of the step into it. No step may enter a wall or a pit, or cut its corner."
)


def along_a_route(setup: DrillSetup) -> Drill | None:
    stride, board = setup.random.randint(5, 10), setup.board(13, 7)
    route, headings = [Square(0, setup.random.randint(1, 5))], list[Heading]()
    while len(headings) < 11:
        heading = setup.random.choice((Heading.NE, Heading.E, Heading.SE, *headings[-1:]))
        # A right angle would tempt the pupil to a short cut.
        if board.contains(route[-1].step(heading)) and all(
            heading.angle_to(last) < 90 for last in headings[-1:]
        ):
            route.append(route[-1].step(heading))
            headings.append(heading)
    battle = setup.position(board, setup.hero(route[0], speed=stride))
    steps = _priced(battle, route[1:])
    paid = steps_paid([step.cost for step in steps], walking.limits(battle).move)
    left, end = stride - sum(step.cost for step in steps[:paid]), route[paid]
    why = f"The next step costs {steps[paid].cost}, and only {left} is left" if left else "Nothing is left"
    last = replace(counted(route[0], steps[:paid]), lit=frozenset([end]))
    drill = setup.ask_squares(
        "route",
        battle,
        f"{setup.name} walks along the line as far as one Move allows. Where does it stop?",
        [fact(battle.actor, f"stride {stride}")],
        Asks.SQUARE,
        [end],
        f"After {paid} steps",
        [
            WorkedStep(f"One Move spends up to the stride, {stride}. {_COUNT}", BoardMarks(tuple(route))),
            *count_along(route[0], steps[:paid]),
            WorkedStep(f"{why}, so it stops after {paid} steps.", last),
        ],
        {slip: [route[steps_paid(count(headings), stride)]] for slip, count in MISCOUNTS.items()},
    )
    return drill and replace(drill, marks=BoardMarks(tuple(route)))


def over_open_ground(setup: DrillSetup) -> Drill | None:
    stride, board = setup.random.randint(3, 7), setup.board(11, 8)
    start = Square(setup.random.randint(1, 4), setup.random.randint(1, 6))
    battle = setup.position(board, setup.hero(start, speed=stride))
    return _walks(setup, "open", battle, _COUNT, misjudged_within(start, stride, all_squares(board)))


def over_broken_ground(setup: DrillSetup) -> Drill | None:
    stride, board = setup.random.randint(3, 6), setup.board(10, 7)
    start = Square(setup.random.randint(2, 4), setup.random.randint(2, 4))
    counts = {Terrain.ROUGH: 3 * stride, Terrain.WALL: stride, Terrain.PIT: setup.random.randint(0, 2)}
    board = setup.scatter(board, set(start.within(stride)) - {start}, counts)
    barred = squares_of(board, Terrain.WALL, Terrain.PIT)
    cleared = board.with_terrain(barred, Terrain.OPEN)

    def reached(ground: Board, closed: Collection[Square] = ()) -> Collection[Square]:
        return WalkCosts(ground, start, 0, stride, closed).reached()

    slips = {
        Mistake.ROUGH_AS_OPEN: reached(board.with_terrain(squares_of(board, Terrain.ROUGH), Terrain.OPEN)),
        Mistake.CUT_CORNER: reached(cleared, barred),
        Mistake.THROUGH_OBSTACLE: reached(cleared),
    }
    return _walks(setup, "broken", setup.position(board, setup.hero(start, speed=stride)), _GROUND, slips)


def _priced(battle: Battle, path: Collection[Square]) -> tuple[Step, ...]:
    """As the engine prices a walk, however far it is."""
    tireless = battle.with_unit(HERO, sheet=replace(battle.actor.sheet, speed=MAX_STAT))
    return walking.follow(tireless, list(path)).steps


def _walks(
    setup: DrillSetup, kind: str, battle: Battle, rule: str, slips: Mapping[Mistake, Collection[Square]]
) -> Drill | None:
    stride = walking.limits(battle).move
    field = walking.Field(battle, stride + 3)
    right = walking.Field(battle, stride).costs
    pool = [square for square, cost in field.costs.items() if cost >= stride - 1]

    def find(square: Square) -> Finding:
        steps, fits = _priced(battle, field.path(square)), square in right
        reason = f"the cheapest way costs {sum_of(steps)}. {'Yes' if fits else 'Too far'}."
        return Finding(fits, reason, counted(battle.actor.square, steps))

    return setup.ask_letters(
        kind,
        battle,
        f"Which of the lettered squares can {setup.name} walk to with one Move?",
        [fact(battle.actor, f"stride {stride}")],
        letters=setup.telling_squares(pool, right, slips.values()),
        opening=[WorkedStep(f"One Move spends up to the stride, {stride}. {rule}")],
        find=find,
        slips=slips,
    )
