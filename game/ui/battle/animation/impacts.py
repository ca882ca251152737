"""Animations of the blows that matter most: criticals, shoves and takedowns."""

from pygame import Vector2

from game.model import events as ev
from game.model.battle import Battle
from game.model.events import Cause
from game.model.geometry import Square
from game.model.unit import Unit
from game.ui.battle.animation.animator import Animator, Interval, Script
from game.ui.board.effects import FIRE, SMOKE
from game.ui.board.looks import paint_of
from game.ui.board.stance import figure_box
from game.ui.kit import Theme
from game.ui.media.sprites import Livery

CHEST = Vector2(0, -0.3)

_STEEL = (170, 178, 192)


def critical(animator: Animator, target: Unit, way: Vector2) -> Script:
    """Everything stops on the instant of the hit, and then the target reels along `way`."""
    effects, pose, here = animator.scene.effects, animator.pose(target.id), Vector2(target.square)
    animator.play("critical")
    effects.words("CRITICAL", here - (0, 0.75), Theme.EXTRA, "title")
    if effects.calm:
        yield Interval(0.3)
        return
    effects.burst(here + CHEST, Theme.EXTRA)
    pose.clip, pose.progress = f"{target.mode}.hit", 0.4
    yield from animator.freeze(target.id, 0.22)
    effects.ring(here + CHEST, Theme.EXTRA, 1.6)
    effects.sparks(here + CHEST, 26, reach=1.6)
    effects.jolt(0.16)
    yield Interval(0.22, lambda share: setattr(pose, "nudge", way * 1.2 * share * (1 - share)))


def _slide(animator: Animator, unit: Unit, end: Vector2, seconds: float) -> Script:
    """It is thrown off its feet, and scrapes to a halt."""
    effects, pose, start = animator.scene.effects, animator.pose(unit.id), Vector2(unit.square)
    if effects.calm or start == end:
        pose.place = None
        yield Interval(0.3)
        return
    yield from animator.freeze(unit.id, 0.08)
    effects.scrape(start, end, seconds)
    for _ in range(4):
        effects.streak(start + CHEST, end + CHEST)
    yield Interval(seconds, lambda share: setattr(pose, "place", start.lerp(end, 1 - (1 - share) ** 2)))
    effects.cloud(end + (0, 0.2), 5, size=0.26)


def _brace_for(animator: Animator, before: Battle, unit: Unit, end: Square, by: int) -> Script:
    pose = animator.pose(unit.id)
    pose.place, pose.clip, pose.progress = Vector2(unit.square), f"{unit.mode}.hit", 0.4
    path = figure_box(before, unit).union(figure_box(before, unit, end))
    yield from animator.look([path, figure_box(before, before.units[by])])


def _pushed(event: ev.Pushed, before: Battle, animator: Animator) -> Script:
    unit, by = before.units[event.unit], before.units[event.by]
    yield from _brace_for(animator, before, unit, event.square, by.id)
    animator.pose(by.id).aim = by.square.heading_to(event.square)
    yield animator.clip(by.id, f"{by.mode}.melee", 0.2, end=0.6)
    animator.play("hit")
    yield from _slide(animator, unit, Vector2(event.square), 0.35)


def _shoved(event: ev.Shoved, before: Battle, animator: Animator) -> Script:
    unit, effects, pose = before.units[event.unit], animator.scene.effects, animator.pose(event.unit)
    last = event.path[-1] if event.path else unit.square
    end, seconds = Vector2(last), 0.24 + 0.11 * len(event.path)
    furthest = end if event.obstacle is None else end.lerp(event.obstacle, 0.35)
    yield from _brace_for(animator, before, unit, last, event.by)
    if event.pulled:
        anchor = before.units[event.by].square + CHEST
        effects.add(
            seconds, lambda pen, _: pen.line([anchor, (pose.place or end) + CHEST], Theme.MUTED, 0.03)
        )
    animator.play("grab" if event.pulled else "swing")
    yield from _slide(animator, unit, furthest, seconds)
    if event.obstacle is None:
        effects.words("Pulled" if event.pulled else "Knocked back", end, Theme.EXTRA, "heading")
        return
    animator.play("crash")
    if not effects.calm:
        effects.burst(end.lerp(event.obstacle, 0.55), FIRE, 0.7)
        yield from animator.freeze(unit.id, 0.1)
        effects.sparks(end.lerp(event.obstacle, 0.5), 18)
        effects.jolt(0.14)
        yield Interval(0.2, lambda share: setattr(pose, "place", furthest.lerp(end, share)))


def _taken_out(event: ev.TakenOut, before: Battle, animator: Animator) -> Script:
    unit, pose = before.units[event.unit], animator.pose(event.unit)
    if event.cause is Cause.THROWN:
        animator.play("wreck")
        animator.thrown = None
    elif event.cause is Cause.PIT:
        animator.play("wreck")
        pose.clip, pose.progress = f"{unit.mode}.hit", 0.5

        def sink(share: float) -> None:
            pose.shrink, pose.opacity = 0.8 * share, 1 - share

        yield Interval(0.6, sink)
    elif unit.is_prop:
        animator.play("wreck")
        animator.scene.effects.cloud(unit.square, 8)
        yield Interval(0.2)
    else:
        yield from _takedown(animator, before, unit)


def _takedown(animator: Animator, before: Battle, unit: Unit) -> Script:
    """It seizes up, shorts out and falls, and its panels fly."""
    effects, pose, here = animator.scene.effects, animator.pose(unit.id), Vector2(unit.square)
    if not effects.calm:
        pose.clip, pose.progress = f"{unit.mode}.hit", 0.5
        yield from animator.freeze(unit.id, 0.14)
        animator.play("stun")
        for aside in (-1, 1, -1):
            pose.nudge = Vector2(0.05 * aside, 0)
            effects.sparks(here + CHEST + (0.2 * aside, 0), 7, reach=0.6)
            yield animator.flash(unit.id, 0.11)
        pose.nudge, paint = None, paint_of(before, unit)
        effects.blast(here, 1.2)
        effects.debris(here + CHEST, [paint.paint if isinstance(paint, Livery) else paint, _STEEL])
    animator.play("wreck")
    if not effects.calm:
        yield animator.clip(unit.id, f"{unit.mode}.fall", 0.55)
        effects.cloud(here, 4, SMOKE, 0.4, 1.4)
        effects.jolt(0.07)
    effects.words("OUT", here + (0, 0.5), Theme.TEXT, "title")
    yield Interval(0.4)


SCRIPTS = (_pushed, _shoved, _taken_out)
