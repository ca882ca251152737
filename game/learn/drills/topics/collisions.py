"""Where a crash stops a vehicle, and what it does to whoever is hit."""

from msgspec.structs import replace

from game.learn.drills.drill import Asks, BoardMarks, Drill, WorkedStep
from game.learn.drills.mistakes import Mistake
from game.learn.drills.setup import RIVAL, DrillSetup, all_squares, squares_of, without_house_rule
from game.learn.drills.topics.distances import driving_fact, travel_sum
from game.learn.drills.wording import between, count_along, counted, fact, house_facts, stats_of
from game.model.battle import Battle, HouseRule
from game.model.board import Board, Terrain
from game.model.checks import Method
from game.model.events import Damaged, Rolled
from game.model.geometry import Heading, Square
from game.model.unit import Category
from game.rules import engine
from game.rules.actions import Drive
from game.rules.checks import judge
from game.rules.dice import ScriptedDice
from game.rules.movement import driving
from game.rules.plans import Route
from game.text.arithmetic import in_full
from game.text.words import category_name, plural

_STURDY = 99  # HP enough that no crash here takes anyone out


def where_it_stops(setup: DrillSetup) -> Drill | None:
    random, board = setup.random, setup.board(12, 9)
    heading = random.choice((Heading.E, Heading.SE, Heading.NE))
    start = Square(0, {Heading.E: 4, Heading.SE: 0, Heading.NE: 8}[heading])
    category = Category(random.randint(2, 3))
    vehicle = replace(setup.as_vehicle(setup.hero(start), random.randint(3, 4), category), heading=heading)

    def follow(ground: Board) -> Route:
        return driving.follow(setup.position(ground, vehicle), category, heading, 0)

    line = [step.square for step in follow(board).steps]
    near = [
        at for at in all_squares(board) if start.distance(at) > 2 and any(at.distance(on) <= 1 for on in line)
    ]
    board = setup.scatter(board, near, {Terrain.WALL: 2, Terrain.PIT: 1, Terrain.FENCE: 3})
    battle, route = setup.position(board, vehicle), follow(board)
    obstacle = route.obstacle
    if (obstacle is None and not setup.one_in(4)) or (obstacle and not board.contains(obstacle)):
        return None
    barred, fences = squares_of(board, Terrain.WALL, Terrain.PIT), squares_of(board, Terrain.FENCE)
    ahead, steps = route.end.step(heading), plural(len(route.steps), "step")
    ending = f"It can't pay for another step, so it ends after {steps} with no crash."
    if obstacle is not None:
        how = "enters" if obstacle == ahead else "clips the corner of"
        ending = f"The next step {how} a {board.terrain(obstacle).id}. It crashes, and stops after {steps}."
    flattened = frozenset(fences).intersection(step.square for step in route.steps)
    marks = counted(start, route.steps)
    slips = {
        Mistake.INTO_OBSTACLE: obstacle or route.end,
        Mistake.CUT_CORNER: follow(board.with_terrain(set(barred) - set(line), Terrain.OPEN)).end,
        Mistake.FENCE_STOPS: follow(board.with_terrain(flattened, Terrain.WALL)).end,
        Mistake.THROUGH_OBSTACLE: line[-1],
    }
    return setup.ask_squares(
        "stop",
        battle,
        f"{setup.name} holds its speed and drives straight on, come what may. Where does it stop?",
        [driving_fact(vehicle)],
        Asks.SQUARE,
        [route.end],
        f"After {steps}, {'in a crash' if obstacle else 'with no crash'}",
        [
            WorkedStep(travel_sum(battle, category)),
            *[
                WorkedStep(
                    "A vehicle flattens a fence, and pays as for open ground.", BoardMarks(lit=flattened)
                )
            ]
            * bool(flattened),
            *count_along(start, route.steps),
            WorkedStep(
                ending,
                replace(marks, lit=frozenset([route.end]), crossed=frozenset(filter(None, [obstacle]))),
            ),
        ],
        {slip: [square] for slip, square in slips.items()},
    )


def crash_damage(setup: DrillSetup) -> Drill | None:
    random, category = setup.random, Category(setup.random.randint(1, 3))
    vehicle = setup.as_vehicle(setup.hero(Square(1, 2), stated_hp=_STURDY), random.randint(5, 9), category)
    enemy = setup.enemy(
        setup.rival,
        Square(5, 2),
        endurance=random.randint(2, 6),
        speed=random.randint(3, 9),
        stated_hp=_STURDY,
    )
    battle = setup.position(setup.board(8, 5), vehicle, enemy)
    check, count = driving.dodge_check(battle, enemy), category.collision.dice.count
    faces = [random.randint(1, 8) for _ in range(6)]
    dodge = [random.randint(1, check.dice.sides) for _ in range(check.dice.count)]
    rolled, full = sum(faces[:count]), battle.plays(HouseRule.FULL_COLLISIONS)

    def crash(position: Battle) -> tuple[Damaged, Rolled | None]:
        dice = ScriptedDice([*faces[:count], *dodge])
        events = engine.resolve(position, Drive(category, vehicle.heading), dice).events
        hurt = next(event for event in events if isinstance(event, Damaged) and event.unit == RIVAL)
        return hurt, next((event for event in events if isinstance(event, Rolled)), None)

    (hurt, roll), dodged = crash(battle), judge(check, sum(dodge)).succeeded
    if roll is None and not full:
        return None
    added = " + ".join(map(str, faces[:count]))
    working = [(f"A crash at {category_name(category)} speed is {count}d8: {added} = {rolled}.", rolled)]
    house = [HouseRule.FULL_COLLISIONS, *[HouseRule.EIGHTS_ONLY_MISS] * (check.method is Method.UNDER)]
    slips = {Mistake.NO_HOUSE_RULE: crash(without_house_rule(battle, *house))[0].amount}
    half = sum(faces[: count // 2])
    if roll is None:
        working.append(
            (f"By the house rule there is no Endurance and no dodge: it takes all {rolled}.", rolled)
        )
        slips[Mistake.ONE_DIE_EACH] = half
    else:
        rest = rolled - hurt.endured
        result = (
            f"That halves it, rounding down: {hurt.amount}" if dodged else f"It fails, and takes all {rest}"
        )
        working.append((f"{setup.rival} takes off its Endurance: {rolled} − {hurt.endured} = {rest}.", rest))
        working.append((f"It tries a Speed check to dodge. {in_full(roll)}. {result}.", hurt.amount))
        slips[Mistake.ONE_DIE_EACH] = driving.felt(enemy, half, dodged=dodged)
        slips[Mistake.NO_ENDURANCE] = driving.felt(enemy, rolled + hurt.endured, dodged=dodged)
        slips[Mistake.DODGE_MISREAD] = driving.felt(enemy, rolled, dodged=not dodged)
    drill = setup.ask_choice(
        "damage",
        battle,
        f"{setup.name} holds its speed and crashes. How much damage does {setup.rival} take?",
        [
            driving_fact(vehicle),
            fact(enemy, *stats_of(enemy, "endurance", "speed"), f"rolls {sum(dodge)} on any Speed check"),
            f"Take the d8s that you need, from the left: {' '.join(map(str, faces))}",
            *house_facts(battle, *house),
        ],
        answer=hurt.amount,
        working=[WorkedStep(text, between(battle, enemy.square, rolled, taken)) for text, taken in working],
        slips=slips,
        spares=range(max(0, hurt.amount - 3), hurt.amount + 4),
    )
    return drill and replace(drill, marks=between(battle, enemy.square))
