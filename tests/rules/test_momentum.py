"""No sequence of legal orders turns a unit on wheels, or sheds its speed, faster than the rules allow.

The limits here are written from the codex, and share no code with the rules.
"""

import os
from random import Random

import pytest
from msgspec.structs import replace

from game.model import events as ev
from game.model.battle import DiceState
from game.model.geometry import Heading
from game.model.sheet import Form, Kind
from game.model.unit import NEUTRAL, Category, Mode
from game.rules import engine
from game.rules.actions import ACTIONS, Choose, PullStunt, Transponder
from tests.table import A, B, P, Q, X, draw, field

SEEDS = range(40 * int(os.environ.get("SPARKGRID_SOAK", "1")))
# Each is a check, a crash, or something that another unit had to roll for.
EXCUSES = (ev.Stunted, ev.Crashed, ev.Stunned, ev.Held, ev.TakenOut)


def scene(random):
    def robot():
        mode = random.choice(list(Mode))
        form = random.choice([Form("racer", 2, seats=2), Form("jet", 2, flies=True), Form("crate").shell])
        speed = Category(random.randrange(5) * (mode is Mode.VEHICLE and form.drives))
        rolling = mode is Mode.SKATING and random.random() < 0.7
        heading = random.choice(list(Heading))
        return {
            "mode": mode,
            "form": form,
            "category": speed,
            "rolling": rolling,
            "heading": heading,
            **tough,
        }

    def car():
        moving = {"category": Category(random.randrange(5)), "heading": random.choice(list(Heading))}
        plain = {"kind": Kind.VEHICLE, "side": NEUTRAL, "mode": Mode.VEHICLE, "form": Form("car", seats=2)}
        return {**plain, **moving, **tough, "size": 4, "speed": 1}

    tough = {"speed": 1, "stated_hp": 999, "spark": 1}
    picture = field(61, 61, A=(30, 29), X=(29, 30), P=(30, 30), Q=(31, 30), B=(0, 0))
    rules = {"book": random.choice(["d8", "2d6"]), "scale": random.choice(["normal", "chase"]), "rounds": 7}
    battle = draw(picture, A=robot(), X=robot(), B=tough | {"size": 2}, P=car(), Q=car(), **rules)
    battle = battle.with_unit(B, aboard=P, piloting=random.random() < 0.5, square=battle.units[P].square)
    return replace(battle, dice=DiceState(random.randrange(10**6)))


def played(battle, random):
    """Each event with the position before it. Each kind of order is as likely, so rare ones come up."""
    before, (battle, events) = battle, engine.start(battle)
    while True:
        for event in events:
            yield before, event
            before = event.apply(before)
        if battle.result:
            return
        kinds = [
            kind
            for kind in ACTIONS
            if kind not in (Choose, Transponder) and (kind is not PullStunt or random.random() < 0.1)
        ]
        options = (list(engine.legal(battle, [kind])) for kind in random.sample(kinds, len(kinds)))
        battle, events = engine.resolve(battle, random.choice(next(filter(None, options)))[0])


def sharpest(battle, unit):
    if unit.mode is Mode.SKATING:
        return 45 if battle.board.scale == "chase" else 90
    return 45 if unit.category > Category.ALLEY else 180 if unit.is_plain_vehicle else 90


def faults(history):
    last = {}  # by unit: the round and heading of its last step on wheels, if it has not braked since
    speeds, excused, checked = {}, set(), set()
    for battle, event in history:
        if isinstance(event, ev.RoundBegan):
            for number, was in speeds.items():
                now = battle.units[number]
                # Skates carry on from Street speed or less.
                kept = min(was, Category.STREET) if now.rolling else now.category
                if was - kept > 1 and number not in excused | checked and now.sheet.kind is Kind.CYBERTRONIAN:
                    yield f"{now.name} went from {was.name} to {now.mode} {now.category.name}"
            speeds = {number: battle.units[number].category for number in (A, X)}
            excused, checked = set(), set()
        elif isinstance(event, EXCUSES):
            excused.add(event.unit)
            last.pop(event.unit, None)
        elif isinstance(event, ev.Rolled) and event.purpose is ev.Purpose.JUMP_OUT:
            checked.add(event.unit)
        elif isinstance(event, ev.Attacked) and event.weapon.id in ("ram", "grab"):
            last.pop(event.unit, None)
        elif isinstance(event, ev.Moved) and (unit := battle.units[event.unit]).mode is not Mode.HUMANOID:
            headings = [step.heading for step in event.steps]
            when, heading = last.get(unit.id, (-9, None))
            if when >= battle.round - 1 and unit.id not in excused:
                turned = sum(map(Heading.angle_to, [heading, *headings], headings))
                if turned > (sharpest(battle, unit) if when < battle.round else 0):
                    yield f"{unit.name} turned {turned}° in round {battle.round}"
            last[unit.id] = battle.round, headings[-1]
        elif isinstance(event, ev.TrafficMoved):
            last = {number: step for number, step in last.items() if number not in (P, Q)}
        elif isinstance(event, ev.Transformed) and battle.units[event.unit].out_of_control:
            yield f"{battle.units[event.unit].name} transformed out of a skid"


def leaps(history):
    """Leaving a vehicle for something slower, with no Speed check to follow."""
    for index, (battle, event) in enumerate(history):
        if isinstance(event, ev.Boarded | ev.GotOut):
            old = battle.host(battle.units[event.unit])
            new = battle.units[event.host].category if isinstance(event, ev.Boarded) else Category.STATIONARY
            rolls = (later for _, later in history[index : index + 6] if isinstance(later, ev.Rolled))
            if old.category > new and not any(roll.purpose is ev.Purpose.JUMP_OUT for roll in rolls):
                yield f"{battle.units[event.unit].name} left {old.name} at {old.category.name}"


@pytest.mark.parametrize("seed", SEEDS)
def test_no_orders_cheat_momentum(seed):
    random = Random(seed)
    history = list(played(scene(random), random))
    assert [*faults(history), *leaps(history)] == []
