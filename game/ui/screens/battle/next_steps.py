"""Where the result screen leads: a rematch, a series' next game, a campaign or a debrief."""

from collections.abc import Callable
from functools import partial

from game.play.match import Match
from game.play.series import new_series, next_game, standing
from game.play.veterans import rematch, veterans
from game.ui.common.errors import reporting
from game.ui.common.results import count_result
from game.ui.kit import Button, Host


def next_steps(app: Host, match: Match) -> list[Button]:
    """The main one is last."""
    button = partial(Button, height=40)
    if match.stake is not None:
        return [button("Debrief", partial(_to_campaign, app, match), id="debrief")]
    now, found = standing(match), veterans(match)
    if now is None:
        buttons = [button("Rematch", partial(_begin, app, rematch, match), id="rematch")]
    elif now.series.decided:
        buttons = [button("New series", partial(_begin, app, new_series, match), id="rematch")]
    else:
        buttons = [
            button(f"Play game {now.game + 1}", partial(_begin, app, next_game, match), id="next game")
        ]
    if unpaid := [veteran for veteran in found if not veteran.is_paid]:
        buttons.append(button("Debrief", partial(app.router.debrief, match, unpaid), id="debrief"))
    elif paths := [veteran.path for veteran in found]:
        buttons.append(button("Training", partial(app.router.training, paths), id="training"))
    return buttons[::-1] if now and not now.series.decided else buttons


def _to_campaign(app: Host, match: Match) -> None:
    with reporting(app, "The mission can't be counted"):
        file = count_result(match)
        assert file is not None
        app.router.after_mission(file)


def _begin(app: Host, following: Callable[[Match], Match | None], match: Match) -> None:
    with reporting(app, "The next battle can't begin"):
        if (battle := following(match)) is not None:
            app.router.battle(battle)
