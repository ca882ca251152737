"""Where one turn can take a skater or a vehicle."""

from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from msgspec.structs import replace

from game.learn.drills.drill import BoardMarks, Drill, WorkedStep
from game.learn.drills.mistakes import Mistake
from game.learn.drills.setup import DrillSetup, Finding
from game.learn.drills.topics.distances import driving_fact, skating_fact, skating_sum, travel_sum
from game.learn.drills.wording import counted
from game.model.battle import Battle
from game.model.board import Scale
from game.model.geometry import Square, Step
from game.model.unit import Category, Mode
from game.rules.movement import driving, skating
from game.rules.movement.steering import courses, trace
from game.text.words import category_name, plural


class OneTurnWay(NamedTuple):
    """A way with one turn at most, legal or not."""

    steps: tuple[Step, ...]
    turn_after: int
    angle: int
    cost: int

    @property
    def words(self) -> str:
        if not self.angle:
            return f"straight on costs {self.cost}"
        when = f"after {plural(self.turn_after, 'step')}" if self.turn_after else "at once"
        return f"turning {self.angle}° {when} costs {self.cost}"


def carve(setup: DrillSetup) -> Drill | None:
    scale = Scale.CHASE if setup.one_in(4) else Scale.NORMAL
    stride = setup.random.randint(6, 10) if scale is Scale.CHASE else setup.random.randint(2, 4)
    skater = replace(setup.hero(Square(2, 4), speed=stride), mode=Mode.SKATING, rolling=True)
    battle = setup.position(setup.board(13, 9, scale), skater)
    spend, limit = skating.limits(battle), skating.carve_limit(battle)
    found = [way for way in _courses(battle, spend.move + 2) if way.angle <= limit + 45]

    def ends(least: int, most: int, sharpest: int) -> set[Square]:
        return {way.steps[-1].square for way in found if least <= way.cost <= most and way.angle <= sharpest}

    return _ask(
        setup,
        "carve",
        battle,
        f"On which of the lettered squares could {setup.name} end one Move, with no sprint?",
        skating_fact(skater),
        [skating_sum(battle), f"It may turn once, by up to {limit}°{' at chase scale' * (limit == 45)}."],
        found,
        {route.end for route in skating.routes(battle) if not route.sprint},
        (spend.least, spend.move, limit),
        {
            Mistake.STOPPED_SHORT: ends(1, spend.move, limit),
            Mistake.TOO_SHARP: ends(spend.least, spend.move, limit + 45),
            Mistake.TOO_GENTLE: ends(spend.least, spend.move, 45),
            Mistake.NO_TURN: ends(spend.least, spend.move, 0),
            Mistake.ONE_STRIDE: ends(1, spend.least, limit),
        },
    )


def steer(setup: DrillSetup) -> Drill | None:
    scale = Scale.CHASE if setup.one_in(2) else Scale.NORMAL
    category = Category(setup.random.choice((1, 2, 2, 3, 3, 4)))
    vehicle = setup.as_vehicle(setup.hero(Square(2, 5)), setup.random.randint(3, 12), category)
    battle = setup.position(setup.board(13, 11, scale), vehicle)
    far, limit = driving.allowance(battle, vehicle, category), driving.turn_limit(vehicle, category)
    if not 4 <= far <= 8:
        return None

    def ends(sharpest: int) -> set[Square]:
        tracks = (trace(battle, *course, far) for course in courses(battle, far, sharpest))
        return {track.steps[-1].square for track in tracks if track.obstacle is None}

    found = [way for way in _courses(battle, far + 1) if way.angle <= limit + 45]
    right = {route.end for route in driving.routes(battle, category) if route.obstacle is None}
    # A course that the board's edge cuts short would be a crash, which is another topic.
    crashes = {route.end for route in driving.routes(battle, category)} - right
    who = "At Alley speed a Cybertronian" if limit > 45 else f"At {category_name(category)} speed it"
    return _ask(
        setup,
        "steer",
        battle,
        f"{setup.name} holds its speed, with no stunt. On which of the lettered squares could it end?",
        driving_fact(vehicle),
        [
            f"{travel_sum(battle, category)} It must go all that way.",
            f"{who} may turn once, by up to {limit}°.",
        ],
        [way for way in found if way.cost >= far - 3 and way.steps[-1].square not in crashes],
        right,
        (far, far, limit),
        {
            Mistake.TOO_SHARP: ends(limit + 45),
            Mistake.TOO_GENTLE: ends(45),
            Mistake.NO_TURN: ends(0),
            Mistake.STOPPED_SHORT: {w.steps[-1].square for w in found if w.angle <= limit and w.cost <= far},
        },
    )


def _courses(battle: Battle, allowance: int) -> Iterator[OneTurnWay]:
    for heading, turn_after in courses(battle, allowance, 135):
        steps, angle = (
            trace(battle, heading, turn_after, allowance).steps,
            battle.actor.heading.angle_to(heading),
        )
        for count in range(turn_after + 1, len(steps) + 1):
            yield OneTurnWay(steps[:count], turn_after, angle, sum(step.cost for step in steps[:count]))


def _ask(
    setup: DrillSetup,
    kind: str,
    battle: Battle,
    question: str,
    given: str,
    rules: Collection[str],
    found: Collection[OneTurnWay],
    right: Collection[Square],
    limits: tuple[int, int, int],
    slips: Mapping[Mistake, Collection[Square]],
) -> Drill | None:
    (least, most, sharpest), start = limits, battle.actor.square

    def off_by(way: OneTurnWay) -> int:
        return max(0, least - way.cost, way.cost - most)

    def find(square: Square) -> Finding:
        ways, fits = [way for way in found if way.steps[-1].square == square], square in right
        if fits:
            ways = [way for way in ways if way.angle <= sharpest and way.cost <= most]
        way = min(ways, key=lambda way: (max(way.angle, sharpest), off_by(way), way.angle))
        if fits:
            verdict = "Yes" if way.cost >= least else "Yes: the last 1 can't pay for the next diagonal"
        elif way.angle > sharpest:
            verdict = "That turn is too sharp"
        else:
            verdict = "Too far" if way.cost > most else "It can't stop so soon"
        return Finding(fits, f"{way.words}. {verdict}.", counted(start, way.steps))

    distance, turn = rules
    return setup.ask_letters(
        kind,
        battle,
        question,
        [given],
        letters=setup.telling_squares({way.steps[-1].square for way in found}, right, slips.values()),
        opening=[WorkedStep(distance), WorkedStep(turn, BoardMarks(lit=frozenset(right)))],
        find=find,
        slips=slips,
    )
