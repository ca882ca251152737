"""Where the result screen leads when a campaign or a saved character had a part in the battle."""

from collections.abc import Callable
from functools import partial

from game.play.match import Match
from game.play.veterans import rematch, veterans
from game.ui.common.errors import reporting
from game.ui.common.results import count_result
from game.ui.kit import Host


def next_steps(app: Host, match: Match) -> dict[str, Callable[[], object]]:
    """Buttons' labels and what they do, the main one last."""
    if match.stake is not None:
        return {"Debrief": partial(_to_campaign, app, match)}
    ways: dict[str, Callable[[], object]] = {"Rematch": partial(_rematch, app, match)}
    found = veterans(match)
    if unpaid := [veteran for veteran in found if not veteran.is_paid]:
        ways["Debrief"] = partial(app.router.debrief, match, unpaid)
    elif found:
        ways["Training"] = partial(app.router.training, [veteran.path for veteran in found])
    return ways


def _to_campaign(app: Host, match: Match) -> None:
    with reporting(app, "The mission can't be counted"):
        file = count_result(match)
        assert file is not None
        app.router.after_mission(file)


def _rematch(app: Host, match: Match) -> None:
    with reporting(app, "The rematch can't begin"):
        app.router.battle(rematch(match))
