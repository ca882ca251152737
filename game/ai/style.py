"""The weights and the effort that tell one level from another. A fresh unit is worth about 1."""

from msgspec import Struct


class Style(Struct, frozen=True):
    plain: bool = False  # plain attacks only, judged by mean damage, and no thought for the next turn's
    caution: float = 0.3  # how much harm that may come counts, against harm done now
    foresight: float = 0.45  # how much next turn's attack counts, against this turn's
    haste: float = 0.06  # the cost of being a turn's travel further from the fight
    homing: float = 0.008  # the cost of each square between a unit and the zone that it must hold
    spark: float = 0.1  # what a Spark Point must gain to be spent
    guile: float = 0  # what it is worth, beyond the next turn or two, to get into hiding
    routes: int = 2  # how many routes at each speed are followed into the next turn
    wily: bool = False  # it sets up a coup de grace, and sees pushes and bursts coming
    positions: int = 0  # how many positions a look-ahead may play


RECRUIT = Style(plain=True, caution=0, foresight=0)
VETERAN = Style()
ELITE = Style(guile=0.32, wily=True, positions=40_000)
