"""The maps to choose from, each either ready to play or with the reason why not."""

from collections.abc import Iterable
from pathlib import Path

import pygame

from game.content.errors import BadFileError
from game.content.glance import glance
from game.content.reading import PLACED_KINDS
from game.content.scenario import Scenario, load_scenario
from game.model.battle import Battle
from game.model.unit import NEUTRAL
from game.rules.secrets.views import view
from game.ui.board.map_picture import MapPicture
from game.ui.board.snapshot import snapshot
from game.ui.common.backdrop import blurred, covering
from game.ui.kit import Host, Size

_PREVIEW_SIDE = 1400  # pixels along the longer side of the picture that previews are scaled from
_LARGEST_SQUARE = 96

FEATURED = "Featured"
_GROUPS = (FEATURED, "Skirmishes", "Three or four sides", "Stealth and disguise", "Chases")


class MapOption:
    """A map that can be played, and its pictures."""

    def __init__(self, app: Host, scenario: Scenario) -> None:
        self.scenario = scenario
        self._app = app
        self.picture = MapPicture(scenario.picture, skip_kinds=PLACED_KINDS)
        self._previewed = scenario.battle
        self._made: dict[str, pygame.Surface] = {}

    def thumbnail(self, size: Size) -> pygame.Surface:
        if not self._has("thumbnail", size):
            board = self.scenario.battle.board
            square = min(_LARGEST_SQUARE, 2 * max(size[0] // board.width, size[1] // board.height) + 1)
            self._made["thumbnail"] = covering(self.picture.overview(square), size)
        return self._made["thumbnail"]

    def preview(self, seated: Battle, size: Size) -> pygame.Surface:
        """The whole board with its units, on a blur of itself where its shape leaves room."""
        was = self._previewed
        repainted = any(seated.colour(side) != was.colour(side) for side in seated.sides)
        if not self._has("preview", size) or seated.units != was.units or repainted:
            self._previewed, battle = seated, view(seated, NEUTRAL)
            square = min(_LARGEST_SQUARE, _PREVIEW_SIDE // max(battle.board.width, battle.board.height))
            whole = snapshot(battle, self.picture, self._app.sprites, self._app.theme, square)
            self._made["preview"] = preview = blurred(whole, size)
            place = whole.get_rect().fit(preview.get_rect())
            preview.blit(pygame.transform.smoothscale(whole, place.size), place)
        return self._made["preview"]

    def _has(self, name: str, size: Size) -> bool:
        return name in self._made and self._made[name].size == size


def grouped(stock: Iterable[Path], own: Iterable[Path]) -> dict[str, list[Path]]:
    """The maps under their headings. None is loaded, so the list is whole at once and never shifts."""
    featured, skirmishes, crowds, secrets, chases = _GROUPS
    groups: dict[str, list[Path]] = {name: [] for name in _GROUPS}
    glances = {path: glance(path) for path in stock}
    for path, seen in glances.items():
        fits = {featured: seen.featured, chases: seen.chase, crowds: seen.sides > 2, secrets: seen.secrets}
        groups[next((name for name, fitting in fits.items() if fitting), skirmishes)].append(path)
    groups[featured].sort(key=lambda path: glances[path].objective)
    return {name: paths for name, paths in (groups | {"Your maps": list(own)}).items() if paths}


def read_map_option(app: Host, path: Path) -> MapOption | BadFileError:
    try:
        return MapOption(app, load_scenario(path).playable())
    except BadFileError as error:
        return error
