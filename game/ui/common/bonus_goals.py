"""A squad's bonus goals, as they are shown before a mission and during it."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from game.model.battle import Battle
from game.model.unit import Unit
from game.rules.characters.awards import Award, Feat
from game.rules.characters.bonus_goals import BonusGoal, bonus_goals
from game.text.awards import (
    AWARD_NAMES,
    GOAL_TERMS,
    WRECK_TERMS,
    every_way_to_earn,
    one_way_to_earn,
    why_earned,
)
from game.ui.common.characters import face, glyph
from game.ui.common.page import Page, grid
from game.ui.kit import Colour, Column, Host, Label, Panel, Row, Scroll, Theme, Widget


class Prospects(NamedTuple):
    """What one character can earn in a mission, has earned, and was paid at an earlier attempt."""

    unit: Unit
    goals: Sequence[BonusGoal]
    earned: Mapping[Award, Feat]
    paid: Collection[Award]

    def is_met(self, goal: BonusGoal) -> bool:
        return goal.award in self.earned or goal.award in self.paid

    def colour(self, goal: BonusGoal) -> Colour:
        return Theme.MUTED if goal.award in self.paid else Theme.SUCCESS if self.is_met(goal) else Theme.EXTRA


def prospects(view: Battle, unit: Unit, earned: Mapping[Award, Feat], paid: Collection[Award]) -> Prospects:
    return Prospects(unit, bonus_goals(view, unit), earned, paid)


def goal_line(app: Host, own: Prospects, goal: BonusGoal) -> Widget:
    """A goal in a few words: the first way to meet it, or the way in which it was met."""
    if (feat := own.earned.get(goal.award)) is not None:
        goal = goal._replace(acts=(feat.act,))
    colour = own.colour(goal) if own.is_met(goal) else Theme.TEXT
    words = Label(one_way_to_earn(goal), "small", colour, ellipsis=True, grow=1)
    return Row([_mark(app, own, goal, 13), words], gap=5)


class BonusGoalsScreen(Page):
    title = "Bonus goals"
    subtitle = "Each is a Spark Point for whoever does it, win or lose."

    def __init__(self, squad: Sequence[Prospects]) -> None:
        self.squad = squad

    def body(self) -> Widget:
        terms = [
            self._term("flag", Theme.EXTRA, AWARD_NAMES[Award.GOAL], GOAL_TERMS),
            self._term("wound", Theme.THREAT, "Being wrecked", WRECK_TERMS),
        ]
        members = grid(list(map(self._member, self.squad)), 2 if self.narrow else 4, 10)
        return Scroll([*members, *grid(terms, 2, 10)], gap=10)

    def _member(self, own: Prospects) -> Widget:
        sheet = own.unit.sheet
        motive = Label((sheet.motive or "no motive").capitalize(), "small", Theme.MUTED)
        name = Column([Label(sheet.name, "heading", ellipsis=True), motive], gap=0, grow=1)
        heading = Row([face(self.app, sheet, 44 if self.narrow else 64), name], gap=10)
        return Panel([heading, *(self._goal(own, goal) for goal in own.goals)], gap=12, padding=(14, 12))

    def _goal(self, own: Prospects, goal: BonusGoal) -> Widget:
        if goal.award in own.paid:
            text = "Paid at an earlier attempt."
        elif feat := own.earned.get(goal.award):
            text = why_earned(goal.award, feat, own.unit.sheet.motive)
        else:
            text = every_way_to_earn(goal)
        name = Row(
            [_mark(self.app, own, goal, 16), Label(AWARD_NAMES[goal.award], "strong", own.colour(goal))]
        )
        return Column([name, Label(text, wrap=True)], gap=1)

    def _term(self, symbol: str, colour: Colour, name: str, text: str) -> Widget:
        heading = Row([glyph(self.app, symbol, colour, 16), Label(name, "strong", colour)])
        return Panel([heading, Label(text, wrap=True)], gap=1, padding=(14, 10))


def _mark(app: Host, own: Prospects, goal: BonusGoal, side: float) -> Widget:
    return glyph(app, "tick" if own.is_met(goal) else "spark", own.colour(goal), side)
