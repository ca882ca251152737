"""A street lamp, burning and out."""

from assets.generator.render import Mesh, Paint, drum, merge
from assets.generator.units.kit import DARK, IRON


def lamps() -> dict[str, Mesh]:
    return {"lamp": _lamp(Paint((255, 240, 190), glowing=True)), "lamp-out": _lamp(Paint((70, 82, 104)))}


def _lamp(glass: Paint) -> Mesh:
    return merge(
        drum(0.06, 0.09, IRON, axis="z", sides=8, top=0.5).moved(z=0.045),
        drum(0.02, 0.62, IRON, axis="z", sides=6).moved(z=0.36),
        drum(0.055, 0.2, glass, axis="z", sides=6, top=1.6).moved(z=0.76),
        drum(0.075, 0.05, DARK, axis="z", sides=6, top=0.2).moved(z=0.885),
    )
