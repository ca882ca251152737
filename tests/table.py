"""A tabletop for tests: draw a map, give orders, and say what the dice show.

    table = Table("A..X", A={"skill": 5, "cards": ["rail-rifle"]}, X={"on": "+"})
    table.play(Attack(X, "ranged"), 3, 6)  # a 3 to hit and a 6 for damage
    assert table[X].hp == 6

A to D are side 1, W to Z side 2, and P and Q crates. Any other character is terrain, as in `Terrain`.
"""

from functools import cache

from msgspec.structs import replace

from game.content.cards import read_cards
from game.content.library import DATA
from game.model.battle import Battle, Book, Options, Pickup, Side, Turn
from game.model.board import Board, Scale
from game.model.events import apply_all
from game.model.geometry import Square
from game.model.sheet import Form, Kind, Sheet
from game.model.unit import NEUTRAL, Unit
from game.rules import engine
from game.rules.actions import EndTurn, Walk
from game.rules.dice import ScriptedDice
from game.rules.plans import Plan
from game.rules.refusal import Refusal

LETTERS = "ABCDWXYZPQ"
A, B, C, D, W, X, Y, Z, P, Q = range(1, len(LETTERS) + 1)
_SIDES = dict(zip(LETTERS, (1, 1, 1, 1, 2, 2, 2, 2, NEUTRAL, NEUTRAL), strict=True))
_CRATE = {"kind": Kind.PROP, "size": 2, "endurance": 3, "strength": 0, "speed": 0, "skill": 0}


@cache
def stock_cards():
    return read_cards(DATA / "cards.toml")


def card(named):
    """A stock card by its id. A card made by the test stays as it is."""
    return stock_cards()[named] if isinstance(named, str) else named


def walk(*squares):
    return Walk(tuple(Square(*square) for square in squares))


def field(width, height, **places):
    """The picture of an open field with units on it: `field(9, 9, A=(4, 4), X=(0, 0))`."""
    letters = {square: letter for letter, square in places.items()}
    return " ".join("".join(letters.get((x, y), ".") for x in range(width)) for y in range(height))


def draw(picture, *, book="d8", scale="normal", sides=None, pickups=None, **settings):
    """A battle that has not started.

    Rows are parted by white space. A keyword that is a unit's letter gives it any field of `Sheet` or `Unit`,
    `form_speed`, or the terrain that it is `on`. Any other keyword is a field of `Options`. `sides` gives
    fields of `Side` by side number, and `pickups` gives cards by square.
    """
    rows, units = [], {}
    for y, row in enumerate(picture.split()):
        ground = list(row)
        for x, letter in enumerate(row):
            if letter in LETTERS:
                overrides = dict(settings.pop(letter, {}))
                ground[x] = overrides.pop("on", ".")
                unit = _unit(letter, Square(x, y), overrides)
                units[unit.id] = unit
        rows.append("".join(ground))
    return Battle(
        "Test",
        Board(tuple(rows), Scale(scale)),
        {
            number: _side(number, dict((sides or {}).get(number, {})))
            for number in sorted({unit.side for unit in units.values()} - {NEUTRAL})
        },
        dict(sorted(units.items())),
        Options(book=Book(book), **settings),
        tuple(Pickup(Square(*square), card(named)) for square, named in (pickups or {}).items()),
    )


def _unit(letter, square, overrides):
    values = {"name": letter, "side": _SIDES[letter], **(_CRATE if letter in "PQ" else {}), **overrides}
    values["cards"] = tuple(map(card, values.get("cards", ())))
    if "form_speed" in values:
        values["form"] = Form(speed=values.pop("form_speed"))
    own = set(Sheet.__struct_fields__) - set(Unit.__struct_fields__)
    sheet = Sheet(**{name: values.pop(name) for name in own & values.keys()})
    return Unit(LETTERS.index(letter) + 1, sheet, square=square, **{"hp": sheet.max_hp, **values})


def _side(number, fields):
    squares = tuple(Square(*square) for square in fields.pop("squares", ()))
    return Side(number, **{"name": f"Side {number}", "team": number, "squares": squares, **fields})


class Table:
    """A battle in its first turn, built as `draw` builds it. `events` are those of the latest order.

    Units act in the order of `LETTERS`, or of `order` ("XAB"). Given `initiative_dice`, the battle starts by
    the rules instead, with those faces.
    """

    def __init__(self, picture, *, order=None, initiative_dice=None, **settings):
        self.battle, self.events = draw(picture, **settings), ()
        if initiative_dice is not None:
            self._roll(lambda dice: engine.start(self.battle, dice), initiative_dice)
            return
        letters = order or [LETTERS[unit.id - 1] for unit in self.battle.fighters()]
        ids = tuple(LETTERS.index(letter) + 1 for letter in letters)
        self.battle = replace(self.battle, round=1, order=ids, turn=Turn(ids[0]))

    def __getitem__(self, unit):
        return self.battle.units[unit]

    @property
    def actor(self):
        return self.battle.turn.unit

    def play(self, command, *faces):
        """Give an order that must roll exactly these dice."""
        return self._roll(lambda dice: engine.resolve(self.battle, command, dice), faces)

    def skip_to(self, unit, *faces):
        """End turns until this unit's next one. The faces are for rolls made as its turn begins."""
        dice = ScriptedDice(faces)
        self.battle, self.events = engine.resolve(self.battle, EndTurn(), dice)
        while self.actor != unit:
            self.battle, self.events = engine.resolve(self.battle, EndTurn(), dice)
        assert not dice.left, f"these faces were never rolled: {list(dice.left)}"
        return self

    def plan(self, command):
        planned = engine.plan(self.battle, command)
        assert isinstance(planned, Plan), planned
        return planned

    def modifiers(self, command, strike=0):
        """The named bonuses and penalties on one of an order's attack rolls."""
        return {
            term.card or term.code: term.value for term in self.plan(command).strikes[strike].check.modifiers
        }

    def refusal(self, command):
        """The code with which an order is refused, or None if it is legal."""
        planned = engine.plan(self.battle, command)
        return planned.code if isinstance(planned, Refusal) else None

    def offered(self, *actions):
        return [command for command, _ in engine.legal(self.battle, actions or engine.ACTIONS)]

    def happened(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def _roll(self, run, faces):
        before, dice = self.battle, ScriptedDice(faces)
        self.battle, self.events = run(dice)
        assert not dice.left, f"these faces were never rolled: {list(dice.left)}"
        assert apply_all(before, self.events) == self.battle
        return self
