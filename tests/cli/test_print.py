"""`sparkgrid print`, with the game's real art."""

import pytest
from pypdf import PdfReader

from game.cli import main
from game.content.library import Library
from game.model.geometry import Square
from game.play.sandbox.annotations import NO_ANNOTATIONS
from game.play.sandbox.positions import write_position
from game.play.sandbox.timeline import Sandbox
from game.play.saves import write_slot
from tests.content.drawing import draw_map, unit
from tests.play.matches import duel
from tests.printing.pages import is_referees, text_of
from tests.table import draw


@pytest.fixture
def pdf(tmp_path):
    return tmp_path / "out" / "pages.pdf"


@pytest.fixture
def pages(ask, pdf):
    def run(*arguments):
        report = ask("print", *arguments, "-o", pdf)
        read = PdfReader(pdf).pages
        assert (report["path"], report["pages"]) == (str(pdf), len(read))
        return read

    return run


def ambush(folder, x):
    folder.mkdir()
    units = unit("Flint", 0, 0), unit("Vex", 4, 0, 2), unit("Lurker", x, 1, 2, hidden=True)
    return draw_map(folder, "..#.. .+.+.", *units)


def test_two_maps_that_differ_in_a_secret_differ_only_on_the_referees_page(pages, pdf, tmp_path):
    files, secrets = set(), set()
    for x in (1, 3):
        path = ambush(tmp_path / str(x), x)
        assert "Lurker" not in text_of(*pages("map", path))
        files.add(pdf.read_bytes())
        *_, last = pages("map", path, "--referee")
        assert is_referees(last)
        assert f"at {x},1 is hidden" in text_of(last)
        secrets.add(text_of(last))
    assert (len(files), len(secrets)) == (1, 2)


def test_paper_square_and_rules_are_as_asked(pages, tmp_path):
    flags = (
        "--paper",
        " Letter",
        "--square",
        "2 CM",
        "--rules",
        "2d6",
        "--house",
        "lasting-damage",
        "--low-ink",
    )
    guide, _, referee = pages("map", ambush(tmp_path / "map", 1), "--referee", *flags)
    assert (guide.mediabox.width, guide.mediabox.height) == (612, 792)
    assert "each 20 mm wide" in text_of(guide)
    assert "2d6 rules at normal scale" in text_of(referee)
    assert "House rules: Lasting damage." in text_of(referee)


def test_units_come_from_a_sheet_a_squad_or_nothing(pages, home):
    (home / "squads").mkdir(parents=True)
    (squad := home / "squads" / "pair.toml").write_text('name = "Odd pair"\nmembers = ["wisp", "anvil"]')
    assert "roll under" in text_of(pages("units", "Flint")[0])
    assert all(
        name in text_of(pages("units", source)[0]) for source, name in (("pair", "Wisp"), (squad, "Anvil"))
    )
    assert len(pages("units")) == 1


def test_a_sandbox_position_prints_with_its_labels(pages):
    notes = NO_ANNOTATIONS.with_label(Square(1, 0), "Can it see?")
    path = write_position(Sandbox(draw("A#. ..X"), annotations=notes), "Sight")
    (page,) = pages("position", path)
    assert "Can it see?" in text_of(page)


def test_a_worksheet_tells_the_seed_that_repeats_it(ask, pdf):
    seed, first = ask("print", "worksheet", "--topic", "Chase scale", "-o", pdf)["seed"], pdf.read_bytes()
    ask("print", "worksheet", "--topic", "chase-scale", "--seed", seed, "-o", pdf)
    assert pdf.read_bytes() == first


def test_a_map_of_too_many_pages_is_refused_and_nothing_is_lost(refused, pdf):
    pdf.parent.mkdir()
    pdf.write_text("earlier")
    message = refused("print", "map", "foundry-junction", "--square", "10cm", "-o", pdf)
    assert "takes 280 pages, and the limit is 200. With squares of 91mm it takes 140." in message
    assert pdf.read_text() == "earlier"


def test_other_refusals_name_their_cause(refused, pdf, tmp_path):
    assert "End it with .pdf" in refused("print", "rules", "-o", tmp_path / "map.tmx")
    assert "Did you mean flint?" in refused("print", "units", "flnt", "-o", pdf)
    assert "it is a save" in refused("print", "kit", write_slot(duel(), "One"), "-o", pdf)
    assert "it is a sheet or a squad" in refused("print", "kit", Library().sheet_files["flint"], "-o", pdf)
    assert not pdf.exists()


@pytest.mark.parametrize(
    ("flag", "cause"),
    [
        ("--square=20", "not a length with its unit"),
        ("--square=nanmm", "not a length with its unit"),
        ("--square=4mm", "Choose from 5mm to 100mm"),
        ("--topic=rnage", "Did you mean range?"),
    ],
)
def test_a_bad_flag_names_its_cause(flag, cause, pdf, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["print", "worksheet", flag, "-o", str(pdf)])
    assert cause in capsys.readouterr().err
