import random
from contextlib import suppress

import pytest
from msgspec.structs import replace

from game.content.errors import BadFileError
from game.model.battle import Book
from game.model.board import Terrain
from game.model.geometry import Square
from game.model.sheet import Form, Kind, Sheet, civilian
from game.model.unit import Category, Mode
from game.play.envelope import Format, seal, unseal
from game.play.invariants import faults
from game.play.sandbox import edits
from game.play.sandbox.positions import as_match, read_position, write_position
from game.play.sandbox.timeline import Sandbox, blank
from game.play.saves import read_save, write_slot
from game.rules import engine
from game.rules.actions import Attack, EndTurn
from game.text.dice_calls import die_name
from tests.table import A, B, P, Table, X


def laid_out(picture, **settings):
    return Sandbox(Table(picture, **settings).battle, seed=1)


def asked(sandbox, *faces):
    names = []
    for face in faces:
        names.append(die_name(sandbox.battle, sandbox.wanted.call, len(sandbox.wanted.faces)))
        sandbox.answer(face)
    assert sandbox.wanted is None
    return names


def test_spark_and_bracing_dice_are_named_for_their_owners():
    sandbox = laid_out("AX", A={"spark": 1}, X={"spark": 1, "braced": True})
    sandbox.real_dice = True
    sandbox.order([Attack(X, "melee", spark=(0,))])
    names = ["A's attack: d8", "A's Spark Point: d6", "X's bracing: d6", "A's damage: d8"]
    assert asked(sandbox, 7, 4, 1, 3) == names
    assert sandbox.battle.units[X].hp == 9


def test_initiative_takes_real_dice():
    sandbox = laid_out("AX")
    sandbox.real_dice = True
    sandbox.roll_initiative()
    assert asked(sandbox, 1, 2, 8, 8)[2] == "X's initiative: d8 (1 of 2)"
    assert sandbox.battle.order == (X, A)


def test_the_round_limit_is_no_end():
    sandbox = laid_out("AX", rounds=1, X={"hp": 3})
    for _ in range(4):
        sandbox.order([EndTurn()])
    assert (sandbox.battle.round, sandbox.battle.under_way, sandbox.verdict.winners) == (3, True, (1,))


def test_a_change_after_rewinding_drops_what_came_later():
    sandbox = laid_out("A.X")
    sandbox.order([EndTurn()])
    sandbox.go_to(0)
    sandbox.edit("moved", edits.moved(sandbox.battle, A, Square(1, 0)))
    assert [moment.caption for moment in sandbox.moments[1:]] == ["moved"]


def test_moving_or_removing_a_grappler_frees_its_captive():
    battle = Table("AX.B", X={"held_by": A, "pinned": True}).battle
    for after in (edits.moved(battle, A, Square(2, 0)), edits.removed(battle, A)):
        assert (edits.checked(after).units[X].held_by, after.units[X].pinned) == (None, False)


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (lambda battle: edits.changed(battle, A, rolling=True), "only a skater"),
        (lambda battle: edits.changed(battle, P, side=1), "no side"),
        (lambda battle: edits.changed(battle, P, hidden=True), "or a trap, is hidden"),
        (lambda battle: edits.changed(battle, A, hp=13), "13 HP out of 12"),
        (lambda battle: edits.given_turn(battle, B), "stunned"),
        (lambda battle: edits.placed(battle, Sheet(), 1, Square(9, 9)), "off the board"),
    ],
)
def test_refusals(change, reason):
    with pytest.raises(edits.ImpossibleError, match=reason):
        edits.checked(change(Table("ABXP", B={"stunned_by": X}).battle))


def test_a_battle_needs_two_teams():
    with pytest.raises(edits.ImpossibleError, match="two teams"):
        as_match(laid_out("AB"), "recruit")


def test_an_impossible_file_is_refused_and_left_alone():
    path = write_position(laid_out("A.X"), "lesson")
    body = unseal(path, dict)
    body["position"]["board"]["rows"] = ["#.."]
    path.write_bytes(content := seal(Format.POSITION, body))
    with pytest.raises(BadFileError, match="A stands in a wall"):
        read_position(path)
    assert path.read_bytes() == content


def random_edit(battle, chance):
    square, unit = Square(chance.randrange(5), chance.randrange(4)), chance.choice([0, *battle.units])
    sheet = chance.choice(
        [Sheet(), Sheet(size=2), Sheet(kind=Kind.MOUNT), civilian(Form()), civilian(Form("crate"))]
    )
    if not unit or len(battle.units) < 4:
        return edits.placed(battle, sheet, chance.randrange(4), square)
    return chance.choice(
        [
            lambda: edits.moved(battle, unit, square),
            lambda: edits.removed(battle, unit),
            lambda: edits.restored(battle, unit),
            lambda: edits.given_turn(battle, unit),
            lambda: edits.changed(battle, unit, side=chance.randrange(4)),
            lambda: edits.changed(battle, unit, mode=chance.choice([*Mode])),
            lambda: edits.changed(battle, unit, category=chance.choice([*Category])),
            lambda: edits.changed(battle, unit, hidden=True),
            lambda: edits.with_sheet(battle, unit, size=chance.randint(1, 5)),
            lambda: edits.painted(battle, [square], chance.choice([*Terrain])),
            lambda: edits.with_book(battle, chance.choice([*Book])),
        ]
    )()


@pytest.mark.parametrize("seed", range(4))
def test_any_mix_of_edits_and_orders_leaves_a_table_that_plays_and_saves(seed):
    chance, battle = random.Random(seed), blank()
    sandbox = Sandbox(replace(battle, board=replace(battle.board, rows=(".....",) * 4)), seed=seed)
    sandbox.real_dice = True
    for _ in range(120):
        battle = sandbox.battle
        if battle.under_way and chance.random() < 0.6:
            kinds = {type(command): command for command, _ in engine.legal(battle)}
            sandbox.order([chance.choice([*kinds.values()])])
            sandbox.roll_the_rest()
        else:
            with suppress(edits.ImpossibleError):
                sandbox.edit("edit", random_edit(battle, chance))
        assert not [*faults(sandbox.battle)]
        assert sandbox.battle.result is None
    assert read_position(write_position(sandbox, "fuzz")).battle == sandbox.battle
    with suppress(edits.ImpossibleError):
        assert read_save(write_slot(as_match(sandbox, "recruit"), "fuzz"))
