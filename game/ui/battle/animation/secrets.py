"""Animations of hiding, finding, scanning, jamming and hacking."""

from pygame import Vector2

from game.model import events as ev
from game.model.battle import Battle
from game.rules.secrets.electronics import JAM_RADIUS
from game.rules.secrets.stealth import NOTICE_RANGE
from game.ui.battle.animation.animator import Animator, DiceTray, Interval, Script
from game.ui.board.effects import SMOKE
from game.ui.kit import Theme


def _hid(event: ev.Hid, before: Battle, animator: Animator) -> Script:
    pose = animator.pose(event.unit)
    animator.play("swing")
    animator.scene.effects.cloud(before.units[event.unit].square, 6, SMOKE)
    yield Interval(0.4, lambda share: setattr(pose, "opacity", 1 - 0.5 * share))


def _exposed(event: ev.Revealed | ev.Found, before: Battle, animator: Animator) -> Script:
    square = before.units[event.unit].square
    animator.scene.camera.show([square])
    animator.play("stun")
    animator.scene.effects.words("Found" if isinstance(event, ev.Found) else "Revealed", square, Theme.EXTRA)
    animator.scene.effects.ring(square, Theme.EXTRA, 1.3)
    yield animator.flash(event.unit, 0.7)


def _searched(event: ev.Searched, before: Battle, animator: Animator) -> Script:
    animator.play("shield")
    for _ in range(2):
        animator.scene.effects.ring(before.units[event.unit].square, Theme.MOVE, NOTICE_RANGE)
        yield Interval(0.25)


def _jam_began(event: ev.JamBegan, before: Battle, animator: Animator) -> Script:
    square = before.units[event.unit].square
    animator.play("stun")
    animator.scene.effects.words(f"Jamming {event.jam.difficulty}", square, Theme.EXTRA)
    for _ in range(3):
        animator.scene.effects.ring(square, Theme.EXTRA, JAM_RADIUS)
        yield Interval(0.18)


def _scanned(event: ev.Scanned, before: Battle, animator: Animator) -> Script:
    start, end = (Vector2(before.units[unit].square) for unit in (event.unit, event.target))
    animator.play("special")
    for unit in (event.target, event.unit):
        animator.scene.effects.lightning(start, end, Theme.MOVE)
        yield animator.flash(unit, 0.35)
    animator.scene.effects.words(event.form.name.capitalize(), start, Theme.MOVE)


def _doors_opened(event: ev.DoorsOpened, before: Battle, animator: Animator) -> Script:
    animator.scene.camera.show(event.squares)
    yield Interval(0.3)
    animator.play("transform")
    for square in event.squares:
        animator.scene.effects.cloud(square, 5)
    yield Interval(0.5)


def _trap_sprung(event: ev.TrapSprung, before: Battle, animator: Animator) -> Script:
    animator.tray = DiceTray("A trap")
    animator.play("crash")
    animator.scene.effects.blast(before.units[event.unit].square, 1.1)
    yield Interval(0.3)


SCRIPTS = (_hid, _exposed, _searched, _jam_began, _scanned, _doors_opened, _trap_sprung)
