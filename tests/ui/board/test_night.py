import pygame
import pytest
from msgspec.structs import replace

from game.content.scenario import load_scenario
from game.content.tiled.lights import Lamp, Light, Lighting
from game.model.geometry import Heading
from game.model.unit import Mode
from game.ui.board.map_picture import MapPicture
from game.ui.board.snapshot import snapshot
from tests.content.drawing import draw_map, unit
from tests.ui.driver import Driver

SIDE = 32
ROWS = "............. ............. ............. ......#...... ......#...... ......#......"
ACE = 1


@pytest.fixture
def shot(tmp_path):
    """A picture of the map under some lighting, with the first unit changed."""
    scenario = load_scenario(draw_map(tmp_path, ROWS, unit("Ace", 3, 0), unit("Rex", 12, 0, side=2)))
    with Driver() as driver:

        def take(light=Light.NIGHT, lamps=(), **ace):
            picture = MapPicture(replace(scenario.picture, lighting=Lighting(light, lamps)))
            battle = scenario.battle.with_unit(ACE, **ace)
            return snapshot(battle, picture, driver.app.sprites, driver.app.theme, SIDE)

        yield take


def brightness(picture, x, y):
    return sum(pygame.transform.average_color(picture, (x * SIDE, y * SIDE, SIDE, SIDE))[:3])


def test_a_lamp_lights_the_dark_as_far_as_a_wall(shot):
    dark, lit = shot(), shot(lamps=(Lamp((5, 4), 4),))
    assert brightness(dark, 3, 4) < brightness(lit, 3, 4) < brightness(shot(Light.DAY), 3, 4)
    assert brightness(lit, 7, 4) == brightness(dark, 7, 4)


def test_headlights_shine_ahead_and_not_behind_or_from_hiding(shot):
    car = {"mode": Mode.VEHICLE, "heading": Heading.E}
    driving, hidden = shot(**car), shot(**car, hidden=True)
    assert brightness(driving, 5, 0) > brightness(driving, 9, 0) == brightness(hidden, 5, 0)
    assert brightness(driving, 1, 0) == brightness(driving, 9, 0)
