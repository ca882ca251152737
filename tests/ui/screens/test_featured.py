from itertools import pairwise

import pytest

from game.content.paths import STOCK_MAPS
from game.play import quick_battles
from game.play.settings import read_settings
from game.ui.common.map_options import grouped
from game.ui.screens.new_battle import map_list
from tests.content.drawing import draw_map, thing, unit

OLDER = STOCK_MAPS / "dry-wells.tmx"


@pytest.fixture
def featured(tmp_path, monkeypatch):
    """Two featured maps, which join an older one as the whole stock."""
    paths = []
    for title, objective in (("Alpha", "hold"), ("Beta", "control")):
        things = unit("Ana", 0, 0), unit("Bo", 4, 0, side=2), thing("zone", 2, 0, "Middle")
        drawn = draw_map(tmp_path, ".....", *things, title=title, objective=objective, featured="true")
        paths.append(drawn.rename(drawn.with_stem(title.lower())))
    for module in (map_list, quick_battles):
        monkeypatch.setattr(module, "stock_maps", lambda: [OLDER, *paths])
    return paths


def quick(player):
    player.app.router.title()
    player.click("Quick Battle")
    if player.screen.modal:
        player.click("Start")
    assert player.screen.match.players == {1: "human", 2: "recruit"}
    return player.screen.match.map_path.stem


def test_they_are_listed_first_and_by_objective(featured):
    alpha, beta = featured
    assert list(grouped([OLDER, alpha, beta], []).items()) == [
        ("Featured", [beta, alpha]),
        ("Skirmishes", [OLDER]),
    ]


def test_setup_opens_on_the_first_and_names_each_objective(player, featured):
    player.click("New battle")
    player.wait(1)
    assert {"FEATURED", "Control · 2 sides", "Hold · 2 sides", "Skirmish · 2 sides"} <= set(player.texts())
    player.click("Start battle")
    assert player.screen.match.battle.title == "Beta"


def test_quick_battle_never_draws_the_same_one_twice_running(player, featured):
    drawn = [quick(player) for _ in range(6)]
    assert all({first, second} == {"alpha", "beta"} for first, second in pairwise(drawn))
    assert read_settings()[0].last_quick_battle == drawn[-1]  # for the next sitting


def test_quick_battle_makes_do_with_one_or_none(player, featured):
    featured.pop()
    assert [quick(player), quick(player)] == ["alpha", "alpha"]
    featured.pop()
    assert quick(player) == "foundry-junction"
