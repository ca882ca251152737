"""A campaign between missions: the route, the squad and the next briefing."""

from collections.abc import Sequence
from functools import partial

import pygame

from game.content.muster import replaceable
from game.play.campaign.progress import PLAYER, Campaign, Member, attempt, fielded
from game.play.campaign.store import CampaignFile
from game.play.campaign.story import Mission, story
from game.rules.secrets.views import view
from game.text.words import plural
from game.ui.common import saving
from game.ui.common.backdrop import gradient
from game.ui.common.bonus_goals import BonusGoalsScreen, Prospects, goal_line, prospects
from game.ui.common.characters import face
from game.ui.common.errors import reporting
from game.ui.common.map_options import MapOption
from game.ui.common.page import Page, section
from game.ui.kit import (
    Button,
    Column,
    Dialog,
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
from game.ui.screens.campaign.briefing import fork, heading, orders
from game.ui.screens.campaign.mission_debrief import MissionDebrief
from game.ui.screens.campaign.parts import paragraphs, spark_chip, trying
from game.ui.screens.campaign.route_map import RouteMap
from game.ui.screens.campaign.squad_training import SquadTraining

_TALL = 600  # the height in units that the landscape needs


class CampaignScreen(Page):
    def __init__(self, file: CampaignFile) -> None:
        self.file = file
        self.chosen = file.campaign.won  # the stage being read; one past the last is the epilogue
        self._maps: dict[Mission, MapOption | None] = {}
        self._fielded = file.campaign.squad  # who stands on those maps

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
        self.chosen = self.campaign.won
        self.saves = self.file.saves()

    def heading(self) -> Widget:
        self.subtitle = f"{self.campaign.name} · {standing(self.campaign)}"
        return super().heading()

    def body(self) -> Widget:
        campaign, goals = self.campaign, self._prospects()
        mission = campaign.mission_at(self.chosen) if self.chosen < len(story().stages) else None
        route = RouteMap(self.app, campaign, mission, self._choose, self.compact)
        squad = [
            self._member(at, member, goals.get(member.sheet.name)) for at, member in enumerate(campaign.squad)
        ]
        reading = self._reading(mission) if mission else self._epilogue()
        briefing = Panel([Scroll(reading, gap=8, id=f"briefing {self.chosen}")], padding=(18, 14))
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
        goals = Button("Bonus goals", self._show_goals, height=40, id="bonus goals")
        return [
            goals,
            train,
            main(f"{'Retry' if tried else 'Begin'} mission {campaign.won + 1}", self._launch),
        ]

    def _member(self, index: int, member: Member, own: Prospects | None) -> Widget:
        sheet, dented = member.sheet, member.dented and self.campaign.mission
        health = Label(f"Dented: {member.hp}/{sheet.max_hp} HP", "small", Theme.THREAT, ellipsis=True)
        words = [
            Label(sheet.name, "strong" if self.compact else "heading", ellipsis=True),
            health if dented else None if self.compact else Label(f"Rank {sheet.rank}", "small", Theme.MUTED),
            spark_chip(f"{sheet.spark} Spark", sheet.spark > 0),
        ]
        row = Row([face(self.app, sheet, 44 if self.compact else 60), Column(words, gap=1, grow=1)], gap=8)
        goals = [goal_line(self.app, own, goal) for goal in own.goals] if own and not self.compact else []
        return Pressable(
            Column([row, *goals], gap=2),
            partial(self._train, index),
            id=f"member {index}",
            padding=6,
            grow=not self.compact,
            hint=f"{'Mend or train' if dented else 'Train'} {sheet.name}, and hand out cards",
        )

    def _epilogue(self) -> list[Widget | None]:
        tale = paragraphs(story().epilogue, large=not self.compact)
        return [section("The campaign is won"), Label("Morning", "title"), *tale]

    def _reading(self, mission: Mission) -> list[Widget | None]:
        campaign, stages = self.campaign, story().stages
        place, done = f"Mission {self.chosen + 1} of {len(stages)}", self.chosen < campaign.won
        may_choose = len(stages[self.chosen]) > 1 and not (done or campaign.sortie or campaign.report)
        if may_choose:
            top = fork(self.app, stages[self.chosen], mission, place, partial(self._choose, self.chosen))
        else:
            top = heading(self.app, mission, place)
        height = 130 if may_choose else 190
        return [
            top,
            None if self.compact else ImageBox(partial(self._preview, mission), height=height),
            *paragraphs(mission.briefing, large=False),
            *(paragraphs(mission.victory, large=False, colour=Theme.MUTED) if done else []),
            *([] if done else orders(self.app, mission)),
        ]

    def _map(self, mission: Mission) -> MapOption | None:
        if self._fielded != self.campaign.squad:
            self._maps, self._fielded = {}, self.campaign.squad
        if mission not in self._maps:
            self._maps[mission] = None
            with reporting(self.app, "The map can't be shown"):
                self._maps[mission] = MapOption(self.app, fielded(self.campaign, mission))
        return self._maps[mission]

    def _preview(self, mission: Mission, size: Size) -> pygame.Surface:
        if (entry := self._map(mission)) is None:
            return gradient(size, {0: Theme.INK, 1: Theme.EDGE})
        return entry.preview(entry.scenario.battle, size)

    def _prospects(self) -> dict[str, Prospects]:
        """In the next mission, by name."""
        if self.campaign.mission is None or (entry := self._map(self.campaign.mission)) is None:
            return {}
        seen = view(entry.scenario.battle, PLAYER)
        paid = {member.sheet.name: member.paid for member in self.campaign.squad}
        return {unit.name: prospects(seen, unit, {}, paid[unit.name]) for unit in replaceable(seen, PLAYER)}

    def _show_goals(self) -> None:
        self.app.push(BonusGoalsScreen(list(self._prospects().values())))

    def _choose(self, stage: int, mission: Mission) -> None:
        self.chosen = stage
        if mission != self.campaign.mission_at(stage):
            with trying(self.app):
                self.file.change(lambda campaign: campaign.chose(mission))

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
