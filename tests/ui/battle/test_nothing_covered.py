"""Over recorded battles, in three windows, nothing covers the actor, the target or the route."""

from functools import cache
from pathlib import Path

import pygame
import pytest

from game import ai
from game.content.scenario import find_map
from game.model import events as ev
from game.play.match import HUMAN
from game.ui.battle.floaters import Floaters
from game.ui.battle.panels.signposts import Signpost
from game.ui.board.pen import Pen
from game.ui.kit import Panel
from game.ui.kit.widget import Control
from game.ui.screens.battle.replay import ReplayScreen
from game.ui.screens.battle.screen import BattleScreen
from tests.play.matches import begin, stock
from tests.ui.battle.seat import Seat

WINDOWS = pytest.mark.parametrize(
    ("size", "scale"), [((960, 540), 100), ((1280, 720), 150), ((1920, 1080), 100)]
)
MAPS = pytest.mark.parametrize("name", ["foundry-junction", "mother-lode"])


@cache
def recorded(name):
    """The computer's play, as far as its fifth attack."""
    path = Path(find_map(name))
    match, player = begin(stock(path).battle, map_path=path), ai.computer("recruit", 1)
    while match.battle.under_way and len(attacks(match)) < 5:
        match.order(player.choose(match.view(match.battle.actor.side)))
    return match


def attacks(match):
    entries = enumerate(match.history)
    return [number for number, entry in entries if any(isinstance(e, ev.Attacked) for e in entry.events)]


def covers(widget):
    """Every panel, button, card, notice and signpost that is drawn."""
    if isinstance(widget, Signpost):
        if widget.rect and not widget.in_the_way:
            yield "signpost", widget.tag.get_rect(center=widget.rect.center)
    elif isinstance(widget, Panel | Control):
        yield widget.name, widget.rect
    else:
        hidden = widget.notice if isinstance(widget, Floaters) and not widget.notice_shows else None
        for child in widget.children:
            if hidden is None or hidden not in child.children:
                yield from covers(child)


def painted(view, app, unit):
    """Where a unit's sprite really is, less its shadow."""
    pen, scene = Pen(app.surface, view.camera, app.theme), view.scene
    figures = scene.figures.in_view(pen, view.battle, scene.poses, scene.seconds)
    bodies = [figure.body for figure in figures if figure.unit.id == unit]
    assert bodies, f"unit {unit} is out of view"
    image, rect = bodies[0]
    # A gun's tip or a flame may stray beyond the figure's own square.
    box = image.get_bounding_rect(200).move(rect.topleft).move(view.camera.origin)
    return box.clip(box.move_to(width=view.camera.square // 2, centerx=box.centerx))


def assert_clear(seat, rects):
    over = list(covers(seat.screen.stage.root))
    for rect in rects:
        assert seat.app.surface.get_rect().contains(rect)
        assert [name for name, cover in over if cover.colliderect(rect)] == [], seat.table.view.playback.log[
            -2:
        ]


@WINDOWS
@MAPS
def test_nothing_covers_the_actor_or_the_target_while_a_battle_plays(name, size, scale):
    match = recorded(name)
    with Seat(ReplayScreen(match), size, reduced_motion=False, interface_scale=scale) as seat:
        screen, app, looked = seat.screen, seat.app, 0
        view, animator = screen.view, screen.view.playback.animator
        app.draw = lambda: screen.hud.draw_backdrop(app.surface)  # the layout, without the painting
        screen.go_to(attacks(match)[0] - 4)
        view.camera.arrive()
        screen.playing = True
        while screen.playing:
            app.step(0.15)
            moving = view.actor and (pose := view.scene.poses.get(view.actor.id)) and pose.clip
            if animator.attack and animator.tray.rolls:
                looked += 1
                assert_clear(
                    seat, [painted(view, app, u) for u in (animator.attack.unit, animator.attack.target)]
                )
            elif view.actor and view.actor.fighting and (moving or not view.camera.moving):
                assert_clear(seat, [painted(view, app, view.actor.id)])
        assert looked >= 3


@WINDOWS
@MAPS
def test_no_card_or_tip_covers_the_actor_the_target_or_the_route_of_an_order(name, size, scale):
    match = recorded(name)
    branches = [match.branch(at, dict.fromkeys(match.players, HUMAN)) for at in attacks(match)[::2]]
    with Seat(BattleScreen(branches[0]), size, interface_scale=scale, tips=True) as seat:
        app = seat.app
        app.draw = lambda: seat.table.hud.draw_backdrop(app.surface)
        for branch in branches:
            app.reset(BattleScreen(branch))
            view, builder = seat.settle().table.view, seat.table.orders.builder
            ends = sorted(builder.moves.fan.ends)
            for square in [*(unit.square for unit in builder.candidates()), *ends[:: len(ends) // 3 + 1]]:
                view.pointer.put(square)
                seat.table.refresh()
                seat.wait(0.2)
                proposal = seat.table.orders.proposal
                target = view.battle.occupants.get(square)
                assert_clear(seat, [painted(view, app, unit.id) for unit in (view.actor, target) if unit])
                route = (
                    [view.camera.rect(step.square) for step in proposal.route.steps] if proposal.route else []
                )
                assert pygame.Rect(seat.table.hud.card).collidelist(route) < 0
