"""The weights and the effort that tell one level from another. A fresh unit is worth about 1."""

from collections.abc import Mapping

from msgspec import Struct

from game.ai.reasons import Why

RECRUIT_DAMAGE = 200  # what a recruit counts for a point of mean damage: no square is worth a weaker attack


class Style(Struct, frozen=True):
    plain: bool = False  # plain attacks only, judged by mean damage, and no thought for the next turn's
    caution: float = 0.3  # how much harm that may come counts, against harm done now
    patience: float = 1  # what multiplies its caution until the enemy is within a turn's reach
    foresight: float = 0.45  # how much next turn's attack counts, against this turn's
    second_attack: float = 0.6  # how much of that a second attack adds, where a turn can hold two
    later_turns: float = 1.2  # how many more turns' attacks a mode is judged by
    on_wheels: float = 0.06  # the cost in a fight of not being able to step just anywhere
    haste: float = 0.06  # the cost of being a turn's travel further from the fight
    approach: float = 1.5  # turns of walking to a shot, beyond which the way there is planned
    closing: float = 0.12  # what a turn saved on that way is worth
    cruising: float = 0.25  # of a turn: what it adds to a long trip to drive it, with the Action free
    win: float = 5  # what all the points that win a battle are worth
    zone_pull: float = 0.008  # the cost of each square between a unit and the zone that it must hold
    squad_pull: float = 0  # the cost of each square between a unit and the rest of its squad
    pickup: float = 0.12  # what a card on the ground is worth
    transform_cost: float = 0.01  # what a change of form must gain, so that it doesn't flicker
    spark: float = 0.1  # what a Spark Point must gain to be spent
    hiding_value: float = 0  # what it is worth, beyond the next turn or two, to get into hiding
    hiding_safety: float = 0.5  # how much of a square's danger hiding there makes up for
    preferences: Mapping[Why, float] = {}  # what multiplies the gain of an Action, by its reason
    routes: int = 2  # how many routes at each speed are followed into the next turn
    sees_combinations: bool = False  # it sets up a coup de grace, and sees pushes and bursts coming
    minds_squad: bool = False  # it fears most the attacks that an enemy could make on nobody else
    tempo: float = 0  # how much more harm counts to the next enemy to act than to the last
    positions: int = 0  # how many positions a look-ahead may play


RECRUIT = Style(plain=True, caution=0, foresight=0)
VETERAN = Style()
ELITE = Style(
    caution=0.35,
    patience=2,
    haste=0.1,
    zone_pull=0.012,
    squad_pull=0.02,
    pickup=0.04,
    transform_cost=0.1,
    spark=0.11,
    hiding_value=0.2,
    hiding_safety=1,
    preferences={
        Why.GRAB: 0.3,
        Why.LIFT: 0.2,
        Why.REPAIR: 1.3,
        Why.BRACE: 1.3,
        Why.CHARGE: 1.4,
        Why.RALLY: 1.5,
        Why.SEARCH: 1.5,
    },
    sees_combinations=True,
    minds_squad=True,
    tempo=0.4,
    positions=40_000,
)
