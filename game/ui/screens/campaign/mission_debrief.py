"""The debrief after a campaign's mission."""

from collections.abc import Sequence

from game.model.sheet import Sheet
from game.play.campaign.progress import Campaign
from game.play.campaign.store import CampaignFile
from game.play.debrief import Debrief
from game.text.awards import NO_DENTS
from game.ui.common.characters import card_row
from game.ui.common.page import section
from game.ui.kit import Label, Spacer, Theme, Widget
from game.ui.screens.campaign.debrief import DebriefScreen
from game.ui.screens.campaign.parts import dent_notice, paragraphs, trying
from game.ui.screens.campaign.squad_training import SquadTraining


class MissionDebrief(DebriefScreen):
    """Each step is saved as it is taken, so leaving and coming back gives no second guess."""

    def __init__(self, file: CampaignFile) -> None:
        assert file.campaign.report is not None
        self.file, self.report = file, file.campaign.report
        self.mission = file.campaign.mission_at(self.report.mission)
        self.subtitle = f"Mission {self.report.mission + 1}: {self.mission.title}"

    @property
    def debrief(self) -> Debrief:
        return self.report.debrief

    @property
    def sheets(self) -> Sequence[Sheet]:
        return self.file.campaign.sheets

    def outcome(self) -> list[Widget]:
        won, cards = self.report.won, self.report.cards
        title = Label("Victory" if won else "Defeat", "title" if self.narrow else "banner")
        title.colour = Theme.SUCCESS if won else Theme.EXTRA
        spoils = [Spacer(height=4), section("Cards won"), *(card_row(self.app, card) for card in cards)]
        return [
            title,
            *paragraphs(self.mission.victory if won else self.mission.defeat, large=not self.narrow),
            *self._dents(),
            *spoils * bool(cards),
        ]

    def _dents(self) -> list[Widget]:
        campaign = self.file.campaign
        if campaign.mission is None:
            return []
        if not self.report.won:
            wrecks = any(merit.wrecked for merit in self.debrief.merits)
            return [Label(NO_DENTS, colour=Theme.MUTED, wrap=True)] if wrecks else []
        return [dent_notice(self.app, member) for member in campaign.squad if member.dented]

    def answer(self, answer: str, *, right: bool) -> None:
        with trying(self.app):
            self.file.change(lambda campaign: campaign.answered(answer, right=right))
            self.report = self.file.campaign.report or self.report

    def collect(self) -> None:
        with trying(self.app):
            self.file.change(Campaign.collected)
            self.app.replace(SquadTraining(self.file))
