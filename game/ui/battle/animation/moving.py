"""Animations of moving, crashing and transforming."""

from collections.abc import Sequence
from math import cos, pi, sin

from pygame import Vector2

from game.model import events as ev
from game.model.battle import Battle
from game.model.events import Step
from game.model.geometry import Square
from game.model.unit import Category, Mode, Unit
from game.rules.combat.threat import firing_positions
from game.text.landmarks import Status, landmarks
from game.text.words import category_name
from game.ui.battle.animation.animator import Animator, DiceTray, Interval, Script, hop
from game.ui.board.camera import square_box, standing_box
from game.ui.board.effects import FIRE
from game.ui.board.pen import direction
from game.ui.board.stance import figure_box
from game.ui.kit import Theme

_SECONDS_A_SQUARE = {Mode.HUMANOID: 0.17, Mode.SKATING: 0.1, Mode.VEHICLE: 0.085}
_ROOM = 2  # squares kept in view on every side of the unit
_CLOSE = 3
_WITHIN_A_TURN = 8  # squares: about a Move and a shot
_NEAR = 10
_LONGEST_MOVE = 1.2
_TRAFFIC, _WATCHED_TRAFFIC = 0.6, 2.6  # seconds
_SQUARES_A_CYCLE = 1.6


def outlook(battle: Battle, unit: Unit) -> list[Square]:
    """What the camera should hold as a unit's turn begins, the most needed first."""
    ahead = sorted(firing_positions(battle, unit)) if battle.host(unit).under_way else []
    here = unit.square
    others = sorted((other.square for other in battle.fighters()), key=here.distance)
    exits = [square for side in battle.sides.values() for square in side.exits]
    sights = sorted((enemy.square for enemy in battle.enemies(unit)), key=here.distance)[:1]
    sights += sorted(exits, key=here.distance)[:1]
    goals = [mark.centre for mark in landmarks(battle) if mark.status is not Status.DORMANT]
    sights += sorted(set(goals) - {here}, key=lambda goal: (here.distance(goal), goal))[:1]
    if battle.scoring.target:  # on these maps a fan is often larger than the window
        ahead.sort(key=here.distance)
    close = [square for square in others if here.distance(square) <= _CLOSE]
    if not ahead and sights and here.distance(sights[0]) <= _WITHIN_A_TURN:
        close.append(sights[0])
    around = [Square(here.x + gap, here.y + gap) for gap in (-_ROOM, _ROOM)]
    room = [square for square in around if battle.board.contains(square)]
    return [here, *close, *room, *ahead, *(square for square in sights if here.distance(square) <= _NEAR)]


class _Journey:
    """Poses a unit along its steps, and leaves dust and rubber behind it."""

    def __init__(
        self, animator: Animator, unit: Unit, steps: Sequence[Step], *, gently: bool = False
    ) -> None:
        self.gently = gently
        self.animator, self.unit, self.steps = animator, unit, steps
        self.places = [Vector2(unit.square), *(Vector2(step.square) for step in steps)]
        self.pose = animator.pose(unit.id)
        self.reached = -1

    @property
    def seconds(self) -> float:
        return min(_LONGEST_MOVE, 0.14 + len(self.steps) * _SECONDS_A_SQUARE[self.unit.mode])

    def tick(self, share: float) -> None:
        eased = share if self.unit.under_way else (share + (1 - cos(pi * share)) / 2) / 2
        travelled = eased * len(self.steps)
        index = min(int(travelled), len(self.steps) - 1)
        self.pose.place = self.places[index].lerp(self.places[index + 1], min(1, travelled - index))
        self.pose.heading = self.steps[index].heading
        self.pose.clip, self.pose.progress = f"{self.unit.mode}.move", travelled / _SQUARES_A_CYCLE % 1
        while self.reached < index:
            self.reached += 1
            self._leave_traces(self.reached)

    def _leave_traces(self, index: int) -> None:
        unit, effects = self.unit, self.animator.scene.effects
        here, following = self.places[index], self.places[index + 1]
        if unit.mode is Mode.HUMANOID:
            self.animator.play("step")
            return
        effects.cloud(here + (0, 0.15), 2, size=0.18 + 0.03 * unit.category)
        if unit.category >= Category.STREET:
            for _ in range(unit.category - 1):
                effects.streak(here - (following - here) * 0.6, here + (following - here) * 0.3)
        before = self.steps[index - 1].heading if index else unit.heading
        swerves = before is not self.steps[index].heading or not self.steps[index].cost or unit.out_of_control
        if unit.under_way and swerves and not self.gently:
            corner = self.steps[index - 1].square if index else unit.square
            self.animator.scene.skids.leave(corner, before, self.steps[index].heading)


def _moved(event: ev.Moved, before: Battle, animator: Animator) -> Script:
    unit, camera = before.units[event.unit], animator.scene.camera
    animator.pose(unit.id).place, animator.pose(unit.id).heading = Vector2(unit.square), unit.heading
    whole = figure_box(before, unit).unionall([figure_box(before, unit, step.square) for step in event.steps])
    tracked = not camera.has_room_for([whole]) and not animator.scene.effects.calm
    if tracked:
        camera.show([unit.square], centred=True)
        yield Interval(0, until=lambda: not camera.moving)
    else:
        yield from animator.look([whole])
    animator.watched = [square_box(step.square) for step in event.steps]
    if event.leap:
        yield from _leap(animator, unit, event.steps[-1])
        return
    if unit.mode is not Mode.HUMANOID:
        animator.play("skate" if unit.mode is Mode.SKATING else f"engine{max(1, unit.category)}")
    journey = _Journey(animator, unit, event.steps)
    lead = camera.centre - unit.square

    def travel(share: float) -> None:
        journey.tick(share)
        if tracked and journey.pose.place is not None:
            camera.track(journey.pose.place, lead * (1 - share))

    yield Interval(journey.seconds, travel)


def _leap(animator: Animator, unit: Unit, step: Step) -> Script:
    start, pose, effects = Vector2(unit.square), animator.pose(unit.id), animator.scene.effects
    pose.place, pose.heading, pose.clip = start, step.heading, "skating.move"
    animator.play("engine3")
    effects.cloud(start + (0, 0.2), 6, FIRE, 0.28, 0.4)
    yield Interval(
        0.3 + 0.05 * step.cost, lambda share: setattr(pose, "place", hop(start, step.square, share))
    )
    animator.play("land")
    effects.cloud(Vector2(step.square) + (0, 0.2), 7)
    effects.jolt(0.03 * unit.sheet.size)


def _traffic_moved(event: ev.TrafficMoved, before: Battle, animator: Animator) -> Script:
    trips = [
        trip for trip in event.trips if trip.steps and before.units[trip.unit].square != trip.steps[-1].square
    ]
    journeys = [_Journey(animator, before.units[trip.unit], trip.steps, gently=True) for trip in trips]

    def tick(share: float) -> None:
        for journey in journeys:
            journey.tick(share)

    if not journeys:
        return
    # A side that knows that enemies may be among the traffic needs to see all of it, and has time to.
    if before.partial:
        tick(0)
        squares = [square_box(step.square) for trip in trips for step in trip.steps]
        yield from animator.look([squares[0].unionall(squares)])
    animator.play("engine1")
    yield Interval(_WATCHED_TRAFFIC if before.partial else _TRAFFIC, tick)


def _hopped(event: ev.Boarded | ev.GotOut, before: Battle, animator: Animator) -> Script:
    start, pose = Vector2(before.units[event.unit].square), animator.pose(event.unit)
    end = event.square if isinstance(event, ev.GotOut) else before.units[event.host].square
    animator.play("swing")
    pose.clip = "humanoid.hit" if isinstance(event, ev.GotOut) and event.thrown else "humanoid.move"
    yield Interval(0.4, lambda share: setattr(pose, "place", hop(start, end, share)))
    animator.play("step")


def _stopped(event: ev.Stopped, before: Battle, animator: Animator) -> Script:
    unit = before.units[event.unit]
    feet = Vector2(unit.square) + (0, 0.15)
    animator.play("brake")
    animator.scene.skids.leave(unit.square, unit.heading)
    animator.scene.effects.sparks(feet, 8, reach=0.5)
    yield Interval(0.25)


def _throttled(event: ev.Throttled | ev.Slowed, before: Battle, animator: Animator) -> Script:
    if event.category is not (was := before.units[event.unit].category):
        animator.play(f"engine{event.category}" if event.category > was else "brake")
        square = before.units[event.unit].square
        animator.scene.effects.words(category_name(event.category), square, Theme.MOVE, "heading")
        yield Interval(0.2)


def _crashed(event: ev.Crashed, before: Battle, animator: Animator) -> Script:
    here, pose = Vector2(before.units[event.unit].square), animator.pose(event.unit)
    impact = here.lerp(event.obstacle, 0.4)
    yield Interval(0.06, lambda share: setattr(pose, "place", here.lerp(impact, share)))
    animator.play("crash")
    animator.tray = DiceTray(f"Collision at {category_name(event.category)} speed")
    animator.scene.skids.leave(before.units[event.unit].square, event.heading)
    animator.scene.effects.blast(here.lerp(event.obstacle, 0.6), 0.7 + 0.25 * event.category)
    yield from animator.freeze(event.unit, 0.14)
    yield Interval(0.35, lambda share: setattr(pose, "place", impact.lerp(here, 1 - (1 - share) ** 2)))


def _transformed(event: ev.Transformed, before: Battle, animator: Animator) -> Script:
    """It springs up in a whirl of light, changes in the air, and lands in its new form."""
    unit, effects, pose = before.units[event.unit], animator.scene.effects, animator.pose(event.unit)
    here, clip, whole = (
        Vector2(unit.square),
        f"{event.was}-{event.mode}",
        Mode.VEHICLE in (event.was, event.mode),
    )
    pose.clip = clip
    yield from animator.look([standing_box(here)])
    animator.play("transform")
    if not effects.calm:
        seconds, height = (0.95, 0.4) if whole else (0.55, 0.15)
        effects.ring(here, Theme.MOVE, 0.8)
        effects.vortex(here, Theme.MOVE, seconds)

        def change(share: float) -> None:
            pose.progress, pose.nudge = share, Vector2(0, -height * sin(pi * share) ** 2)

        yield Interval(seconds, change)
        effects.ring(here, Theme.MOVE, 1.5 if whole else 1)
        effects.sparks(here, 16 if whole else 8, Theme.MOVE, 1.2)
        effects.cloud(here + (0, 0.2), 6, size=0.28)
        effects.jolt(0.05 * whole)
    pose.clip = None
    name = {Mode.HUMANOID: "On foot", Mode.SKATING: "Skates"}.get(
        event.mode, unit.sheet.form.name.capitalize()
    )
    effects.words(name, here, Theme.MOVE, "heading")
    yield Interval(0.3) if effects.calm else animator.flash(unit.id, 0.2)


def _escaped(event: ev.Escaped, before: Battle, animator: Animator) -> Script:
    unit, pose = before.units[event.unit], animator.pose(event.unit)
    animator.play("pickup")
    animator.scene.effects.words("Escaped", unit.square, animator.success)

    def leave(share: float) -> None:
        pose.place, pose.opacity = unit.square + direction(unit.heading) * 2 * share, 1 - share

    pose.clip = f"{unit.mode}.move"
    yield Interval(0.45, leave)


SCRIPTS = (_moved, _traffic_moved, _hopped, _stopped, _throttled, _crashed, _transformed, _escaped)
