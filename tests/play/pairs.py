"""Battles that differ only in one of side 2's secrets. They lie beyond a pit, in sight but out of reach."""

from msgspec.structs import replace

from game.model.sheet import Form, Kind, civilian
from game.model.unit import NEUTRAL, Mode
from game.rules import engine
from game.rules.actions import Attack, Brace, Choose, EndTurn, Hide, Jam, Search, Transform, Walk
from game.rules.secrets.views import unknown, view
from tests.table import P, Q, Z, draw

CAR = civilian(Form("car"))
TOUGH = {"stated_hp": 400}
# Nobody sees through Skill 50, however the dice fall.
SNEAK = {"hidden": True, "skill": 50}
TRAP = SNEAK | {"kind": Kind.TRAP, "owner": 2, "side": NEUTRAL}


def _battle(beyond="......", robot=None, secret=SNEAK, **options):
    picture = f"A.+.X. .B~.+W D.#... OOOOOO P....Q {beyond}"
    cast = {
        "A": TOUGH,
        "B": TOUGH,
        "W": TOUGH,
        "X": TOUGH,
        "D": SNEAK,
        **({"Z": secret} if "Z" in beyond else {}),
    }
    battle = draw(picture, sides={1: {"wary": True}, 2: {"wary": True}}, **cast, **options)
    for car in (P, Q):
        battle = battle.with_unit(car, sheet=CAR, hp=CAR.max_hp, mode=Mode.VEHICLE)
    if robot is not None:
        spy = replace(CAR, name="Spy", kind=Kind.CYBERTRONIAN, skill=50)
        battle = battle.with_unit(robot, sheet=spy, side=2, spark=1).with_guise(robot, CAR)
    return battle


def variants(**options):
    """The first has no secret of side 2's at all."""
    other_sheet = SNEAK | {"speed": 9, "size": 1, "name": "Shade", "spark": 2, "cards": ["rail-rifle"]}
    return {
        "nothing": _battle(**options),
        "a hidden unit": _battle("Z.....", **options),
        "another, elsewhere": _battle("....Z.", secret=other_sheet, **options),
        "a trap": _battle("..Z...", secret=TRAP, **options),
        "one car is a robot": _battle(robot=P, **options),
        "the other is": _battle(robot=Q, **options),
    }


def next_order(battle, open_chance, secret_chance):
    """A random order that gives no secret away. Units in plain sight get the same ones in every variant."""
    if battle.turn.unit in unknown(battle, 1):
        kinds = (Search, Brace, EndTurn, *((Walk, Transform) if battle.turn.unit == Z else ()))
        return _any(battle, kinds, secret_chance)
    public = view(battle, battle.actor.side).without({P, Q, Z})
    loud = () if battle.actor.hidden else (Attack, Jam, Choose)
    return _any(
        public, (Walk, Search, Hide if battle.actor.side == 1 else Brace, EndTurn, *loud), open_chance
    )


def _any(battle, kinds, chance):
    orders = (
        [order for order, _ in engine.legal(battle, [kind])] for kind in chance.sample(kinds, len(kinds))
    )
    return chance.choice(next(filter(None, orders)))
