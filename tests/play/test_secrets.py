"""Two battles that differ only in a secret are the same battle to the other side."""

from random import Random

import pytest

from game import ai
from game.model.battle import Book, Initiative
from game.model.events import Event, Noticed, TrafficMoved, apply_all
from game.model.geometry import Heading
from game.model.sheet import Form, civilian
from game.model.unit import Category, Mode
from game.play.match import HUMAN, Final, Match
from game.rules import engine
from game.rules.actions import Attack, Choose, Drive, EndTurn, Search, Transponder
from game.rules.secrets import secrecy
from game.rules.secrets.views import view
from tests.play.matches import begin
from tests.play.pairs import next_order, variants
from tests.table import A, P, Q, Table, X, Z, draw, walk

PROBES = (Attack(Z, "ranged"), Attack(P, "ranged"), Attack(Q, "ranged"), walk((0, 3), (0, 4)), Choose(Z))


def experience(battle, seed, decisions=14):
    """All that side 1 is shown, and all that it can ask."""
    match = Match.begin(battle, {1: HUMAN, 2: "veteran"}, None, seed)
    chances, asked = (Random(seed), Random(-seed)), []
    while len(asked) < decisions:
        now = match.battle
        assert match.why_final() is Final.SECRETS
        if now.actor.side == 1:
            plans = [engine.plan(now, order) for order in PROBES]
            asked.append((match.view(1), now.dice.drawn, plans, len(asked) % 7 or list(engine.legal(now))))
        match.order(next_order(now, *chances))
    while match.battle.actor.side != 1:
        match.order(next_order(match.battle, *chances))
    assert apply_all(view(match.opening, 1), match.witnessed(1)) == match.view(1)
    return match.witnessed(1), asked


@pytest.mark.parametrize("book", Book)
@pytest.mark.parametrize(
    "options",
    [*({"initiative": method} for method in Initiative), {"explore": True}],
    ids=[*Initiative, "exploring"],
)
def test_views_events_dice_plans_and_refusals(book, options):
    plain, *secret = variants(book=book, **options).values()
    expected = experience(plain, seed=3)
    for battle in secret:
        assert experience(battle, seed=3) == expected


@pytest.mark.parametrize("level", ai.LEVELS)
def test_the_computers_orders(level):
    matches = [begin(battle) for battle in variants(initiative=Initiative.NO_ORDER).values()]
    assert len({ai.computer(level, 1).choose(match.view(1)) for match in matches}) == 1


def test_with_no_order_moving_a_hidden_unit_first_does_not_show():
    def shown(*orders):
        match = begin(variants(initiative=Initiative.NO_ORDER)["a hidden unit"])
        for order in (EndTurn(), EndTurn(), EndTurn(), *orders):
            match.order(order)
        assert match.battle.round == 2
        return match.witnessed(1)

    assert shown(Choose(Z), Search(), EndTurn(), EndTurn(), EndTurn()) == shown(
        EndTurn(), EndTurn(), EndTurn()
    )


def test_a_robot_that_drives_like_the_traffic_is_shown_as_traffic():
    def shown(robot):
        car = {"mode": Mode.VEHICLE, "category": Category.ALLEY, "on": "="}
        battle = draw("P======= Q======= A......X", P=car, Q=car, sides={1: {"wary": True}})
        sheet = civilian(Form("car"))
        for unit in (P, Q):
            battle = battle.with_unit(unit, sheet=sheet, hp=12, cruise=Category(unit != robot))
        spy = battle.units[X].sheet
        match = begin(battle.with_unit(robot, sheet=spy, side=2).with_guise(robot, sheet))
        for order in (EndTurn(), EndTurn(), Drive(Category.ALLEY, Heading.E), EndTurn()):
            match.order(order)
        return match.witnessed(1)

    assert shown(P) == shown(Q)
    assert [len(event.trips) for event in shown(P) if isinstance(event, TrafficMoved)] == [2]


def test_undo_does_not_scout_while_enemies_may_be_hidden():
    for wary, final in ((True, Final.SECRETS), (False, None)):
        match = begin(draw("A..X", initiative=Initiative.NO_ORDER, sides={1: {"wary": wary}}))
        match.order(walk((1, 0)))
        assert match.why_final() is final


def test_undo_does_not_take_back_a_reveal():
    battle = draw("A#X", A={"mode": Mode.VEHICLE}, initiative=Initiative.NO_ORDER)
    match = begin(battle)
    match.order(Transponder(on=False))
    assert match.why_final() is None
    match.order(Transponder(on=True))
    assert (match.battle.units[A].guise, match.why_final()) == (None, Final.SECRETS)


def test_an_event_that_does_not_say_what_it_is_about_is_withheld():
    class Leak(Event, frozen=True):
        source: int

        def apply(self, battle):
            return battle.with_unit(self.source, rallied=True)

    battle = Table("A.X").battle
    (shown,) = secrecy.witnessed(battle, [Leak(battle.actor.id)], 2)
    assert isinstance(shown, Noticed)
    assert shown.apply(secrecy.view(battle, 2)).actor.rallied
