"""The debrief of saved characters, after a battle outside any campaign."""

from collections.abc import Sequence

from game.model.sheet import Sheet
from game.play.debrief import Debrief, merits
from game.play.match import Match
from game.play.veterans import Veteran
from game.rules.characters.awards import Award
from game.text.objectives import result_text, result_title
from game.text.words import listed
from game.ui.common.errors import reporting
from game.ui.common.results import quiz_for
from game.ui.kit import Label, Theme, Widget
from game.ui.screens.campaign.debrief import DebriefScreen
from game.ui.screens.campaign.veteran_training import VeteranTraining


class VeteranDebrief(DebriefScreen):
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
        with reporting(self.app, "Not everyone was paid"):
            for veteran, merit in zip(self.veterans, self._debrief.merits, strict=True):
                veteran.charge(merit.spent)
                veteran.pay(merit.points)
            self.app.replace(VeteranTraining([veteran.path for veteran in self.veterans]))
