"""Printing a battle with plain art, and reading the PDF back."""

import re
from io import BytesIO
from itertools import pairwise

from PIL import Image
from pypdf import PdfReader

from game.printing.document import REFEREE_ONLY
from game.printing.jobs import print_pdf
from game.printing.requests import BattlePages, BattleRequest
from game.printing.style import PrintStyle


class PlainArt:
    def ground(self, pixels, square):
        return Image.new("RGB", (4, 4), "olive")

    def figure(self, battle, unit, mode, size):
        return Image.new("RGBA", (4, 4), "teal")

    def card(self, icon, size):
        return Image.new("RGBA", (4, 4), "navy")


def pages_of(request, **style):
    return PdfReader(BytesIO(print_pdf(request, PrintStyle(**style)).pdf)).pages


def battle_pages(battle, pages=BattlePages.KIT, annotations=None, **style):
    request = BattleRequest(pages, battle, PlainArt(), *filter(None, [annotations]))
    return pages_of(request, **style)


def text_of(*pages):
    return " ".join(" ".join(page.extract_text() for page in pages).split())


def is_referees(page):
    return REFEREE_ONLY.encode() in page.get_contents().get_data()


def operands(page, *operators):
    """The numbers before each use of these operators."""
    pattern = rb"((?:-?[\d.]+ )+)(?:%s)\b" % b"|".join(operators)
    return [list(map(float, found.split())) for found in re.findall(pattern, page.get_contents().get_data())]


def upright_lines(page):
    """The x of every straight vertical stroke, with its length."""
    steps = page.get_contents().operations
    pairs = ((a, b) for (a, first), (b, second) in pairwise(steps) if (first, second) == (b"m", b"l"))
    return [(float(a[0]), abs(float(b[1] - a[1]))) for a, b in pairs if a[0] == b[0]]
