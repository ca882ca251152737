import pytest
from msgspec.structs import replace

from game.content.errors import BadFileError
from game.content.library import Library
from game.play import veterans as module
from game.play.lineup import Hired, Seat, Setup
from game.play.match import HUMAN, Match
from game.play.roster import save_sheet
from game.play.veterans import charge_for_rolls, rematch, veterans
from game.rules.actions import Attack
from tests.table import A, X, draw


@pytest.fixture
def path():
    return save_sheet(replace(Library().named("flint"), name="Zoë", spark=3))


def duel(path, player=HUMAN):
    """The character has its own three points and no other, and spends one."""
    battle = draw("A.X", A={"spark": 3}).with_unit(A, sheet=Library().sheet(path))
    battle = replace(battle, options=replace(battle.options, explore=True))
    match = Match.begin(battle, {1: player, 2: HUMAN}, seed=1)
    match.order(Attack(X, "ranged", spark=(0,)))
    return match


def test_only_saved_characters_that_people_play_are_veterans(path):
    assert [(each.path, each.unit.id) for each in veterans(duel(path))] == [(path, A)]
    assert veterans(duel(path, "veteran")) == []


def test_a_stock_character_earns_nothing_for_the_players_copy_of_it():
    copy = save_sheet(replace(Library().named("flint"), spark=2))
    assert veterans(duel(Library().sheet_files["flint"])) == []
    assert [each.path for each in veterans(duel(copy))] == [copy]


def test_points_are_taken_and_given_once(path):
    match = duel(path)
    for _ in range(2):
        charge_for_rolls(match)
        veterans(match)[0].pay(4)
    assert Library().sheet(path).spark == 3 - 1 + 4
    assert veterans(match.branch(1, match.players))[0].is_paid


def test_a_rematch_has_only_the_points_that_are_left(path):
    charge_for_rolls(match := duel(path))
    match.setup = Setup(seats={1: Seat(HUMAN, squad=Hired("Mine", (match.opening.units[A].sheet,)))})
    again = rematch(match)
    assert again.setup.seats[1].squad.sheets[0].spark == 2
    assert (again.opening.units[A].spark, again.key != match.key) == (2, True)


def test_points_that_could_not_be_written_can_still_be_collected(path, monkeypatch):
    def full_disk(sheet, path):
        raise BadFileError(path, "it can't be written.")

    (veteran,) = veterans(duel(path))
    with monkeypatch.context() as patch:
        patch.setattr(module, "save_sheet", full_disk)
        with pytest.raises(BadFileError):
            veteran.pay(4)
    veteran.pay(4)
    assert veteran.sheet().spark == 7
