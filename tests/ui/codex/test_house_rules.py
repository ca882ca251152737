"""The diagrams, under the house rules of the table that they were opened from."""

import pytest

from game.model.battle import HouseRule
from game.play.sandbox.timeline import Sandbox
from game.text.notes import Note
from game.ui.screens.codex.screen import DIAGRAMS, CodexScreen
from game.ui.screens.sandbox.screen import SandboxScreen
from tests.table import draw
from tests.ui.battle.seat import Seat
from tests.ui.driver import Driver


def opened(entry, *house):
    return Driver(CodexScreen(entry, house=frozenset(map(HouseRule, house))))


def reading(player, **values):
    vars(player.screen.diagram).update(values)
    player.screen.refresh()
    return player.find("reading").text


def test_a_battle_and_a_sandbox_lend_theirs_and_the_title_has_none():
    notice = "With this table's house rules: Lasting damage."

    def says_so():
        seat.app.router.codex(Note("", "wounds"))
        return notice in seat.texts()

    with Seat.at("A.X", book="2d6", lasting_damage=True, house_rules=(HouseRule.ANY_COUP,)) as seat:
        assert says_so()
        assert reading(seat) == "Wounded, with 9 HP left. Next round it still has 9."  # 15 is 12 + 3
        seat.app.router.title()
        assert not says_so()
        assert reading(seat).endswith("Next round it has 12 again.")
        seat.app.push(SandboxScreen(Sandbox(draw("A.X", lasting_damage=True))))
        assert says_so()


def test_scaled_ranges_shorten_the_reach_at_chase_scale_only():
    with opened("reach", "scaled-ranges") as player:
        assert (
            reading(player)
            == "Too far. Distance 4; Technique 5 reaches 1, with ranges divided by 3 at chase scale."
        )
        player.click("Normal scale")
        assert reading(player) == "Too far. Distance 4; Technique 5 reaches 3."


def test_an_eight_misses_but_passes_another_check():
    with opened("roll-under", "eights-only-miss") as player:
        reading(player, stat=9)
        assert {"87.5%", "fumble"} <= set(player.texts())
        player.click("Any other check")
        assert "100%" in player.texts()
        assert player.texts().count("pass") == 8


@pytest.mark.parametrize(
    ("house", "values", "damage"),
    [
        ("any-coup", {}, "1d6+4"),
        ("size-difference", {}, "1d6"),
        ("size-difference", {"size": 1}, "1d6+8"),  # Firepower 4 × a gap of 2
        ("wounds-on-damage", {"wounds": 1}, "1d6+1"),
    ],
)
def test_the_damage_of_a_shot(house, values, damage):
    with opened("trade", house) as player:
        assert f"for {damage} damage." in reading(player, **values)


@pytest.mark.parametrize("scale", [1, 2])
def test_every_diagram_fits_with_every_switch_on(scale):
    with opened(None, *HouseRule) as player:
        player.set_scale(scale)
        for entry in DIAGRAMS:
            player.screen.go_to(entry)
            player.screen.pane = "diagram"
            player.screen.refresh()
            assert player.layout_faults() == [], entry
