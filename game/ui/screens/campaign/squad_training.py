"""Training a campaign's squad, and handing out its cards."""

from collections.abc import Callable, Sequence
from functools import partial

from game.model.card import Card
from game.model.sheet import Sheet
from game.play.campaign.progress import Campaign
from game.play.campaign.store import CampaignFile
from game.rules.characters.building import MAX_CARDS
from game.ui.common.page import section
from game.ui.kit import Button, Label, Spacer, Theme, Widget
from game.ui.screens.campaign.parts import card_row, trying, why_not
from game.ui.screens.campaign.training import Purchase, TrainingScreen


class SquadTraining(TrainingScreen):
    def __init__(self, file: CampaignFile, member: int = 0) -> None:
        self.file, self.chosen = file, member

    @property
    def sheets(self) -> Sequence[Sheet]:
        return self.file.campaign.sheets

    def buy(self, purchase: Purchase) -> None:
        self.file.change(lambda campaign: campaign.trained(self.chosen, purchase))

    def why_refused(self, purchase: Purchase) -> str | None:
        return why_not(partial(self.file.campaign.trained, self.chosen, purchase))

    def extras(self) -> list[Widget]:
        carried, locker = self.sheet.cards, self.file.campaign.locker
        empty = Label("Cards that you win wait here to be handed out.", "small", Theme.MUTED, wrap=True)
        return [
            section(f"Carried: {len(carried)} of {MAX_CARDS}"),
            *(self._card(card, "stow", Campaign.stowed) for card in carried),
            Spacer(height=4),
            section("In the locker"),
            *([self._card(card, "give", Campaign.handed) for card in locker] or [empty]),
        ]

    def _card(self, card: Card, verb: str, move: Callable[[Campaign, Card, int], Campaign]) -> Widget:
        def step(campaign: Campaign) -> Campaign:
            return move(campaign, card, self.chosen)

        def press() -> None:
            with trying(self.app):
                self.file.change(step)

        refusal = why_not(partial(step, self.file.campaign))
        return card_row(
            self.app,
            card,
            Button(verb.capitalize(), press, refusal=refusal, id=f"{verb} {card.id}", width=66),
        )
