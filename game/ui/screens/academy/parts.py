"""What the Academy's pages share."""

from collections.abc import Callable, Iterable

from game.content.errors import BadFileError
from game.ui.common.page import Page
from game.ui.common.players import current_player_button
from game.ui.kit import Colour, Column, Host, ImageBox, Label, Pressable, Row, Theme, Widget

BADGE = 28


class PupilPage(Page):
    """It shows one player's progress, and its heading says whose."""

    def heading(self) -> Widget:
        title = super().heading()
        title.grow = 1
        return Row([title, current_player_button(self.app)], gap=10)


def glyph(app: Host, name: str, colour: Colour, side: float = BADGE) -> Widget:
    return ImageBox(lambda size: app.icons.glyph(name, size[0], colour), width=side, height=side)


def badge(app: Host, number: int, *, done: bool) -> Widget:
    if done:
        return glyph(app, "tick", Theme.SUCCESS)
    return Label(str(number), "number", Theme.MOVE, align="centre", width=BADGE)


def tile(mark: Widget, title: str, summary: str, choose: Callable[[], object], id: str) -> Widget:
    words = [Label(title, "strong", ellipsis=True), Label(summary, "small", Theme.MUTED, ellipsis=True)]
    return Pressable(Row([mark, Column(words, gap=0, grow=1)], gap=10), choose, id=id)


def damage_notices(errors: Iterable[BadFileError]) -> list[Widget]:
    return [
        Label(
            f"{error.path.name} is damaged, so its progress isn't shown. {' '.join(error.sentences)} "
            f"Mend it in {error.path.parent}, or carry on: it will be kept under another name.",
            "small",
            Theme.EXTRA,
            wrap=True,
        )
        for error in errors
    ]
