"""A series' games on the result screen: who won each, and which comes next."""

from collections.abc import Sequence

from game.content.glance import glance
from game.content.paths import STOCK_MAPS
from game.play.series import Standing
from game.ui.kit import Label, Panel, Row, Theme, Widget


def map_titles(now: Standing) -> list[str]:
    """This reads each map's file."""
    return [glance(STOCK_MAPS / name).title for name in now.series.maps]


def series_games(now: Standing, titles: Sequence[str]) -> Widget:
    return Row([_game(now, index, title) for index, title in enumerate(titles)], gap=6, id="games")


def _game(now: Standing, index: int, title: str) -> Widget:
    series = now.series
    is_next = index == len(series.winners) and not series.decided
    if index < len(series.winners):
        winner = series.winners[index]
        outcome, colour = "Drawn" if winner is None else f"{now.names[winner]} won", Theme.TEXT
    elif is_next:
        outcome, colour = "Next, with sides swapped", Theme.EXTRA
    else:
        outcome, colour = "Not needed" if series.decided else "To come", Theme.MUTED
    lines = [
        Label(f"{index + 1}. {title}", "small", Theme.MUTED, ellipsis=True),
        Label(outcome, "strong", colour, ellipsis=True),
    ]
    return Panel(lines, grow=1, padding=(12, 5), gap=0, accent=Theme.EXTRA if is_next else None)
