"""How a map is lit. It changes the picture, and no rule."""

from enum import StrEnum

from msgspec import Struct


class Light(StrEnum):
    DAY = "day"
    DUSK = "dusk"
    NIGHT = "night"


class LampColour(StrEnum):
    WARM = "warm"
    WHITE = "white"
    FIRE = "fire"
    GREEN = "green"


class Lamp(Struct, frozen=True):
    """With no `radius` it is out. With no `post` it is only a glow."""

    square: tuple[int, int]
    radius: int
    colour: LampColour = LampColour.WARM
    post: bool = True


class Lighting(Struct, frozen=True):
    light: Light = Light.DAY
    lamps: tuple[Lamp, ...] = ()
