"""The controls for the table's rulebook, scale and house rules."""

from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from game.model.battle import Book
from game.model.board import Scale
from game.play.sandbox import edits
from game.text.house_rules import house_titles
from game.ui.common.house_rules import Switches, house_rules_button
from game.ui.kit import Choice, Label, Row, Widget
from game.ui.screens.sandbox.position_editor import PositionEditor

_BOOKS = {book: book.value for book in Book}
_SCALES = {scale: scale.capitalize() for scale in Scale}


class RuleControls(NamedTuple):
    book: Widget
    scale: Widget
    house: Widget


def rule_controls(position: PositionEditor) -> RuleControls:
    sandbox = position.sandbox

    def set_book(book: Book) -> None:
        position.edit(f"The rulebook is now {book}", partial(edits.with_book, book=book))

    def set_scale(scale: Scale) -> None:
        position.edit(f"The scale is now {scale}", partial(edits.with_scale, scale=scale))

    def switch(switches: Switches) -> None:
        options = sandbox.battle.options.switched(switches)
        caption = f"House rules: {house_titles(options.house) or 'none'}"
        position.edit(caption, lambda battle: replace(battle, options=options))

    return RuleControls(
        named("Rulebook", Choice(_BOOKS, sandbox.battle.options.book, set_book, id="book")),
        named("Scale", Choice(_SCALES, sandbox.battle.board.scale, set_scale, id="scale")),
        house_rules_button(position.app, lambda: sandbox.battle, switch),
    )


def named(name: str, control: Widget) -> Widget:
    control.grow = 1
    return Row([Label(name, "strong", width=100), control])
