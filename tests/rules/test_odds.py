"""The odds that are shown equal the share of all dice outcomes, pushed through the real resolver."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

import pytest

from game.model.card import AttackKind, Card
from game.model.checks import Dice, Outcome
from game.model.events import Attacked, DamageRolled, Purpose, Rolled
from game.model.geometry import Heading
from game.model.sheet import Kind
from game.model.unit import Category, Mode
from game.rules import engine
from game.rules.actions import Attack, BreakOut, CoupDeGrace, Grab, Push, Rally, Ram, Repair, Throw
from game.rules.checks import chance
from game.rules.dice import ScriptedDice
from game.rules.odds import odds, prospects
from game.rules.resolution import Resolution
from tests.table import A, B, Table, X, Y

MELEE, RANGED, SPECIAL = AttackKind
CARDS = [
    Card("axe", "Axe", attack=MELEE, hands=2, dice=Dice(2, 6), bonus=-1, damage=1, critical=3, multiplier=3),
    Card("dirk", "Dirk", attack=MELEE, hands=1, dice=Dice(1, 2)),
    Card("burst", "Burst", attack=SPECIAL, radius=1),
    Card("lance", "Lance", attack=SPECIAL, harmless=True, stun=True),
    Card("shock", "Shock", rides=MELEE, stun=True, damage=1),
]
PLATE = Card("plate", "Plate", armour=3, guard=1)
ROLLING = {"mode": Mode.SKATING, "rolling": True}
HURT = {"hp": 7}

# The order, what differs about A and X, and the rest of the table if it is not "AXB".
EITHER_BOOK = {
    "melee": (Attack(X, "melee"), {}, HURT),
    "ranged at cover": (Attack(X, "ranged"), {"size": 4}, {"on": "+"}),
    "at a vehicle": (
        Attack(X, "ranged"),
        {"rallied": True},
        {"mode": Mode.VEHICLE, "category": Category.ALL_OUT},
    ),
    "card on armour": (Attack(X, "axe"), {}, {"cards": [PLATE], "shield": 2, "hp": 3}),
    "unarmed": (Attack(X, "unarmed"), {"kind": Kind.HUMAN, "cards": []}, HURT),
    "stun": (Attack(X, "lance"), {}, {}),
    "rider": (Attack(X, "melee", rider="shock"), {}, HURT),
    "spark": (Attack(X, "melee", spark=(0,)), {"spark": 1}, HURT),
    "braced": (Attack(X, "melee"), {}, {"spark": 1, "braced": True}),
    "pinned": (Attack(X, "melee"), {}, {"held_by": A, "pinned": True, **HURT}),
    "coup de grace": (CoupDeGrace(X, "axe"), {}, {"stunned_by": B, "stated_hp": 16}),
    "grab": (Grab(X), {"strength": 1, "speed": 1}, {}),
    "ram": (Ram(X, Heading.E, 1), ROLLING, {"hp": 5}, "A.XB"),
    "throw": (Throw(X), {}, HURT, "PAXB"),
}
D8_ONLY = {
    "two weapons": (Attack(X, "dirk", "ranged"), {"rallied": True}, {"shield": 2, **HURT}),
    "a stun stops the second weapon's target": (
        Attack(X, "dirk", "melee", "shock"),
        {"strength": 1},
        {**ROLLING, **HURT},
    ),
    "spark against bracing": (Attack(X, "ranged", spark=(0,)), {"spark": 1}, {"spark": 1, "braced": True}),
    "burst": (Attack(X, "burst"), {}, HURT, "AXY"),
}
TWO_D6_ONLY = {
    "trade up": (Attack(X, "melee", trade=4), {}, {"wounds": 1}),
    "trade down": (Attack(X, "ranged", trade=-5), {"firepower": 2}, {"wounds": 2, "hp": 2}),
    "two weapons across a tier": (
        Attack(X, "dirk", "melee"),
        {"wounds": 2},
        {"wounds": 1, "hp": 8, "strength": 6},
    ),
}
CASES = [
    pytest.param(book, case, id=f"{book} {name}")
    for book, own in (("d8", D8_ONLY), ("2d6", TWO_D6_ONLY))
    for name, case in (EITHER_BOOK | own).items()
]


@cache
def handfuls(dice):
    """One handful for each total, with the total's chance. No rule tells a 2 and a 5 from a 3 and a 4."""
    rolls = list(product(range(1, dice.sides + 1), repeat=dice.count))
    ways, example = Counter(map(sum, rolls)), {sum(faces): faces for faces in rolls}
    return [(example[total], Fraction(count, len(rolls))) for total, count in ways.items()]


@pytest.fixture
def every_outcome(monkeypatch):
    """Resolves an order once for each way that its dice can fall, giving (chance, battle, events)."""

    def resolve_all(battle, order):
        def roll(_, dice, *names):
            if len(rolled) == len(picks):
                picks.append(0)
            rolled.append(handfuls(dice))
            faces, likelihood = rolled[-1][picks[len(rolled) - 1]]
            shares.append(shares[-1] * likelihood)
            return faces

        monkeypatch.setattr(Resolution, "roll", roll)
        picks, found = [], []
        while picks or not found:
            rolled, shares = [], [Fraction(1)]
            after, events = engine.resolve(battle, order, ScriptedDice([]))
            found.append((shares[-1], after, events))
            while picks and picks[-1] == len(rolled[len(picks) - 1]) - 1:
                picks.pop()
            if picks:
                picks[-1] += 1
        assert sum(share for share, _, _ in found) == 1
        return found

    return resolve_all


def blow(events, number):
    """Whether an order's attack of this number hit, whether it was critical, and its damage."""
    starts = [at for at, event in enumerate(events) if isinstance(event, Attacked)] + [len(events)]
    own = events[starts[number] : starts[number + 1]]
    rolls = [event.outcome for event in own if isinstance(event, Rolled) and event.purpose is Purpose.ATTACK]
    critical = rolls == [Outcome.CRITICAL] or own[0].coup_de_grace
    amount = sum(event.amount for event in own if isinstance(event, DamageRolled))
    return all(outcome.succeeded for outcome in rolls), critical, amount


@pytest.mark.parametrize(("book", "case"), CASES)
def test_an_attacks_odds_and_prospects(every_outcome, book, case):
    order, attacker, target, picture = (*case, "AXB")[:4]
    carried = {"P": {"carried_by": A}} if "P" in picture else {}
    table = Table(picture, book=book, A={"cards": CARDS, **attacker}, X=target, **carried)
    strikes, outcomes = table.plan(order).strikes, every_outcome(table.battle, order)

    for victim in {X, Y} & {strike.target for strike in strikes}:
        own = [strike for strike in strikes if strike.target == victim]
        amounts, critical, ends = Counter(), 0, Counter()
        for share, after, events in outcomes:
            hit, was_critical, amount = blow(events, strikes.index(own[0]))
            amounts += {amount: share * hit}
            critical += share * was_critical
            unit = after.units[victim]
            ends["wound"] += share * (not unit.fighting or unit.wounds > table[victim].wounds)
            ends["out"] += share * (not unit.fighting)
            ends["stun"] += share * unit.stunned
        shown, expected = odds(own[0]), prospects(table.battle, own)
        assert (shown.hit, shown.critical, shown.amounts) == (amounts.total(), critical, dict(amounts))
        assert shown.mean_damage == sum(amount * share for amount, share in amounts.items())
        assert (expected.wound, expected.out, expected.stun) == (ends["wound"], ends["out"], ends["stun"])


@pytest.mark.parametrize("book", ["d8", "2d6"])
@pytest.mark.parametrize(
    ("order", "unit"),
    [
        (Push(X), {"strength": 2}),
        (BreakOut(spark=(0,)), {"held_by": X, "spark": 1}),
        (Repair(B), {}),
        (Rally(spark=(0,)), {"spark": 1}),
    ],
)
def test_the_chance_of_any_other_check(every_outcome, book, order, unit):
    table = Table("BAX.", book=book, A=unit, B={"hp": 1, "wounds": int(book == "2d6")})
    made = sum(
        share
        for share, _, events in every_outcome(table.battle, order)
        if any(isinstance(event, Rolled) and event.outcome.succeeded for event in events)
    )
    assert chance(table.plan(order).attempt.check) == made


@pytest.mark.parametrize(("book", "hit", "mean"), [("d8", "5/8", "27/8"), ("2d6", "575/1296", "2875/864")])
def test_the_odds_between_two_default_units(book, hit, mean):
    # d8: four hits of 4.5 and one of 9. 2d6: half of all that is not one of the 146 ties, for 7.5.
    shown = odds(Table("AX", book=book).plan(Attack(X, "melee")).strikes[0])
    assert (str(shown.hit), str(shown.mean_damage)) == (hit, mean)
