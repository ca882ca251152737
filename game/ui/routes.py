"""The app's router: the one place that knows the screens of every package."""

from collections.abc import Callable, Sequence
from pathlib import Path

from game.learn.review.review import Remark
from game.model.battle import Book
from game.play.campaign.store import CampaignFile, list_campaigns
from game.play.lineup import Hired
from game.play.match import Match
from game.play.veterans import Veteran
from game.text.notes import Note
from game.ui.battle.board_view import BoardView
from game.ui.common import results
from game.ui.common.errors import reporting
from game.ui.kit import Host
from game.ui.screens.academy.screen import AcademyScreen
from game.ui.screens.battle.initiative import InitiativeScreen, wants_initiative
from game.ui.screens.battle.replay import ReplayScreen
from game.ui.screens.battle.screen import BattleScreen
from game.ui.screens.battle.trial import RetryScreen, TrialScreen
from game.ui.screens.campaign.campaign_list import CampaignsScreen
from game.ui.screens.campaign.mission_debrief import MissionDebrief
from game.ui.screens.campaign.new_campaign import NewCampaignScreen
from game.ui.screens.campaign.screen import CampaignScreen
from game.ui.screens.campaign.veteran_debrief import VeteranDebrief
from game.ui.screens.campaign.veteran_training import VeteranTraining
from game.ui.screens.codex.screen import CodexScreen
from game.ui.screens.menus.controls import ControlsScreen
from game.ui.screens.menus.saves import LoadScreen
from game.ui.screens.menus.settings import SettingsScreen
from game.ui.screens.menus.title import TitleScreen
from game.ui.screens.new_battle.setup import SetupScreen
from game.ui.screens.review.screen import ReviewScreen
from game.ui.screens.sandbox.start import SandboxStartScreen
from game.ui.screens.workshop.screen import WorkshopScreen
from game.ui.screens.workshop.squad import SquadScreen


class Routes:
    def __init__(self, app: Host) -> None:
        self._app = app

    def title(self) -> None:
        self._app.reset(TitleScreen())

    def battle(self, match: Match) -> None:
        self._app.reset((InitiativeScreen if wants_initiative(match) else BattleScreen)(match))
        with reporting(self._app, "This mission can't be counted"):
            if results.is_uncounted(match):
                self._app.toast(results.UNCOUNTED)

    def try_out(self, match: Match) -> None:
        self._app.push(TrialScreen(match))

    def replay(self, match: Match) -> None:
        self._app.push(ReplayScreen(match))

    def review(self, match: Match, entries: int | None = None) -> None:
        self._app.push(ReviewScreen(match, entries))

    def try_again(self, match: Match, mistake: Remark | None) -> None:
        """From a retry's own review, only that review is kept, so that they don't pile up."""
        if any(isinstance(screen, RetryScreen) for screen in self._app.screens):
            review = self._app.screen
            self.title()
            self._app.push(review)
        self._app.push(RetryScreen(match, mistake))

    def new_battle(self) -> None:
        self._app.push(SetupScreen())

    def academy(self, lesson: Path | None = None) -> None:
        self._app.push(AcademyScreen(lesson))

    def codex(self, note: Note | None = None) -> None:
        """With a note, just the rule behind it. Its diagrams obey the house rules of any board beneath."""
        parts = (part for screen in reversed(self._app.screens) for part in screen.parts)
        table = next((part.battle for part in parts if isinstance(part, BoardView)), None)
        self._app.push(CodexScreen(note=note, house=table.options.house if table else frozenset()))

    def sandbox(self) -> None:
        self._app.push(SandboxStartScreen())

    def workshop(self) -> None:
        self._app.push(WorkshopScreen())

    def hire_squad(self, terms: tuple[Book, int], on_hire: Callable[[Hired], object]) -> None:
        self._app.push(SquadScreen(terms=terms, on_hire=on_hire))

    def campaigns(self) -> None:
        """A player with no campaign goes straight to starting one."""
        self._app.push(CampaignsScreen() if any(list_campaigns()) else NewCampaignScreen())

    def after_mission(self, file: CampaignFile) -> None:
        """Leave the battle for its campaign, and for the debrief if one is due."""
        self.title()
        self._app.push(CampaignScreen(file))
        if file.campaign.report is not None:
            self._app.push(MissionDebrief(file))

    def debrief(self, match: Match, veterans: Sequence[Veteran]) -> None:
        self._app.push(VeteranDebrief(match, veterans))

    def training(self, characters: Sequence[Path]) -> None:
        with reporting(self._app, "Not opened"):
            self._app.push(VeteranTraining(characters))

    def load(self, leave: Callable[[Callable[[], object]], object]) -> None:
        self._app.push(LoadScreen(leave))

    def settings(self) -> None:
        self._app.push(SettingsScreen())

    def controls(self) -> None:
        self._app.push(ControlsScreen())
