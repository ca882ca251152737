"""How far a skater or a vehicle goes in a straight line: skating, speed categories and chase scale."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec.structs import replace

from game.learn.drills.drill import Asks, BoardMarks, Drill, WorkedStep
from game.learn.drills.miscounts import MISCOUNTS, costs, steps_paid
from game.learn.drills.mistakes import Mistake
from game.learn.drills.setup import DrillSetup
from game.learn.drills.wording import at_scale, compass, count_along, counted, fact
from game.model.battle import Battle
from game.model.board import Scale
from game.model.geometry import OFFSETS, Heading, Square, Step, divide_up
from game.model.unit import Category, Mode, Unit
from game.rules.movement import driving, skating, walking
from game.rules.movement.steering import trace
from game.text.words import category_name, listed, plural

_HEADINGS = (*[Heading.E, Heading.W] * 3, *(heading for heading in Heading if heading.diagonal))
_THROTTLE = {1: "speeds up", 0: "holds its speed", -1: "slows down"}
_FAR = 30  # steps enough to leave any of these boards


def driving_fact(unit: Unit) -> str:
    speed = f"at {category_name(unit.category)} speed" if unit.driving else "Stationary"
    return fact(
        unit, f"a vehicle with Speed {unit.sheet.form.speed}", speed, f"heading {compass(unit.heading)}"
    )


def skating_fact(unit: Unit) -> str:
    return fact(unit, f"stride {unit.sheet.speed}", f"rolling {compass(unit.heading)} on skates")


def travel_sum(battle: Battle, category: Category) -> str:
    speed = driving.travel_speed(battle, battle.actor)
    normal = speed * category
    return f"{category_name(category)} is Speed {speed} × {category:d} = {normal}{at_scale(battle, normal)}"


def skating_sum(battle: Battle) -> str:
    stride, spend = battle.actor.sheet.speed, skating.limits(battle)
    text = f"A rolling skater spends at least its stride, {stride}, and at most twice that, {2 * stride}."
    if battle.board.scale is Scale.CHASE:
        text += f" At chase scale each is divided by 3 and rounded up: {spend.least} to {spend.move}."
    return text


def skate_straight(setup: DrillSetup) -> Drill | None:
    return _skate(setup, Scale.NORMAL, setup.random.randint(2, 6))


def skate_in_a_chase(setup: DrillSetup) -> Drill | None:
    return _skate(setup, Scale.CHASE, setup.random.randint(4, 11))


def throttle_ends(setup: DrillSetup) -> Drill | None:
    speed, category = setup.random.randint(3, 5), Category(setup.random.randint(2, 4))
    battle = _on_a_straight(setup, setup.as_vehicle(setup.hero(Square(0, 0)), speed, category), Scale.NORMAL)
    unit, choices = battle.actor, driving.throttle_choices(battle)
    routes = {each: driving.follow(battle, each, unit.heading, 0) for each in choices}
    if any(route.obstacle for route in routes.values()):
        return None
    ends = frozenset(route.end for route in routes.values())
    working = [
        WorkedStep(f"The throttle shifts one category at most: {listed(map(category_name, choices))}.")
    ]
    for each, route in routes.items():
        marks = replace(counted(unit.square, route.steps), lit=frozenset([route.end]))
        spare = " The last 1 can't pay for the next diagonal." * (route.cost < speed * each)
        working.append(WorkedStep(travel_sum(battle, each) + spare, marks))
    closing = "It must cover the whole distance, so it can't stop anywhere between."
    return setup.ask_squares(
        "ends",
        battle,
        f"{setup.name} may use its throttle, and drives straight on. On which squares could it end?",
        [driving_fact(unit)],
        Asks.SQUARES,
        ends,
        f"After {listed(str(len(route.steps)) for route in routes.values())} steps",
        [*working, WorkedStep(closing, BoardMarks(lit=ends))],
        {
            Mistake.OLD_CATEGORY: [routes[category].end],
            Mistake.TWO_CATEGORIES: [_ahead(unit, speed * n) for n in range(1, 5) if abs(n - category) <= 2],
            Mistake.STOPPED_SHORT: [step.square for step in routes[choices[-1]].steps],
            Mistake.DIAGONALS_ONE: [_ahead(unit, speed * n, Mistake.DIAGONALS_ONE) for n in choices],
        },
    )


def throttle_once(setup: DrillSetup) -> Drill | None:
    return _drive(setup, Scale.NORMAL, setup.random.randint(3, 7))


def drive_in_a_chase(setup: DrillSetup) -> Drill | None:
    return _drive(setup, Scale.CHASE, setup.random.choice((4, 5, 7, 8, 10, 11, 13, 14)))


def sprint_in_a_chase(setup: DrillSetup) -> Drill | None:
    stride = setup.random.randint(4, 11)
    battle = _on_a_straight(setup, setup.hero(Square(0, 0), speed=stride), Scale.CHASE)
    unit, most = battle.actor, walking.limits(battle).most
    return _one_end(
        setup,
        "sprint",
        battle,
        f"{setup.name} sprints straight {compass(unit.heading)} as far as it can. Where does it stop?",
        fact(unit, f"stride {stride}", "on foot"),
        [f"A sprint is twice the stride: {2 * stride}{at_scale(battle, 2 * stride)}"],
        trace(battle, unit.heading, 0, most).steps,
        most,
        {
            Mistake.DIVIDED_FIRST: 2 * divide_up(stride, 3),
            Mistake.ROUNDED_DOWN: 2 * stride // 3,
            Mistake.NOT_DIVIDED: 2 * stride,
        },
    )


def _drive(setup: DrillSetup, scale: Scale, speed: int) -> Drill | None:
    category, shift = Category(setup.random.randint(1, 4)), setup.random.choice(list(_THROTTLE))
    if not 0 <= category - shift <= Category.ALL_OUT:
        return None
    was = Category(category - shift)
    battle = _on_a_straight(setup, setup.as_vehicle(setup.hero(Square(0, 0)), speed, was), scale)
    unit, scaled = battle.actor, battle.board.allowance
    route = driving.follow(battle, category, unit.heading, 0)
    if route.obstacle:
        return None
    slips = {Mistake.OLD_CATEGORY: scaled(speed * was), Mistake.NOT_MULTIPLIED: scaled(speed)}
    if scale is Scale.CHASE:
        slips = {
            Mistake.ROUNDED_DOWN: speed * category // 3,
            Mistake.DIVIDED_FIRST: scaled(speed) * category,
            Mistake.NOT_DIVIDED: speed * category,
        } | slips
    shifted = f"The throttle comes first: from {category_name(was)} to {category_name(category)}."
    return _one_end(
        setup,
        "drive",
        battle,
        f"{setup.name} {_THROTTLE[shift]} and drives straight on. Where does it end?",
        driving_fact(unit),
        [*[shifted] * bool(shift), travel_sum(battle, category)],
        route.steps,
        driving.allowance(battle, unit, category),
        slips,
    )


def _one_end(
    setup: DrillSetup,
    kind: str,
    battle: Battle,
    question: str,
    given: str,
    sums: Iterable[str],
    steps: Sequence[Step],
    allowance: int,
    allowances: Mapping[Mistake, int],
) -> Drill | None:
    unit, end = battle.actor, steps[-1].square
    spare = "The last 1 can't pay for the next diagonal. " * (sum(step.cost for step in steps) < allowance)
    words, last = plural(len(steps), "step"), replace(counted(unit.square, steps), lit=frozenset([end]))
    working = [
        *map(WorkedStep, sums),
        *count_along(unit.square, steps),
        WorkedStep(f"{spare}It ends after {words}.", last),
    ]
    slips = {slip: [_ahead(unit, wrong)] for slip, wrong in allowances.items()}
    slips |= {slip: [_ahead(unit, allowance, slip)] for slip in MISCOUNTS}
    return setup.ask_squares(
        kind, battle, question, [given], Asks.SQUARE, [end], f"After {words}", working, slips
    )


def _skate(setup: DrillSetup, scale: Scale, stride: int) -> Drill | None:
    skater = replace(setup.hero(Square(0, 0), speed=stride), mode=Mode.SKATING, rolling=True)
    battle = _on_a_straight(setup, skater, scale)
    unit, spend = battle.actor, skating.limits(battle)
    routes = [route for route in skating.routes(battle) if not (route.angle or route.sprint)]
    ends, steps = frozenset(route.end for route in routes), routes[-1].steps

    def between(least: int, most: int, miscount: Mistake | None = None) -> list[Square]:
        short = _ahead(unit, least - 1, miscount)
        return [at for at in (_ahead(unit, n, miscount) for n in range(least, most + 1)) if at != short]

    slips = {
        Mistake.STOPPED_SHORT: between(1, spend.move),
        Mistake.ONE_STRIDE: between(1, spend.least),
        Mistake.DIAGONALS_ONE: between(spend.least, spend.move, Mistake.DIAGONALS_ONE),
    }
    if scale is Scale.CHASE:
        slips[Mistake.DIVIDED_FIRST] = between(spend.least, 2 * spend.least)
        slips[Mistake.ROUNDED_DOWN] = between(stride // 3, 2 * stride // 3)
        slips[Mistake.NOT_DIVIDED] = between(stride, 2 * stride)
    short = frozenset(step.square for step in steps) - ends
    last = replace(counted(unit.square, steps), lit=ends, crossed=short)
    return setup.ask_squares(
        "skate",
        battle,
        f"{setup.name} rolls straight on, with no sprint and no braking. On which squares could it end?",
        [skating_fact(unit)],
        Asks.SQUARES,
        ends,
        f"After {listed(str(len(route.steps)) for route in routes)} steps",
        [
            WorkedStep(skating_sum(battle)),
            *count_along(unit.square, steps),
            WorkedStep(f"It can end wherever it has spent from {spend.least} to {spend.move}.", last),
        ],
        slips,
    )


def _on_a_straight(setup: DrillSetup, unit: Unit, scale: Scale) -> Battle:
    """At one end of an empty board, whose size gives no answer away."""
    heading = setup.random.choice(_HEADINGS)
    board = setup.board(12, 10, scale) if heading.diagonal else setup.board(17, 5, scale)
    across, down = OFFSETS[heading]
    start = Square((1 - across) * (board.width - 1) // 2, (1 - down) * (board.height - 1) // 2)
    return setup.position(board, replace(unit, square=start, heading=heading))


def _ahead(unit: Unit, allowance: int, miscount: Mistake | None = None) -> Square:
    """Where a pupil would put a unit that goes straight on, on the board or off it."""
    count = MISCOUNTS[miscount] if miscount else costs
    steps, (across, down) = steps_paid(count([unit.heading] * _FAR), allowance), OFFSETS[unit.heading]
    return Square(unit.square.x + across * steps, unit.square.y + down * steps)
