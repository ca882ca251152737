"""Measuring: the 1-2 count, sight and reach between any two squares."""

from itertools import accumulate, count

from game.model.battle import Battle
from game.model.card import UNARMED
from game.model.geometry import Square, Step, divide_up, step_cost
from game.rules.combat.sight import sees
from game.rules.combat.weapons import reach, scaled_range, weapons
from game.text.words import plural
from game.ui.board.pen import Pen
from game.ui.common.page import section
from game.ui.kit import Chip, Label, Row, Theme, Widget
from game.ui.screens.sandbox.tool import Tool

_LONGEST_SUM = 24  # steps that are written out one by one


def straight_steps(start: Square, end: Square) -> list[Step]:
    """The steps nearest to the line between two squares, priced as open ground."""
    across, down = end.x - start.x, end.y - start.y
    count, here, diagonals, steps = max(abs(across), abs(down)), start, 0, []
    for done in range(1, count + 1):
        x, y = ((2 * length * done + count) // (2 * count) for length in (across, down))
        heading = here.heading_to(here := Square(start.x + x, start.y + y))
        steps.append(Step(here, heading, step_cost(heading, diagonals)))
        diagonals += heading.diagonal
    return steps


class RulerTool(Tool):
    start: Square | None = None
    end: Square | None = None  # None while it follows the pointer

    @property
    def advice(self) -> str:
        following = self.start is not None and self.end is None
        return "Click again to pin the far end." if following else "Click a square to measure from."

    def press(self, square: Square) -> None:
        if self.start is None or self.end is not None:
            self.start, self.end = square, None

    def release(self, square: Square) -> None:
        if square != self.start:
            self.end = square

    def cancel(self) -> bool:
        held, self.start, self.end = self.start is not None, None, None
        return held

    def panel(self, pointed: Square | None) -> list[Widget | None]:
        if self.start is None:
            words = "A straight step counts 1. Diagonal steps count 1, 2, 1, 2."
            return [section("Ruler"), Label(words, colour=Theme.MUTED, wrap=True)]
        battle, end = self.position.shown, self.end or pointed or self.start
        steps, clear = straight_steps(self.start, end), sees(battle.board, self.start, end)
        diagonals = sum(step.heading.diagonal for step in steps)
        sums = " + ".join(str(step.cost) for step in steps) if 1 < len(steps) <= _LONGEST_SUM else ""
        return [
            Label(f"Distance {self.start.distance(end)}", "title"),
            Label(sums, "strong", Theme.EXTRA, wrap=True) if sums else None,
            Label(f"{len(steps) - diagonals} straight, {plural(diagonals, 'diagonal')}", colour=Theme.MUTED),
            _finding("Sight", "Clear" if clear else "Blocked", good=clear),
            *_reaches(battle, self.start, end, clear),
        ]

    def draw(self, pen: Pen, pointed: Square | None) -> None:
        if (start := self.start) is None:
            return
        end = self.end or pointed or start
        steps, clear = straight_steps(start, end), sees(self.position.shown.board, start, end)
        colour = Theme.SUCCESS if clear else Theme.THREAT
        pen.fill([step.square for step in steps], Theme.MOVE)
        (pen.line if clear else pen.dashes)([start, end], colour)
        for square in (start, end):
            pen.corners(square, colour)
        for step, total in zip(steps, accumulate(step.cost for step in steps), strict=True):
            pen.pill(str(total), step.square, Theme.EXTRA if step.cost > 1 else Theme.TEXT)


def _reaches(battle: Battle, start: Square, end: Square, clear: bool) -> list[Widget]:
    unit, distance = battle.occupants.get(start), start.distance(end)
    if unit is None or unit.is_prop:
        needed = next(stat for stat in count(1) if scaled_range(battle, divide_up(stat, 2)) >= distance)
        words = f"A shot needs Technique {needed}. Start on a unit to see its own reach."
        return [Label(words, colour=Theme.MUTED, wrap=True)]
    rows: list[Widget] = [Label(f"{unit.name}'s reach", "section", Theme.MOVE, ellipsis=True)]
    for weapon in [weapon for weapon in weapons(unit) if weapon is not UNARMED] or [UNARMED]:
        most = reach(battle, unit, weapon)
        finding = "Too far" if distance > most else "In reach" if clear else "No sight"
        rows.append(_finding(f"{weapon.name}: {most}", finding, good=distance <= most and clear))
    return rows


def _finding(name: str, finding: str, *, good: bool) -> Widget:
    return Row([Label(name, grow=1, ellipsis=True), Chip(finding, Theme.SUCCESS if good else Theme.THREAT)])
