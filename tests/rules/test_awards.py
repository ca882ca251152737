import pytest
from msgspec.structs import replace

from game.model.battle import Ending, Objective, Result, Terminal
from game.model.events import BattleEnded, Cause, TakenOut
from game.model.geometry import Square
from game.model.scoring import Drop, Zone
from game.model.sheet import Kind, Motive
from game.model.unit import Fate, Mode
from game.rules.actions import Attack, CoupDeGrace, EndTurn, Hack, Hide, Push, Rally, Repair, Revive
from game.rules.characters.awards import Act, Award, Feat, judge
from game.text.awards import why_earned, why_missed
from tests.table import A, B, P, Table, X, Y, walk


class Watched(Table):
    """A table that remembers its orders, to be judged."""

    def __init__(self, picture, terminals=(), scoring=None, **settings):
        super().__init__(picture, **settings)
        self.opening = self.battle = replace(self.battle, terminals=terminals).with_scoring(**scoring or {})
        self.orders = []

    def play(self, command, *faces):
        self.orders.append(super().play(command, *faces).events)
        return self

    def acts(self, unit=A):
        """Less the award that everyone gets."""
        awards = judge(self.opening, self.orders)[unit]
        assert awards.pop(Award.PLAYING).act is Act.TOOK_PART
        return {award: feat.act for award, feat in awards.items()}


SHOT, BLOW = Attack(X, "ranged"), Attack(X, "melee")


def test_standing_about_earns_only_playing():
    assert Watched("A.X", A={"motive": Motive.SURVIVOR}).play(EndTurn()).acts() == {}


@pytest.mark.parametrize(
    ("motive", "picture", "attack", "act"),
    [
        (Motive.DUELLIST, "AX.Y", BLOW, Act.WON_UP_CLOSE),
        (Motive.DUELLIST, "A.XY", SHOT, None),
        (Motive.HUNTER, "A.XY", SHOT, Act.WON_AT_RANGE),
        (Motive.HUNTER, "AX.Y", SHOT, None),
        (None, "AX.Y", BLOW, None),
    ],
)
def test_a_takedown_is_in_character_only_at_the_motives_distance(motive, picture, attack, act):
    table = Watched(picture, A={"motive": motive}, X={"hp": 1}).play(attack, 3, 4)
    assert table.acts().get(Award.ROLEPLAYING) is act


def test_a_daredevil_attacks_while_rolling_and_may_miss():
    table = Watched("A.X", A={"motive": Motive.DAREDEVIL, "mode": Mode.SKATING, "rolling": True})
    assert table.play(SHOT, 7).acts() == {Award.ROLEPLAYING: Act.ATTACKED_AT_SPEED}


@pytest.mark.parametrize(("victim", "acts"), [(B, {Award.ROLEPLAYING: Act.AVENGED}), (A, {})])
def test_a_protector_hits_whoever_hurt_an_ally(victim, acts):
    table = Watched("ABX", order="XAB", A={"motive": Motive.PROTECTOR})
    table.play(Attack(victim, "ranged"), 3, 2).play(EndTurn()).play(SHOT, 3, 2)
    assert table.acts() == acts


def test_a_protector_rallies_and_a_trickster_hides():
    protector = Watched("AB.X", A={"motive": Motive.PROTECTOR}).play(Rally(), 6, 6)
    trickster = Watched("A#X", A={"motive": Motive.TRICKSTER}).play(Hide())
    assert protector.acts() == {Award.ROLEPLAYING: Act.RALLIED}
    assert trickster.acts() == {Award.ROLEPLAYING: Act.HID}


@pytest.mark.parametrize(("hp", "acts"), [(12, {Award.ROLEPLAYING: Act.ENDURED}), (1, {})])
def test_a_survivor_is_hurt_and_stays_in(hp, acts):
    table = Watched("A.XY", X={"motive": Motive.SURVIVOR, "hp": hp})
    assert table.play(SHOT, 3, 4).acts(X) == acts


@pytest.mark.parametrize(("faces", "acts"), [((6, 6), {Award.THINKING: Act.HACKED}), ((1, 1), {})])
def test_only_a_hack_that_works_is_good_thinking(faces, acts):
    table = Watched("AP.X", terminals=(Terminal(P),), P={"kind": Kind.TERMINAL})
    assert table.play(Hack(P), *faces).acts() == acts


def test_an_attack_from_hiding_is_good_thinking():
    table = Watched("A.X", A={"hidden": True}).play(SHOT, 3, 1)
    assert table.acts() == {Award.THINKING: Act.AMBUSHED}


@pytest.mark.parametrize(("picture", "acts"), [("AXO Y..", {Award.THINKING: Act.PITTED}), ("AX. Y..", {})])
def test_a_push_is_good_thinking_only_into_a_pit(picture, acts):
    assert Watched(picture).play(Push(X), 8, 1).acts() == acts


@pytest.mark.parametrize(("size", "acts"), [(4, {Award.HEROISM: Act.TOPPLED}), (3, {})])
def test_heroism_takes_a_larger_foe(size, acts):
    assert Watched("A.XY", X={"size": size, "hp": 1}).play(SHOT, 3, 4).acts() == acts


@pytest.mark.parametrize(("picture", "acts"), [("XAB", {Award.HEROISM: Act.REPAIRED_IN_DANGER}), ("ABX", {})])
def test_a_repair_is_heroic_only_next_to_an_enemy(picture, acts):
    assert Watched(picture, B={"hp": 3}).play(Repair(B), 6, 6, 4).acts() == acts


def test_a_coup_de_grace_is_villainy():
    table = Watched("AXBY", X={"stunned_by": B}).play(CoupDeGrace(X, "melee"), 8)
    assert table.acts() == {Award.VILLAINY: Act.FINISHED_OFF}


@pytest.mark.parametrize(
    ("kind", "acts"), [(Kind.HUMAN, {Award.VILLAINY: Act.WRECKED_CIVILIAN}), (Kind.PROP, {})]
)
def test_wrecking_a_civilian_is_villainy_and_a_crate_is_not(kind, acts):
    assert Watched("AP.X", P={"kind": kind, "hp": 1}).play(Attack(P, "melee"), 3, 4).acts() == acts


def test_the_whole_winning_side_meets_the_goal():
    table = Watched("BA.X", X={"hp": 1}).play(SHOT, 3, 4)
    assert (table.acts(B), table.acts(X)) == ({Award.GOAL: Act.MET_GOAL}, {})


@pytest.mark.parametrize(("objective", "met"), [(Objective.ELIMINATE, False), (Objective.SURVIVE, True)])
def test_a_win_on_health_is_a_goal_only_if_the_objective_was_met_too(objective, met):
    table = Watched("A.Y", sides={side: {"objective": objective} for side in (1, 2)})
    table.orders.append([BattleEnded(Result((1,), Ending.HEALTH))])
    assert (Award.GOAL in table.acts(), Award.GOAL in table.acts(Y)) == (met, met)


@pytest.mark.parametrize(("picture", "acts"), [("A.PX", {Award.THINKING: Act.BLEW_UP}), ("A.PB.X", {})])
def test_a_blast_is_good_thinking_only_if_it_hurts_an_enemy(picture, acts):
    table = Watched(picture, P={"cards": ["fuel-cell"], "size": 1, "endurance": 1})
    assert table.play(Attack(P, "ranged"), 3, 5, 2, 3).acts() == acts


def test_a_second_takedown_is_heroic():
    table = Watched("A.XYZ", X={"hp": 1}).play(SHOT, 3, 4)
    assert table.acts() == {}
    table.orders.append([TakenOut(Y, Cause.BLAST, A)])
    assert table.acts() == {Award.HEROISM: Act.WON_TWICE}


def test_bringing_an_ally_back_is_heroic():
    table = Watched("AB.X", order="ABX", A={"cards": ["jump-leads"]}, B={"fate": Fate.OUT, "hp": 0})
    assert table.play(Revive("jump-leads", B)).acts() == {Award.HEROISM: Act.REVIVED}


def for_points(objective, picture, **scoring):
    sides = {side: {"objective": objective} for side in (1, 2)}
    return Watched(picture, sides=sides, scoring={"target": 5, **scoring})


def test_a_second_drop_is_heroic():
    table = for_points(Objective.SALVAGE, "A.....X", drops=(Drop(Square(1, 0), 1), Drop(Square(3, 0), 1)))
    assert table.play(walk((1, 0))).acts() == {}
    assert table.play(walk((2, 0), (3, 0))).acts() == {Award.HEROISM: Act.SCORED_TWICE}


WRECKED_IN_A_WIN = [TakenOut(A, Cause.PIT), BattleEnded(Result((1,), Ending.OBJECTIVE))]


@pytest.mark.parametrize(("hp", "shares"), [(1, True), (12, False)])
def test_a_wreck_shares_the_goal_if_it_took_out_an_enemy_first(hp, shares):
    table = Watched("BA.XY", order="ABXY", X={"hp": hp}).play(SHOT, 3, 4)
    table.orders.append(WRECKED_IN_A_WIN)
    assert (Award.GOAL in table.acts(), Award.GOAL in table.acts(B)) == (shares, True)


@pytest.mark.parametrize(("picture", "shares"), [("AB.X", True), ("BA.X", False)])
def test_a_wreck_shares_the_goal_if_it_stood_in_a_zone_that_scored(picture, shares):
    table = for_points(Objective.CONTROL, picture, zones=(Zone("Z", (Square(0, 0),), ()),))
    table.play(EndTurn()).play(EndTurn()).play(EndTurn()).orders.append(WRECKED_IN_A_WIN)
    assert (Award.GOAL in table.acts()) == shares


def test_every_act_and_every_miss_has_words():
    assert all(why_earned(Award.THINKING, Feat(act, 2, "Vex"), None) for act in Act)
    assert all(why_missed(award, motive) for award in Award for motive in (None, *Motive))
    toppled = why_earned(Award.HEROISM, Feat(Act.TOPPLED, 2, "Vex"), None)
    assert toppled == "Took out Vex, a larger foe, in round 2."
