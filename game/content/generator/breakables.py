"""Fuel and flimsy ground for a mirrored draft. They are objects, because a tile can't break."""

from collections.abc import Iterable

from game.content.generator.draft import Draft
from game.content.generator.layers import rectangle
from game.content.generator.sketch import Thing, Value, area
from game.content.generator.themes import MapTheme
from game.model.board import Terrain
from game.model.geometry import Square

_PAIRS = ((2, 1), (1, 2))
_FENCES = ((5, 1), (1, 5), (4, 1), (1, 4), (3, 1), (1, 3))
_MARGIN = 2  # nobody fights this near the edge of the map
_DRUM_RADIUS, _TANKER_RADIUS = 1, 2


class Breakables:
    """Each piece comes with its twin, or is left out if there is no room. No blast reaches a `camp`."""

    def __init__(self, draft: Draft, theme: MapTheme, camp: list[Square]) -> None:
        self.things: list[Thing] = []
        self._draft, self._theme = draft, theme
        self._field = set(rectangle(_MARGIN, _MARGIN, draft.width - 2 * _MARGIN, draft.height - 2 * _MARGIN))
        self._camps = [*camp, *map(draft.opposite, camp)]

    def add_drums(self, place: list[Square]) -> None:
        """Two that set each other off, and catch whoever stands at the edge of this place."""
        self._add_fuel("fuel-drum", _PAIRS, _DRUM_RADIUS, place)

    def add_tanker(self, place: list[Square]) -> None:
        self._add_fuel("tanker", ((1, 1),), _TANKER_RADIUS, place)

    def add_light_cover(self, place: list[Square]) -> None:
        terrain, name = (Terrain.STALL, "Stalls") if self._theme.urban else (Terrain.BRUSH, "Brush")
        if site := self._site(_PAIRS, _around(place, 2), set()) or self._site(
            _PAIRS, _around(place, 5), set()
        ):
            self._add("ground", name, site, terrain=terrain.id)

    def add_fence(self, place: list[Square]) -> None:
        """Along a verge near this place, so that wheels can leave the road where feet go round."""
        road = [at for at, mark in self._draft.marks.items() if mark.terrain is Terrain.ROAD]
        verge = _around(road, 1)
        for shunned in (self._draft.marks.keys() - verge, set()):  # a road on a slant has no straight verge
            if site := self._site(_FENCES, _around(place, 5) & verge, shunned | _around(self._camps, 1)):
                self._add("ground", "Fence", site, terrain=Terrain.FENCE.id)
                self._draft.keep_clear(_around(site, 1))
                return

    def _add_fuel(
        self, kind: str, sizes: Iterable[tuple[int, int]], radius: int, place: list[Square]
    ) -> None:
        site = self._site(sizes, _around(place, radius), _around(self._camps, radius))
        for square in site:
            self._add("prop", kind.replace("-", " ").capitalize(), [square], kind=kind)
        self._draft.keep_clear(_around(site, 1))  # a wall beside it could close a way

    def _site(
        self, sizes: Iterable[tuple[int, int]], wanted: set[Square], shunned: set[Square]
    ) -> list[Square]:
        """The first of these sizes that fits with a square in `wanted` and none in `shunned`."""
        for width, height in sizes:
            corners = {
                at for x, y in wanted for at in rectangle(x - width + 1, y - height + 1, width, height)
            }
            fitting = [at for at in sorted(corners) if self._fits(rectangle(*at, width, height), shunned)]
            if site := self._draft.site(width, height, fitting):
                return site
        return []

    def _fits(self, squares: list[Square], shunned: set[Square]) -> bool:
        return all(at in self._field and at not in shunned and self._draft.is_free(at) for at in squares)

    def _add(self, kind: str, name: str, site: list[Square], /, **properties: Value) -> None:
        first, last = site[0], site[-1]
        size = last.x - first.x + 1, last.y - first.y + 1
        self.things += (
            area(kind, name, *at, *size, **properties) for at in (first, self._draft.opposite(last))
        )
        self._draft.keep_clear(site)


def _around(squares: Iterable[Square], reach: int) -> set[Square]:
    return {near for square in squares for near in square.within(reach)}
