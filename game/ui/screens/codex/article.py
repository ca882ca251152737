"""An entry's text, with the tabletop's rules and this game's rulings set apart."""

from collections.abc import Callable
from functools import partial

import pygame

from game.text.codex import CodexEntry, Part, Table
from game.text.notes import Note
from game.ui.kit import Canvas, Chip, Column, ImageBox, Label, Panel, Row, Size, Theme, Widget, mix
from game.ui.kit.widget import Context
from game.ui.media.icons import Icons
from game.ui.screens.codex.prose import Prose

_STRIPE = (27, 34, 52)


def article(entry: CodexEntry, icons: Icons, follow: Callable[[str], object]) -> list[Widget]:
    return [_part(part, icons, follow) for part in entry.parts]


def this_case(note: Note) -> Widget:
    detail = Label(note.detail, wrap=True) if note.detail not in ("", note.text) else None
    lines = [Label("IN THIS CASE", "section", Theme.MOVE), Label(note.text, "strong", wrap=True), detail]
    return Panel(lines, gap=1, padding=(12, 7), fill=mix(Theme.INK, Theme.MOVE, 0.14), accent=Theme.MOVE)


def _part(part: Part, icons: Icons, follow: Callable[[str], object]) -> Widget:
    if part.ruling:
        heading = [Chip("RULINGS", Theme.EXTRA, radius=3), Label("this game's own", "small", Theme.MUTED)]
    else:
        heading = [Chip("TABLETOP", Theme.TEXT), Label("as the rulebooks have it", "small", Theme.MUTED)]
    bullet = partial(_bullet, part.ruling)
    lines = [
        Row([Canvas(bullet, width=10, height=18), Prose(line, follow, grow=1)], align="start")
        for line in part.lines
    ]
    table = _table(part.table, icons) if part.table else None
    return Column([Row(heading, gap=8), *lines, table], gap=6)


def _bullet(ruling: bool, surface: pygame.Surface, rect: pygame.Rect) -> None:
    """A hollow diamond for a ruling, and a dot for a tabletop rule."""
    if ruling:
        box = rect.move_to(size=(rect.width - 2,) * 2, center=rect.center)
        pygame.draw.aalines(
            surface, Theme.EXTRA, True, (box.midtop, box.midright, box.midbottom, box.midleft)
        )
    else:
        pygame.draw.aacircle(surface, Theme.TEXT, rect.center, rect.width / 4)


def _table(table: Table, icons: Icons) -> Widget:
    # Long cells wrap, so a column's share grows more slowly than its longest cell.
    shares = [max(map(len, column)) ** 0.6 for column in zip(*table.rows, strict=True)]
    rows = []
    for index, row in enumerate(table.rows):
        cells: list[Widget] = [
            Label(
                text, "small" if index and column else "chip", Theme.TEXT if index else Theme.MUTED, wrap=True
            )
            for column, text in enumerate(row)
        ]
        for cell, share in zip(cells, shares, strict=True):
            cell.grow = share
        if table.icons:
            icon = partial(_icon, icons, table.icons[index - 1])
            cells.insert(0, ImageBox(icon, width=28, height=28) if index else Widget(width=28))
        line = Row(cells, gap=8, padding=(8, 3))
        rows.append(_Striped([line]) if index % 2 else line)
    return Column(rows, gap=0)


def _icon(icons: Icons, name: str, size: Size) -> pygame.Surface:
    return icons.card(name, size[0])


class _Striped(Column):
    def draw(self, context: Context, surface: pygame.Surface) -> None:
        context.theme.box(surface, self.rect, _STRIPE, radius=4)
        super().draw(context, surface)
