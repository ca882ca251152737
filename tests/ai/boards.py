"""Fair battles for measuring one level against another."""

from random import Random

from msgspec.structs import replace

from game.ai.board_maps import FAR, maps_of
from game.content.library import Library
from game.model.battle import Battle, Book, Objective, Options, Side
from game.model.board import Board
from game.model.geometry import Heading, Square
from game.model.unit import Unit

SQUADS = (("flint", "anvil", "haul", "wisp"), ("vex", "slagjaw", "grudge", "cinder"))


def under(battle, book):
    return replace(battle, options=replace(battle.options, book=Book(book)))


def mirrored(battle, side):
    """The battle with one side's sheets given to both."""
    sheets = [unit.sheet for unit in battle.squad(side)]
    for other in battle.sides:
        for place, unit in enumerate(battle.squad(other)):
            sheet = sheets[place % len(sheets)]
            battle = battle.with_unit(unit.id, sheet=sheet, hp=sheet.max_hp)
    return battle


def generated(seed, width=28, height=20, a_side=4):
    """Random ground that is the same from both ends, with a zone in the middle and like squads."""
    random, library = Random(seed), Library()
    squad = [library.sheet(library.sheet_files[name]) for name in random.choice(SQUADS)]
    zone = tuple(Square(width // 2 + dx, height // 2 + dy) for dx in range(-2, 2) for dy in range(-2, 2))
    board = _board(random, width, height, zone)
    away = maps_of(board).distances(zone)
    near, deep = width // 2 - 6, 3 + a_side // 4
    homes = [Square(x, y) for x in range(near - deep, near) for y in range(height) if away[y, x] < FAR]
    units = {}
    for place, (x, y) in enumerate(random.sample(homes, a_side)):
        sheet, opposite = squad[place % len(squad)], Square(width - 1 - x, height - 1 - y)
        for side, square, heading in ((1, Square(x, y), Heading.E), (2, opposite, Heading.W)):
            number = len(units) + 1
            units[number] = Unit(number, sheet, side, square, sheet.max_hp, heading, spark=1)
    sides = {number: Side(number, f"Side {number}", number, Objective.HOLD, zone) for number in (1, 2)}
    return Battle(f"Generated {seed}", board, sides, units, Options(rounds=12))


def _board(random, width, height, zone):
    rows = [["."] * width for _ in range(height)]
    for _ in range(width * height // 36):
        terrain, left, top = random.choice("###~~+++O"), random.randrange(width), random.randrange(height)
        longest = 1 if terrain == "+" else 3
        for y in range(top, min(height, top + random.randint(1, longest))):
            for x in range(left, min(width, left + random.randint(1, longest))):
                if (x, y) not in zone:
                    rows[y][x] = rows[height - 1 - y][width - 1 - x] = terrain
    return Board(tuple(map("".join, rows)))
