"""A character sheet as a picture to print: dark ink on white, the shape of a page."""

import pygame

from game.model.card import Card
from game.model.sheet import STATS, Sheet
from game.model.unit import Mode
from game.rules.characters.building import MOST_STAT
from game.text.cards import describe
from game.text.readings import MOTIVES, identity
from game.ui.board.looks import look_of, own_paint
from game.ui.kit import Column, ImageBox, Label, Row, Size, Theme, Widget
from game.ui.kit.keys import Keys
from game.ui.kit.widget import Context
from game.ui.media.icons import Icons
from game.ui.media.sprites import Sprites
from game.ui.screens.workshop.numbers import Inks, numbers

_PAGE = (1654, 2339)  # A4 at 200 dots an inch
_UNITS_WIDE = 760
_INKS = Inks((16, 20, 30), (84, 92, 110), (20, 90, 150))


def printout(sheet: Sheet, sprites: Sprites) -> pygame.Surface:
    theme = Theme()
    theme.scale = _PAGE[0] / _UNITS_WIDE
    context, icons = Context(theme, Keys(), lambda _: None, lambda _: None), Icons(sprites=sprites)
    left = [
        _heading("Stats"),
        *(_stat(sheet, stat) for stat in STATS),
        _heading("Cards") if sheet.cards else None,
        *(_card(icons, card) for card in sheet.cards),
    ]
    columns = [Column(left, width=250, gap=8), Column(numbers(sheet, _INKS), grow=1, gap=8)]
    figures = Row([_figure(sprites, sheet, mode) for mode in Mode], padding=(0, 8))
    page = Column([*_who(sheet), figures, Row(columns, gap=28, align="start")], padding=40, gap=4)
    paper = pygame.Surface((_PAGE[0], max(_PAGE[1], page.size(context, _PAGE[0])[1])), 0, 32)
    paper.fill("white")
    page.place(context, paper.get_rect())
    page.draw(context, paper)
    return paper


def _who(sheet: Sheet) -> list[Widget]:
    lines = (
        " · ".join(filter(None, (sheet.faction, sheet.gender, identity(sheet)))),
        f"{sheet.motive.capitalize()}. {MOTIVES[sheet.motive]}" if sheet.motive else "",
        sheet.motto,
        f"Last word: “{sheet.last_word}”" if sheet.last_word else "",
    )
    name = Label(sheet.name, "big", _INKS.text, ellipsis=True)
    return [name, *(Label(line, colour=_INKS.muted, wrap=True) for line in lines if line)]


def _heading(text: str) -> Widget:
    return Label(text.upper(), "section", _INKS.heading)


def _figure(sprites: Sprites, sheet: Sheet, mode: Mode) -> Widget:
    look, paint = look_of(sheet, mode), own_paint(sheet)
    return ImageBox(lambda size: sprites.figure(look, mode, paint, min(size)), grow=1, height=220)


def _stat(sheet: Sheet, stat: str) -> Widget:
    def pips(size: Size) -> pygame.Surface:
        strip, step = pygame.Surface(size, pygame.SRCALPHA), size[0] / MOST_STAT
        for pip in range(MOST_STAT):
            outline = 0 if pip < sheet.stat(stat) else 2
            pygame.draw.aacircle(strip, _INKS.text, (step * (pip + 0.5), size[1] / 2), step / 3, outline)
        return strip

    name = Label(stat.capitalize(), "strong", _INKS.text, width=84)
    value = Label(str(sheet.stat(stat)), "number", _INKS.text, width=26, align="end")
    return Row([name, value, ImageBox(pips, grow=1, height=16)])


def _card(icons: Icons, card: Card) -> Widget:
    words = [
        Label(card.name, "strong", _INKS.text, wrap=True),
        Label(describe(card), "small", _INKS.muted, wrap=True),
    ]
    icon = ImageBox(lambda size: icons.card(card.icon, size[0]), width=32, height=32)
    return Row([icon, Column(words, gap=0, grow=1)], align="start", gap=8)
