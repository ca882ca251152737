"""The panel that stays in view while a scenario is made: its problems, and the ways to try it and keep it."""

from functools import partial
from pathlib import Path

from game.content.errors import BadFileError
from game.play.editor.reading import Problem
from game.play.sandbox import designing
from game.play.sandbox.scenarios import problems, save_scenario, scenario_places, why_unplayable
from game.ui.kit import Button, Dialog, Label, Link, Panel, Row, Scroll, Theme, Widget
from game.ui.screens.sandbox.form import HIGH
from game.ui.screens.sandbox.position_editor import PositionEditor
from game.ui.screens.sandbox.save_prompt import SavePrompt, saved_buttons
from game.ui.screens.sandbox.toolbox import Toolbox


class ScenarioPanel:
    def __init__(self, position: PositionEditor, toolbox: Toolbox) -> None:
        self._position, self._toolbox = position, toolbox
        self._problems: list[Problem] = []

    def build(self, width: float) -> Widget:
        if not self._toolbox.dragging:  # a stroke of paint can't wait for them
            self._problems = problems(self._position.sandbox)
        buttons = [
            Button(
                "Test", self._toolbox.trials.test, height=HIGH, hint="Play it against the computer", id="test"
            ),
            Button("Save as scenario", self.ask_to_save, look="primary", height=HIGH, id="save scenario"),
        ]
        rows = [self._row(problem) for problem in self._problems]
        well = Label("Ready to play.", "small", Theme.SUCCESS)
        first = Row(buttons, gap=4)
        buttons[0].grow, buttons[1].grow = 1, 2
        return Panel(
            [first, Scroll(rows or [well], gap=5, id="problems")], width=width, padding=6, id="scenario"
        )

    def ask_to_save(self) -> None:
        sandbox = self._position.sandbox
        if why := why_unplayable(sandbox):
            self._position.app.push(Dialog("Not saved", why))
            return
        prompt = SavePrompt(
            "scenario", sandbox.draft.get("title"), scenario_places, sandbox.saved_maps, self._save
        )
        self._position.app.push(prompt)

    def _row(self, problem: Problem) -> Widget:
        text = Label(problem.text, "small", Theme.THREAT if problem.stops_play else Theme.EXTRA, wrap=True)
        thing = self._position.sandbox.draft.thing(problem.thing)
        return Link(text, partial(self._toolbox.point_out, thing), hint="Show it") if thing else text

    def _save(self, title: str, path: Path) -> None:
        position = self._position
        position.design(partial(designing.set_values, values={"title": title}))
        try:
            save_scenario(position.sandbox, path)
        except BadFileError as error:
            position.app.push(Dialog("Not saved", position.why_not(error)))
            return
        text = f"It is listed under New battle, and it opens in Tiled.\n\n{path}"
        position.app.push(Dialog(f"“{title}” is saved", text, saved_buttons(position.app, path)))
