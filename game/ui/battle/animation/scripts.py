"""The motion and sound of each event. A script starts with its event already applied to the shown state."""

from functools import singledispatch

from game.model import events as ev
from game.model.battle import Battle
from game.model.events import Event
from game.text.words import STUNT_NAMES
from game.ui.battle.animation import fighting, gear, impacts, moving, scoring, secrets
from game.ui.battle.animation.animator import Animator, Banner, Interval, Script
from game.ui.board.stance import figure_box
from game.ui.kit import Colour, Theme

# The events that need only a word over the unit's head: (word, colour, sound).
_CALLS: dict[type[Event], tuple[str, Colour, str]] = {
    ev.Braced: ("Braced", Theme.SUCCESS, "shield"),
    ev.Shielded: ("Shielded", Theme.SUCCESS, "shield"),
    ev.Repaired: ("Repaired", Theme.SUCCESS, "repair"),
    ev.PickedUp: ("Picked up", Theme.SUCCESS, "pickup"),
    ev.WindupBegan: ("Charging", Theme.EXTRA, "special"),
    ev.WatchBegan: ("Watching", Theme.EXTRA, "turn"),
    ev.Stunned: ("Stunned", Theme.THREAT, "stun"),
    ev.StunEnded: ("Recovers", Theme.TEXT, "repair"),
    ev.Held: ("Held", Theme.EXTRA, "grab"),
    ev.Pinned: ("Pinned", Theme.THREAT, "grab"),
    ev.Freed: ("Free", Theme.TEXT, "swing"),
    ev.Lifted: ("Lifted", Theme.TEXT, "grab"),
    ev.PutDown: ("Put down", Theme.TEXT, "step"),
    ev.TookControl: ("In control", Theme.SUCCESS, "grab"),
    ev.FoundNothing: ("Nothing found", Theme.TEXT, "miss"),
    ev.Spurred: ("Double move", Theme.EXTRA, "swing"),
    ev.Disguised: ("Disguised", Theme.SUCCESS, "shield"),
    ev.BrokeThrough: ("Through", Theme.SUCCESS, "repair"),
    ev.JamEnded: ("Jam ends", Theme.TEXT, "turn"),
    ev.ChangedHands: ("Hacked", Theme.EXTRA, "special"),
}


@singledispatch
def script(event: Event, before: Battle, animator: Animator) -> Script:
    if call := _CALLS.get(type(event)):
        yield from _call(animator, before, tuple(event.all_units[:1]), *call)


def _call(
    animator: Animator, battle: Battle, units: tuple[int, ...], word: str, colour: Colour, sound: str
) -> Script:
    animator.play(sound)
    colour = animator.success if colour == Theme.SUCCESS else colour
    for unit in units:
        animator.scene.effects.words(word, battle.units[unit].square, colour, "heading")
        animator.scene.effects.ring(battle.units[unit].square, colour, 0.7)
    yield Interval(0.45)


@script.register
def _turn_began(event: ev.TurnBegan, before: Battle, animator: Animator) -> Script:
    unit, camera, animator.watched = before.units[event.unit], animator.scene.camera, ()
    camera.zoom_back()
    camera.show(moving.outlook(before, unit), centred=True, vital=[figure_box(before, unit)])
    animator.play("turn")
    yield from animator.camera_catches_up()
    animator.scene.effects.ring(unit.square, Theme.TEXT, 1.1)
    yield Interval(0.3)


@script.register
def _round_began(event: ev.RoundBegan, before: Battle, animator: Animator) -> Script:
    # The new round has put these on the ground, but they are yet to be seen falling.
    animator.scene.airborne = {
        drop.square: None for drop in before.scoring.drops if drop.lands == event.round
    }
    last = event.round == before.options.rounds
    animator.banner = Banner(
        "Last round" if last else f"Round {event.round}", 0, 3.5 if event.round == 1 else 1.3
    )
    yield Interval(0.5)


@script.register
def _conceded(event: ev.Conceded, before: Battle, animator: Animator) -> Script:
    animator.banner = Banner(f"{before.sides[event.side].name} concedes", event.side, 2)
    yield Interval(0.5)


@script.register
def _battle_ended(event: ev.BattleEnded, before: Battle, animator: Animator) -> Script:
    yield Interval(0.9)


@script.register
def _rallied(event: ev.Rallied, before: Battle, animator: Animator) -> Script:
    yield from _call(animator, before, event.units, "Rallied", Theme.SUCCESS, "pickup")


@script.register
def _refilled(event: ev.Refilled, before: Battle, animator: Animator) -> Script:
    yield from _call(animator, before, event.units, "HP refills", Theme.SUCCESS, "repair")


@script.register
def _alerted(event: ev.Alerted, before: Battle, animator: Animator) -> Script:
    yield from _call(animator, before, event.units, "Alert", Theme.THREAT, "stun")


@script.register
def _stunted(event: ev.Stunted, before: Battle, animator: Animator) -> Script:
    sound = "engine4" if event.stunt.gears > 0 else "brake"
    yield from _call(animator, before, (event.unit,), STUNT_NAMES[event.stunt], Theme.SUCCESS, sound)


@script.register
def _control(event: ev.ControlChanged, before: Battle, animator: Animator) -> Script:
    call = (
        ("Out of control", Theme.THREAT, "brake") if event.lost else ("In control", Theme.SUCCESS, "engine1")
    )
    yield from _call(animator, before, (event.unit,), *call)


for _module in (moving, fighting, impacts, gear, secrets, scoring):
    for _script in _module.SCRIPTS:
        script.register(_script)
