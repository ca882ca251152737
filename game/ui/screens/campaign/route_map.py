"""The route: every mission as a stop on the landscape, with the road between them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise, product

import pygame

from game.play.campaign.progress import Campaign
from game.play.campaign.story import Mission, story
from game.text.words import listed
from game.ui.common.backdrop import glow
from game.ui.common.characters import glyph
from game.ui.kit import Chip, Column, Host, Pressable, Size, Theme, Widget, mix
from game.ui.kit.display import PILL
from game.ui.kit.shapes import rounded
from game.ui.kit.widget import Context
from game.ui.screens.campaign.route_art import landscape

STYLE_GLYPHS = {
    "skirmish": "melee",
    "chase": "vehicle",
    "infiltration": "hack",
    "control": "flag",
    "salvage": "drop",
    "haul": "core",
}

_DISC = 44
_DOTS_APART = 11


@dataclass(eq=False, kw_only=True)
class _Stop(Pressable):
    """A disc, lit from behind when it is chosen, over the mission's title."""

    def draw(self, context: Context, surface: pygame.Surface) -> None:
        theme, disc, colour = context.theme, self.child.children[0].rect, self.accent or Theme.FAINT
        if self.selected:
            halo = glow((3 * disc.width, 3 * disc.height), colour, 1.6)
            surface.blit(halo, halo.get_rect(center=disc.center))
        theme.box(
            surface, disc, self._lit(context, mix(colour, Theme.INK, 0.8)), colour, radius=PILL, line=2.5
        )
        self.child.draw(context, surface)


@dataclass(eq=False)
class RouteMap(Widget):
    """A `compact` route is one line of stops, with no titles, and leaves out the ways not chosen."""

    app: Host
    campaign: Campaign
    chosen: Mission | None
    choose: Callable[[int, Mission], object]
    compact: bool

    def __post_init__(self) -> None:
        stages = story().stages
        self._taken = [self.campaign.mission_at(stage) for stage in range(len(stages))]
        self._stages = [(mission,) for mission in self._taken] if self.compact else stages
        self._stops = {
            mission: self._stop(stage, mission) for stage, each in enumerate(self._stages) for mission in each
        }
        self._picture: pygame.Surface | None = None

    @property
    def children(self) -> Sequence[Widget]:
        return list(self._stops.values())

    def place(self, context: Context, rect: pygame.Rect) -> None:
        self.rect, self._picture = rect, None
        for index, (mission, stop) in enumerate(self._stops.items()):
            x, y = ((index + 0.5) / len(self._stops), 0.5) if self.compact else mission.place
            box = pygame.Rect((0, 0), stop.size(context, rect.width))
            box.midtop = rect.left + round(x * rect.width), rect.top + round(y * rect.height)
            stop.place(context, box.move(0, -context.theme.px(_DISC / 2)).clamp(rect))

    def draw(self, context: Context, surface: pygame.Surface) -> None:
        if self._picture is None:
            self._picture = self._paint(context.theme, self.rect.size)
        surface.blit(self._picture, self.rect)
        context.theme.box(surface, self.rect, None, Theme.EDGE)
        super().draw(context, surface)

    def _stop(self, index: int, mission: Mission) -> Widget:
        won, refusal = self.campaign.won, None
        if index > won:
            prizes = f" It wins {listed(card.name for card in mission.prizes)}." * bool(mission.prizes)
            refusal = f"{mission.title} comes later.{prizes}"
        elif index < won and mission not in self._taken:
            refusal = "The squad went the other way."
        done = index < won and not refusal
        colour = Theme.SUCCESS if done else Theme.MUTED if refusal else Theme.EXTRA
        icon = glyph(self.app, "tick" if done else STYLE_GLYPHS[mission.style], colour, 22)
        disc = Column([icon], width=_DISC, height=_DISC, align="centre", justify="centre")
        name = f"{index + 1}  {mission.title}"
        title = Chip(name, (*Theme.INK, 220), text_colour=Theme.MUTED if refusal else Theme.TEXT)
        return _Stop(
            Column([disc, None if self.compact else title], gap=4, align="centre"),
            partial(self.choose, index, mission),
            id=f"mission {index + 1}" + f" {mission.map}" * bool(mission.instead_of),
            padding=0,
            accent=Theme.FAINT if refusal else colour,
            selected=mission == self.chosen,
            hint=mission.title,
            refusal=refusal,
        )

    def _paint(self, theme: Theme, size: Size) -> pygame.Surface:
        picture = rounded(
            size, theme.px(Theme.RADIUS), Theme.PANEL if self.compact else (255, 255, 255), None, 1
        )
        if not self.compact:
            # The lamps go out after the first mission, and the last but one lights them again.
            lit = not 0 < self.campaign.won < len(self._stages) - 1
            picture.blit(landscape(size, lit), special_flags=pygame.BLEND_RGB_MULT)
        points = {
            mission: pygame.Vector2(stop.children[0].children[0].rect.center) - self.rect.topleft
            for mission, stop in self._stops.items()
        }
        for leg, ends in enumerate(pairwise(self._stages)):
            for start, end in product(*ends):
                travelled = leg < self.campaign.won and start in self._taken and end in self._taken
                _dot_road(theme, picture, points[start], points[end], travelled)
        return picture


def _dot_road(
    theme: Theme, picture: pygame.Surface, start: pygame.Vector2, end: pygame.Vector2, travelled: bool
) -> None:
    dots = max(1, int(start.distance_to(end) / theme.px(_DOTS_APART)))
    colour, radius = (Theme.EXTRA, 3) if travelled else (Theme.MUTED, 2)
    for dot in range(dots):
        at = start.lerp(end, dot / dots)
        pygame.draw.aacircle(picture, Theme.INK, at, theme.px(radius + 1.5))
        pygame.draw.aacircle(picture, colour, at, theme.px(radius))
