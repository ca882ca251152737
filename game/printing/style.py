"""The choices that hold for a whole document: paper, ink and the size of a square."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Self

from reportlab.lib.colors import Color, HexColor
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import inch, mm

MARGIN = 10 * mm
HEADER = 14 * mm
FOOTER = 3 * mm
GUTTER = 5 * mm
INCH = 25.4  # in millimetres, as sizes are asked for

BLACK, WHITE = Color(0, 0, 0), Color(1, 1, 1)
# By `Battle.colour`: the sides' hues, dark enough to bear white text.
_SIDES = ("#667085", "#2a5bd7", "#bf2a8a", "#8a7a45", "#5c4096")


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"


@dataclass(frozen=True)
class PrintStyle:
    """Lengths are in points. Low ink is black line on white, with no tint that a photocopier could lose."""

    paper: Paper = Paper.A4
    low_ink: bool = False
    square: float = inch

    @classmethod
    def of(cls, paper: Paper, low_ink: bool, millimetres: float) -> Self:
        return cls(paper, low_ink, round(millimetres * mm, 6))

    @property
    def page(self) -> tuple[float, float]:
        return A4 if self.paper is Paper.A4 else LETTER

    @property
    def width(self) -> float:
        """Between the margins."""
        return self.page[0] - 2 * MARGIN

    @property
    def height(self) -> float:
        """Between the header and the footer."""
        return self.page[1] - 2 * MARGIN - HEADER - FOOTER

    def column(self, count: int) -> float:
        return (self.width - (count - 1) * GUTTER) / count

    @property
    def ink(self) -> Color:
        return self.colour("#141a28")

    @property
    def muted(self) -> Color:
        return self.colour("#535d72")

    @property
    def faint(self) -> Color:
        return self.colour("#b4bdcc")

    @property
    def accent(self) -> Color:
        return self.colour("#0b6ea8")

    @property
    def warning(self) -> Color:
        return self.colour("#b8323c")

    @property
    def goal(self) -> Color:
        return self.colour("#12834a")

    @property
    def tint(self) -> Color | None:
        return self.wash(self.accent, 0.09)

    def side(self, colour: int) -> Color:
        return self.colour(_SIDES[colour])

    def colour(self, code: str) -> Color:
        return BLACK if self.low_ink else HexColor(code)

    def wash(self, colour: Color, strength: float) -> Color | None:
        """A fill of a colour thinned with white, or none at all to save ink."""
        red, green, blue = (1 - strength * (1 - part) for part in colour.rgb())
        return None if self.low_ink else Color(red, green, blue)

    def on(self, fill: Color) -> tuple[Color, Color]:
        """The ground and the lettering of a band in this colour."""
        return (WHITE, BLACK) if self.low_ink else (fill, WHITE)


def length_text(points: float) -> str:
    """
    >>> length_text(72), length_text(20 * mm)
    ('1 inch', '20 mm')
    """
    quarters = 4 * points / inch
    return f"{quarters / 4:g} inch" if abs(quarters - round(quarters)) < 1e-6 else f"{points / mm:.4g} mm"
