"""Campaigns' files, one each in the player's folder. See docs/formats.md."""

import secrets
from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from game.content.errors import BadFileError
from game.content.paths import home
from game.play.campaign.progress import SQUAD_SIZE, Campaign
from game.play.campaign.story import story
from game.play.envelope import CURE, Format, seal, unseal
from game.play.files import write_file
from game.play.match import Stake
from game.play.records import Listing
from game.play.saves import list_saves, retire_attempt


class _Body(Struct):
    written: Annotated[datetime, Meta(tz=True)]
    campaign: Campaign


class CampaignFile:
    """Making one reads it, and like every method may raise `BadFileError`."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.reload()

    @classmethod
    def create(cls, campaign: Campaign) -> "CampaignFile":
        path = folder() / f"{secrets.token_hex(6)}.json"
        _write(path, campaign)
        return cls(path)

    @property
    def key(self) -> str:
        return self.path.stem

    def reload(self) -> None:
        body = unseal(self.path, _Body, "campaign")
        if (fault := next(_faults(body.campaign), None)) is not None:
            raise BadFileError(self.path, f"it holds an impossible campaign: {fault}. {CURE}")
        self.campaign, self.written = body.campaign, body.written

    def change(self, step: Callable[[Campaign], Campaign]) -> None:
        """Change what is on disk now, so that neither a damaged file nor another window's work is lost."""
        self.reload()
        before, after = self.campaign, step(self.campaign)
        if after != before:
            _write(self.path, after)
            self.campaign = after
        if before.sortie is not None and before.sortie != after.sortie:
            retire_attempt(Stake(self.key, before.sortie))

    def saves(self) -> list[Listing]:
        """Those of the attempt that is under way, the newest first."""
        if self.campaign.sortie is None:
            return []
        stake = Stake(self.key, self.campaign.sortie)
        return [save for save in list_saves() if save.summary and save.summary.stake == stake]


class Shelved(NamedTuple):
    """The campaigns, the last played first, and the files that can't be read."""

    files: list[CampaignFile]
    errors: list[BadFileError]


def folder() -> Path:
    return home() / "campaigns"


def file_of(stake: Stake) -> CampaignFile:
    """The key is looked up, so that what a save says never becomes a path."""
    if (path := next((path for path in _paths() if path.stem == stake.campaign), None)) is None:
        raise BadFileError(folder(), "this mission's campaign is no longer there.")
    return CampaignFile(path)


def list_campaigns() -> Shelved:
    found = Shelved([], [])
    for path in _paths():
        try:
            found.files.append(CampaignFile(path))
        except BadFileError as error:
            found.errors.append(error)
    found.files.sort(key=lambda file: file.written, reverse=True)
    return found


def _paths() -> list[Path]:
    return sorted(folder().glob("*.json"))


def _write(path: Path, campaign: Campaign) -> None:
    write_file(path, seal(Format.CAMPAIGN, _Body(datetime.now(UTC), campaign)))


def _faults(campaign: Campaign) -> Iterator[str]:
    report, missions = campaign.report, len(story().stages)
    if campaign.won + (campaign.sortie is not None) > missions:
        yield f"it is past the last of the {missions} missions"
    if len({sheet.name for sheet in campaign.sheets}) < SQUAD_SIZE:
        yield "two of its squad have the same name"
    if report and (report.mission + report.won != campaign.won or report.mission >= missions):
        yield "its debrief is of the wrong mission"
    if report and len(report.debrief.merits) != SQUAD_SIZE:
        yield "its debrief is of another squad"
