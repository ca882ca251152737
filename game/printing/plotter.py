"""Drawing on a page as on the board: x grows to the right and y downwards."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from io import BytesIO
from typing import Literal

from PIL import Image
from reportlab.lib.colors import Color
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject
from reportlab.platypus import Flowable, KeepInFrame

from game.printing.fonts import Font, runs, shortened, width_of
from game.printing.style import WHITE, PrintStyle

Place = tuple[float, float]
Box = tuple[float, float, float, float]  # left, top, width and height
Align = Literal["left", "centre", "right"]

_SHIFT: dict[Align, float] = {"left": 0, "centre": 0.5, "right": 1}
_CAPITAL_HEIGHT = 0.66
_MOST_SQUEEZE = 0.6  # text that would have to shrink further than this to fit is cut short
_JPEG_QUALITY = 80


class Plotter:
    """A shape is filled with `fill` and outlined with `line`, if they are given."""

    def __init__(self, canvas: Canvas, style: PrintStyle) -> None:
        self.canvas, self.style = canvas, style

    @contextmanager
    def moved(self, x: float, y: float, *, turn: float = 0, scale: float = 1) -> Iterator[None]:
        """Draw about another origin, turned clockwise by so many degrees."""
        self.canvas.saveState()
        self.canvas.translate(x, -y)
        self.canvas.rotate(-turn)
        self.canvas.scale(scale, scale)
        yield
        self.canvas.restoreState()

    @contextmanager
    def clipped(self, *boxes: Box) -> Iterator[None]:
        with self.moved(0, 0):
            self.canvas.clipPath(self._boxes(boxes), stroke=0)
            yield

    def rect(
        self,
        box: Box,
        fill: Color | None = None,
        line: Color | None = None,
        width: float = 0.5,
        radius: float = 0,
        dash: Sequence[float] = (),
    ) -> None:
        path, (x, y, across, down) = self.canvas.beginPath(), box
        if radius:
            path.roundRect(x, -y - down, across, down, radius)
        else:
            path.rect(x, -y - down, across, down)
        self._paint(path, fill, line, width, dash)

    def fill(self, boxes: Sequence[Box], fill: Color) -> None:
        """Many at once, which is quicker."""
        if boxes:
            self._paint(self._boxes(boxes), fill, None, 0, ())

    def circle(
        self,
        centre: Place,
        radius: float,
        fill: Color | None = None,
        line: Color | None = None,
        width: float = 0.5,
        dash: Sequence[float] = (),
    ) -> None:
        path = self.canvas.beginPath()
        path.circle(centre[0], -centre[1], radius)
        self._paint(path, fill, line, width, dash)

    def polygon(
        self,
        corners: Sequence[Place],
        fill: Color | None = None,
        line: Color | None = None,
        width: float = 0.5,
    ) -> None:
        path = self._path([corners])
        path.close()
        self._paint(path, fill, line, width, ())

    def lines(
        self, strokes: Sequence[Sequence[Place]], line: Color, width: float = 0.5, dash: Sequence[float] = ()
    ) -> None:
        if strokes:
            self._paint(self._path(strokes), None, line, width, dash)

    def arrow(
        self,
        points: Sequence[Place],
        line: Color,
        width: float,
        dash: Sequence[float] = (),
        edge: Color | None = None,
    ) -> None:
        """An `edge` lets it be seen over a picture."""
        (x0, y0), (x, y) = points[-2:]
        angle, head = math.atan2(y - y0, x - x0), 2.6 * width + 2
        base = x - 0.8 * head * math.cos(angle), y - 0.8 * head * math.sin(angle)
        for colour, border in ((edge, width), (line, 0)):
            if colour:
                self.lines([[*points[:-1], base]], colour, width + border, dash)
                with self.moved(x, y, turn=math.degrees(angle)):
                    corners = [(0, 0), (-head, head / 2), (-head, -head / 2)]
                    self.polygon(corners, colour, colour if border else None, border)

    def text(
        self,
        at: Place,
        text: str,
        size: float,
        font: Font = Font.REGULAR,
        colour: Color | None = None,
        align: Align = "left",
        room: float = math.inf,
    ) -> float:
        """One line, with the middle of its capitals level with `at`. Returns its width."""
        if (width := width_of(text, font, size)) * _MOST_SQUEEZE > room:
            text = shortened(text, max(2, int(len(text) * room / (width * _MOST_SQUEEZE))))
            width = width_of(text, font, size)
        if width > room:
            size, width = size * room / width, room
        line = self.canvas.beginText(at[0] - _SHIFT[align] * width, -at[1] - size * _CAPITAL_HEIGHT / 2)
        line.setFillColor(colour or self.style.ink)
        for each, run in runs(text, font):
            line.setFont(each.value, size)
            line.textOut(run)
        self.canvas.drawText(line)
        return width

    def numbers(self, places: Mapping[Place, str], size: float) -> None:
        """Like `text`, for many at once that need no other font."""
        line = self.canvas.beginText()
        line.setFillColor(self.style.ink)
        line.setFont(Font.REGULAR.value, size)
        for (x, y), number in places.items():
            line.setTextOrigin(x, -y - size * _CAPITAL_HEIGHT / 2)
            line.textOut(number)
        self.canvas.drawText(line)

    def tag(self, centre: Place, text: str, size: float, colour: Color, room: float = math.inf) -> None:
        """Words on a plate, to be read over anything."""
        width = min(room, width_of(text, Font.STRONG, size))
        ground, letters = self.style.on(colour)
        box = centre[0] - width / 2 - size / 2, centre[1] - 0.7 * size, width + size, 1.4 * size
        self.rect(box, ground, colour if self.style.low_ink else WHITE, size / 12, size / 3)
        self.text(centre, text, size, Font.STRONG, letters, "centre", room)

    def image(self, image: Image.Image, box: Box) -> None:
        """One with no transparency is stored as a JPEG, which keeps a map small."""
        source: Image.Image | BytesIO = image
        if image.mode == "RGB":
            image.save(source := BytesIO(), "JPEG", quality=_JPEG_QUALITY)
            source.seek(0)
        x, y, width, height = box
        self.canvas.drawImage(ImageReader(source), x, -y - height, width, height, mask="auto")

    def flow(self, content: Sequence[Flowable], box: Box) -> float:
        """Paragraphs and tables from the top of a box, shrunk if they must be. Returns the height used."""
        x, y, width, height = box
        block = KeepInFrame(width, height, list(content), mode="shrink")
        used = block.wrapOn(self.canvas, width, height)[1]
        block.drawOn(self.canvas, x, -y - used)
        return used

    def _boxes(self, boxes: Sequence[Box]) -> PDFPathObject:
        path = self.canvas.beginPath()
        for x, y, width, height in boxes:
            path.rect(x, -y - height, width, height)
        return path

    def _path(self, strokes: Sequence[Sequence[Place]]) -> PDFPathObject:
        path = self.canvas.beginPath()
        for (x, y), *rest in strokes:
            path.moveTo(x, -y)
            for x, y in rest:
                path.lineTo(x, -y)
        return path

    def _paint(
        self, path: PDFPathObject, fill: Color | None, line: Color | None, width: float, dash: Sequence[float]
    ) -> None:
        canvas = self.canvas
        canvas.saveState()
        if fill:
            canvas.setFillColor(fill)
        if line:
            canvas.setStrokeColor(line)
            canvas.setLineWidth(width)
            canvas.setLineJoin(1)
            canvas.setLineCap(0 if dash else 1)
            canvas.setDash(list(dash))
        canvas.drawPath(path, stroke=int(line is not None), fill=int(fill is not None))
        canvas.restoreState()


class Artwork(Flowable):
    """A space among the paragraphs, drawn by a function whose origin is its top left corner."""

    def __init__(
        self, style: PrintStyle, width: float, height: float, paint: Callable[[Plotter], object]
    ) -> None:
        super().__init__()
        self.width, self.height, self.hAlign = width, height, "CENTER"
        self._style, self._paint = style, paint

    def draw(self) -> None:
        plotter = Plotter(self.canv, self._style)
        with plotter.moved(0, -self.height):
            self._paint(plotter)


def polar(radius: float, degrees: float) -> Place:
    """Clockwise from straight up."""
    return radius * math.sin(math.radians(degrees)), -radius * math.cos(math.radians(degrees))


def faded(colour: Color, alpha: float) -> Color:
    return Color(colour.red, colour.green, colour.blue, alpha)
