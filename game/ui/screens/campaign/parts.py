"""What the campaign's screens share."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial

import pygame

from game.model.sheet import Sheet
from game.play.campaign.progress import Member
from game.rules.characters.advancement import MEND_PRICE
from game.rules.refusal import RefusedError
from game.text.refusals import explain
from game.ui.board.looks import look_of, own_paint
from game.ui.common.backdrop import glow
from game.ui.common.characters import face
from game.ui.common.errors import reporting
from game.ui.kit import (
    Chip,
    Colour,
    Column,
    Host,
    ImageBox,
    Label,
    Panel,
    Pressable,
    Row,
    Scroll,
    Size,
    Theme,
    Widget,
)

_LEAST_FIGURE = 80


@contextmanager
def trying(app: Host) -> Iterator[None]:
    """Tell the player why a change was refused or not saved."""
    try:
        with reporting(app, "Nothing was changed"):
            yield
    except RefusedError as error:
        app.toast(explain(error.refusal).text)


def why_not(change: Callable[[], object]) -> str | None:
    """Try a change to a value, and throw the result away."""
    try:
        change()
    except RefusedError as error:
        return explain(error.refusal).text
    return None


def paragraphs(text: str, *, large: bool, colour: Colour = Theme.TEXT) -> list[Widget]:
    return [Label(each, "lead" if large else "body", colour, wrap=True) for each in text.split("\n\n")]


def standing_figures(app: Host, sheets: Sequence[Sheet]) -> Widget:
    """Characters standing side by side in their own colours, as large as the spare room allows."""

    def render(size: Size) -> pygame.Surface:
        picture, room = glow(size, Theme.MOVE, 0.55), size[0] / (len(sheets) + 0.4)
        side = min(size[1], round(1.4 * room))
        for index, sheet in enumerate(sheets if side >= app.theme.px(_LEAST_FIGURE) else ()):
            figure = app.sprites.figure(look_of(sheet), "humanoid", own_paint(sheet), side)
            picture.blit(figure, figure.get_rect(center=((index + 0.7) * room, size[1] / 2)))
        return picture

    return ImageBox(render, grow=1)


def spark_chip(text: str, lit: bool) -> Widget:
    return Chip(text, Theme.EXTRA if lit else Theme.EDGE)


def dent_notice(app: Host, member: Member, after: Widget | None = None) -> Widget:
    sheet = member.sheet
    cost = f"Starts the next mission with {member.hp} of {sheet.max_hp} HP. Mending costs {MEND_PRICE} Spark."
    words = [
        Label(f"{sheet.name} was wrecked, and is dented", "strong", Theme.THREAT, wrap=True),
        Label(cost, "small", wrap=True),
    ]
    row = Row([face(app, sheet, 40), Column(words, gap=0, grow=1), after], gap=10)
    return Panel([row], accent=Theme.THREAT, padding=(10, 6))


def squad_list(
    app: Host,
    rows: Sequence[tuple[Sheet, Widget]],
    chosen: int,
    choose: Callable[[int], object],
    narrow: bool,
) -> Widget:
    """Characters to choose among, each with a widget under its name."""

    def entry(index: int, sheet: Sheet, note: Widget) -> Widget:
        words = Column(
            [Label(sheet.name, "strong" if narrow else "heading", ellipsis=True), note], gap=2, grow=1
        )
        row = Row([face(app, sheet, 44 if narrow else 72), words], gap=10)
        return Pressable(
            row, partial(choose, index), selected=index == chosen, id=f"member {index}", padding=8
        )

    return Scroll([entry(index, *row) for index, row in enumerate(rows)], width=170 if narrow else 270, gap=8)
