"""The player's campaigns."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from game.content.errors import BadFileError
from game.play.campaign.store import CampaignFile, list_campaigns
from game.play.campaign.story import story
from game.play.files import delete_file
from game.ui.common.characters import face
from game.ui.common.errors import reporting
from game.ui.common.page import Page
from game.ui.kit import (
    Button,
    Column,
    Dialog,
    Label,
    Meter,
    Panel,
    Pressable,
    Row,
    Scroll,
    Theme,
    Widget,
)
from game.ui.screens.campaign.new_campaign import NewCampaignScreen
from game.ui.screens.campaign.screen import CampaignScreen, standing


class CampaignsScreen(Page):
    title = "Campaigns"
    subtitle = "Each is saved after everything that you do."

    def on_open(self) -> None:
        self.on_resume()

    def on_resume(self) -> None:
        self.found = list_campaigns()

    def body(self) -> Widget:
        return Scroll([*map(self._card, self.found.files), *map(self._unreadable, self.found.errors)], gap=10)

    def buttons(self) -> Sequence[Widget]:
        return [
            Button(
                "New campaign",
                lambda: self.app.push(NewCampaignScreen()),
                width=200,
                height=40,
                id="new campaign",
            )
        ]

    def _card(self, file: CampaignFile) -> Widget:
        campaign = file.campaign
        words = [
            Label(campaign.name, "heading", ellipsis=True),
            Label(standing(campaign), colour=Theme.MUTED, ellipsis=True),
            Meter(campaign.won, len(story().stages), Theme.EXTRA, width=240),
        ]
        faces = [face(self.app, sheet, 48 if self.narrow else 72) for sheet in campaign.sheets]
        row = Row(
            [Column(words, gap=4, grow=1), *faces, self._delete_button(file.path, campaign.name)], gap=8
        )
        return Pressable(row, lambda: self.app.push(CampaignScreen(file)), id=file.key, padding=(16, 10))

    def _unreadable(self, error: BadFileError) -> Widget:
        words = [Label("Can't be opened", "heading", Theme.THREAT), Label(str(error), "small", wrap=True)]
        row = Row([Column(words, grow=1), self._delete_button(error.path, error.path.name)])
        return Panel([row], accent=Theme.THREAT, padding=(16, 10))

    def _delete_button(self, path: Path, name: str) -> Widget:
        buttons = [
            Button("Keep it", look="primary", id="keep"),
            Button("Delete", partial(self._delete, path), id="delete"),
        ]
        dialog = Dialog(f"Delete “{name}”?", "It can't be brought back.", buttons)
        return Button("Delete", partial(self.app.push, dialog), id=f"delete {path.name}")

    def _delete(self, path: Path) -> None:
        with reporting(self.app, "Not deleted"):
            delete_file(path)
        self.on_resume()
