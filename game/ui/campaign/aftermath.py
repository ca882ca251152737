"""Where the result screen leads when a campaign or a saved character had a part in the battle."""

from collections.abc import Callable
from functools import partial

from game.play.match import Match
from game.play.veterans import rematch, veterans
from game.ui import keeping
from game.ui.app import App
from game.ui.campaign.base import CampaignScreen
from game.ui.campaign.debriefs import MissionDebrief, TableDebrief
from game.ui.campaign.settling import settle
from game.ui.campaign.trainings import open_training
from game.ui.screens.title import TitleScreen


def ways_on(app: App, match: Match) -> dict[str, Callable[[], object]]:
    """Buttons' labels and what they do, the main one last."""
    if match.stake is not None:
        return {"Debrief": partial(_to_campaign, app, match)}
    ways: dict[str, Callable[[], object]] = {"Rematch": partial(_rematch, app, match)}
    found = veterans(match)
    if unpaid := [veteran for veteran in found if not veteran.is_paid]:
        ways["Debrief"] = lambda: app.push(TableDebrief(match, unpaid))
    elif found:
        ways["Training"] = partial(open_training, app, [veteran.path for veteran in found])
    return ways


def _to_campaign(app: App, match: Match) -> None:
    with keeping.reporting(app, "The mission can't be counted"):
        file = settle(match)
        assert file is not None
        app.reset(TitleScreen())
        app.push(CampaignScreen(file))
        if file.campaign.report is not None:
            app.push(MissionDebrief(file))


def _rematch(app: App, match: Match) -> None:
    with keeping.reporting(app, "The rematch can't begin"):
        keeping.play(app, rematch(match))
