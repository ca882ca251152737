"""Models of plants, rocks and bones. Lengths are in squares."""

import numpy as np

from assets.generator.render import Colour, Mesh, box, drum, hull, merge

LEAVES: tuple[Colour, ...] = ((58, 122, 66), (76, 142, 72), (104, 162, 80))
AUTUMN: tuple[Colour, ...] = ((104, 120, 52), (134, 144, 58), (166, 166, 72))
SAGE: tuple[Colour, ...] = ((78, 106, 68), (100, 128, 76), (128, 148, 88))
CACTUS: Colour = (72, 128, 88)
BARK: Colour = (96, 68, 50)
SANDSTONE: tuple[Colour, ...] = ((128, 76, 58), (160, 104, 76), (136, 78, 58))
BONE: Colour = (214, 200, 172)


def lump(random: np.random.Generator, radius: float, colour: Colour, squash: float = 0.8) -> Mesh:
    """A faceted ball."""
    count = 18
    height = np.linspace(-0.92, 0.92, count)
    angle = np.arange(count) * 2.4 + random.uniform(0, 6)
    ring = np.sqrt(1 - height**2)
    points = np.column_stack([ring * np.cos(angle), ring * np.sin(angle), height * squash])
    return hull(points * radius * random.uniform(0.9, 1.1, (count, 1)), colour)


def tree(seed: int, leaves: tuple[Colour, ...] = LEAVES) -> Mesh:
    random = np.random.default_rng(seed)
    parts = [drum(0.06, 0.3, BARK, axis="z", sides=6).moved(z=0.15)]
    for leaf, (count, reach, height) in zip(
        leaves, ((7, 0.25, 0.34), (4, 0.14, 0.47), (1, 0, 0.57)), strict=True
    ):
        for index in range(count):
            bough = lump(random, random.uniform(0.14, 0.18), leaf).moved(reach, 0, height)
            parts.append(bough.turned(yaw=360 * index / count + seed * 25))
    return merge(*parts)


def bush(random: np.random.Generator, radius: float, leaves: tuple[Colour, ...]) -> Mesh:
    skirt = [
        lump(random, radius * 0.55, leaves[index % 2])
        .moved(radius * 0.6, 0, radius * 0.4)
        .turned(yaw=index * 72)
        for index in range(5)
    ]
    return merge(*skirt, lump(random, radius * 0.6, leaves[2]).moved(z=radius * 0.8))


def scrub(seed: int) -> Mesh:
    random = np.random.default_rng(seed)
    sizes = (0.23, 0.19, 0.16, 0.13)
    return merge(
        *(
            bush(random, size, SAGE).moved(0.27).turned(yaw=seed * 70 + index * 93)
            for index, size in enumerate(sizes)
        )
    )


def cactus(height: float) -> Mesh:
    def stem(length: float, radius: float) -> Mesh:
        cap = drum(radius, 0.04, CACTUS, axis="z", sides=6, top=0.5).moved(z=length + 0.02)
        return merge(drum(radius, length, CACTUS, axis="z", sides=6).moved(z=length / 2), cap)

    arm = merge(drum(0.035, 0.13, CACTUS, sides=6).moved(0.07), stem(height * 0.32, 0.038).moved(0.13))
    return merge(stem(height, 0.058), arm.moved(z=height * 0.35), arm.mirrored().moved(z=height * 0.52))


def cactus_clump(seed: int) -> Mesh:
    random = np.random.default_rng(seed)
    clump = merge(
        cactus(0.46).moved(-0.17, 0.1),
        cactus(0.32).moved(0.2, 0.02),
        bush(random, 0.18, SAGE).moved(-0.22, -0.2),
        bush(random, 0.16, SAGE).moved(0.17, -0.24),
    )
    return clump.mirrored() if seed % 2 else clump


def planter(seed: int) -> Mesh:
    random = np.random.default_rng(seed)
    shrubs = [bush(random, 0.17, LEAVES).moved(x, y, 0.1) for x in (-0.17, 0.17) for y in (-0.17, 0.17)]
    soil = box(0.72, 0.72, 0.02, (66, 52, 44), chamfer=0.1).moved(z=0.12)
    return merge(box(0.84, 0.84, 0.12, (150, 152, 158), chamfer=0.13).moved(z=0.06), soil, *shrubs)


def _crag(random: np.random.Generator, width: float, depth: float, height: float) -> Mesh:
    """A blunt block of sandstone with a sunlit crown."""
    rings = []
    for level, (reach, count) in enumerate(((1.0, 8), (0.95, 7), (0.62, 5))):
        angles = (np.arange(count) + random.uniform(0.2, 0.8, count)) * 2 * np.pi / count + level
        plan = np.column_stack([np.cos(angles), np.sin(angles)])
        plan *= reach * np.array([width, depth]) / 2 / (plan**6).sum(axis=1, keepdims=True) ** (1 / 6)
        rings.append(
            np.column_stack([plan, height * (0, 0.68, 1)[level] * random.uniform(0.88, 1.08, count)])
        )
    return merge(hull(np.vstack(rings[:2]), SANDSTONE[2]), hull(np.vstack(rings[1:]), SANDSTONE[1]))


def boulder(seed: int) -> Mesh:
    """Fills a square."""
    random = np.random.default_rng(seed)
    rock = merge(
        _crag(random, 0.8, 0.66, 0.42).turned(yaw=14).moved(-0.1),
        _crag(random, 0.46, 0.56, 0.26).turned(yaw=-12).moved(0.27, -0.12),
    )
    return rock.mirrored() if seed % 2 else rock


def butte(seed: int) -> Mesh:
    """Fills two squares each way."""
    random = np.random.default_rng(seed)
    rock = merge(
        _crag(random, 1.25, 1.0, 0.9).moved(-0.3, 0.1),
        _crag(random, 0.8, 0.8, 0.6).moved(0.56, 0.34),
        _crag(random, 1.0, 0.8, 0.56).moved(0.46, -0.42),
        _crag(random, 0.8, 0.56, 0.34).moved(-0.56, -0.56),
    )
    return rock.mirrored() if seed % 2 else rock


def stones(seed: int) -> Mesh:
    random = np.random.default_rng(seed)
    return merge(
        *(
            lump(random, size, SANDSTONE[index])
            .moved(0.2, 0, size / 2)
            .turned(yaw=random.uniform(0, 70) + index * 120)
            for index, size in enumerate((0.2, 0.13, 0.08))
        )
    )


def skeleton() -> Mesh:
    """The bones of something huge, lying flat enough to walk over. Three squares long."""
    parts = [
        box(0.42, 0.32, 0.07, BONE, top=(0.8, 0.7), chamfer=0.08).moved(1.08),
        box(0.26, 0.18, 0.05, BONE, chamfer=0.04).moved(1.34),
        *(drum(0.04, 0.08, (70, 50, 42), axis="z").moved(1.12, y, 0.01) for y in (-0.07, 0.07)),
    ]
    for index in range(15):
        x = 0.78 - index * 0.15
        parts.append(box(0.1, 0.13 - index * 0.005, 0.04, BONE).moved(x, 0.006 * max(0, index - 8) ** 2))
        if 1 <= index <= 7:
            length = 0.3 - 0.016 * (index - 3) ** 2 / 2
            tip = box(0.045, 0.2, 0.03, BONE).moved(y=0.09).turned(yaw=35).moved(y=length)
            rib = merge(box(0.055, length, 0.03, BONE).moved(y=length / 2), tip).moved(x, 0.06)
            parts += [rib, rib.transformed(np.diag([1.0, -1.0, 1.0]))]
    return merge(*parts).turned(yaw=18)
