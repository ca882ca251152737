"""A map's `light`, and its objects of class `lamplight`."""

from game.content.fields import Fields, words
from game.content.tiled import MapObject
from game.content.tiled.lights import Lamp, LampColour, Light, Lighting

LAMP_CLASS = "lamplight"  # not "lamp", which authors already use for scenery of their own
MOST_LAMPS, LONGEST_RADIUS = 500, 12


def read_lamp(thing: MapObject, fields: Fields) -> Lamp:
    colour = fields.choice("colour", words(LampColour), LampColour.WARM)
    return Lamp(
        thing.square, fields.number("radius", 4, 0, LONGEST_RADIUS), colour, fields.flag("post", True)
    )


def read_lighting(fields: Fields, lamps: list[Lamp]) -> Lighting:
    if len(lamps) > MOST_LAMPS:
        fields.complain(f"it has {len(lamps)} lamps; the limit is {MOST_LAMPS}. Remove some.")
    return Lighting(fields.choice("light", words(Light), Light.DAY), tuple(lamps))
