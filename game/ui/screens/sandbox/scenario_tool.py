"""The scenario's own settings: its words, its goal, its sides and its rules."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from game.content.fields import Fields, tidy
from game.model.battle import MAX_ROUNDS, MAX_SIDES, MAX_UNITS, Initiative, Objective, Options, Side
from game.model.geometry import Square
from game.model.scoring import MAX_AT_ONCE
from game.play.editor.reading import DraftReading
from game.play.sandbox import designing, edits
from game.text.objectives import objective_text
from game.ui.common.page import grid, section
from game.ui.kit import Button, Choice, Widget
from game.ui.screens.sandbox.form import HIGH, FormRows, aside, choice, cycle, switch
from game.ui.screens.sandbox.position_editor import PositionEditor
from game.ui.screens.sandbox.table_rules import rule_controls
from game.ui.screens.sandbox.tool import Tool

_PAGES = {page: page for page in ("Story", "Sides", "Rules")}
_SIDES = {side: str(side) for side in range(1, MAX_SIDES + 1)}
_GOALS = {goal: goal.capitalize() for goal in Objective}
_INITIATIVES = {"": "Usual"} | {method.value: method.capitalize() for method in Initiative}


class ScenarioTool(Tool):
    designs = True

    def __init__(self, position: PositionEditor) -> None:
        super().__init__(position)
        self.page, self.side = "Story", 1
        self._form = FormRows(position.app, position.stage)

    @property
    def advice(self) -> str:
        return "Set the story, the sides and the rules. What a goal needs is under Objects."

    def grips(self, square: Square) -> bool:
        return False

    def panel(self, pointed: Square | None) -> list[Widget | None]:
        sandbox = self.position.sandbox
        reading = sandbox.maker.reading(sandbox.draft, sandbox.battle)
        rows = {"Story": self._story, "Sides": self._sides, "Rules": self._rules}[self.page](reading)
        return [Choice(_PAGES, self.page, partial(setattr, self, "page"), id="page", height=HIGH), *rows]

    def _story(self, reading: DraftReading) -> Iterator[Widget]:
        goals, scoring = {reading.sides[side].objective for side in (1, 2)}, reading.battle.scoring
        yield self._text("title", "Title", "Untitled")
        yield self._prose("description", "The briefing: what is this about?")
        yield section("Goal, for every side")
        buttons = [
            Button(
                name, partial(self._set_goal, goal), selected=goals == {goal}, height=HIGH, id=f"goal {goal}"
            )
            for goal, name in _GOALS.items()
        ]
        yield from grid(buttons, 3, 3)
        yield aside(_meaning(reading, 1) if len(goals) == 1 else "The sides' goals differ: see Sides.")
        yield self._number("rounds", "Rounds", Options().rounds, MAX_ROUNDS)
        if scoring.target:
            yield self._number("points_to_win", "Points to win", scoring.target, 999)
        if Objective.SALVAGE in goals:
            yield self._number("drop_every", "Rounds a drop", scoring.every, MAX_ROUNDS)
        if goals & {Objective.SALVAGE, Objective.HAUL}:
            yield self._number("drops_at_once", "How many at once", scoring.at_once, MAX_AT_ONCE)

    def _sides(self, reading: DraftReading) -> Iterator[Widget]:
        side, key = reading.sides[self.side], f"side{self.side}"
        yield choice("side", "Side", _SIDES, self.side, partial(setattr, self, "side"))
        yield self._text(f"{key}_name", "Name", f"Side {self.side}")
        yield cycle("objective", "Goal", _GOALS, side.objective, partial(self._set, f"{key}_objective"))
        yield aside(_meaning(reading, self.side))
        if side.objective is Objective.ESCAPE:
            yield self._number(f"{key}_escapes", "Must get out", 1, MAX_UNITS)
        if side.objective is Objective.ESCAPE or self._get(f"{key}_prize"):
            yield self._prize(f"{key}_prize")
        yield self._team(side)
        yield self._prose(f"{key}_briefing", "A briefing of its own")

    def _prize(self, key: str) -> Widget:
        units = self.position.sandbox.battle.units.values()
        names = (unit.name for unit in units if unit.side == self.side or unit.is_plain_vehicle)
        options = {"": "Anyone"} | {name: name for name in names}
        return cycle("prize", "Who", options, self._get(key), partial(self._set, key))

    def _team(self, side: Side) -> Widget:
        battle = self.position.sandbox.battle
        if not battle.fighters(side.number):
            return aside("With no units it can't have allies. A deploy area gives it a stock squad.")

        def join(team: int) -> None:
            self.position.edit("The teams are changed", partial(edits.with_team, side=side.number, team=team))

        return choice("team", "Team", _SIDES, battle.sides[side.number].team, join)

    def _rules(self, reading: DraftReading) -> Iterator[Widget]:
        fields = self._fields()
        yield from rule_controls(self.position)
        method = tidy(self._get("initiative"))
        yield cycle("initiative", "Initiative", _INITIATIVES, method, partial(self._set, "initiative"))
        for key, name in (("explore", "No order until an attack"), ("secrets", "Warn of hidden enemies")):
            yield switch(key, name, fields.flag(key), partial(self._set_flag, key))

    def _text(self, key: str, name: str, usual: str) -> Widget:
        return self._form.text(key, name, self._get(key), partial(self._set, key), usual)

    def _prose(self, key: str, prompt: str) -> Widget:
        return self._form.prose(key, prompt, self._get(key), partial(self._set, key))

    def _number(self, key: str, name: str, usual: int, most: int) -> Widget:
        value = self._fields().number(key, usual, 1, most)
        return self._form.number(key, name, value, 1, most, partial(self._set, key))

    def _fields(self) -> Fields:
        return Fields("", self.position.sandbox.draft.properties, [])

    def _get(self, key: str) -> str:
        return self.position.sandbox.draft.get(key)

    def _set(self, key: str, value: object) -> None:
        self.position.design(partial(designing.set_values, values={key: str(value)}, gesture=key))

    def _set_flag(self, key: str, on: bool) -> None:
        self._set(key, "true" * on)

    def _set_goal(self, goal: Objective) -> None:
        own = {f"side{side}_{key}": "" for side in _SIDES for key in ("objective", "prize", "escapes")}
        self.position.design(partial(designing.set_values, values={"objective": goal.value, **own}))


def _meaning(reading: DraftReading, side: int) -> str:
    sides = {number: reading.sides[number] for number in sorted({1, 2, side, *reading.battle.sides})}
    return f"{objective_text(replace(reading.battle, sides=sides), side)}."
