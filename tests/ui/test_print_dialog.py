"""Printing from the window, as a player does."""

import shutil
from pathlib import Path
from threading import Event

import pytest
from pypdf import PdfReader

from game.content.library import Library
from game.model.battle import Battle, Book
from game.model.board import MAX_SIDE, Board
from game.play.drill_progress import DrillRules
from game.play.settings import read_settings
from game.printing.requests import BattlePages, BattleRequest, BlankSheetRequest
from game.ui.common import print_dialog
from game.ui.common.print_dialog import PrintDialog
from game.ui.screens.academy.drills.drill_screen import DrillScreen
from game.ui.screens.codex.screen import CodexScreen
from game.ui.screens.new_battle.setup import SetupScreen
from game.ui.screens.workshop.builder import BuilderScreen
from tests.printing.pages import PlainArt, text_of
from tests.ui.driver import Driver


def make(player):
    dialog = player.screen
    player.click("make")
    while dialog.working:
        dialog.update(0)
    assert not player.layout_faults()
    return dialog.saved


def blank_sheet():
    return Driver(PrintDialog({"Blank": BlankSheetRequest()}))


def test_a_character_is_printed_and_the_window_says_where_and_opens_it(home, monkeypatch):
    opened, library = [], Library()
    monkeypatch.setattr(print_dialog, "has_display", lambda: True)
    monkeypatch.setattr("webbrowser.open", lambda address: not opened.append(address))
    with Driver(BuilderScreen(library, library.named("flint"))) as player:
        for control in ("print", "For 2d6 rules", "US Letter", "Low ink"):
            player.click(control)
        path, _ = make(player)
        assert path == home / "prints" / "flint-for-2d6-rules.pdf"
        assert str(path) in player.texts()
        player.click("open")
    assert opened == [path.as_uri()]
    page = PdfReader(path).pages[0]
    assert page.mediabox.width == 612
    assert "Defend with" in text_of(page)
    assert (read_settings()[0].paper, read_settings()[0].low_ink) == ("letter", True)


def test_setup_offers_the_battle_as_it_is_set_up():
    with Driver(SetupScreen()) as player:
        player.click("2d6")
        player.click("print")
        assert list(player.screen.offers) == ["Whole kit", "Map", "Map and secrets", "Units"]
        assert player.screen.request.battle.options.book == "2d6"


def test_the_codex_offers_each_reference_and_the_booklet():
    with Driver(CodexScreen()) as player:
        player.click("print")
        assert list(player.screen.offers) == ["d8 reference", "2d6 reference", "Whole codex"]


def test_a_drill_offers_a_worksheet_on_its_topic_and_by_its_rules():
    with Driver(DrillScreen(DrillRules(Book.TWO_D6), "range", 1)) as player:
        player.click("print")
        assert list(player.screen.offers) == ["Range", "Mixed topics"]
        assert (player.screen.request.topic, player.screen.request.options.book) == ("range", "2d6")


def test_kept_settings_give_the_paper_and_the_ink(home):
    home.mkdir()
    shutil.copy(Path(__file__).parents[1] / "fixtures/kept/2/printing/settings.toml", home)
    with blank_sheet() as player:
        assert (player.find("paper").value, player.find("ink").value) == ("letter", True)


def test_printing_again_replaces_nothing():
    paths = set()
    for _ in range(2):
        with blank_sheet() as player:
            paths.add(make(player)[0])
    assert [path.exists() for path in paths] == [True, True]


def test_a_huge_map_is_refused_until_its_squares_are_small_enough():
    battle = Battle("Huge", Board(("." * MAX_SIDE,) * MAX_SIDE), {}, {})
    with Driver(PrintDialog({"Map": BattleRequest(BattlePages.MAP, battle, PlainArt())})) as player:
        assert any("takes 3848 pages" in text for text in player.texts())
        assert player.find("make").refusal
        player.click("5 mm")
        assert "The map takes 150 pages." in player.texts()
        assert not player.find("make").refusal


def test_a_folder_that_cannot_be_written_is_reported(home):
    home.mkdir()
    (home / "prints").write_text("in the way")
    with blank_sheet() as player:
        assert make(player) is None
        assert any("Nothing was printed" in text and "can't be written" in text for text in player.texts())


@pytest.mark.parametrize("way_out", ["escape", "leave"])
def test_a_long_job_shows_progress_and_can_be_stopped(way_out, home, monkeypatch):
    halfway, ended = Event(), Event()

    def endless(request, style, progress):
        try:
            while True:
                progress(0.5)
                halfway.set()
                ended.wait(0.002)
        finally:
            ended.set()

    monkeypatch.setattr(print_dialog, "print_pdf", endless)
    with Driver(CodexScreen()) as player:
        player.click("print")
        player.click("make")
        assert halfway.wait(30)
        player.wait(0.1)
        assert player.find("progress").value == 0.5
        player.press("escape") if way_out == "escape" else player.app.pop()
        assert ended.wait(30)
    assert not (home / "prints").exists()
