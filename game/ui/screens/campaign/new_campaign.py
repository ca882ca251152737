"""Starting a campaign: its name, its difficulty and its squad."""

from collections.abc import Sequence
from functools import partial
from itertools import count

from game.model.battle import Book
from game.model.sheet import Sheet
from game.play.campaign.progress import SQUAD_SIZE, Level, default_squad, new_campaign, why_no_squad
from game.play.campaign.store import CampaignFile, list_campaigns
from game.play.campaign.story import story
from game.play.lineup import Hired, told_apart
from game.play.roster import is_stock
from game.rules.characters.prices import price
from game.text.words import listed
from game.ui.common.character_details import character_details
from game.ui.common.characters import (
    LONGEST_NAME,
    Catalogue,
    NamedFile,
    character_row,
    glyph,
    problem_cards,
    squad_row,
)
from game.ui.common.errors import reporting
from game.ui.common.page import Page, section
from game.ui.kit import (
    Button,
    Chip,
    Choice,
    Column,
    Label,
    Meter,
    Panel,
    Pressable,
    Row,
    Scroll,
    TextField,
    Theme,
    Widget,
)
from game.ui.screens.campaign.parts import paragraphs, standing_figures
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
        self.shown = next(iter(self.squad + offered), None)
        self.saved = [
            each
            for each in self.catalogue.squads
            if not is_stock(each.path) or all(sheet in offered for sheet in each.contents.sheets)
        ]

    def body(self) -> Widget:
        rename = partial(setattr, self, "name")
        name = TextField(
            self.name, rename, max_length=LONGEST_NAME, suggested=self.name == self._suggested, id="name"
        )
        level = Choice(_LEVELS, self.level, partial(setattr, self, "level"), id="level")
        terms = [
            Label(story().title, "title"),
            *paragraphs(story().prologue, large=False),
            Column([section("Name"), name], gap=3),
            Column(
                [section("Difficulty"), level, Label(_MEANINGS[self.level], "small", Theme.MUTED, wrap=True)],
                gap=3,
            ),
        ]
        note = "Characters from the workshop join as copies: their own files don't change."
        hiring = [
            *(self._candidate(index, sheet) for index, sheet in enumerate(self.offered)),
            section("Or a saved squad"),
            *map(self._saved_squad, self.saved),
            *problem_cards(self.catalogue.problems),
            Label(note, "small", Theme.MUTED, wrap=True),
        ]
        panel = partial(Panel, padding=(16, 12), gap=8)
        details = character_details(self.app, self.shown, Book.D8, grow=5) if self.shown else None
        if self.narrow:
            panels = [panel([self._purse(), Scroll([*hiring, *terms], id="offers")], grow=5)]
        else:
            panels = [
                panel([Scroll(terms, gap=14), standing_figures(self.app, self.squad)], grow=3.6),
                panel([self._purse(), Scroll(hiring, gap=4, id="offers")], grow=4),
            ]
        return Row([*panels, details], gap=12, align="stretch")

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

    def _purse(self) -> Widget:
        spent, budget = price(self.squad, Book.D8), story().budget
        colour = Theme.SUCCESS if spent <= budget else Theme.THREAT
        cost = Label(f"{spent} of {budget} points", "strong", colour, id="purse")
        return Row(
            [section(f"Squad: {len(self.squad)} of {SQUAD_SIZE}"), Meter(spent, budget, colour, grow=1), cost]
        )

    def _candidate(self, index: int, sheet: Sheet) -> Widget:
        chosen, cost = sheet in self.squad, Chip(str(price([sheet], Book.D8)), Theme.EXTRA, style="strong")
        return Pressable(
            character_row(self.app, sheet, glyph(self.app, "tick", Theme.MOVE) if chosen else None, cost),
            partial(self.squad.remove if chosen else self._enlist, sheet),
            on_hover=partial(self._show, sheet),
            id=f"candidate {index}",
            selected=chosen,
            refusal=None if chosen else self.catalogue.why_illegal([sheet]),
            padding=(6, 3),
        )

    def _saved_squad(self, file: NamedFile[Hired]) -> Widget:
        sheets = told_apart(file.contents.sheets)
        return Pressable(
            squad_row(self.app, file.contents, [Book.D8]),
            partial(self._take, sheets),
            id=f"squad {file.key}",
            selected=sheets == self.squad,
            refusal=self.catalogue.why_illegal(sheets),
            padding=(8, 4),
        )

    def _show(self, sheet: Sheet, arrived: bool) -> None:
        if arrived:
            self.shown = sheet

    def _take(self, sheets: Sequence[Sheet]) -> None:
        """One that is too large, too small or too dear is taken all the same, to be put right."""
        self.squad = list(sheets)
        self.offered += [sheet for sheet in sheets if sheet not in self.offered]
        if refusal := why_no_squad(sheets):
            self.app.toast(refusal)

    def _enlist(self, sheet: Sheet) -> None:
        """In a full squad, it takes the place of whoever was chosen first."""
        everyone = [*self.squad, sheet]
        self.squad = everyone[-SQUAD_SIZE:]
        if left_out := everyone[:-SQUAD_SIZE]:
            names = listed(each.name for each in left_out)
            self.app.toast(f"A squad has {SQUAD_SIZE} members, so {sheet.name} replaces {names}.")

    def _begin(self) -> None:
        with reporting(self.app, "The campaign can't begin"):
            campaign = new_campaign(self.name.strip() or self._suggested, self.level, self.squad)
            self.app.replace(CampaignScreen(CampaignFile.create(campaign)))


def _unused_name() -> str:
    taken = {file.campaign.name for file in list_campaigns().files}
    names = (f"{_USUAL_NAME} {number}" if number > 1 else _USUAL_NAME for number in count(1))
    return next(name for name in names if name not in taken)
