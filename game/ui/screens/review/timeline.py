"""The panel under the board: the summary or the progress, the graph, and the ways to each turning point."""

from functools import partial

from game.learn.review.browser import ReviewBrowser
from game.learn.review.summary import points
from game.learn.review.wording import chance_text
from game.ui.battle.panels.context import PanelContext, side_emblem
from game.ui.kit import Button, Chip, Label, Meter, Panel, Pressable, Row, Spacer, Style, Theme, Widget
from game.ui.screens.review.graph import Band, ChanceGraph, Marker
from game.ui.screens.review.marks import BETTER, MISTAKE

_STEPS = (-1, "step-back", "The turn before"), (1, "step-forward", "The next turn")


def timeline_height(roomy: bool) -> int:
    return 186 if roomy else 156


def timeline(ctx: PanelContext, browser: ReviewBrowser, roomy: bool) -> Widget:
    markers = _markers(browser)
    steps = [
        Button(
            "", partial(browser.go_to, browser.turn + step), icon=ctx.glyph(id), hint=hint, width=38, id=id
        )
        for step, id, hint in _STEPS
    ]
    highlights = [_highlight(browser, turn, markers[turn], roomy) for turn in browser.summary.highlights]
    if browser.review.done and not browser.summary.turning_points and roomy:
        slipped = browser.summary.has_many_slips
        verdict = ("No one big mistake", Theme.MUTED) if slipped else ("No clear mistakes", BETTER)
        highlights.append(Row([Label(verdict[0], "strong", verdict[1])], padding=(8, 0)))
    sides = [_side(browser, side, roomy) for side in browser.match.opening.sides]
    rows = [
        _headline(browser, roomy),
        _graph(browser, markers),
        Row([*steps, *highlights, Spacer(), *sides], gap=4),
    ]
    return Panel(rows, height=timeline_height(roomy), padding=(10, 8), gap=4, id="timeline")


def _headline(browser: ReviewBrowser, roomy: bool) -> Widget:
    review = browser.review
    style: Style = "lead" if roomy else "small"
    if review.done:
        said = browser.summary.sentence(browser.name_of(browser.side))
        return Label(said, style, wrap=True, id="summary")
    done, count = len(review.turns), len(review.spans)
    meter = Meter(done, count, Theme.MOVE, grow=1, id="progress")
    return Row([Label(f"Working it out: {done / max(1, count):.0%}", style, width=220), meter])


def _markers(browser: ReviewBrowser) -> dict[int, Marker]:
    """A dot for each remark on the side, and a number for each turning point."""
    found = browser.summary
    texts = {turn: "!" if turn == found.best_move else str(n) for n, turn in enumerate(found.highlights, 1)}
    return {
        place: Marker(texts.get(place, ""), MISTAKE if turn.remark.is_mistake else BETTER)
        for place, turn in enumerate(browser.review.turns)
        if turn.remark and turn.side == browser.side
    }


def _graph(browser: ReviewBrowser, markers: dict[int, Marker]) -> Widget:
    battle, review = browser.match.opening, browser.review
    # One side stands for each team, and the chosen side's is lowest.
    teams = {battle.sides[side].team: side for side in (browser.side, *battle.sides, browser.side)}
    bands = tuple(
        Band(battle.colour(side), tuple(at[side] for at in review.graph)) for side in teams.values()
    )
    numbers = [browser.match.position(span.start).round for span in review.spans]
    rounds = {numbers.index(number): number for number in dict.fromkeys(numbers)}
    return ChanceGraph(
        browser.turn,
        0,
        len(numbers),
        browser.go_to,
        bands=bands,
        rounds=rounds,
        markers=markers,
        grow=1,
        id="graph",
    )


def _highlight(browser: ReviewBrowser, turn: int, marker: Marker, roomy: bool) -> Widget:
    remark = browser.review.turns[turn].remark
    assert remark is not None
    what = f"Round {browser.match.position(remark.entry).round}" if remark.is_mistake else "Best move"
    size = Label(points(-remark.size if remark.is_mistake else remark.size), "strong", marker.colour)
    face = Row([Chip(marker.text, marker.colour), Label(what, "strong") if roomy else None, size])
    go = partial(browser.go_to, turn)
    return Pressable(face, go, selected=turn == browser.turn, padding=(8, 6), id=f"highlight {marker.text}")


def _side(browser: ReviewBrowser, number: int, roomy: bool) -> Widget:
    battle, graph = browser.match.opening, browser.review.graph
    name, known = battle.sides[number].name, browser.turn < len(graph)
    chance = Label(
        chance_text(graph[browser.turn][number]) if known else "…", "strong", width=38, align="end"
    )
    named = Label(name, "small", ellipsis=True, width=100) if roomy and len(battle.sides) == 2 else None
    return Pressable(
        Row([side_emblem(battle.colour(number)), named, chance], gap=4),
        partial(browser.choose_side, number),
        selected=number == browser.side,
        padding=(8, 6),
        hint=f"Review {name}",
        id=f"side {number}",
    )
