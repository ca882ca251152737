"""From the title screen to the result, and back through the replay, as a player would."""

from random import Random

from game.model.events import Attacked
from game.ui.screens.battle.replay import ReplayScreen
from game.ui.screens.battle.result import ResultScreen
from game.ui.screens.battle.screen import BattleScreen
from game.ui.screens.menus.title import TitleScreen
from tests.ui.battle.seat import Seat


def take_a_turn(seat):
    """Attack the first enemy that the game offers, or else walk towards the nearest."""
    battle = seat.table.view.battle
    seat.press("n")
    if seat.table.orders.proposal and seat.table.orders.proposal.risky:
        seat.press("return", "return")
    elif ends := seat.table.orders.builder.moves.fan.ends:
        goal = min((enemy.square for enemy in battle.enemies(battle.actor)), key=battle.actor.square.distance)
        seat.tap(*min(ends, key=goal.distance))
    if (
        isinstance(seat.settle().screen, BattleScreen)
        and seat.table.view.battle.turn.unit == battle.turn.unit
    ):
        seat.click("End turn")


def test_a_battle_is_played_from_the_title_to_the_result_and_watched_again(monkeypatch):
    monkeypatch.setattr("game.ui.common.quick_battle.Random", lambda: Random(7))
    monkeypatch.setattr("game.play.quick_battles.stock_maps", list)  # for the small map that it falls back on
    with Seat(TitleScreen()) as seat:
        seat.click("Quick Battle")
        while isinstance(seat.settle().screen, BattleScreen):
            take_a_turn(seat)
        assert isinstance(seat.screen, ResultScreen)
        match = seat.screen.match
        attackers = {e.unit for entry in match.history for e in entry.events if isinstance(e, Attacked)}
        assert {match.battle.units[unit].side for unit in attackers} == {1, 2}
        assert seat.table.view.battle == match.view(1)

        seat.click("Watch the replay")
        replay = seat.screen
        assert isinstance(replay, ReplayScreen)
        scrub = seat.find("turns").rect
        seat.click_at((scrub.right - 1, scrub.centery))
        assert replay.view.battle == match.battle
        seat.click("Back")
        seat.click("Step")
        seat.wait(20, frame=1)
        assert replay.view.battle == match.battle
        seat.click_at(scrub.center)
        midway = replay.view.battle
        seat.click("Take over")
        assert seat.settle().battle == midway
