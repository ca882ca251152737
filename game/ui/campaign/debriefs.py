"""The two kinds of debrief: a campaign's, and that of saved characters after any other battle."""

from collections.abc import Sequence

from game.model.sheet import Sheet
from game.play.campaign.progress import Campaign
from game.play.campaign.store import CampaignFile
from game.play.campaign.story import story
from game.play.debrief import Debrief, merits
from game.play.match import Match
from game.play.veterans import Veteran
from game.rules.characters.awards import Award
from game.text.objectives import result_text, result_title
from game.text.words import listed
from game.ui import keeping
from game.ui.campaign.debrief import DebriefScreen
from game.ui.campaign.parts import card_row, paragraphs, trying
from game.ui.campaign.settling import quiz_for
from game.ui.campaign.trainings import SquadTraining, VeteranTraining
from game.ui.kit import Label, Spacer, Theme, Widget
from game.ui.screens.page import section


class MissionDebrief(DebriefScreen):
    """Each step is saved as it is taken, so leaving and coming back gives no second guess."""

    def __init__(self, file: CampaignFile) -> None:
        assert file.campaign.report is not None
        self.file, self.report = file, file.campaign.report
        self.mission = story().missions[self.report.mission]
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
            *spoils * bool(cards),
        ]

    def answer(self, answer: str, *, right: bool) -> None:
        with trying(self.app):
            self.file.change(lambda campaign: campaign.answered(answer, right=right))
            self.report = self.file.campaign.report or self.report

    def collect(self) -> None:
        with trying(self.app):
            self.file.change(Campaign.collected)
            self.app.replace(SquadTraining(self.file))


class TableDebrief(DebriefScreen):
    may_tick = True

    def __init__(self, match: Match, veterans: Sequence[Veteran]) -> None:
        self.battle, self.veterans = match.battle, veterans
        self.subtitle = match.battle.title
        self._debrief = Debrief(tuple(merits(match, [each.unit for each in veterans])), quiz_for(match))

    @property
    def debrief(self) -> Debrief:
        return self._debrief

    @property
    def sheets(self) -> Sequence[Sheet]:
        return [veteran.unit.sheet for veteran in self.veterans]

    def outcome(self) -> list[Widget]:
        names = listed(sheet.name for sheet in self.sheets)
        return [
            Label(result_title(self.battle), "title", wrap=True),
            Label(result_text(self.battle), wrap=True),
            Label(
                f"Each of the seven awards is a Spark Point for {names} to keep. The game has judged them "
                "from what happened, but the table has the last word.",
                colour=Theme.MUTED,
                wrap=True,
            ),
        ]

    def answer(self, answer: str, *, right: bool) -> None:
        self._debrief = self._debrief.answered(answer, right=right)

    def tick(self, award: Award) -> None:
        self._debrief = self._debrief.toggled(self.chosen, award)

    def collect(self) -> None:
        with keeping.reporting(self.app, "Not everyone was paid"):
            for veteran, merit in zip(self.veterans, self._debrief.merits, strict=True):
                veteran.charge(merit.spent)
                veteran.pay(merit.points)
            self.app.replace(VeteranTraining([veteran.path for veteran in self.veterans]))
