"""Wrapped text with links in it."""

import re
from collections.abc import Callable
from dataclasses import dataclass

import pygame

from game.text.codex import Span, spans
from game.ui.kit import Point, Size, Theme
from game.ui.kit.widget import Context, Control


@dataclass(eq=False)
class Prose(Control):
    """A line of the codex. The keyboard skips it, as the same links are also buttons."""

    text: str
    follow: Callable[[str], object]

    @property
    def focusable(self) -> bool:
        return False

    def measure(self, context: Context, room: int) -> Size:
        return room, self._words(context, room)[-1][1].bottom

    def draw(self, context: Context, surface: pygame.Surface) -> None:
        theme = context.theme
        for word, box in self._words(context, self.rect.width):
            box.move_ip(self.rect.topleft)
            surface.blit(theme.text(word.text, "body", Theme.MOVE if word.link else Theme.TEXT), box)
            if word.link:
                surface.fill(Theme.MOVE, (box.left, box.bottom - theme.px(2), box.width, 1))

    def click(self, context: Context, point: Point) -> None:
        if link := next((link for link, box in self.links(context) if box.collidepoint(point)), None):
            context.play("click")
            self.follow(link)

    def links(self, context: Context) -> list[tuple[str, pygame.Rect]]:
        """Where on the surface each linked word is."""
        words = self._words(context, self.rect.width)
        return [(word.link, box.move(self.rect.topleft)) for word, box in words if word.link]

    def _words(self, context: Context, room: int) -> list[tuple[Span, pygame.Rect]]:
        face, placed = context.theme.typeface("body"), []
        words = [
            Span(word, link) for text, link in spans(self.text) for word in re.findall(r"\S*\s|\S+", text)
        ]
        left = top = 0
        for index, word in enumerate(words):
            # A comma after a link is a word of its own, which must stay with the link.
            whole = re.split(r"\s", "".join(after.text for after in words[index : index + 3]))[0]
            if left and left + face.width(whole) > room:
                left, top = 0, top + face.height
            placed.append((word, pygame.Rect(left, top, face.width(word.text), face.height)))
            left = placed[-1][1].right
        return placed
