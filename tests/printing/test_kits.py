"""A kit as a whole: what it holds, what it keeps from the players, and what it does with odd input."""

import pytest
from msgspec.structs import replace

from game.model.battle import Objective, Reinforcement
from game.model.geometry import Square
from game.model.scoring import Scoring
from game.model.sheet import MAX_HP, MAX_SPARK, MAX_STAT
from game.printing.jobs import print_pdf
from game.printing.kit_rules import rules_called_on
from game.printing.pieces import pieces_of
from game.printing.requests import BattlePages, BattleRequest
from game.printing.secrets import secrets_of
from game.printing.style import PrintStyle
from tests.play.pairs import variants
from tests.printing.pages import PlainArt, battle_pages, is_referees, operands, text_of
from tests.table import A, X, draw, stock_cards

AWKWARD = "Żółć <b>Ωμ</b> Шлак &amp; {0}"


def seen_by_players(pages):
    return [page.get_contents().get_data() for page in pages if not is_referees(page)]


@pytest.fixture(scope="module")
def plain_kit():
    return battle_pages(variants()["nothing"])


def test_no_secret_changes_a_page_of_the_players(plain_kit):
    """Every secret at once, so that one kit shows them all."""
    every = variants()
    battle, robot = every["another, elsewhere"], every["one car is a robot"]
    trap = next(unit for unit in every["a trap"].units.values() if unit.owner)
    spy = next(unit for unit in robot.units.values() if unit.guise)
    latecomer = replace(battle.units[X], sheet=replace(battle.units[X].sheet, name="Latecomer"))
    late = Reinforcement(rounds=(3,), unit=latecomer)
    battle = replace(
        battle,
        units={**battle.units, spy.id: spy, 30: replace(trap, id=30)},
        reinforcements=(late,),
        sides={**battle.sides, 2: replace(battle.sides[2], briefing="Wait by the pit.")},
    )
    kit = battle_pages(battle)
    assert seen_by_players(kit) == seen_by_players(plain_kit)
    told = text_of(*filter(is_referees, kit))
    assert "Shade (Side 2) at 4,5 is hidden" in told
    assert "Spy (Side 2) at 0,4 is disguised. The players see counter 1" in told
    assert "at 2,5 is a hidden trap" in told
    assert "Latecomer arrives for Side 2 at 4,0, in round 3." in told
    assert "For Side 2: Wait by the pit." in told


def test_a_map_without_the_referees_page_is_the_same_file_whatever_is_hidden():
    requests = (BattleRequest(BattlePages.MAP, battle, PlainArt()) for battle in variants().values())
    assert len({print_pdf(request, PrintStyle()).pdf for request in requests}) == 1


@pytest.mark.parametrize(
    ("objective", "when"),
    [
        ("salvage", "Announce 2 drops in round 1 and then every 3 rounds."),
        ("haul", "As each round begins, announce cores to bring those in play up to 2."),
    ],
)
def test_the_referee_is_told_when_drops_and_cores_come(objective, when):
    battle = draw("A..X", sides={side: {"objective": Objective(objective)} for side in (1, 2)})
    battle = replace(battle, scoring=Scoring(5, sites=(Square(1, 0), Square(2, 0)), every=3, at_once=2))
    assert next(secrets_of(pieces_of(battle))) == f"Sites: (1) 1,0 · (2) 2,0. {when}"


def test_a_kit_holds_all_that_is_needed(plain_kit):
    assert [mark.title for mark in plain_kit[0].pdf.outline] == [
        "Cover",
        "Set-up",
        "d8 rules: moving and fighting",
        "d8 rules: skates and wheels",
        "Unit cards",
        "Standees and counters",
        "Throttle dials and turning template",
        "The rules in full",
        "Putting the map together",
        "The map",
        "Set-up and secrets (referee)",
        "Cards and standees (referee)",
    ]


def test_a_kit_has_the_rules_that_its_battle_can_call_on():
    plain = rules_called_on(draw("A.X"))
    chase = rules_called_on(draw("A.X", book="2d6", scale="chase", A={"cards": ["oil-slick", "razor-edge"]}))
    assert {"collision", "grapple", "winning"} <= plain & chase
    assert plain - chase == {"roll-under", "critical"}
    assert chase - plain == {"contest", "trade", "wounds", "chase-scale", "trails"}


def test_low_ink_is_only_black_and_white():
    battle = draw(
        "A~+ #O= P.X", A={"cards": ["arc-bolt"]}, sides={1: {"objective": "hold", "squares": [(1, 0)]}}
    )
    pages = battle_pages(battle, low_ink=True)
    assert {tuple(colour) for page in pages for colour in operands(page, b"rg", b"RG")} == {
        (0, 0, 0),
        (1, 1, 1),
    }
    greys = {grey for page in pages for each in page.images for _, grey in each.image.getcolors()}
    assert greys <= {0, 255}


def test_names_stay_text_in_any_script_that_the_fonts_have():
    battle = replace(draw("A.X", A={"name": AWKWARD}, sides={1: {"name": AWKWARD}}), title=AWKWARD)
    position, cards = (battle_pages(battle, pages)[0] for pages in (BattlePages.POSITION, BattlePages.UNITS))
    assert text_of(position).count(AWKWARD) == 4  # the header, the footer, the unit and its side
    assert AWKWARD in text_of(cards)
    assert position.pdf.metadata.title == AWKWARD


def test_the_largest_sheet_still_fits_its_card():
    stats = dict.fromkeys(("strength", "speed", "firepower", "skill"), MAX_STAT)
    giant = {
        **stats,
        "name": "W" * 1000,
        "stated_hp": MAX_HP,
        "spark": MAX_SPARK,
        "cards": list(stock_cards()),
    }
    battle = draw("A.X", A=giant)
    page, *_ = battle_pages(battle.with_unit(A, hp=MAX_HP - 1), BattlePages.UNITS)
    assert f"HP {MAX_HP - 1}" in text_of(page)


def test_progress_rises_to_the_whole():
    shares = []
    request = BattleRequest(BattlePages.MAP, draw(" ".join(["." * 20] * 10)), PlainArt())
    assert print_pdf(request, PrintStyle(), shares.append).pages == 4
    assert shares == [0.25, 0.5, 0.75, 1]
