"""A battle with nothing to choose first."""

import random
from pathlib import Path

from game.content.glance import glance
from game.content.scenario import find_map, load_scenario, stock_maps
from game.play.match import HUMAN, Match
from game.ui.common.errors import reporting
from game.ui.kit import Host

FIRST_MAP = "foundry-junction"
FIRST_OPPONENT = "recruit"


def quick_battle(app: Host) -> None:
    with reporting(app, "The battle can't start"):
        path = _draw_map(last=app.settings.last_quick_battle)
        _begin(app, path)
        app.change_settings(last_quick_battle=path.stem)


def first_skirmish(app: Host) -> None:
    """On a small map, for which the core lessons are enough."""
    with reporting(app, "The battle can't start"):
        _begin(app, find_map(FIRST_MAP))


def _begin(app: Host, path: Path) -> None:
    battle = load_scenario(path).battle
    first, *others = battle.sides
    players = {first: HUMAN} | dict.fromkeys(others, FIRST_OPPONENT)
    app.router.battle(Match.begin(battle, players, path))


def _draw_map(last: str) -> Path:
    """A featured map, and a different one from the last if there is a choice."""
    featured = [path for path in stock_maps() if glance(path).featured]
    fresh = [path for path in featured if path.stem != last]
    return random.choice(fresh or featured or [find_map(FIRST_MAP)])
