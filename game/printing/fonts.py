"""The game's fonts on paper. Whatever is set in them passes through here, so that it stays text."""

import unicodedata
from collections.abc import Iterable
from enum import StrEnum
from functools import cache
from importlib.resources import files
from itertools import groupby
from xml.sax.saxutils import escape

from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth
from reportlab.pdfbase.ttfonts import TTFont


class Font(StrEnum):
    DISPLAY = "Play-Bold"
    REGULAR = "SourceSansPro-Regular"
    ITALIC = "SourceSansPro-It"
    STRONG = "SourceSansPro-Semibold"


@cache
def loaded() -> dict[Font, TTFont]:
    packages = dict.fromkeys(Font, "font_source_sans_pro") | {Font.DISPLAY: "fontpkg_play"}
    fonts = {
        font: TTFont(font.value, str(files(package) / "files" / f"{font}.ttf"))
        for font, package in packages.items()
    }
    for font in fonts.values():
        registerFont(font)
    return fonts


def runs(text: str, font: Font) -> Iterable[tuple[Font, str]]:
    """The text in pieces, each with the first font that has its letters."""
    text = unicodedata.normalize("NFC", text)
    if _letters(font).issuperset(text):
        return [(font, text)]

    def font_for(letter: str) -> Font:
        return next((each for each in (font, *Font) if letter in _letters(each)), font)

    letters = (letter if letter.isprintable() else " " for letter in text)
    return ((each, "".join(run)) for each, run in groupby(letters, font_for))


@cache
def _letters(font: Font) -> frozenset[str]:
    return frozenset(filter(str.isprintable, map(chr, loaded()[font].face.charToGlyph)))


def markup(text: str, font: Font = Font.REGULAR) -> str:
    """For a paragraph.

    >>> markup("<b>")
    '<font name="SourceSansPro-Regular">&lt;b&gt;</font>'
    """
    return "".join(f'<font name="{each}">{escape(run)}</font>' for each, run in runs(text, font))


def width_of(text: str, font: Font, size: float) -> float:
    return sum(stringWidth(run, each.value, size) for each, run in runs(text, font))


def shortened(text: str, letters: int) -> str:
    """
    >>> shortened("Slagjaw", 5)
    'Slag…'
    """
    return text if len(text) <= letters else text[: letters - 1].rstrip() + "…"
