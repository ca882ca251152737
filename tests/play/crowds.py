"""Small boards crowded with everything that drives, carries, hides or is hacked."""

from random import Random

from msgspec.structs import replace

from game.content.library import Library
from game.model.battle import Battle, Book, Door, Initiative, Objective, Options, Pickup, Side, Terminal
from game.model.board import Board, Scale, Terrain
from game.model.geometry import Heading, Square
from game.model.sheet import Kind, Sheet, civilian
from game.model.unit import NEUTRAL, Category, Mode, Unit
from game.rules.card_effects import effects_of
from game.rules.secrets.stealth import guise_for
from game.text.codex import stock_codex
from tests.table import card

ROWS = (
    "..+...#..+.",
    ".~....#....",
    "...+..#.O..",
    "===========",
    "===========",
    "..#.+......",
    ".O#....+~..",
)
DOOR = Square(6, 1)
CARDS = ("rail-rifle", "arc-bolt", "scrap-grenade", "static-lance", "bubble-field", "seeker-pod")
GEAR = {entry.id for entry in next(c for c in stock_codex().chapters if c.title == "Gear and ground").entries}


class _Crowd:
    def __init__(self, seed):
        self.chance, self.forms, self.units = Random(seed), Library().forms, {}
        squares = [
            Square(x, y) for y, row in enumerate(ROWS) for x, mark in enumerate(row) if mark not in "#O"
        ]
        self.free = self.chance.sample(squares, len(squares))

    def add(self, sheet, side=NEUTRAL, *, road=False, **state):
        if "aboard" in state:
            square = self.units[state["aboard"]].square
        else:
            self.free.remove(square := next(s for s in self.free if not road or ROWS[s.y][s.x] == "="))
        number = len(self.units) + 1
        state = {"heading": self.chance.choice(list(Heading)), "spark": int(side > 0), **state}
        self.units[number] = Unit(number, sheet, side, square, sheet.max_hp, **state)
        return number

    def robot(self, side, form=None, kind=Kind.CYBERTRONIAN, size=None, **state):
        pick = self.chance.choice
        form = replace(self.forms[form or pick(sorted(self.forms))], speed=3)
        size, cards = size or pick((2, 3, 3, 4)), (card(pick(CARDS)),)
        sheet = Sheet(f"{kind} {len(self.units)}", kind=kind, size=size, speed=2, form=form, cards=cards)
        return self.add(sheet, side, **state)

    def machine(self, form, **state):
        sheet = civilian(replace(self.forms[form], speed=2))
        return self.add(sheet, mode=Mode.HUMANOID if form == "crate" else Mode.VEHICLE, **state)

    def squad(self, side, sides):
        """Returns the unit to disguise."""
        pick = self.chance.choice
        speed = pick(list(Category)[:3])
        if self.chance.random() < 0.5:
            car = self.machine("car", category=speed)
            self.robot(side, kind=Kind.HUMAN, size=2, aboard=car, piloting=True)
            self.robot(pick(sides), size=2, aboard=car)
        else:
            beast = self.robot(pick((side, NEUTRAL)), kind=Kind.MOUNT, size=3)
            self.robot(side, kind=Kind.HUMAN, size=2, aboard=beast, piloting=True)
        self.robot(side, pick(("truck", "jet", "radar")), mode=Mode.VEHICLE, category=speed)
        self.robot(side, mode=pick((Mode.HUMANOID, Mode.SKATING)), patrolling=self.chance.random() < 0.3)
        self.robot(side, mode=pick(list(Mode)), hidden=True)
        self.add(Sheet("Trap", kind=Kind.TRAP, size=2, endurance=1), hidden=True, owner=side)
        return self.robot(side, pick(("car", "car", "crate")), mode=Mode.VEHICLE)


def crowd(seed):
    """Each run of 24 seeds has every mix of 2 to 4 sides, rulebook and initiative method."""
    made, sides = _Crowd(seed), range(1, 3 + seed % 3)
    chance = made.chance
    for heading in (Heading.E, Heading.W):
        made.machine("car", road=True, heading=heading, category=Category.ALLEY, cruise=Category.STREET)
    made.machine("truck", category=Category.STREET, out_of_control=True)
    made.machine("crate", heading=Heading.E)
    made.add(Sheet("Walker", kind=Kind.HUMAN, size=2), cruise=Category.ALLEY)
    turrets = tuple(made.robot(side, kind=Kind.TURRET) for side in (NEUTRAL, 1))
    desks = [made.add(Sheet("Terminal", kind=Kind.TERMINAL)) for _ in range(2)]
    disguised = [made.squad(side, sides) for side in sides]
    teams = len(sides) > 2 and chance.random() < 0.5
    goals = {1: {"objective": Objective.ESCAPE, "squares": (Square(10, 3), Square(10, 4)), "escapes": 2}}
    battle = Battle(
        "Crowd",
        Board(ROWS, chance.choice((Scale.NORMAL, Scale.NORMAL, Scale.CHASE))),
        {n: Side(n, f"Side {n}", n % 2 if teams else n, wary=True, **goals.get(n, {})) for n in sides},
        made.units,
        Options(
            list(Book)[seed // 4 % 2], list(Initiative)[seed % 4], explore=chance.random() < 0.3, rounds=8
        ),
        pickups=(Pickup(made.free[0], card("arc-bolt")),),
        doors=(Door(DOOR),),
        terminals=(Terminal(desks[0], 8, (DOOR,), turrets), Terminal(desks[1], 14, reveals=True)),
        shielded=tuple(Square(x, y) for x in range(3) for y in range(3)),
    )
    for unit in disguised:
        battle = battle.with_guise(unit, guise_for(battle, battle.units[unit]))
    return battle


def geared(battle, seed):
    """The same crowd with gear on every robot, fuel among them, and flimsy ground."""
    chance, library = Random(seed), Library()
    gear = [card for card in library.cards.values() if any(each.rule in GEAR for each in effects_of(card))]
    for unit in battle.fighters():
        cards = tuple(replace(card, charges=0) for card in chance.sample(gear, 5))
        battle = battle.with_unit(unit.id, sheet=replace(unit.sheet, cards=cards))
    ground = (
        Square(x, y) for y, row in enumerate(battle.board.rows) for x, mark in enumerate(row) if mark == "."
    )
    free = [square for square in ground if square not in battle.occupants]
    chance.shuffle(free)
    for name in ("fuel-drum", "fuel-drum", "tanker"):
        sheet, number = library.sheet(library.prop_files[name]), max(battle.units) + 1
        battle = replace(
            battle, units={**battle.units, number: Unit(number, sheet, NEUTRAL, free.pop(), sheet.max_hp)}
        )
    board = battle.board.with_terrain(free[:3], Terrain.FENCE).with_terrain(free[3:6], Terrain.STALL)
    return replace(battle, board=board)
