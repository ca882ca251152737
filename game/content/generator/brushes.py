"""What can be painted by hand with each stock tileset."""

from functools import cache
from typing import NamedTuple

from game.content.generator.painting import LAYER_OF
from game.content.generator.sketch import Mark
from game.content.generator.themes import THEMES, MarkLook, size_of
from game.model.board import Terrain


class Brush(NamedTuple):
    """`look` holds only pictures of one square. Bare ground has neither those nor a brush."""

    name: str
    terrain: Terrain
    look: MarkLook

    @property
    def layer(self) -> str:
        return LAYER_OF.get(self.terrain, "Roads" if self.terrain is Terrain.ROAD else "Yards and fields")

    @property
    def is_floor(self) -> bool:
        return self.terrain not in LAYER_OF


@cache
def brushes(tileset: str) -> dict[str, Brush]:
    """By name. The first of each terrain is its usual one."""
    theme, found = THEMES[tileset], dict[str, Brush]()
    looks = [(mark.terrain, look) for mark, look in theme.looks.items()]
    looks.insert(list(theme.looks).index(Mark.ROAD) + 1, (Terrain.ROAD, MarkLook(theme.highway)))
    for terrain, look in looks:
        small = look._replace(pictures=_small(look.pictures), clutter=_small(look.clutter))
        alone = [small._replace(pictures=(picture,)) for picture in small.pictures if not look.brush]
        for each in alone or [small]:
            name = each.brush or next(iter(each.pictures), theme.ground)
            found.setdefault(name, Brush(name, terrain, each))
    return found


def usual_brush(tileset: str, terrain: Terrain) -> Brush:
    """Ground that the game draws itself, such as a fence, lies on bare ground."""
    every = list(brushes(tileset).values())
    return next((brush for brush in every if brush.terrain is terrain), every[0])


def _small(pictures: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(picture for picture in pictures if size_of(picture) == (1, 1))
