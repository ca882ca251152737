"""A campaign between missions: the route, the squad and the next briefing."""

from collections.abc import Sequence
from functools import partial

import pygame

from game.model.sheet import Sheet
from game.play.campaign.progress import Campaign, attempt, fielded
from game.play.campaign.store import CampaignFile
from game.play.campaign.story import Mission, story
from game.text.cards import describe
from game.text.words import plural
from game.ui.common import saving
from game.ui.common.backdrop import gradient
from game.ui.common.characters import face
from game.ui.common.errors import reporting
from game.ui.common.map_options import MapOption
from game.ui.common.page import Page, section
from game.ui.kit import (
    Button,
    Chip,
    Column,
    Dialog,
    ImageBox,
    Label,
    Panel,
    Pressable,
    Row,
    Scroll,
    Size,
    Spacer,
    Theme,
    Widget,
)
from game.ui.screens.campaign.mission_debrief import MissionDebrief
from game.ui.screens.campaign.parts import glyph, paragraphs, spark_chip, trying
from game.ui.screens.campaign.route_map import STYLE_GLYPHS, RouteMap
from game.ui.screens.campaign.squad_training import SquadTraining

_TALL = 600  # the height in units that the landscape needs


class CampaignScreen(Page):
    def __init__(self, file: CampaignFile) -> None:
        self.file = file
        self.chosen = file.campaign.won  # the mission being read; one past the last is the epilogue
        self._maps: dict[Mission, MapOption | None] = {}

    @property
    def campaign(self) -> Campaign:
        return self.file.campaign

    @property
    def compact(self) -> bool:
        return self.narrow or self.app.surface.height < self.theme.px(_TALL)

    def on_open(self) -> None:
        self.title = story().title
        self.on_resume()

    def on_resume(self) -> None:
        campaign = self.campaign
        self.chosen = campaign.won
        self.subtitle = f"{campaign.name} · {standing(campaign)}"
        self.saves = self.file.saves()

    def body(self) -> Widget:
        choose = partial(setattr, self, "chosen")
        route = RouteMap(self.app, story().missions, self.campaign.won, self.chosen, choose, self.compact)
        squad = [self._member(index, sheet) for index, sheet in enumerate(self.campaign.sheets)]
        briefing = Panel([Scroll(self._reading(), gap=9, id=f"briefing {self.chosen}")], padding=(18, 14))
        if self.compact:
            route.height, briefing.grow = 54, 1
            below = Row([Scroll(squad, width=200), briefing], gap=10, align="stretch", grow=1)
            return Column([route, below], gap=8)
        route.grow, briefing.width = 1, 0.36 * self.units_wide
        left = Column([route, Row(squad, gap=8, align="stretch")], gap=10, grow=1)
        return Row([left, briefing], gap=12, align="stretch")

    def buttons(self) -> Sequence[Widget]:
        campaign, main = self.campaign, partial(Button, look="primary", width=200, height=40, id="onward")
        if campaign.report is not None:
            return [main("Debrief", lambda: self.app.push(MissionDebrief(self.file)))]
        if campaign.sortie is not None:
            resume = partial(saving.load, self.app, self.saves[0].path) if self.saves else self._launch
            return [
                Button("Abandon", self._ask_to_abandon, height=40, id="abandon"),
                main("Resume the mission", resume),
            ]
        train = Button("Train the squad", partial(self._train, 0), height=40, id="train")
        if campaign.mission is None:
            return [train]
        tried = any(member.paid for member in campaign.squad)
        return [train, main(f"{'Retry' if tried else 'Begin'} mission {campaign.won + 1}", self._launch)]

    def _member(self, index: int, sheet: Sheet) -> Widget:
        words = [
            Label(sheet.name, "strong" if self.compact else "heading", ellipsis=True),
            None if self.compact else Label(f"Rank {sheet.rank}", "small", Theme.MUTED),
            spark_chip(f"{sheet.spark} Spark", sheet.spark > 0),
        ]
        row = Row([face(self.app, sheet, 44 if self.compact else 68), Column(words, gap=1, grow=1)], gap=8)
        return Pressable(
            row,
            partial(self._train, index),
            id=f"member {index}",
            padding=6,
            grow=not self.compact,
            hint=f"Train {sheet.name}, and hand out cards",
        )

    def _reading(self) -> list[Widget | None]:
        tale, large = story(), not self.compact
        if self.chosen == len(tale.missions):
            return [
                section("The campaign is won"),
                Label("Morning", "title"),
                *paragraphs(tale.epilogue, large=large),
            ]
        mission, done = tale.missions[self.chosen], self.chosen < self.campaign.won
        style = [glyph(self.app, STYLE_GLYPHS[mission.style], Theme.MOVE, 16), section(mission.style)]
        kicker = Row([section(f"Mission {self.chosen + 1} of {len(tale.missions)}"), Spacer(), *style])
        return [
            Column([kicker, Label(mission.title, "title")], gap=0),
            None if self.compact else ImageBox(partial(self._preview, mission), height=170),
            *paragraphs(mission.briefing, large=large),
            *(
                paragraphs(mission.victory, large=False, colour=Theme.MUTED)
                if done
                else self._orders(mission)
            ),
        ]

    def _orders(self, mission: Mission) -> list[Widget | None]:
        lines = (
            ("flag", Theme.EXTRA, Label(mission.goal, "strong", Theme.EXTRA, wrap=True, grow=1)),
            ("hint", Theme.MUTED, Label(mission.advice, "small", Theme.MUTED, wrap=True, grow=1)),
        )
        rows = [Row([glyph(self.app, name, colour, 18), words], gap=8) for name, colour, words in lines]
        prizes = [Chip(card.name, hint=describe(card)) for card in mission.prizes]
        return [*rows, Row([section("Prizes"), *prizes]) if prizes else None]

    def _preview(self, mission: Mission, size: Size) -> pygame.Surface:
        if mission not in self._maps:
            self._maps[mission] = None
            with reporting(self.app, "The map can't be shown"):
                self._maps[mission] = MapOption(self.app, fielded(self.campaign, mission))
        if (entry := self._maps[mission]) is None:
            return gradient(size, {0: Theme.INK, 1: Theme.EDGE})
        return entry.preview(entry.scenario.battle, size)

    def _train(self, member: int) -> None:
        self.app.push(SquadTraining(self.file, member))

    def _launch(self) -> None:
        with trying(self.app):
            self.file.change(Campaign.launched)
            self.app.router.battle(attempt(self.campaign, self.file.key))

    def _ask_to_abandon(self) -> None:
        text = "The squad comes home as it left, with no awards. Saves of this attempt will no longer count."
        buttons = [
            Button("Cancel", look="primary", id="cancel"),
            Button("Abandon it", self._abandon, id="abandon"),
        ]
        self.app.push(Dialog("Abandon the mission?", text, buttons))

    def _abandon(self) -> None:
        with trying(self.app):
            self.file.change(Campaign.abandoned)


def standing(campaign: Campaign) -> str:
    mission = campaign.mission
    where = f"Mission {campaign.won + 1}: {mission.title}" if mission else "Won"
    retries = f" · {plural(campaign.losses, 'defeat')}" if campaign.losses else ""
    return f"{where} · {campaign.level} enemies{retries}"
