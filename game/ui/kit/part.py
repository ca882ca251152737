"""A piece of a screen that has state and behaviour of its own."""

import pygame


class ScreenPart:
    """List it in a screen's `parts`, and it hears what the screen hears.

    Time and drawing go through the list in order. Input goes backwards, until a part returns True.
    """

    @property
    def animating(self) -> bool:
        return False

    @property
    def menu_is_open(self) -> bool:
        return False

    def update(self, seconds: float) -> None: ...
    def draw_backdrop(self, surface: pygame.Surface) -> None: ...
    def on_resize(self) -> None: ...
    def on_resume(self) -> None: ...

    def on_event(self, event: pygame.Event) -> bool:
        return False

    def on_action(self, name: str) -> bool:
        return False
