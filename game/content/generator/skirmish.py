"""A skirmish from a seed. Its two halves are the same, half a turn apart, so neither side is favoured."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from game.content.generator.breakables import Breakables
from game.content.generator.draft import Draft, billing, highway
from game.content.generator.layers import rectangle
from game.content.generator.sketch import Decal, Mark, Sketch, Thing, area, piece, unit
from game.content.generator.themes import THEMES, size_of
from game.model.board import Terrain
from game.model.geometry import Square

# Opposite numbers, who have the same stats, from north to south on the west side.
_RIVALS = (("wisp", "cinder"), ("anvil", "slagjaw"), ("flint", "vex"), ("haul", "grudge"))
_PICKUPS = ("arc-bolt", "scrap-grenade", "static-lance", "bubble-field", "overcharge")
_PROPS = ("barrel", "crate")
_USUAL_AREA = 28 * 20
_APPROACH = 4  # squares from a side's front line to the zone: near enough for shots in the second round
_CAMP = (3, 8)


class Feature(NamedTuple):
    marks: str  # one of these
    sizes: tuple[tuple[int, int], ...]
    number: int  # in each half of a map of the usual size
    gap: int = 1


_CITY_BLOCKS = ((7, 4), (6, 3), (5, 5), (5, 4), (4, 4), (4, 3), (3, 3))
_FEATURES = (
    Feature("BS", ((3, 3), (4, 3), (3, 2)), 1),
    Feature("O", ((3, 2), (4, 2), (2, 3)), 1),
    Feature("R", ((2, 2), (2, 1)), 2),
    Feature("~%", ((4, 3), (3, 3), (3, 2), (2, 2)), 3, gap=0),
)


def skirmish(tileset: str, width: int, height: int, seed: int) -> Sketch:
    theme, draft = THEMES[tileset], Draft(width, height, Random(seed), mirrored=True)
    zone = _centred(draft, 4, 4)
    camp = rectangle(zone[0].x - _APPROACH - _CAMP[0] + 1, (height - _CAMP[1]) // 2, *_CAMP)
    draft.keep_clear(zone + camp)
    if theme.urban:
        _lay_streets(draft)
    else:
        _lay_highway(draft)
        _raise_cliffs(draft)
    middle = _centred(draft, 12, 12)
    breakables = Breakables(draft, theme, camp)
    breakables.add_drums(zone)
    draft.draw(Mark.SHAFT, draft.site(2, 2, _centred(draft, 10, 10), gap=0))
    breakables.add_fence(zone)
    breakables.add_light_cover(zone)
    breakables.add_tanker(_centred(draft, 8, 8))
    if theme.urban:
        _build_blocks(draft)
    for feature in _FEATURES:
        add_feature(draft, feature, worn=not theme.urban)
    lay_floors(draft, worn=not theme.urban)
    _add_cover(draft, zone, middle)
    draft.fill_pockets()
    things = [*_squads(draft, camp), *_loose_things(draft, middle), *breakables.things]
    things.append(_area("zone", "The centre", zone))
    description = f"Hold the centre, or take out the enemy. Both halves are alike. Seed {seed}."
    properties = billing(theme, draft.random, description)
    properties |= {"rounds": 12, "side1_objective": "hold", "side2_objective": "hold"}
    fits = theme.landmark and len(zone) == len(rectangle(0, 0, *size_of(theme.landmark)))
    return Sketch(
        tileset, draft.rows, properties, things, [Decal(theme.landmark, *zone[0])] if fits else [], seed
    )


def _centred(draft: Draft, width: int, height: int) -> list[Square]:
    """A rectangle in the very middle, one square larger where the map's size is odd."""
    width, height = width + draft.width % 2, height + draft.height % 2
    return rectangle((draft.width - width) // 2, (draft.height - height) // 2, width, height)


def _lay_streets(draft: Draft) -> None:
    """An avenue between the camps, crossed in the middle or by a side street near each of them."""
    draft.draw(Mark.ROAD, _centred(draft, draft.width // 2 * 2, 4))
    if draft.random.random() < 0.5:
        draft.draw(Mark.ROAD, _centred(draft, draft.random.choice((2, 4)), draft.height // 2 * 2))
    else:
        x = draft.width // 2 + draft.random.choice((-7, -6, 4, 5))
        draft.draw(Mark.ROAD, rectangle(x, 0, 2, draft.height // 2))


def _lay_highway(draft: Draft) -> None:
    """Level at both ends, with a slant through the middle."""
    slant, way = draft.random.randint(2, draft.height // 2 - 5), draft.random.choice((-1, 1))
    start = (draft.width - 1) // 2
    row = draft.height // 2 if way > 0 else (draft.height - 1) // 2
    line = [Square(start - step, row + way * min(step, slant)) for step in range(start + 1)]
    draft.draw(Mark.ROAD, highway(line, 1))
    draft.draw(Mark.CENTRE_LINE, line)


def _raise_cliffs(draft: Draft) -> None:
    """Along the north and south edges, and deepest in the corners."""
    for x, depth in enumerate(draft.wander(draft.width, 0, draft.height // 7)):
        corner = max(0, 3 - min(x, draft.width - 1 - x) // 2)
        draft.draw(Mark.WALL, filter(draft.is_free, rectangle(x, 0, 1, depth + corner)))


def _build_blocks(draft: Draft) -> None:
    """Buildings along the north and south edges, with alleys between them and a pavement in front."""
    x = 0
    while x < draft.width:
        mark, twin = draft.random.sample((Mark.WALL, Mark.BUILDING, Mark.SHED), 2)
        sizes = _CITY_BLOCKS[draft.random.randrange(4) :]
        sites = (draft.site(width, min(height, draft.height // 4), [Square(x, 0)]) for width, height in sizes)
        site = next(filter(None, sites), [])
        draft.draw(mark, site, twin)
        x = site[-1].x + draft.random.randint(2, 3) if site else x + 1


def _in_proportion(draft: Draft, number: int) -> range:
    return range(max(1, round(number * draft.width * draft.height / _USUAL_AREA)))


def add_feature(draft: Draft, feature: Feature, *, worn: bool) -> None:
    for _ in _in_proportion(draft, feature.number):
        mark = Mark(draft.random.choice(feature.marks))
        site = draft.site(*draft.random.choice(feature.sizes), list(draft.marks), feature.gap)
        draft.draw(mark, draft.ragged(site) if worn and mark not in "#BS" else site)


def lay_floors(draft: Draft, *, worn: bool) -> None:
    """Lawns, yards and the like, each with some cover on it."""
    for number in _in_proportion(draft, 4):
        sites = (draft.site(*size, list(draft.marks), gap=0) for size in ((5, 4), (4, 3), (3, 3), (3, 2)))
        site = next(filter(None, sites), [])
        floor, cover = (Mark.YARD, Mark.BARRICADE) if number % 2 else (Mark.FIELD, Mark.PLANTS)
        draft.draw(floor, draft.ragged(site) if worn and floor is Mark.FIELD else site)
        draft.draw(cover, draft.random.sample(site, len(site) // 8))


def _add_cover(draft: Draft, zone: list[Square], middle: list[Square]) -> None:
    corners = [Square(zone[0].x, y) for y in (zone[0].y, zone[-1].y)]
    draft.draw(Mark.BARRICADE, [min(corners, key=lambda corner: draft.marks[corner].terrain is Terrain.ROAD)])
    for mark in (Mark.BARRICADE, Mark.BARRICADE, Mark.PLANTS):
        draft.draw(mark, draft.site(1, 1, middle, gap=0))
    for _ in _in_proportion(draft, 2):
        draft.draw(Mark.PLANTS, draft.site(1, 1, list(draft.marks)))


def _squads(draft: Draft, camp: list[Square]) -> Iterator[Thing]:
    front, top = camp[-1].x, camp[0].y
    posts = [
        Square(front - 1, top),
        Square(front, top + 2),
        Square(front, top + 5),
        Square(front - 1, top + 7),
    ]
    yield from (unit(west, 1, *post, heading="E") for (west, _), post in zip(_RIVALS, posts, strict=True))
    for (_, east), post in zip(_RIVALS, posts, strict=True):
        yield unit(east, 2, *draft.opposite(post), heading="W")
    yield _area("deploy", "West camp", camp, side=1)
    yield _area("deploy", "East camp", sorted(map(draft.opposite, camp)), side=2)


def _loose_things(draft: Draft, middle: list[Square]) -> Iterator[Thing]:
    """Props and a pick-up for each side. They keep away from walls and pits, so that they block no way."""
    card = draft.random.choice(_PICKUPS)
    wanted = [("pickup", card, "card"), *(("prop", kind, "kind") for kind in _PROPS)]
    for kind, name, key in wanted:
        for square in draft.site(1, 1, middle) or draft.site(1, 1, list(filter(draft.is_free, draft.marks))):
            draft.keep_clear(square.within(1))
            for place in (square, draft.opposite(square)):
                yield piece(kind, name.replace("-", " ").capitalize(), *place, **{key: name})


def _area(kind: str, name: str, squares: list[Square], **properties: int) -> Thing:
    first, last = squares[0], squares[-1]
    return area(kind, name, *first, last.x - first.x + 1, last.y - first.y + 1, **properties)
