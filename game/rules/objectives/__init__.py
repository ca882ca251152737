"""The list of objectives. Each module holds one: when it is met, its progress, and where it wants units."""

from game.model.battle import Objective
from game.rules.objectives.base import ObjectiveRules
from game.rules.objectives.eliminate import Eliminate
from game.rules.objectives.escape import Escape
from game.rules.objectives.hack import HackTerminals
from game.rules.objectives.hold import Hold
from game.rules.objectives.intercept import Intercept
from game.rules.objectives.survive import Survive

OBJECTIVES: dict[Objective, ObjectiveRules] = {
    each.id: each for each in (Eliminate(), Hold(), Escape(), Intercept(), Survive(), HackTerminals())
}
