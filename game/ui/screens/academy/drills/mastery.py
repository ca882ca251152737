"""How a player's answers on a topic are shown."""

from game.learn.drills.practice import standing
from game.play.drill_progress import RECENT, TopicProgress
from game.ui.kit import Colour, Host, ImageBox, Label, Row, Theme, Widget

_COLOURS = {"New": Theme.FAINT, "Weak": Theme.EXTRA, "Mastered": Theme.SUCCESS}
_SIDE = 15


def glyph(app: Host, name: str, colour: Colour, side: float) -> Widget:
    return ImageBox(lambda size: app.icons.glyph(name, size[0], colour), width=side, height=side)


def standing_colour(topic: TopicProgress) -> Colour:
    return _COLOURS.get(standing(topic), Theme.MOVE)


def recent_answers(app: Host, topic: TopicProgress) -> Widget:
    """A tick or a cross for each, and a dash for each that is still to come."""
    marks = [
        glyph(app, "tick", Theme.SUCCESS, _SIDE) if right else glyph(app, "cross", Theme.THREAT, _SIDE)
        for right in topic.recent
    ]
    to_come = (
        Label("–", "strong", Theme.FAINT, align="centre", width=_SIDE) for _ in range(RECENT - len(marks))
    )
    return Row([*marks, *to_come], gap=2, width=RECENT * (_SIDE + 2) + 2)
