"""What the menus share: a page with a heading and a way back, and the parts that go on it."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass

import pygame

from game.model.battle import Battle
from game.model.unit import Fate, Unit
from game.ui.board.looks import look_of, paint_of
from game.ui.common.backdrop import haze
from game.ui.kit import Button, Column, ImageBox, Label, Row, Screen, Size, Spacer, Theme, Widget, mix
from game.ui.kit.shapes import rounded
from game.ui.kit.widget import Context
from game.ui.media.sprites import Sprites

OFF_ON = {False: "Off", True: "On"}

_NARROW = 1100


class Page(Screen):
    """Implement `body`, and `buttons` if there is more to do than go back."""

    title = ""
    subtitle = ""

    @property
    def units_wide(self) -> float:
        return self.app.surface.width / self.theme.scale

    @property
    def narrow(self) -> bool:
        """Whether a large interface scale calls for fewer columns."""
        return self.units_wide < _NARROW

    def body(self) -> Widget:
        raise NotImplementedError

    def buttons(self) -> Sequence[Widget]:
        return ()

    def heading(self) -> Widget:
        subtitle = Label(self.subtitle, colour=Theme.MUTED, grow=1, ellipsis=True)
        return Row([Label(self.title, "title"), subtitle], gap=18)

    def way_back(self) -> Widget:
        return Button("Back", self.app.pop, action="back", width=120, height=40, id="back")

    def build(self) -> Widget:
        body = self.body()
        body.grow = 1
        return Column(
            [self.heading(), body, Row([self.way_back(), Spacer(), *self.buttons()], gap=10)],
            gap=12,
            padding=(16, 10) if self.narrow else (36, 22),
        )

    def draw_backdrop(self, surface: pygame.Surface) -> None:
        surface.blit(haze(surface.size))


@dataclass(eq=False)
class MenuButton(Button):
    """A large button, with a line under its label that says what it does."""

    _: KW_ONLY
    detail: str = ""

    def measure(self, context: Context, room: int) -> Size:
        return context.theme.px(240), context.theme.px(58 if self.detail else 42)

    def draw(self, context: Context, surface: pygame.Surface) -> None:
        theme, rect, bright = context.theme, self.rect, self.look == "primary"
        lit = context.hovered == self.name
        fill = self._lit(context, Theme.MOVE if bright else (24, 30, 50, 225))
        theme.box(surface, rect, fill, None if bright else Theme.MOVE if lit else Theme.EDGE, radius=6)
        ink = Theme.INK if bright else Theme.TEXT
        lines = [theme.text(self.label, "heading", ink)]
        if self.detail:
            detail = theme.typeface("small").shorten(self.detail, rect.width - theme.px(60))
            lines.append(theme.text(detail, "small", mix(ink, fill[:3], 0.2 if bright else 0.35)))
        top = rect.centery - sum(line.height for line in lines) // 2
        for line in lines:
            surface.blit(line, (rect.left + theme.px(18), top))
            top += line.height
        arrow = theme.text(
            "\N{SINGLE RIGHT-POINTING ANGLE QUOTATION MARK}", "title", ink if bright else Theme.MOVE
        )
        surface.blit(arrow, arrow.get_rect(midright=(rect.right - theme.px(12 if lit else 18), rect.centery)))


def section(text: str) -> Label:
    return Label(text.upper(), "section", Theme.MOVE)


def option(name: str, control: Widget, meaning: str) -> Widget:
    """A named control, with a line on what its present value means."""
    control.grow = 1
    named = Row([Label(name, "strong", width=112), control])
    return Column([named, Label(meaning, "small", Theme.MUTED, wrap=True)], gap=3)


def grid(cells: Sequence[Widget], columns: int, gap: float) -> list[Widget]:
    """Rows of equally wide cells."""
    padded = [*cells, *(Spacer() for _ in range(-len(cells) % columns))]
    for cell in padded:
        cell.grow = 1
    return [Row(padded[at : at + columns], gap=gap, align="stretch") for at in range(0, len(padded), columns)]


def portrait(sprites: Sprites, battle: Battle, unit: Unit, side: float) -> Widget:
    """A unit's face on a plate of its side's colour, in grey once it is taken out."""

    def render(size: Size) -> pygame.Surface:
        paint = Theme.SIDES[battle.colour(unit.side)]
        plate = rounded(size, size[0] // 7, mix(paint, Theme.INK, 0.7), None, 1)
        face = plate.copy()
        face.blit(sprites.portrait(look_of(unit.sheet), paint_of(battle, unit), size[0]))
        pygame.surfarray.pixels_alpha(face)[:] = pygame.surfarray.pixels_alpha(plate)
        return pygame.transform.grayscale(face) if unit.fate is Fate.OUT else face

    return ImageBox(render, width=side, height=side, hint=unit.name)
