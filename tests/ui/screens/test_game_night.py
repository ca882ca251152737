"""Players, series, drafts, the clock, real dice and Quick Battle, through the window."""

import pytest

from game.content.library import Library
from game.content.paths import STOCK_MAPS
from game.model.battle import Book, Ending, Initiative
from game.play import lineup
from game.play.match import HUMAN, Match
from game.play.player_record import Outcome, record_of
from game.play.players import FIRST_PLAYER, all_players, save_player
from game.play.series import standing
from game.rules.actions import EndTurn
from game.ui.kit import Label
from game.ui.screens.battle.screen import BattleScreen
from game.ui.screens.menus.title import TitleScreen
from game.ui.screens.new_battle import map_list
from tests.table import A, X, draw
from tests.ui.battle.seat import Seat

FEW = [STOCK_MAPS / f"{name}.tmx" for name in ("dry-wells", "three-bridges")]


@pytest.fixture
def seat(monkeypatch):
    monkeypatch.setattr(map_list, "stock_maps", lambda: FEW)
    with Seat(TitleScreen()) as seat:
        yield seat


def duel(**setup):
    battle = draw("AX..", initiative=Initiative.SPEED, A={"speed": 6})
    match = Match.begin(battle, {1: HUMAN, 2: HUMAN}, seed=1, setup=lineup.Setup(**setup))
    return Seat(BattleScreen(match)).settle()


def concede(seat, side):
    seat.settle().screen.on_action("back")
    seat.click("stop")
    seat.click(f"concede {side}")
    seat.wait(0.3)


def test_one_person_is_never_asked_who_is_playing(seat):
    seat.click("New battle")
    assert not seat.says("Who is playing?")
    seat.click("Human", within="side 2")
    assert seat.says("Who is playing?")


def test_a_new_player_is_remembered_with_the_rest_of_the_setup(seat):
    seat.click("New battle")
    seat.click("Three Bridges")
    seat.click("Human", within="side 2")
    seat.click("player 2")
    seat.click("new player")
    seat.type("Bo")
    seat.click("save")
    seat.click("2d6", within="book")
    seat.click("start")
    concede(seat, 1)
    assert [played.outcome for played in record_of(all_players()[1])] == [Outcome.WON]

    seat.app.reset(TitleScreen())
    seat.click("New battle")
    seat.click("start")
    battle = seat.battle
    assert (battle.title, battle.sides[2].name, battle.options.book) == ("Three Bridges", "Bo", Book.TWO_D6)


def test_a_drafted_series_carries_on_after_a_quit(seat):
    seat.click("New battle")
    seat.click("Human", within="side 2")
    seat.click("game night")
    seat.click("Best of 3")
    seat.click("done")
    seat.click("draft")
    draft = seat.screen.draft
    while draft.picker:
        seat.click(f"pick {draft.choices(draft.picker)[0]}")
    seat.click("done")
    seat.click("start")
    concede(seat, 2)
    assert seat.says("Player 1 leads 1–0")
    games = [label.text for label in seat.find("games").walk() if isinstance(label, Label)]
    assert games[:4] == ["1. Dry Wells", "Player 1 won", "2. Three Bridges", "Next, with sides swapped"]

    seat.app.reset(TitleScreen())
    seat.click("Continue")
    assert (seat.battle.title, standing(seat.table.match).game) == ("Three Bridges", 2)
    assert tuple(unit.sheet for unit in seat.battle.squad(2)) == draft.squad(1)


def test_the_clock_ends_a_turn_but_stands_still_in_the_menu():
    with duel(clock=3) as seat:
        seat.wait(1)
        seat.screen.on_action("back")
        seat.wait(5, frame=1)
        seat.press("escape")
        assert seat.battle.turn.unit == A
        seat.wait(2.5)
        assert (seat.battle.turn.unit, seat.table.clock.seconds_left) == (X, 3)


def test_a_real_die_is_typed_in_a_battle():
    with duel(real_dice=True) as seat:
        seat.tap(1, 0).tap(1, 0).wait(0.2)
        seat.type("8")
        assert seat.table.match.history[1].by_hand.faces == (8,)
        assert seat[X].hp == seat[X].sheet.max_hp


def test_finishing_now_shows_the_result():
    with duel() as seat:
        seat.screen.on_action("back")
        seat.click("stop")
        seat.click("finish now")
        seat.wait(0.3)
        assert seat.battle.result.ending is Ending.LEVEL
        assert seat.screen is not seat.table


def test_each_side_reads_its_own_briefing():
    sides = {1: {"briefing": "Get in."}, 2: {"briefing": "Keep them out."}}
    with Seat.at("A..X", sides=sides, A={"speed": 6}) as seat:
        assert (seat.says("Get in."), seat.says("Keep them out.")) == (True, False)
        seat.click("End turn")
        seat.settle().wait(0.2)
        assert (seat.says("Get in."), seat.says("Keep them out.")) == (False, True)


def test_enter_after_a_hand_over_moves_nobody_to_the_last_players_pointer():
    with Seat.at("A...X", A={"speed": 6}) as seat:
        seat.point(2, 0)
        seat.table.orders.order(EndTurn())
        seat.settle().wait(0.2)
        seat.press("return", "return")
        assert seat[X].square == (4, 0)


def test_quick_battle_takes_the_players_squad_to_a_new_map(seat, home):
    (home / "squads").mkdir(parents=True)
    (home / "squads" / "pair.toml").write_text('name = "Pair"\nmembers = ["wisp", "flint"]')
    save_player(FIRST_PLAYER.changed(squad="pair"))
    seat.click("Quick Battle")
    first = seat.battle.title
    assert [unit.sheet for unit in seat.battle.squad(1)] == [Library().named(n) for n in ("wisp", "flint")]

    seat.app.reset(TitleScreen())
    seat.click("Quick Battle")
    assert seat.says("Suggested: recruit")
    seat.click("start")
    assert seat.battle.title != first
