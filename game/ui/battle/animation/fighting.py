"""Animations of attacks, dice and damage."""

from pygame import Vector2

from game.model import events as ev
from game.model.battle import Battle
from game.model.card import GRAB, THROWN, AttackKind
from game.model.checks import Outcome
from game.model.events import Purpose
from game.model.geometry import Heading
from game.model.unit import Unit
from game.text.narration import ATTEMPTS, narrate
from game.text.words import WOUND_TIERS
from game.ui.battle.animation.animator import TRAY_SECONDS, Animator, DiceTray, Interval, Script, hop
from game.ui.battle.animation.impacts import CHEST, critical
from game.ui.board.effects import DUST, FIRE
from game.ui.board.figures import FigurePose
from game.ui.board.pen import direction
from game.ui.board.stance import figure_box
from game.ui.kit import Theme

_ARC = (176, 150, 255)
_MISSES = {Outcome.FAILURE: "Miss", Outcome.FUMBLE: "Fumble"}


def _attacked(event: ev.Attacked, before: Battle, animator: Animator) -> Script:
    note = narrate(event, before)
    animator.attack, animator.tray = event, DiceTray(note.text if note else "", seconds_left=TRAY_SECONDS)
    pair = [figure_box(before, before.units[unit]) for unit in (event.target, event.unit)]
    yield from animator.look(pair, centred=True)
    yield Interval(0.15)


def _rolled(event: ev.Rolled, before: Battle, animator: Animator) -> Script:
    if event.purpose is not Purpose.ATTACK:
        animator.tray = DiceTray(f"{before.units[event.unit].name} {ATTEMPTS[event.purpose][0]}")
    yield from _roll(animator, event)
    if event.purpose is Purpose.ATTACK:
        yield from _blow(animator, before, event.outcome)
    else:
        yield Interval(0.5)


def _damage_rolled(event: ev.DamageRolled, before: Battle, animator: Animator) -> Script:
    if animator.attack is not None:
        yield from _blow(animator, before, Outcome.CRITICAL if event.critical else Outcome.SUCCESS)
    yield from _roll(animator, event)


def _roll(animator: Animator, roll: ev.Rolled | ev.DamageRolled) -> Script:
    tray = animator.tray
    tray.rolls.append(roll)
    tray.seconds_left = TRAY_SECONDS
    if roll.faces:
        animator.play("dice")
        tray.tumbling = True
        yield Interval(0.32 if isinstance(roll, ev.Rolled) else 0.22)
        tray.tumbling = False
    yield Interval(0.22)


def _blow(animator: Animator, battle: Battle, outcome: Outcome) -> Script:
    """The swing or the shot of the attack that was declared, now that its outcome is known."""
    attack, animator.attack = animator.attack, None
    if attack is None:
        return
    unit, target, effects = battle.units[attack.unit], battle.units[attack.target], animator.scene.effects
    start, end = unit.square + CHEST, target.square + CHEST
    lands = end if outcome.succeeded else end + (end - start) * 0.3 + (end - start).rotate(90) * 0.15
    aim = unit.heading if attack.splash or start == end else unit.square.heading_to(target.square)
    yield from _swivel(animator, unit, unit.heading, aim)
    if attack.kind is AttackKind.MELEE:
        animator.play("swing")
        animator.pose(unit.id).nudge = (end - start) * 0.25
        yield animator.clip(unit.id, f"{unit.mode}.melee", 0.3)
    elif attack.weapon == THROWN and (load := battle.load(unit)):
        yield animator.clip(unit.id, f"{unit.mode}.melee", 0.15, end=0.6)
        yield from _throw(animator, load.id, start, lands)
    elif not attack.splash:
        yield animator.clip(unit.id, f"{unit.mode}.shoot", 0.14, end=0.4)
        _fire(animator, attack, start, lands)
        yield animator.clip(unit.id, f"{unit.mode}.shoot", 0.22, start=0.4)
        if attack.weapon.radius:
            effects.blast(target.square, 0.6 + attack.weapon.radius / 2)
    animator.scene.poses[unit.id] = FigurePose(aim=aim)
    if not outcome.succeeded:
        animator.play("miss")
        effects.words(_MISSES[outcome], target.square, Theme.TEXT)
        yield Interval(0.35)
    else:
        effects.sparks(end, 12)
        animator.play("grab" if attack.weapon == GRAB else "hit")
    if outcome is Outcome.CRITICAL:
        yield from critical(animator, target, direction(aim))
    yield from _swivel(animator, unit, aim, unit.heading)


def _swivel(animator: Animator, unit: Unit, start: Heading, end: Heading) -> Script:
    """The rules keep a vehicle's or a skater's heading, so only its picture turns to the target."""
    pose, angle = animator.pose(unit.id), start.angle_to(end)
    step = 45 if start.turned(angle) is end else -45
    if angle and not animator.scene.effects.calm:
        yield Interval(
            0.08 + angle / 900,
            lambda share: setattr(pose, "aim", start.turned(step * round(share * angle / 45))),
        )
    pose.aim = end


def _throw(animator: Animator, load: int, start: Vector2, end: Vector2) -> Script:
    pose = animator.pose(load)
    animator.play("swing")
    yield Interval(
        0.4, lambda share: setattr(pose, "place", hop(start, end, share) + (0, 0.3 + 0.55 * share))
    )
    animator.scene.effects.cloud(end, 8)
    animator.thrown, pose.opacity = load, 0


def _fire(animator: Animator, attack: ev.Attacked, start: Vector2, end: Vector2) -> None:
    effects, weapon = animator.scene.effects, attack.weapon
    animator.play("special" if attack.kind is AttackKind.SPECIAL else "shot")
    if weapon.radius:
        effects.shot(start, end, DUST, 0.22, arc=0.9)
    elif weapon.windup:
        effects.shot(start, end, FIRE, 0.22, arc=0.01)
        effects.blast(start.lerp(end, 0.15), 0.6)
    elif attack.kind is AttackKind.SPECIAL:
        effects.lightning(start, end, Theme.EXTRA if weapon.stun else _ARC)
    else:
        effects.shot(start, end, _ARC if attack.rider else FIRE, 0.2)


def _damaged(event: ev.Damaged, before: Battle, animator: Animator) -> Script:
    unit, effects, pose = before.units[event.unit], animator.scene.effects, animator.pose(event.unit)
    if event.shielded:
        animator.play("shield")
        effects.ring(unit.square, Theme.MOVE, 0.7)
    effects.words(f"−{event.amount}" if event.amount else "No damage", unit.square, Theme.THREAT, "title")
    if event.amount:
        effects.sparks(unit.square + CHEST, min(20, 3 + event.amount))
        effects.jolt(min(0.12, 0.012 * event.amount))
        pose.clip = f"{unit.mode}.hit"

    def flinch(share: float) -> None:
        pose.progress, pose.flash = share, (1 - share) * bool(event.amount)

    yield Interval(0.35, flinch)
    if event.hp and event.wounds > unit.wounds:
        animator.play("critical")
        effects.words(WOUND_TIERS[event.wounds], Vector2(unit.square) + (0, 0.6), Theme.EXTRA)
        yield Interval(0.4)


SCRIPTS = (_attacked, _rolled, _damage_rolled, _damaged)
