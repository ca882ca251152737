"""Starting a campaign: its name, its difficulty and its squad."""

from collections.abc import Sequence
from functools import partial
from itertools import count

from game.model.sheet import Sheet
from game.play.campaign.progress import SQUAD_SIZE, Level, default_squad, new_campaign, why_no_squad
from game.play.campaign.store import CampaignFile, list_campaigns
from game.play.campaign.story import story
from game.play.roster import is_stock
from game.ui.common.characters import LONGEST_NAME, Catalogue, character_row, problem_cards
from game.ui.common.errors import reporting
from game.ui.common.page import Page, grid, option, section
from game.ui.kit import Button, Choice, Label, Panel, Pressable, Row, Scroll, TextField, Theme, Widget
from game.ui.screens.campaign.parts import glyph, paragraphs, standing_figures
from game.ui.screens.campaign.screen import CampaignScreen

_LEVELS: dict[Level, str] = {"recruit": "Easy", "veteran": "Normal", "elite": "Hard"}
_MEANINGS = {
    "recruit": "The enemy are recruits, who go for the nearest target.",
    "veteran": "The enemy are veterans, who use every rule and mind the odds.",
    "elite": "The enemy are elite, and think about your answer before they move.",
}
_USUAL_NAME = "Night watch"


class NewCampaignScreen(Page):
    title = "New campaign"
    level: Level = "veteran"

    def on_open(self) -> None:
        self.subtitle = story().title
        self.name = self._suggested = _unused_name()
        self.catalogue = Catalogue()
        self.squad: list[Sheet] = []
        with reporting(self.app, "There is no usual squad"):
            self.squad = default_squad()
        offered = [
            each.contents
            for each in self.catalogue.characters
            if not is_stock(each.path) or each.contents.faction == story().faction
        ]
        # A player's file can hide a stock one of the same name.
        self.offered = offered + [sheet for sheet in self.squad if sheet not in offered]

    def body(self) -> Widget:
        rename = partial(setattr, self, "name")
        name = TextField(
            self.name, rename, max_length=LONGEST_NAME, suggested=self.name == self._suggested, id="name"
        )
        level = Choice(_LEVELS, self.level, partial(setattr, self, "level"), id="level")
        terms = [
            Label(story().title, "title"),
            *paragraphs(story().prologue, large=not self.narrow),
            option("Name", name, "To tell it from your other campaigns."),
            option("Difficulty", level, _MEANINGS[self.level]),
        ]
        cells = [self._candidate(index, sheet) for index, sheet in enumerate(self.offered)]
        note = "Characters from the workshop join as copies: their own files don't change."
        roster = [
            section(f"The squad: {len(self.squad)} of {SQUAD_SIZE}"),
            Scroll(
                [*grid(cells, 1 if self.narrow else 2, 8), *problem_cards(self.catalogue.problems)], gap=8
            ),
            Label(note, "small", Theme.MUTED, wrap=True),
            None if self.narrow else standing_figures(self.app, self.squad),
        ]
        panels = [
            Panel([Scroll(terms, gap=14)], grow=5, padding=(18, 14)),
            Panel(roster, grow=5 if self.narrow else 8, padding=(18, 14), gap=10),
        ]
        return Row(panels, gap=12, align="stretch")

    def buttons(self) -> Sequence[Widget]:
        refusal = why_no_squad(self.squad)
        return [
            Button(
                "Begin the campaign",
                self._begin,
                look="primary",
                refusal=refusal,
                width=200,
                height=40,
                id="begin",
            )
        ]

    def _candidate(self, index: int, sheet: Sheet) -> Widget:
        chosen = sheet in self.squad
        row = character_row(self.app, sheet, glyph(self.app, "tick", Theme.MOVE) if chosen else None)
        return Pressable(
            row,
            partial(self.squad.remove if chosen else self._enlist, sheet),
            id=f"candidate {index}",
            selected=chosen,
            refusal=None if chosen else self.catalogue.why_illegal([sheet]),
            hint=sheet.motto or None,
            padding=8,
        )

    def _enlist(self, sheet: Sheet) -> None:
        """In a full squad, it takes the place of whoever was chosen first."""
        self.squad = [*self.squad, sheet][-SQUAD_SIZE:]

    def _begin(self) -> None:
        with reporting(self.app, "The campaign can't begin"):
            campaign = new_campaign(self.name.strip() or self._suggested, self.level, self.squad)
            self.app.replace(CampaignScreen(CampaignFile.create(campaign)))


def _unused_name() -> str:
    taken = {file.campaign.name for file in list_campaigns().files}
    names = (f"{_USUAL_NAME} {number}" if number > 1 else _USUAL_NAME for number in count(1))
    return next(name for name in names if name not in taken)
