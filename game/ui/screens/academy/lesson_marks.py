"""What a lesson draws on the board."""

from pygame import Vector2

from game.learn.lessons.lesson import LessonStep, names
from game.model.battle import Battle
from game.orders.proposal import Proposal
from game.ui.board.pen import Pen
from game.ui.kit import Theme

_LOW = (0, 0.28)  # where a square's label leaves the ground or a card in view


def draw_labels(pen: Pen, step: LessonStep, battle: Battle, proposal: Proposal | None) -> None:
    """The step's marked squares, and the names of the units that it speaks of."""
    priced = proposal.route.end if proposal and proposal.plan and proposal.route else None
    for square, label in step.marks.items():
        pen.outline(frozenset([square]), Theme.SUCCESS)
        if square not in battle.occupants and square != priced:  # a route's cost is written at its end
            pen.pill(label, Vector2(square) + _LOW, Theme.SUCCESS)
    for unit in battle.occupants.values():
        if names(step.say, unit):
            pen.pill(unit.name, Vector2(unit.square) + (0, 0.7), Theme.INK)
