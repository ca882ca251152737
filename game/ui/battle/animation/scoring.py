"""Animations of points, zones, drops, cores and arrivals."""

from functools import partial

from pygame import Vector2

from game.model import events as ev
from game.model.battle import Battle
from game.model.geometry import Square
from game.text.landmarks import Feature, drop_feature, middle
from game.text.score import teams
from game.ui.battle.animation.animator import Animator, Interval, Script, hop
from game.ui.board.figures import CORE_AT
from game.ui.board.landmarks import draw_thing
from game.ui.kit import Colour, Theme

_SKY = Vector2(0, -7)
_GLIDE, _FALL, _TOSS = 0.5, 0.35, 0.35  # seconds


def _look(animator: Animator, square: Square) -> Script:
    """Bring a square into view, if it isn't, and wait for the camera."""
    camera = animator.scene.camera
    if camera.moving or not camera.clear.contains(camera.rect(square)):
        camera.show([square], centred=True)
        yield Interval(_GLIDE)


def _point(animator: Animator, battle: Battle, team: int, square: Square, reach: float = 1.5) -> Script:
    effects, colour = animator.scene.effects, Theme.SIDES_LIGHT[battle.colour(teams(battle)[team][0].number)]
    animator.play("score")
    effects.words("+1", square, Theme.TEXT, "banner")
    effects.ring(square, colour, reach)
    effects.sparks(square, 24, colour, reach)
    yield Interval(0.7)


def _beacon(animator: Animator, square: Square, colour: Colour, reach: float) -> Script:
    yield from _look(animator, square)
    animator.play("beacon")
    for _ in range(2):
        animator.scene.effects.ring(square, colour, reach)
        yield Interval(0.25)


def _touch_down(animator: Animator, square: Square, colour: Colour) -> Script:
    animator.play("land")
    for aside in (-0.6, 0.6):
        animator.scene.effects.cloud(Vector2(square) + (aside, 0.35), 4)
    animator.scene.effects.ring(square, colour, 1.6)
    animator.scene.effects.jolt(0.1)
    yield Interval(0.4)


def _zone_scored(event: ev.ZoneScored, before: Battle, animator: Animator) -> Script:
    square = middle(before.scoring.zones[event.zone].squares)
    yield from _look(animator, square)
    yield from _point(animator, before, event.team, square, 2.6)


def _zones_announced(event: ev.ZonesAnnounced, before: Battle, animator: Animator) -> Script:
    for zone in (before.scoring.zones[index] for index in event.zones):
        if not zone.live(before.round):
            yield from _beacon(animator, middle(zone.squares), Theme.SUCCESS, 2.6)


def _drop_announced(event: ev.DropAnnounced, before: Battle, animator: Animator) -> Script:
    yield from _beacon(animator, event.square, Theme.SUCCESS, 1.8)


def _drop_landed(event: ev.DropLanded, before: Battle, animator: Animator) -> Script:
    airborne = animator.scene.airborne
    yield from _look(animator, event.square)
    if not animator.scene.effects.calm:
        animator.scene.effects.beam(event.square, Theme.SUCCESS)
        yield Interval(_FALL, lambda share: airborne.update({event.square: _SKY * (1 - share**2)}))
    airborne.pop(event.square, None)
    yield from _touch_down(animator, event.square, Theme.SUCCESS)


def _salvaged(event: ev.Salvaged, before: Battle, animator: Animator) -> Script:
    scene, square = animator.scene, before.units[event.unit].square
    scene.camera.show([square, event.square])
    if not scene.effects.calm:
        animator.play("swing")
        draw = partial(draw_thing, icons=scene.icons, thing=drop_feature(before))
        scene.effects.add(
            _TOSS,
            lambda pen, life: draw(pen, place=hop(Vector2(event.square), square, life), scale=1 - life / 2),
        )
        yield Interval(_TOSS)
    yield from _point(animator, before, event.team, square)


def _core_caught(event: ev.CoreTaken | ev.CorePassed, before: Battle, animator: Animator) -> Script:
    square, pose = before.units[event.unit].square, animator.pose(event.unit)
    start = (
        Vector2(event.square) if isinstance(event, ev.CoreTaken) else before.units[event.by].square + CORE_AT
    )
    animator.scene.camera.show([square])
    animator.play("grab")
    if not animator.scene.effects.calm:
        yield Interval(_TOSS, lambda share: setattr(pose, "core", hop(start, square + CORE_AT, share)))
    animator.play("pickup")
    animator.scene.effects.words("Has a core", square, animator.success, "heading")
    yield Interval(0.3)


def _core_lost(event: ev.CoreLost, before: Battle, animator: Animator) -> Script:
    scene, start = animator.scene, before.units[event.unit].square + CORE_AT - event.square
    scene.camera.show([event.square])
    if not scene.effects.calm:
        yield Interval(_TOSS, lambda share: scene.airborne.update({event.square: hop(start, (0, 0), share)}))
        del scene.airborne[event.square]
    animator.play("land")
    scene.effects.words("Core loose", event.square, Theme.EXTRA, "heading")
    scene.effects.ring(event.square, Theme.EXTRA, 1.2)
    yield Interval(0.4)


def _core_delivered(event: ev.CoreDelivered, before: Battle, animator: Animator) -> Script:
    scene, square = animator.scene, before.units[event.unit].square
    start = square + CORE_AT
    scene.camera.show([square])
    scene.effects.beam(square, Theme.SUCCESS)
    scene.effects.add(
        0.6, lambda pen, life: draw_thing(pen, scene.icons, Feature.CORE, start + _SKY * life**3, scale=0.8)
    )
    yield from _point(animator, before, event.team, square)


def _arrived(event: ev.Arrived, before: Battle, animator: Animator) -> Script:
    effects, pose = animator.scene.effects, animator.pose(event.unit)
    colour, words = (
        Theme.SIDES_LIGHT[before.colour(event.newcomer.side)],
        "Back" if event.unit in before.units else "Arrives",
    )
    pose.opacity = 0
    yield from _look(animator, event.square)
    effects.beam(event.square, colour)

    def descend(share: float) -> None:
        pose.opacity = share
        pose.place = None if effects.calm else event.square + _SKY * (1 - share**2)

    yield Interval(_FALL, descend)
    effects.words(words, event.square, colour, "heading")
    yield from _touch_down(animator, event.square, colour)


SCRIPTS = (
    _zone_scored,
    _zones_announced,
    _drop_announced,
    _drop_landed,
    _salvaged,
    _core_caught,
    _core_lost,
    _core_delivered,
    _arrived,
)
