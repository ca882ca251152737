"""What a lesson taught, and what follows it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.learn.lessons.lesson import Lesson
from game.ui.common.page import section
from game.ui.kit import Anchored, Button, Label, Panel, Row, Screen, Scroll, Spacer, Theme, Widget
from game.ui.screens.academy.drills.mastery import glyph


class LessonRecap(Screen):
    """Every button closes it and then does its own `on_click`. Escape goes back to the last step."""

    modal = True

    def __init__(self, lesson: Lesson, coming: str, buttons: Sequence[Button]) -> None:
        self.lesson, self.coming, self.buttons = lesson, coming, buttons

    def build(self) -> Widget:
        points = [
            Row(
                [glyph(self.app, "tick", Theme.SUCCESS, 20), Label(line, "lead", wrap=True, grow=1)],
                gap=10,
                align="start",
            )
            for line in self.lesson.recap
        ]
        first, *rest = (replace(button, on_click=partial(self._choose, button)) for button in self.buttons)
        content = [
            Label(f"Finished: {self.lesson.title}", "heading", wrap=True),
            section("Recap"),
            Scroll([*points, Label(self.coming, colour=Theme.MUTED, wrap=True)], gap=8, id="recap"),
            Row([first, Spacer(), *rest], gap=8, padding=(0, 6, 0, 0)),
        ]
        return Anchored(Panel(content, width=620, padding=(22, 18), gap=10, fill=Theme.PANEL[:3]))

    def on_action(self, name: str) -> None:
        if name == "back":
            self.app.pop()

    def _choose(self, button: Button) -> None:
        self.app.pop()
        if button.on_click:
            button.on_click()
