import pytest

from game.content.errors import BadFileError
from game.content.scenario import load_scenario
from game.content.tiled.lights import Lamp, LampColour, Light, Lighting
from tests.content.drawing import draw_map, thing, unit

RIVALS = (unit("Ace", 0, 0), unit("Rex", 5, 0, side=2))


@pytest.fixture
def load(tmp_path):
    return lambda *things, **values: load_scenario(draw_map(tmp_path, "......", *things, *RIVALS, **values))


def test_light_and_lamps_change_the_picture_and_not_the_battle(load):
    day = load()
    night = load(
        thing("lamplight", 1, 0), thing("lamplight", 3, 0, radius=2, colour="Fire", post=False), light="Night"
    )
    lamps = Lamp((1, 0), 4), Lamp((3, 0), 2, LampColour.FIRE, post=False)
    assert (day.picture.lighting, night.picture.lighting) == (Lighting(), Lighting(Light.NIGHT, lamps))
    assert (night.battle, night.warnings) == (day.battle, day.warnings)


@pytest.mark.parametrize(
    ("lamp", "light", "words"),
    [({}, "nite", "night"), ({"radius": 13}, "night", "12"), ({"colour": "mauve"}, "night", "warm")],
)
def test_a_wrong_value_is_refused_with_what_would_do(load, lamp, light, words):
    with pytest.raises(BadFileError, match=words):
        load(thing("lamplight", 1, 0, **lamp), light=light)
