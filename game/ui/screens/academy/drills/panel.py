"""The panel beside a drill: the question, and then the verdict and the working."""

from collections.abc import Callable
from functools import cache, partial

import pygame

from game.learn.drills import Asks, Reply
from game.model.board import Terrain
from game.ui.board.map_picture import MapPicture
from game.ui.kit import ImageBox, Label, Link, Panel, Pressable, Row, Scroll, Theme, Widget
from game.ui.screens.academy.drills.session import DrillSession

CHOICE_KEYS = ("melee", "ranged", "special", "ram")  # 1 to 4, unless they have been rebound

_HOW = {
    Asks.SQUARE: "Click one square, then check.",
    Asks.SQUARES: "Click every square that fits, then check.",
}
_GROUND = (Terrain.ROUGH, Terrain.COVER, Terrain.WALL, Terrain.PIT)


def drill_panel(
    session: DrillSession, answer: Callable[[Reply], object], key: Callable[[str], str], width: float
) -> Widget:
    drill, asking = session.drill, session.reply is None
    facts = [Label(line, "strong" if asking else "small", wrap=True) for line in drill.facts]
    question = [
        Label(drill.question, "lead" if asking else "body", wrap=True, id="question"),
        Panel(facts, gap=2, padding=(10, 6), fill=Theme.INK) if facts else None,
    ]
    rest = _asking(session, answer, key) if asking else _working(session)
    body = Scroll([*question, *rest], gap=8, stick_to_end=not asking, id=f"drill {drill.seed} {asking}")
    accent = None if asking else Theme.SUCCESS if session.right else Theme.EXTRA
    return Panel([*_verdict(session), body], width=width, padding=(14, 12), gap=8, accent=accent)


def _asking(
    session: DrillSession, answer: Callable[[Reply], object], key: Callable[[str], str]
) -> list[Widget]:
    drill = session.drill
    if drill.asks is Asks.CHOICE:
        return [
            Pressable(
                Row([Label(choice, "heading", grow=1), Label(f"key {key(action)}", "chip", Theme.FAINT)]),
                partial(answer, choice),
                action=action,
                id=f"choice {number}",
            )
            for number, (choice, action) in enumerate(zip(drill.choices, CHOICE_KEYS, strict=False))
        ]
    keys = "type its letter" if drill.letters else f"use the arrows and {key('end_turn')}"
    ground = [_swatch(terrain) for terrain in _GROUND if terrain in "".join(drill.battle.board.rows)]
    return [
        Label(_HOW[drill.asks], "strong", Theme.MOVE, wrap=True),
        Label(f"Or {keys}.", "small", Theme.MUTED, wrap=True),
        Row(ground, gap=12),
    ]


def _swatch(terrain: Terrain) -> Widget:
    tile = ImageBox(partial(pygame.transform.smoothscale, _tile(terrain)), width=26, height=26)
    return Row([tile, Label(terrain.id.capitalize(), "small", Theme.MUTED)], gap=5)


@cache
def _tile(terrain: Terrain) -> pygame.Surface:
    return MapPicture.plain([terrain]).bare()


def _verdict(session: DrillSession) -> list[Widget]:
    drill, reply = session.drill, session.reply
    if reply is None:
        return []
    if session.right:
        return [Label(f"Right! {drill.answer_text}.", "heading", Theme.SUCCESS, wrap=True, id="verdict")]
    slip = drill.slip_behind(reply)
    why = f"It looks as if you {slip.words}." if slip else "Follow the working to see where it went wrong."
    yours = f"You answered {reply}." if isinstance(reply, str) else "Your answer is outlined in blue."
    return [
        Label(f"Not quite. {why}", "lead", Theme.EXTRA, wrap=True, id="verdict"),
        Label(yours, "small", Theme.MUTED, wrap=True),
    ]


def _working(session: DrillSession) -> list[Widget]:
    """A click on an earlier step puts its marks back on the board."""
    drill, rows = session.drill, list[Widget]()
    for number, step in enumerate(drill.working[: session.shown], 1):
        now = number == session.shown
        words = Label(step.text, "strong", Theme.TEXT if now else Theme.MUTED, wrap=True, grow=1)
        count = Label(str(number), "strong", Theme.MOVE if now else Theme.FAINT, width=16)
        rows.append(
            Link(Row([count, words], align="start"), partial(session.show, number), id=f"step {number}")
        )
    if session.shown == len(drill.working) and not (session.right or drill.letters):
        rows.append(Label(f"Answer: {drill.answer_text}.", "heading", Theme.SUCCESS, wrap=True, id="answer"))
    return rows
