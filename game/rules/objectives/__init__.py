"""The list of objectives. Each module holds one: when it is met, its progress, and where it wants units."""

from game.model.battle import Battle, Objective
from game.rules.objectives.base import ObjectiveRules
from game.rules.objectives.control import ControlZones
from game.rules.objectives.eliminate import Eliminate
from game.rules.objectives.escape import Escape
from game.rules.objectives.hack import HackTerminals
from game.rules.objectives.haul import Haul
from game.rules.objectives.hold import Hold
from game.rules.objectives.intercept import Intercept
from game.rules.objectives.salvage import Salvage
from game.rules.objectives.survive import Survive

CONTROL, SALVAGE, HAUL = ControlZones(), Salvage(), Haul()
OBJECTIVES: dict[Objective, ObjectiveRules] = {
    each.id: each
    for each in (
        Eliminate(),
        Hold(),
        Escape(),
        Intercept(),
        Survive(),
        HackTerminals(),
        CONTROL,
        SALVAGE,
        HAUL,
    )
}


def in_play(battle: Battle) -> list[ObjectiveRules]:
    """The sides' objectives, each once."""
    return [OBJECTIVES[each] for each in dict.fromkeys(side.objective for side in battle.sides.values())]
