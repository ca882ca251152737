"""Where the result screen leads when a campaign or a saved character had a part in the battle."""

from functools import partial

from game.play.match import Match
from game.play.veterans import rematch, veterans
from game.ui.common.errors import reporting
from game.ui.common.results import count_result
from game.ui.kit import Button, Host


def next_steps(app: Host, match: Match) -> list[Button]:
    """The main one is last."""
    button = partial(Button, height=40)
    if match.stake is not None:
        return [button("Debrief", partial(_to_campaign, app, match), id="debrief")]
    buttons, found = [button("Rematch", partial(_rematch, app, match), id="rematch")], veterans(match)
    if unpaid := [veteran for veteran in found if not veteran.is_paid]:
        buttons.append(button("Debrief", partial(app.router.debrief, match, unpaid), id="debrief"))
    elif paths := [veteran.path for veteran in found]:
        buttons.append(button("Training", partial(app.router.training, paths), id="training"))
    return buttons


def _to_campaign(app: Host, match: Match) -> None:
    with reporting(app, "The mission can't be counted"):
        file = count_result(match)
        assert file is not None
        app.router.after_mission(file)


def _rematch(app: Host, match: Match) -> None:
    with reporting(app, "The rematch can't begin"):
        app.router.battle(rematch(match))
