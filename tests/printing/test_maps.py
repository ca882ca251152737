"""The board at full size: its scale, its pages, and what is drawn on it."""

import re
from itertools import pairwise

import pytest
from msgspec.structs import replace
from reportlab.lib.units import mm

from game.model.battle import Patch
from game.model.board import MAX_SIDE, Board
from game.model.card import Trail
from game.model.geometry import Square
from game.model.scoring import Drop, Scoring
from game.play.sandbox.annotations import NO_ANNOTATIONS
from game.printing.document import PrintError
from game.printing.requests import BattlePages
from game.printing.style import Paper, PrintStyle
from game.printing.tiling import tiled
from tests.printing.pages import battle_pages, operands, text_of, upright_lines
from tests.table import draw, field


def open_board(width, height):
    return Board(("." * width,) * height)


@pytest.mark.parametrize(
    ("paper", "size", "square"),
    [(Paper.A4, (595.28, 841.89), 72), (Paper.LETTER, (612, 792), 20 * 72 / 25.4)],
)
def test_a_square_measures_what_was_asked(paper, size, square):
    _, page = battle_pages(draw(field(6, 8, A=(0, 0))), BattlePages.MAP, paper=paper, square=square)
    assert (page.mediabox.width, page.mediabox.height) == pytest.approx(size, abs=0.01)
    grid = sorted({x for x, length in upright_lines(page) if length > 7 * square})
    assert [right - left for left, right in pairwise(grid)] == pytest.approx([square] * 5, abs=0.01)
    # Nothing but the picture of the ground is scaled, and that covers the whole board.
    scales = {(round(a, 2), round(d, 2)) for a, _, _, d, _, _ in operands(page, b"cm")}
    assert scales == {(1, 1), (round(6 * square, 2), round(8 * square, 2))}


def test_every_square_is_printed_and_neighbouring_pages_overlap():
    guide, *pages = battle_pages(draw(field(9, 12, A=(0, 0))), BattlePages.MAP)
    named = [set(re.findall(r"\d+,\d+", text_of(page))) for page in pages]
    assert set().union(*named) == {f"{x},{y}" for x in range(9) for y in range(12)}
    first, second = named  # 10 × 6 squares fit across a page that lies on its side
    assert first & second == {f"{x},6" for x in range(9)}
    assert "A1 Below: B1" in text_of(pages[0])
    assert "The map is 23 × 30 cm, on 1 × 2 pages." in text_of(guide)


def test_the_key_has_the_maps_own_terrain_and_the_map_has_no_units():
    text = text_of(*battle_pages(draw("A~# ..X", A={"name": "Flint"}), BattlePages.MAP))
    assert "Rough double" in text
    assert "Wall no entry blocks sight" in text
    assert "Pit" not in text
    assert "Flint" not in text


@pytest.mark.parametrize("paper", Paper)
@pytest.mark.parametrize("side", [130, MAX_SIDE])
def test_too_many_pages_are_refused_with_the_largest_size_that_would_do(paper, side):
    board = open_board(side, side)
    with pytest.raises(PrintError, match=r"At 1 inch a square this map takes \d+ pages") as refusal:
        tiled(board, PrintStyle(paper))
    size, pages = map(int, re.search(r"of (\d+)mm it takes (\d+)", str(refusal.value)).groups())
    assert tiled(board, PrintStyle(paper, square=size * mm)).pages == pages <= 200
    with pytest.raises(PrintError):
        tiled(board, PrintStyle(paper, square=(size + 1) * mm))


def test_two_hundred_pages_are_allowed():
    assert tiled(open_board(7 * 20, 10 * 10), PrintStyle()).pages == 200  # 7 × 10 squares to a page
    with pytest.raises(PrintError, match="takes 210 pages"):
        tiled(open_board(7 * 21, 10 * 10), PrintStyle())


def test_a_position_shows_what_play_has_left_on_the_ground():
    oil = Patch(Trail.OIL, (Square(1, 0), Square(2, 0)), 4)
    battle = replace(draw("A.. ..X"), patches=(oil,), scoring=Scoring(5, drops=(Drop(Square(0, 1), 3),)))
    text = text_of(*battle_pages(battle, BattlePages.POSITION))
    assert "Oil at 1,0 · 2,0, to the end of round 4." in text
    assert "at 0,1, from round 3" in text


@pytest.mark.parametrize("pages", [BattlePages.POSITION, BattlePages.MAP])
def test_a_position_prints_with_its_labels(pages):
    notes = NO_ANNOTATIONS.with_label(Square(1, 0), "Ωμέγα <b>here</b>").with_arrow(
        Square(0, 0), Square(2, 1)
    )
    assert "Ωμέγα <b>here</b>" in text_of(battle_pages(draw("A.. ..X"), pages, notes)[-1])
