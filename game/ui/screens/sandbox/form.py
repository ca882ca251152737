"""The rows that the sandbox's forms are made of."""

from collections.abc import Callable, Mapping
from typing import Any

from game.ui.common.page import OFF_ON
from game.ui.kit import Button, Choice, Column, Host, Label, Row, Stage, TextField, Theme, Widget

HIGH = 28

_FITS_A_FIELD = 34  # letters


class FormRows:
    """A field shows what is typed while it has the focus, even if that is not yet a value."""

    def __init__(self, app: Host, stage: Stage) -> None:
        self._app, self._stage = app, stage
        self._typed = ("", "")  # a field's id, and what is in it

    def field(self, id: str, text: str, change: Callable[[str], object], longest: int = 40) -> TextField:
        if self._typed[0] == id and self._stage.context.focused != id:
            self._typed = ("", "")

        def typed(text: str) -> None:
            self._typed = id, text
            change(text)

        shown = self._typed[1] if self._typed[0] == id else text
        return TextField(shown, typed, max_length=longest, id=id, height=HIGH)

    def text(self, id: str, name: str, text: str, change: Callable[[str], object], usual: str = "") -> Widget:
        field = self.field(id, text, change)
        field.width, field.placeholder = 170, usual
        return line(name, field)

    def prose(self, id: str, prompt: str, text: str, change: Callable[[str], object]) -> Widget:
        """A field has one line, so a long text is also shown whole beneath it."""
        field = self.field(id, text, change, 600)
        field.placeholder = prompt
        return Column([field, aside(text) if len(text) > _FITS_A_FIELD else None], gap=2)

    def number(
        self,
        id: str,
        name: str,
        value: int,
        least: int,
        most: int,
        change: Callable[[int], object],
        label: str = "",
    ) -> Widget:
        def offer(number: int) -> None:
            if least <= number <= most:
                change(number)
            else:
                self._app.toast(f"{name} goes from {least} to {most}.")

        def step(by: int) -> None:
            self._typed = ("", "")
            offer(value + by)

        def typed(text: str) -> None:
            # Too small a number may be the start of a right one.
            if text.isdecimal() and not 0 < int(text) < least:
                offer(int(text))

        field = self.field(id, str(value), typed, len(str(most)) + 1)
        field.width = 76
        return _stepper(id, label or name, field, step)


def choice(
    id: str, name: str, options: Mapping[Any, str], value: object, change: Callable[[Any], object]
) -> Widget:
    return line(name, Choice(options, value, change, id=id, height=HIGH))


def switch(id: str, name: str, on: bool, change: Callable[[bool], object]) -> Widget:
    return choice(id, name, OFF_ON, on, change)


def cycle(
    id: str, name: str, options: Mapping[Any, str], value: object, change: Callable[[Any], object]
) -> Widget:
    values = list(options)
    index = values.index(value) if value in values else 0
    shown = Label(options.get(value, str(value)), "strong", align="centre", width=76, ellipsis=True)
    return _stepper(id, name, shown, lambda step: change(values[(index + step) % len(values)]))


def line(name: str, *controls: Widget) -> Widget:
    return Row([Label(name, colour=Theme.MUTED, grow=1, ellipsis=True), *controls], gap=3)


def aside(text: str) -> Label:
    return Label(text, "small", Theme.MUTED, wrap=True)


def _stepper(id: str, label: str, shown: Widget, step: Callable[[int], object]) -> Widget:
    less = Button("−", lambda: step(-1), width=HIGH, height=HIGH, id=f"{id} down")
    more = Button("+", lambda: step(1), width=HIGH, height=HIGH, id=f"{id} up")
    return line(label, less, shown, more)
