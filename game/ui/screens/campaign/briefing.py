"""What is read beside the route: a mission's story, orders and prizes, and the choice between two."""

from collections.abc import Callable, Sequence
from functools import partial

from game.play.campaign.story import Mission
from game.text.words import listed
from game.ui.common.characters import card_row, glyph
from game.ui.common.page import section
from game.ui.kit import Column, Host, Label, Pressable, Row, Spacer, Theme, Widget
from game.ui.screens.campaign.route_map import STYLE_GLYPHS


def heading(app: Host, mission: Mission, place: str) -> Widget:
    style = [glyph(app, STYLE_GLYPHS[mission.style], Theme.MOVE, 16), section(mission.style)]
    return Column([Row([section(place), Spacer(), *style]), Label(mission.title, "title")], gap=0)


def fork(
    app: Host, missions: Sequence[Mission], chosen: Mission, place: str, choose: Callable[[Mission], object]
) -> Widget:
    """The missions side by side, each with what it pays."""

    def option(mission: Mission) -> Widget:
        style = Row([glyph(app, STYLE_GLYPHS[mission.style], Theme.MOVE, 14), section(mission.style)], gap=4)
        prizes = Label(
            f"Wins {listed(card.name for card in mission.prizes)}", "small", Theme.MUTED, wrap=True
        )
        words = Column([style, Label(mission.title, "heading", ellipsis=True), prizes], gap=0)
        press = partial(choose, mission)
        return Pressable(
            words, press, selected=mission == chosen, id=f"choose {mission.map}", padding=8, grow=1
        )

    return Column([section(f"{place}: choose one"), Row(list(map(option, missions)), align="stretch")], gap=4)


def orders(app: Host, mission: Mission) -> list[Widget]:
    lines = (
        ("flag", Theme.EXTRA, Label(mission.goal, "strong", Theme.EXTRA, wrap=True, grow=1)),
        ("hint", Theme.MUTED, Label(mission.advice, "small", Theme.MUTED, wrap=True, grow=1)),
    )
    rows: list[Widget] = [Row([glyph(app, name, colour, 18), words], gap=8) for name, colour, words in lines]
    return (
        [*rows, section("Prizes"), *(card_row(app, card, side=32) for card in mission.prizes)]
        if mission.prizes
        else rows
    )
