"""Animations of hiding, finding, scanning, jamming and hacking."""

from pygame import Vector2

from game.model import events as ev
from game.model.battle import Battle
from game.rules.secrets.electronics import JAM_RADIUS
from game.rules.secrets.stealth import NOTICE_RANGE
from game.ui.battle.show import Script, Show, Span, Tray
from game.ui.board.effects import SMOKE
from game.ui.kit import Theme


def _hid(event: ev.Hid, before: Battle, show: Show) -> Script:
    pose = show.pose(event.unit)
    show.play("swing")
    show.scene.effects.cloud(before.units[event.unit].square, 6, SMOKE)
    yield Span(0.4, lambda share: setattr(pose, "opacity", 1 - 0.5 * share))


def _exposed(event: ev.Revealed | ev.Found, before: Battle, show: Show) -> Script:
    square = before.units[event.unit].square
    show.scene.camera.show([square])
    show.play("stun")
    show.scene.effects.words("Found" if isinstance(event, ev.Found) else "Revealed", square, Theme.EXTRA)
    show.scene.effects.ring(square, Theme.EXTRA, 1.3)
    yield show.flash(event.unit, 0.7)


def _searched(event: ev.Searched, before: Battle, show: Show) -> Script:
    show.play("shield")
    for _ in range(2):
        show.scene.effects.ring(before.units[event.unit].square, Theme.MOVE, NOTICE_RANGE)
        yield Span(0.25)


def _jam_began(event: ev.JamBegan, before: Battle, show: Show) -> Script:
    square = before.units[event.unit].square
    show.play("stun")
    show.scene.effects.words(f"Jamming {event.jam.difficulty}", square, Theme.EXTRA)
    for _ in range(3):
        show.scene.effects.ring(square, Theme.EXTRA, JAM_RADIUS)
        yield Span(0.18)


def _scanned(event: ev.Scanned, before: Battle, show: Show) -> Script:
    start, end = (Vector2(before.units[unit].square) for unit in (event.unit, event.target))
    show.play("special")
    for unit in (event.target, event.unit):
        show.scene.effects.lightning(start, end, Theme.MOVE)
        yield show.flash(unit, 0.35)
    show.scene.effects.words(event.form.name.capitalize(), start, Theme.MOVE)


def _doors_opened(event: ev.DoorsOpened, before: Battle, show: Show) -> Script:
    show.scene.camera.show(event.squares)
    yield Span(0.3)
    show.play("transform")
    for square in event.squares:
        show.scene.effects.cloud(square, 5)
    yield Span(0.5)


def _trap_sprung(event: ev.TrapSprung, before: Battle, show: Show) -> Script:
    show.tray = Tray("A trap")
    show.play("crash")
    show.scene.effects.blast(before.units[event.unit].square, 1.1)
    yield Span(0.3)


SCRIPTS = (_hid, _exposed, _searched, _jam_began, _scanned, _doors_opened, _trap_sprung)
