"""A small z-buffer renderer that bakes models made of convex solids into sprites.

Lengths are in board squares: x is right (east), y is forward (north), z is up and the ground is z = 0.

    crate = box(0.6, 0.6, 0.5, (170, 96, 60)).moved(z=0.25)
    lamp = drum(0.05, 0.1, Paint((255, 220, 120), glowing=True), axis="z").moved(z=0.55)
    sprite = bake(merge(crate, lamp).turned(yaw=20), ObliqueCamera(square=64))
    sprite.image().save("crate.png")  # sprite.anchor is the pixel at the model's origin
"""

from assets.generator.render.baker import BakedSprite, ObliqueCamera, bake
from assets.generator.render.mesh import Colour, Mesh, Paint, merge, rotation
from assets.generator.render.shapes import box, drum, hull, prism

__all__ = [
    "BakedSprite",
    "Colour",
    "Mesh",
    "ObliqueCamera",
    "Paint",
    "bake",
    "box",
    "drum",
    "hull",
    "merge",
    "prism",
    "rotation",
]
