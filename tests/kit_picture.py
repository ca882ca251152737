"""Makes the README's picture of a printed kit: `python -m tests.kit_picture`. It needs Poppler's pdftoppm."""

import subprocess
import tempfile
from pathlib import Path

from PIL import Image, ImageFilter
from pypdf import PdfReader

from game.cli import main as sparkgrid

PICTURE = Path(__file__).parent.parent / "docs" / "pictures" / "kit.jpg"
SIZE, TABLE = (3200, 1300), (24, 28, 40)  # it is drawn at twice its size
# From the back to the front: a bookmark, how many pages after it, where its middle lies, and its tilt.
PAGES = [
    ("The map", 1, (2130, 470), -3),
    ("d8 rules: skates and wheels", 0, (1010, 470), 4),
    ("Throttle dials and turning template", 0, (2780, 500), -7),
    ("Standees and counters", 0, (2430, 835), 3),
    ("Set-up", 0, (1580, 450), -1),
    ("Cover", 0, (430, 640), 5),
    ("Unit cards", 0, (1290, 830), -4),
]


def page_image(pdf, number):
    pages = "-f", str(number), "-l", str(number)
    subprocess.run(["pdftoppm", "-r", "72", *pages, "-singlefile", pdf, pdf.with_suffix("")], check=True)
    return Image.open(pdf.with_suffix(".ppm")).convert("RGBA")


def main():
    table = Image.new("RGB", SIZE, TABLE)
    with tempfile.TemporaryDirectory() as folder:
        pdf = Path(folder) / "kit.pdf"
        sparkgrid(["print", "kit", "foundry-junction", "-o", str(pdf)])
        reader = PdfReader(pdf)
        starts = {mark.title: reader.get_destination_page_number(mark) + 1 for mark in reader.outline}
        for title, later, (x, y), tilt in PAGES:
            page = page_image(pdf, starts[title] + later).rotate(tilt, Image.Resampling.BICUBIC, expand=True)
            corner = x - page.width // 2, y - page.height // 2
            shadow = Image.new("L", SIZE)
            shadow.paste(170, (corner[0] + 6, corner[1] + 8), page)
            table.paste("black", mask=shadow.filter(ImageFilter.GaussianBlur(12)))
            table.paste(page, corner, page)
    table.reduce(2).save(PICTURE, quality=84, optimize=True)


if __name__ == "__main__":
    main()
