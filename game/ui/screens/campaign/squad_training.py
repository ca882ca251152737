"""Training a campaign's squad, mending it, and handing out and buying its cards."""

from collections.abc import Callable, Sequence
from functools import partial

from game.model.card import Card
from game.model.sheet import Sheet
from game.play.campaign.progress import Campaign
from game.play.campaign.store import CampaignFile
from game.play.campaign.story import story
from game.rules.characters.advancement import MEND_PRICE, store_price
from game.rules.characters.building import MAX_CARDS
from game.ui.common.characters import card_row
from game.ui.common.page import section
from game.ui.kit import Button, Chip, Column, Label, Spacer, Theme, Widget
from game.ui.screens.campaign.parts import dent_notice, trying, why_not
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

    def note(self, member: int) -> Widget:
        dented = self.file.campaign.squad[member].dented and self.file.campaign.mission
        return Column(
            [super().note(member), Chip("Dented", Theme.THREAT) if dented else None], gap=2, align="start"
        )

    def notice(self) -> Widget | None:
        member = self.file.campaign.squad[self.chosen]
        if not member.dented or self.file.campaign.mission is None:
            return None
        mend = self._button(f"Mend for {MEND_PRICE}", "mend", lambda campaign: campaign.mended(self.chosen))
        return dent_notice(self.app, member, mend)

    def extras(self) -> list[Widget]:
        carried, locker = self.sheet.cards, self.file.campaign.locker
        empty = Label("Cards that you win wait here to be handed out.", "small", Theme.MUTED, wrap=True)
        return [
            section(f"Carried: {len(carried)} of {MAX_CARDS}"),
            *(self._card(card, "Stow", "stow", Campaign.stowed) for card in carried),
            Spacer(height=4),
            section("In the locker"),
            *([self._card(card, "Give", "give", Campaign.handed) for card in locker] or [empty]),
            Spacer(height=4),
            section("Wick's stores, for Spark Points"),
            *(
                self._card(card, f"Buy for {store_price(card)}", "buy", Campaign.bought)
                for card in story().wares
            ),
        ]

    def _card(
        self, card: Card, label: str, verb: str, move: Callable[[Campaign, Card, int], Campaign]
    ) -> Widget:
        button = self._button(label, f"{verb} {card.id}", lambda campaign: move(campaign, card, self.chosen))
        return card_row(self.app, card, button, side=32)

    def _button(self, label: str, name: str, step: Callable[[Campaign], Campaign]) -> Widget:
        def press() -> None:
            with trying(self.app):
                self.file.change(step)

        return Button(label, press, refusal=why_not(partial(step, self.file.campaign)), id=name)
