import pytest
from msgspec.structs import replace

from game.content.library import Library
from game.content.scenario import find_map
from game.model.battle import Book, HouseRule
from game.play.battle_codes import BadCodeError, Repeat, code_of, read_code
from game.play.lineup import Hired, Rules, Seat, Setup
from game.play.match import HUMAN
from tests.play.matches import played

MAPS = [find_map("dry-wells"), find_map("foundry-junction")]
PAIR = Hired("Pair", (Library().named("wisp"), Library().named("flint")))
HOUSE = Rules(Book.TWO_D6, lasting_damage=True, house_rules=(HouseRule.JAM_ALLIES,))


def match(rules=HOUSE, squad=PAIR, seed=77, name=""):
    setup = Setup(rules, {1: Seat(HUMAN, name, squad=squad), 2: Seat("elite")})
    return Repeat(MAPS[0], setup, seed, True).match()


@pytest.fixture(scope="module")
def code():
    return code_of(match(), MAPS, [PAIR])


@pytest.mark.parametrize("seed", [0, 77, 999_999_999])
def test_a_code_gives_the_same_battle_and_dice(seed):
    sent = match(seed=seed)
    received = read_code(code_of(sent, MAPS, [PAIR]), MAPS, [PAIR]).match()
    assert (received.opening, received.players) == (sent.opening, sent.players)
    assert played(received, 6).history == played(sent, 6).history


def test_a_plain_battle_has_a_short_code():
    assert len(code_of(match(Rules(), None), MAPS, []).replace("-", "")) == 12


def test_the_players_name_makes_no_difference(code):
    assert code_of(match(name="Ann"), MAPS, [PAIR]) == code


def test_a_code_may_be_typed_loosely(code):
    loose = f" {code.lower().replace('-', ' ').replace('0', 'o').replace('1', 'l')}\n"
    assert read_code(loose, MAPS, [PAIR]) == read_code(code, MAPS, [PAIR])


@pytest.mark.parametrize("text", ["", "hello there!", "ÅÅÅÅ-ÅÅÅÅ", "7" * 5000], ids=range(4))
def test_other_text_is_told_what_a_code_looks_like(text):
    with pytest.raises(BadCodeError, match="such as"):
        read_code(text, MAPS, [])


def test_what_the_receiver_lacks_is_named(code):
    with pytest.raises(BadCodeError, match="a squad that you don't"):
        read_code(code, MAPS, [])
    with pytest.raises(BadCodeError, match="a map that you don't"):
        read_code(code, MAPS[1:], [PAIR])


def test_a_squad_that_has_changed_is_noticed(code):
    stronger = replace(PAIR, sheets=(replace(PAIR.sheets[0], strength=7), PAIR.sheets[1]))
    assert not read_code(code, MAPS, [stronger]).exact


def test_a_squad_with_no_file_has_no_code():
    assert code_of(match(), MAPS, []) is None
