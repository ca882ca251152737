"""Adjacency, range and line of sight."""

from collections.abc import Collection, Mapping

from game.learn.drills.drill import Asks, BoardMarks, Drill, WorkedStep
from game.learn.drills.miscounts import misjudged_within
from game.learn.drills.mistakes import Mistake
from game.learn.drills.setup import HERO, DrillSetup, Finding, all_squares, lettered, squares_of
from game.learn.drills.wording import at_scale, counted, direct_steps, fact, house_facts, stats_of, sum_of
from game.model.battle import Battle, HouseRule
from game.model.board import Board, Scale, Terrain
from game.model.card import FORMED_MELEE, FORMED_RANGED, Card
from game.model.geometry import Square, divide_up
from game.model.unit import Unit
from game.rules import engine
from game.rules.actions import Attack
from game.rules.combat.sight import sees
from game.rules.combat.weapons import reach
from game.rules.plans import Plan
from game.text.words import plural

_ADJACENT = "Melee needs distance 1. The first diagonal costs 1, so all eight neighbours are adjacent."
_PINCHED = "walls on both sides of the corner block sight, and you must see what you attack"
_SIGHT = "Draw a line from centre to centre. Only walls block it: not units, pits or cover."


def melee_targets(setup: DrillSetup) -> Drill | None:
    centre = Square(4, 3)
    board = _walls_beside(setup, centre)
    pool = [at for at in centre.within(3) if at != centre and _clear(board, at) and abs(at.y - centre.y) < 3]
    right = [at for at in pool if centre.distance(at) == 1 and sees(board, centre, at)]
    slips = _melee_slips(board, centre, pool, right)
    letters = setup.telling_squares(pool, right, slips.values())
    battle = _with_enemies(setup, board, setup.hero(centre), letters)

    def find(square: Square) -> Finding:
        fits, steps = _can_attack(battle, square, FORMED_MELEE), direct_steps(centre, square)
        verdict = "Yes" if fits else "Too far" if len(steps) > 1 else f"But {_PINCHED}"
        return Finding(fits, f"distance {sum_of(steps)}. {verdict}.", counted(centre, steps))

    return setup.ask_letters(
        "targets",
        battle,
        f"Which enemies can {setup.name} strike in melee without moving?",
        [],
        letters=letters,
        opening=[WorkedStep(_ADJACENT, BoardMarks(lit=frozenset(centre.within(1)) - {centre}))],
        find=find,
        slips=slips,
    )


def melee_squares(setup: DrillSetup) -> Drill | None:
    centre = Square(setup.random.randint(4, 6), setup.random.randint(2, 4))
    board = _walls_beside(setup, centre)
    hero = setup.hero(Square(0, setup.random.randint(1, 5)))
    battle = setup.position(board, hero, setup.enemy(setup.rival, centre))
    pool = [at for at in centre.within(2) if at != centre and _clear(board, at)]
    right = frozenset(at for at in pool if _can_attack(battle.with_moved(HERO, at), centre, FORMED_MELEE))
    around = frozenset(centre.within(1)) - {centre}
    walls = around.difference(pool)
    pinched = around - walls - right
    working = [
        WorkedStep(_ADJACENT, BoardMarks(lit=around)),
        WorkedStep("Nobody can stand in a wall.", BoardMarks(lit=around - walls, crossed=walls)),
        *[WorkedStep(f"Here, {_PINCHED}.", BoardMarks(lit=right, crossed=pinched))] * bool(pinched),
        WorkedStep(f"That leaves {plural(len(right), 'square')}.", BoardMarks(lit=right)),
    ]
    question = f"From which squares could {setup.name} strike {setup.rival} in melee?"
    words, slips = f"{plural(len(right), 'square')} next to it", _melee_slips(board, centre, pool, right)
    return setup.ask_squares("squares", battle, question, [], Asks.SQUARES, right, words, working, slips)


def shot_range(setup: DrillSetup) -> Drill | None:
    technique = setup.random.randint(3, 10)
    board = setup.board(11, 7, Scale.CHASE if setup.one_in(4) else Scale.NORMAL)
    hero = setup.hero(Square(setup.random.randint(1, 4), setup.random.randint(1, 5)), skill=technique - 2)
    start, half, alone = hero.square, divide_up(technique, 2), setup.position(board, hero)
    most = reach(alone, hero, FORMED_RANGED)
    pool = [at for at in all_squares(board) if max(1, most - 1) <= start.distance(at) <= half + 2]
    scaled = alone.plays(HouseRule.SCALED_RANGES)

    def within(distance: int) -> set[Square]:
        return {square for square in pool if start.distance(square) <= distance}

    slips = {
        **misjudged_within(start, most, pool),
        Mistake.ROUNDED_DOWN: within(technique // 2 if most == half else most),
        Mistake.NO_HOUSE_RULE if scaled else Mistake.RANGE_DIVIDED: within(
            half if scaled else board.allowance(half)
        ),
        Mistake.NOT_HALVED: within(technique),
    }
    letters = setup.telling_squares(pool, within(most), slips.values())
    battle = _with_enemies(setup, board, hero, letters)

    def find(square: Square) -> Finding:
        fits, steps = _can_attack(battle, square, FORMED_RANGED), direct_steps(start, square)
        reason = f"distance {sum_of(steps)}. {'In range' if fits else 'Too far'}."
        return Finding(fits, reason, counted(start, steps))

    chase = board.scale is Scale.CHASE
    scale = at_scale(battle, half) if scaled else "." + " Chase scale doesn't divide ranges." * chase
    rule = f"A shot carries Technique {technique} ÷ 2, rounded up: {half}{scale} Count diagonals 1, 2, 1, 2."
    return setup.ask_letters(
        "targets",
        battle,
        f"Which enemies can {setup.name} shoot without moving?",
        [fact(hero, *stats_of(hero, "technique")), *house_facts(battle, HouseRule.SCALED_RANGES) * chase],
        letters=letters,
        opening=[WorkedStep(rule, BoardMarks(lit=frozenset(filter(board.contains, start.within(most)))))],
        find=find,
        slips=slips,
    )


def line_of_sight(setup: DrillSetup) -> Drill | None:
    start, board = Square(setup.random.randint(1, 3), setup.random.randint(2, 4)), setup.board(10, 7)
    counts = {Terrain.WALL: 6, Terrain.PIT: 2, Terrain.COVER: 2}
    board = setup.scatter(board, set(start.within(4)) - {start}, counts)
    pool = [at for at in squares_of(board, Terrain.OPEN) if 3 <= start.distance(at) <= 7]
    letters = lettered(setup.random.sample(pool, 5))
    battle = _with_enemies(setup, board, setup.hero(start), letters)
    walls = squares_of(board, Terrain.WALL)

    def seen_past(blockers: Collection[Square]) -> list[Square]:
        return [
            at for at in letters if sees(board.with_terrain(set(blockers) - {at}, Terrain.WALL), start, at)
        ]

    def find(square: Square) -> Finding:
        line = BoardMarks((start, square))
        if sees(board, start, square):
            touches = "only touches a wall's corner" if _grazes(start, square, walls) else "meets no wall"
            return Finding(True, f"the line {touches}. In sight.", line)
        bare = board.with_terrain(walls, Terrain.OPEN)
        hit = frozenset(at for at in walls if not sees(bare.with_terrain([at], Terrain.WALL), start, square))
        how = "passes through a wall" if hit else "meets a corner with a wall on each side"
        return Finding(False, f"the line {how}. Out of sight.", BoardMarks(line.path, crossed=hit))

    return setup.ask_letters(
        "targets",
        battle,
        f"Which enemies can {setup.name} see?",
        [],
        letters=letters,
        opening=[WorkedStep(_SIGHT)],
        find=find,
        slips={
            Mistake.UNITS_BLOCK: seen_past(letters),
            Mistake.GROUND_BLOCKS: seen_past(squares_of(board, Terrain.PIT, Terrain.COVER)),
            Mistake.CORNER_BLOCKS: [at for at in seen_past(()) if not _grazes(start, at, walls)],
            Mistake.THROUGH_WALL: letters,
        },
    )


def _grazes(start: Square, end: Square, walls: Collection[Square]) -> bool:
    """Whether the line between two centres goes exactly through a corner of a wall."""
    across, down = end.x - start.x, end.y - start.y
    corners = (
        (x - start.x + dx, y - start.y + dy) for x, y in walls for dx in (-0.5, 0.5) for dy in (-0.5, 0.5)
    )
    return any(x * down == y * across and 0 < x * across + y * down < across**2 + down**2 for x, y in corners)


def _clear(board: Board, square: Square) -> bool:
    return not board.terrain(square).barred


def _walls_beside(setup: DrillSetup, centre: Square) -> Board:
    beside = set(centre.within(1)) - {centre}
    return setup.scatter(setup.board(9, 7), beside, {Terrain.WALL: setup.random.randint(1, 3)})


def _melee_slips(
    board: Board, centre: Square, pool: Collection[Square], right: Collection[Square]
) -> dict[Mistake, list[Square]]:
    return {
        Mistake.NO_DIAGONAL_REACH: [at for at in right if not centre.heading_to(at).diagonal],
        Mistake.CORNER_BLOCKS: [at for at in right if board.obstacle(centre, centre.heading_to(at)) is None],
        Mistake.THROUGH_WALL: [at for at in pool if centre.distance(at) == 1],
        Mistake.LONG_ARM: [at for at in pool if centre.distance(at) <= 2 and sees(board, centre, at)],
    }


def _with_enemies(setup: DrillSetup, board: Board, hero: Unit, letters: Mapping[Square, str]) -> Battle:
    return setup.position(board, hero, *(setup.enemy(letter, at) for at, letter in letters.items()))


def _can_attack(battle: Battle, square: Square, weapon: Card) -> bool:
    return isinstance(engine.plan(battle, Attack(battle.occupants[square].id, weapon.id)), Plan)
