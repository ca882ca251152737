"""What a plan shows is what resolves, for every action."""

from collections import Counter
from fractions import Fraction
from itertools import product
from random import Random

from msgspec.structs import replace

from game.model import events as ev
from game.model.battle import DiceState
from game.model.geometry import Heading
from game.model.unit import Category, Mode
from game.rules import engine
from game.rules.actions import ACTIONS, Drive
from game.rules.dice import ScriptedDice, SeededDice
from game.rules.movement.hazards import met_along
from game.rules.odds import struck_amounts
from tests.ai import test_gear, test_points, test_veteran
from tests.ai.turns import turn
from tests.play.crowds import crowd, geared
from tests.play.matches import begin, random_command
from tests.table import Table, X


def of(events, kind):
    return [event for event in events if isinstance(event, kind)]


def compare(battle, command, plan, seed):
    events = engine.resolve(battle, command, SeededDice(DiceState(seed))).events
    events = events[: next((n for n, event in enumerate(events) if isinstance(event, ev.TurnEnded)), None)]
    if plan.route and met_along(battle, battle.mover, plan.route.steps):
        return  # the card says so, and tests/text/test_consequences.py holds it to that
    rolls = [roll for roll in of(events, ev.Rolled) if roll.unit == battle.turn.unit]
    shown = [
        check
        for check in (*(strike.check for strike in plan.strikes[:1]), plan.attempt and plan.attempt.check)
        if check
    ]
    if shown and of(events, ev.Attacked if plan.strikes else ev.Rolled):
        assert shown[0] in [roll.check for roll in of(events, ev.Rolled)]
    elif not plan.strikes and not (plan.route and plan.route.crash) and not battle.crew(battle.actor):
        assert not [roll for roll in rolls if roll.purpose not in (ev.Purpose.STEALTH, ev.Purpose.BREAK_JAM)]
    hit = not rolls or rolls[0].outcome.succeeded
    for strike in plan.strikes[:1] if hit and of(events, ev.Attacked) else ():
        assert strike.damage in (None, *(each.damage for each in of(events, ev.DamageRolled)[:1]))
        assert all(
            (e.path, e.obstacle) == (strike.shove.path, strike.shove.obstacle) for e in of(events, ev.Shoved)
        )
    if plan.route:
        route = plan.route if hit or plan.fallback is None else plan.fallback
        assert [step for moved in of(events, ev.Moved) for step in moved.steps] == list(route.steps)
        assert [each.obstacle for each in of(events, ev.Crashed)] == [c.obstacle for c in (route.crash,) if c]
    assert all(each.square == plan.square for each in of(events, ev.Pushed))
    assert all(each.squares == plan.area for each in of(events, ev.TrailLaid))
    assert all(each.watch.lane == plan.area for each in of(events, ev.WatchBegan))
    assert all(each.form == plan.form for each in of(events, ev.Scanned))


def in_the_open(battle):
    """Something hidden can always upset a plan."""
    return replace(battle, units={n: replace(u, hidden=False, guise=None) for n, u in battle.units.items()})


def positions():
    for seed in range(8):
        match, chance = (
            begin(in_the_open(geared(crowd(seed), seed) if seed % 2 else crowd(seed)), seed),
            Random(seed),
        )
        for _ in range(25):
            if match.battle.under_way:
                yield in_the_open(match.battle)
                match.order(random_command(match.battle, chance))
    drawn = (*test_veteran.CHANCES.values(), *test_gear.CHANCES.values())
    for table in (
        *(Table(picture, **settings) for picture, settings in drawn),
        *(make() for make in test_points.CHANCES.values()),
    ):
        yield (battle := table.battle)
        yield engine.suppose(battle, turn(table)[0]) or battle
    yield Table("A....X", A={"mode": Mode.SKATING, "rolling": True}).battle


def test_every_action():
    chance, tried = Random(0), Counter()
    for battle in positions():
        for action in ACTIONS:
            legal = list(engine.legal(battle, [action]))
            for command, plan in chance.sample(legal, min(2, len(legal))):
                compare(battle, command, plan, tried.total())
                tried[action] += 1
    assert set(tried) == set(ACTIONS)


def test_what_a_crash_does_to_the_one_that_is_struck():
    table, order = (
        Table("A.X", A={"mode": Mode.VEHICLE, "stated_hp": 99}, X={"stated_hp": 99}),
        Drive(Category.ALLEY, Heading.E),
    )
    taken = Counter(
        99 - engine.resolve(table.battle, order, ScriptedDice(faces)).battle.units[X].hp
        for faces in product(range(1, 9), repeat=3)
    )
    shown = struck_amounts(table.battle, table[X], table.plan(order).route.crash.damage)
    assert shown == {amount: Fraction(count, 8**3) for amount, count in taken.items()}
