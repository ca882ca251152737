"""A ready-made question or notice."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.ui.kit.buttons import Button
from game.ui.kit.display import Label
from game.ui.kit.layers import Anchored
from game.ui.kit.layout import Panel, Row
from game.ui.kit.screen import Screen
from game.ui.kit.scroll import Scroll
from game.ui.kit.widget import Widget


class Dialog(Screen):
    """Every button closes it and then does its own `on_click`. Escape closes it too."""

    modal = True

    def __init__(self, title: str, text: str, buttons: Sequence[Button] = ()) -> None:
        self.title = title
        self.text = text
        self.buttons = buttons or [Button("OK", look="primary", action="confirm", id="ok")]

    def build(self) -> Widget:
        buttons = [replace(button, on_click=partial(self._answer, button)) for button in self.buttons]
        content = [
            Label(self.title, "heading", wrap=True),
            Scroll([Label(self.text, wrap=True)]),
            Row(buttons, gap=8, justify="end", padding=(0, 8, 0, 0)),
        ]
        return Anchored(Panel(content, width=460, padding=(22, 18), gap=10))

    def on_action(self, name: str) -> None:
        if name == "back":
            self.app.pop()

    def _answer(self, button: Button) -> None:
        self.app.pop()
        if button.on_click:
            button.on_click()
