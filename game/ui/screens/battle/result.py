"""The end of a battle: who won and why, and what each unit did."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import pygame

from game.model.battle import Side
from game.model.unit import Fate, Unit
from game.play.match import HUMAN
from game.play.series import standing
from game.play.tally import Tally, best_on_the_field, tallies
from game.rules.rulebooks import rulebook
from game.text.namesakes import told_apart
from game.text.objectives import result_text, result_title
from game.text.score import teams
from game.text.words import listed, plural
from game.ui.battle.panels.context import side_emblem
from game.ui.board.looks import look_of, paint_of
from game.ui.common import saving
from game.ui.common.backdrop import blurred, glow
from game.ui.common.battle_codes import battle_code, code_button
from game.ui.common.page import Page, portrait, section
from game.ui.common.series import series_score
from game.ui.kit import (
    Button,
    Chip,
    Colour,
    Column,
    ImageBox,
    Label,
    Meter,
    Panel,
    Row,
    Scroll,
    Size,
    Spacer,
    Theme,
    Widget,
)
from game.ui.kit.theme import Style
from game.ui.screens.battle.next_steps import next_steps
from game.ui.screens.battle.replay import REVIEW_HINT, ReplayScreen
from game.ui.screens.battle.retry import back_to_review
from game.ui.screens.battle.series_games import map_titles, series_games

_COLUMNS = ("Hits", "Dealt", "Taken", "Takedowns", "Moved")
_ROW = (28, 35, 53)


class ResultScreen(Page):
    def __init__(self, battle_screen: saving.Playing) -> None:
        self._battle_screen, self.match = battle_screen, battle_screen.match
        self.battle = told_apart(self.match.battle)
        self.winners = self.battle.result.winners if self.battle.result else ()
        self.tallies = tallies(self.match)
        self._scored = teams(self.battle)
        self._standing = standing(self.match)
        self._titles = map_titles(self._standing) if self._standing else []
        self._field = battle_screen.thumbnail()
        self._backdrop = self._field

    def on_open(self) -> None:
        self._code = battle_code(self.match)

    def heading(self) -> Widget:
        colour = Theme.SIDES_LIGHT[self.battle.colour(self.winners[0])] if self.winners else Theme.TEXT
        large: Style = "title" if self.narrow else "banner"
        small: Style = "body" if self.narrow else "heading"
        who, why = result_title(self.battle), result_text(self.battle)
        if verdict := self._verdict():
            who, why = verdict, f"{who}. {why}"
        words = Column([Label(who, large, colour, ellipsis=True), Label(why, small, wrap=True)], gap=0)
        words.grow = 1
        return Row([words, self._score(large) if self._scored else None, self._occasion()], gap=30)

    def body(self) -> Widget:
        sides = sorted(self.battle.sides.values(), key=lambda side: side.number not in self.winners)
        table = Panel([Scroll([self._side(side) for side in sides], gap=12)], grow=1, padding=(16, 12))
        games = series_games(self._standing, self._titles) if self._standing else None
        figures = Column([games, table], gap=6, grow=1)
        return Row([None if self.narrow else self._best(), figures], gap=12, align="stretch")

    def way_back(self) -> Widget:
        return Button("See the field", self.app.pop, action="back", height=40, id="back")

    def buttons(self) -> Sequence[Widget]:
        *others, main = next_steps(self.app, self.match)
        app, replay = self.app, "Replay" if self.narrow else "Watch the replay"
        title = Button("Title" if self.narrow else "Title screen", app.router.title, height=40, id="title")
        return [
            back_to_review(app, self._battle_screen) or title,
            Button(replay, lambda: app.push(ReplayScreen(self.match)), height=40, id="replay"),
            Button(
                "Review", partial(app.router.review, self.match), hint=REVIEW_HINT, height=40, id="review"
            ),
            *others,
            replace(main, look="primary", width=130 if self.narrow else 180),
        ]

    def draw_backdrop(self, surface: pygame.Surface) -> None:
        if self._backdrop is self._field or self._backdrop.size != surface.size:
            self._backdrop = blurred(self._field, surface.size)
            self._backdrop.fill((150, 150, 170), special_flags=pygame.BLEND_RGB_MULT)
        surface.blit(self._backdrop)

    def _score(self, style: Style) -> Widget:
        """The teams' points, the most first."""
        points, cells = self.battle.scoring.of, list[Widget]()
        for team in sorted(self._scored, key=points, reverse=True):
            sides = [side.number for side in self._scored[team]]
            number = Label(
                str(points(team)), style, Theme.SIDES_LIGHT[self.battle.colour(sides[0])], id=f"points {team}"
            )
            cells.append(Row([*(side_emblem(self.battle.colour(side), 22) for side in sides), number], gap=4))
        return Row(cells, gap=20, id="score")

    def _occasion(self) -> Widget | None:
        """How the series stands, or else the code by which a friend can try the same battle."""
        if (now := self._standing) is not None:
            best_of = section(f"Best of {len(now.series.maps)}")
            score = Label(series_score(now), "heading", Theme.EXTRA, wrap=True)
            return Panel([best_of, score], width=290, padding=(14, 8), gap=0, accent=Theme.EXTRA, id="series")
        if self._code is None or self.narrow:
            return None
        return Column([section("Battle code"), code_button(self.app, self._code)], gap=2)

    def _verdict(self) -> str | None:
        """With humans on several teams or on none, it would be nobody's victory in particular."""
        sides = self.battle.sides
        teams = {side.team for side in sides.values() if self.match.players.get(side.number) == HUMAN}
        if len(teams) != 1 or not self.winners:
            return None
        return "Victory" if any(sides[winner].team in teams for winner in self.winners) else "Defeat"

    def _best(self) -> Widget | None:
        if (unit := best_on_the_field(self.battle, self.tallies)) is None:
            return None
        words = [
            section("Best on the field"),
            ImageBox(partial(self._figure, unit), grow=1),
            Label(unit.name, "title", align="centre", ellipsis=True),
            Label(_achievements(self.tallies[unit.id]), colour=Theme.MUTED, align="centre", wrap=True),
        ]
        return Panel(
            words, width=330, padding=(16, 14), accent=Theme.SIDES[self.battle.colour(unit.side)], gap=2
        )

    def _figure(self, unit: Unit, size: Size) -> pygame.Surface:
        paint = paint_of(self.battle, unit)
        picture = glow(size, Theme.SIDES_LIGHT[self.battle.colour(unit.side)], 0.9)
        figure = self.app.sprites.figure(look_of(unit.sheet), "humanoid", paint, max(1, min(size)))
        picture.blit(figure, figure.get_rect(center=picture.get_rect().center))
        return picture

    def _side(self, side: Side) -> Widget:
        name = Label(side.name, "heading", Theme.SIDES_LIGHT[self.battle.colour(side.number)], ellipsis=True)
        won = Chip("WINNER", Theme.EXTRA) if side.number in self.winners else None
        columns = [*["Points"] * bool(self._scored), *_COLUMNS]
        hint = "Everyone who stood in a zone as it scored shares the credit for that point."
        titles = Row(self._cells(columns, Theme.MUTED), hint=hint if self.battle.scoring.zones else "")
        heading = Row([name, won, Spacer(), titles], padding=(0, 0, 12, 0))
        return Column([heading, *map(self._unit, self.battle.squad(side.number))], gap=4)

    def _unit(self, unit: Unit) -> Widget:
        name = Column([Label(unit.name, "strong", ellipsis=True), self._fate(unit)], gap=1, grow=1)
        tally = self.tallies[unit.id]
        cells = self._cells([*[str(tally.points)] * bool(self._scored), *_figures(tally)], Theme.TEXT)
        row = Row([portrait(self.app.sprites, self.battle, unit, 36), Spacer(width=0), name, *cells])
        return Panel([row], padding=(3, 2, 12, 2), fill=_ROW, accent=_ROW)

    def _fate(self, unit: Unit) -> Widget:
        if unit.fate is Fate.ESCAPED:
            return Label("Escaped", "small", Theme.SUCCESS)
        if unit.fate is Fate.OUT:
            words = f": “{unit.sheet.last_word}”" if unit.sheet.last_word else ""
            return Label(f"Taken out{words}", "small", Theme.EXTRA, wrap=True)
        left, most = rulebook(self.battle).health_left(unit)
        return Row(
            [
                Meter(left, most, width=48 if self.narrow else 90),
                Label(f"{left}/{most}", "small", Theme.MUTED),
            ]
        )

    def _cells(self, texts: Sequence[str], colour: Colour) -> list[Widget]:
        return [Label(text, "strong", colour, align="end", width=72, ellipsis=True) for text in texts]


def _achievements(tally: Tally) -> str:
    feats = {
        f"scored {plural(tally.points, 'point')}": tally.points,
        "reached the exit": tally.escaped,
        f"hacked {plural(tally.hacks, 'terminal')}": tally.hacks,
        f"dealt {tally.dealt} damage": tally.dealt,
        f"made {plural(tally.takedowns, 'takedown')}": tally.takedowns,
    }
    return listed(feat for feat, done in feats.items() if done).capitalize()


def _figures(tally: Tally) -> list[str]:
    counts = (tally.dealt, tally.taken, tally.takedowns, tally.squares)
    return [f"{tally.hits} of {tally.attacks}", *map(str, counts)]
