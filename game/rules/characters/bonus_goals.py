"""The awards that a character can play for in one battle, and the acts that this battle offers for each."""

from typing import NamedTuple

from game.model.battle import Battle, Objective
from game.model.board import Terrain
from game.model.unit import Unit
from game.rules.characters.awards import Act, Award, earning_acts, is_civilian
from game.rules.combat.blasts import radius_of

BONUS_AWARDS = (Award.ROLEPLAYING, Award.THINKING, Award.HEROISM, Award.VILLAINY)


class BonusGoal(NamedTuple):
    award: Award
    acts: tuple[Act, ...]  # any one will do
    larger: tuple[str, ...]  # the names of the foes whom it would be heroic to take out


def bonus_goals(view: Battle, unit: Unit) -> list[BonusGoal]:
    """It is given a side's view, so that no goal tells of anything hidden."""
    standing = [each for each in view.units.values() if each.fighting]
    larger = tuple(dict.fromkeys(foe.name for foe in view.enemies(unit) if foe.sheet.size > unit.sheet.size))
    offered = {
        Act.HACKED: view.terminals,
        Act.BLEW_UP: any(map(radius_of, standing)),
        Act.PITTED: any(Terrain.PIT.value in row for row in view.board.rows),
        Act.TOPPLED: larger,
        Act.SCORED_TWICE: view.sides[unit.side].objective in (Objective.SALVAGE, Objective.HAUL),
        Act.REVIVED: any(card.revive for card in unit.sheet.cards),
        Act.SHIELDED: any(card.shield for card in unit.sheet.cards),
        Act.STUNNED: any(card.stun for card in unit.sheet.cards),
        Act.WRECKED_CIVILIAN: any(is_civilian(view, each) for each in standing),
    }
    earners = earning_acts(unit.sheet.motive)
    goals = (
        BonusGoal(award, tuple(act for act in earners[award] if offered.get(act, True)), larger)
        for award in BONUS_AWARDS
    )
    return [goal for goal in goals if goal.acts]
