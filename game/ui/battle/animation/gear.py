"""Animations of cards' own orders, knock-backs, blasts and breaking ground."""

from pygame import Vector2

from game.model import events as ev
from game.model.battle import Battle
from game.model.card import Trail
from game.text.words import category_name
from game.ui.battle.animation.animator import Animator, DiceTray, Interval, Script
from game.ui.board.effects import FIRE
from game.ui.board.ground import TRAIL_COLOURS
from game.ui.board.pen import direction
from game.ui.kit import Theme

_SPLINTERS = (214, 178, 122)
_TRAIL_SOUNDS = {Trail.OIL: "skate", Trail.SMOKE: "brake", Trail.FIRE: "special"}


def _card_used(event: ev.CardUsed, before: Battle, animator: Animator) -> Script:
    square = before.units[event.unit].square
    animator.play("pickup")
    animator.scene.effects.words(event.card.name, square, Theme.EXTRA, "heading")
    animator.scene.effects.ring(square, Theme.EXTRA, 0.7)
    yield Interval(0.3)


def _boosted(event: ev.Boosted, before: Battle, animator: Animator) -> Script:
    unit, effects = before.units[event.unit], animator.scene.effects
    faster = event.category > unit.category
    nozzle = unit.square + direction(unit.heading) * (-0.6 if faster else 0.6)
    animator.play(f"engine{event.category}" if faster else "brake")
    effects.cloud(nozzle, 6, FIRE, 0.3, 0.45)
    effects.sparks(nozzle, 14)
    yield Interval(0.25)
    effects.words(category_name(event.category), Vector2(unit.square) + (0, 0.5), Theme.MOVE, "heading")


def _watch_ended(event: ev.WatchEnded, before: Battle, animator: Animator) -> Script:
    if event.target is not None:
        square = before.units[event.unit].square
        animator.play("stun")
        animator.scene.effects.words("Was waiting", square, Theme.THREAT, "heading")
        animator.scene.effects.ring(before.units[event.target].square, Theme.THREAT, 0.8)
        yield Interval(0.45)


def _revived(event: ev.Revived, before: Battle, animator: Animator) -> Script:
    effects, medic = animator.scene.effects, Vector2(before.units[event.by].square) - (0, 0.3)
    animator.play("special")
    effects.lightning(medic, Vector2(event.square), animator.success)
    yield animator.clip(event.unit, "humanoid.fall", 0.3, start=0.99, end=0.99)
    animator.play("repair")
    effects.ring(event.square, animator.success, 1.1)
    yield animator.clip(event.unit, "humanoid.fall", 0.6, start=0.99, end=0)
    effects.words("Back", event.square, animator.success)


def _trail_laid(event: ev.TrailLaid, before: Battle, animator: Animator) -> Script:
    animator.play(_TRAIL_SOUNDS[event.patch.trail])
    for square in reversed(event.squares):
        animator.scene.effects.cloud(square, 4, TRAIL_COLOURS[event.patch.trail], 0.34)
        yield Interval(0.06)


def _skidded(event: ev.Skidded, before: Battle, animator: Animator) -> Script:
    unit, pose = before.units[event.unit], animator.pose(event.unit)
    animator.play("brake")
    animator.scene.effects.words("Skids", unit.square, Theme.THREAT, "heading")
    if not animator.scene.effects.calm:
        yield Interval(0.5, lambda share: setattr(pose, "heading", unit.heading.turned(45 * int(8 * share))))


def _exploded(event: ev.Exploded, before: Battle, animator: Animator) -> Script:
    unit, effects = before.units[event.unit], animator.scene.effects
    animator.scene.camera.show([unit.square])
    animator.tray = DiceTray(f"{unit.name} explodes")
    animator.play("crash")
    effects.blast(unit.square, 1 + max(map(unit.square.distance, event.squares)) / 2)
    for square in event.squares:
        effects.cloud(square, 2, FIRE, 0.45, 0.55)
    yield Interval(0.4)


def _flattened(event: ev.Flattened, before: Battle, animator: Animator) -> Script:
    animator.play("hit")
    for square in event.squares:
        animator.scene.effects.sparks(square, 12, _SPLINTERS)
        animator.scene.effects.cloud(square, 4)
    yield Interval(0.12)


SCRIPTS = (
    _card_used,
    _boosted,
    _watch_ended,
    _revived,
    _trail_laid,
    _skidded,
    _exploded,
    _flattened,
)
