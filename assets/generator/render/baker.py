"""Turns a mesh into a sprite, with light, bevels, an outline, a soft shadow and glow."""

from dataclasses import dataclass

import numpy as np
from PIL import Image

from assets.generator.render.mesh import GLOSS, GLOW, GLOWING, TEAM, Colour, Floats, Integers, Mesh
from assets.generator.render.raster import FAR, blur, rasterise, shrink, spread

# A pixel's layers are red, green, blue, team and glow, then alpha.
_ALPHA = 5
_INK = np.array([0.05, 0.055, 0.09, 0, 0, 1])
_LIGHT = np.array([-0.48, -0.40, 0.78])
_FILL = np.array([0.2, -0.26, 0.1])
_HIGHLIGHT = np.array([-0.32, -0.62, 0.72])
_SHADE_TONE = np.array([0.47, 0.50, 0.60, 0.50, 0.50])
_SUN_TONE = np.array([0.70, 0.66, 0.53, 0.66, 0.66])
_SHADOW_SLANT = (0.36, -0.10)
_SHADOW_BLUR = 0.014
_HALO_BLUR = 0.028
_CREASE_DEPTH = 0.05


@dataclass(frozen=True)
class ObliqueCamera:
    """An oblique view from the south."""

    square: float = 128
    """Pixels to a board square."""
    ground: float = 0.8
    """How far up the screen one square north goes, in squares."""
    rise: float = 0.92
    """How far up the screen one square of height goes."""
    samples: int = 3
    """Samples to a pixel, each way."""
    outline: float = 0.016
    """The outline's width in squares; 0 for none. Bevels and creases are about half as wide."""
    shadow: float = 0.36
    """The opacity of the shadow on the ground; 0 for none."""


@dataclass(frozen=True, eq=False)
class BakedSprite:
    """A baked picture, trimmed to what it shows."""

    layers: Floats
    """Rows × columns × (red, green, blue, team, glow, alpha), from 0 to about 1, multiplied by alpha."""
    anchor: tuple[int, int]
    """The pixel (x, y) of the model's origin."""

    def image(self, team: Colour = (150, 156, 166), glow: Colour = (255, 255, 255)) -> Image.Image:
        """The RGBA picture. The two colours matter only to paints with a `team` or `glow` share."""
        alpha = self.layers[..., _ALPHA:]
        colour = self.layers[..., :3] * 255 + self.layers[..., [TEAM, GLOW]] @ np.array([team, glow])
        pixels = np.dstack([colour / np.maximum(alpha, 1e-6), alpha * 255])
        return Image.fromarray(pixels.round().clip(0, 255).astype(np.uint8))


def bake(mesh: Mesh, camera: ObliqueCamera) -> BakedSprite:
    """Draw the mesh. The light is in the south-west, so the shadow falls to the right."""
    scale = camera.square * camera.samples
    view = np.array(
        [[scale, 0, 0], [0, -scale * camera.ground, -scale * camera.rise], [0, -camera.rise, camera.ground]]
    )
    flatten = np.array([[1, 0, _SHADOW_SLANT[0]], [0, 1, _SHADOW_SLANT[1]], [0, 0, 0]])
    cast = np.vstack([view[:2] @ flatten, [0, 0, 1]])

    reached = np.vstack([mesh.corners @ matrix[:2].T for matrix in (view, cast)]) / camera.samples
    margin = camera.square * (2.5 * _HALO_BLUR + camera.outline) + 1
    anchor = np.ceil(margin - reached.min(axis=0))
    width, height = (int(side) for side in np.ceil(reached.max(axis=0) + margin + anchor))
    fine = (height * camera.samples, width * camera.samples)

    faces, nearness = rasterise(mesh, view, anchor * camera.samples, fine)
    layers = _draw_body(mesh, faces, nearness, camera)
    if camera.shadow:
        solid = mesh.paints[:, GLOWING] == 0
        coarse = cast / [[camera.samples], [camera.samples], [1]]
        covered = rasterise(mesh, coarse, anchor, (height, width), solid)[0] >= 0
        shadow = camera.shadow * blur(covered.astype(np.float32), camera.square * _SHADOW_BLUR)
        layers += (shadow * (1 - layers[..., _ALPHA]))[..., None] * _INK
    _add_halo(layers, mesh, faces[camera.samples // 2 :: camera.samples, :: camera.samples], camera)
    return _trimmed(layers, anchor)


def _draw_body(mesh: Mesh, faces: Integers, nearness: Floats, camera: ObliqueCamera) -> Floats:
    """Each sample takes its face's plain, bevel or crease colour, or the outline's, or none."""
    line = camera.outline * camera.square * camera.samples
    thin = max(1, round(line / 2))
    count = len(mesh.sides)
    bevel = (np.roll(faces, thin, axis=0) != faces) | (np.roll(faces, thin, axis=1) != faces)
    # Light has no outline, so only solid faces are spread. The extra entry is for empty samples.
    solid = np.append(mesh.paints[:, GLOWING] == 0, False)
    nearby = spread(np.where(solid[faces], nearness, np.float32(FAR)), thin)
    crease = nearby - nearness > _CREASE_DEPTH + camera.outline
    outline = (spread(nearby, round(line) - thin) > FAR) & (line > 0)
    choice = np.where(faces < 0, outline, 2 + faces + count * np.where(crease, 2, bevel))
    colours = np.vstack([np.zeros_like(_INK), _INK, *_face_colours(mesh)]).astype(np.float32)
    return shrink(colours.take(choice, axis=0), camera.samples)


def _face_colours(mesh: Mesh) -> list[Floats]:
    """Every face's layers: plain, on a bevel and in a crease."""
    paints = mesh.paints[:, :_ALPHA]
    sun = (mesh.normals @ _LIGHT).clip(0)[:, None]
    sun = np.maximum(sun, (mesh.normals @ _FILL)[:, None])
    shine = (mesh.normals @ _HIGHLIGHT).clip(0)[:, None] ** 6 * mesh.paints[:, GLOSS, None]
    white = np.array([1, 1, 1, 0, 0])
    plain = paints * (_SHADE_TONE + sun * _SUN_TONE) * (1 - shine / 2) + white * shine * 0.6
    bevel = plain * 1.04 + white * (0.04 + 0.14 * sun)
    crease = plain * 0.22 + _INK[:_ALPHA] * 0.7
    glowing = mesh.paints[:, GLOWING, None] > 0
    opaque = np.ones((len(paints), 1))
    return [np.hstack([np.where(glowing, paints, lit), opaque]) for lit in (plain, bevel, crease)]


def _add_halo(layers: Floats, mesh: Mesh, faces: Integers, camera: ObliqueCamera) -> None:
    glowing = mesh.paints[:, GLOWING, None]
    if not glowing.any():
        return
    # The extra row of zeros is what an empty pixel's -1 picks.
    sources = np.vstack([np.hstack([mesh.paints[:, :_ALPHA] * glowing, glowing]), np.zeros(6)])
    halo = blur(sources.T.astype(np.float32)[:, faces], camera.square * _HALO_BLUR).transpose(1, 2, 0) * 0.7
    layers *= 1 - halo[..., _ALPHA:]
    layers += halo


def _trimmed(layers: Floats, anchor: Floats) -> BakedSprite:
    shown = layers[..., _ALPHA] > 0.02
    rows, columns = np.flatnonzero(shown.any(axis=1)), np.flatnonzero(shown.any(axis=0))
    kept = (layers * shown[..., None])[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
    return BakedSprite(kept, (int(anchor[0] - columns[0]), int(anchor[1] - rows[0])))
