"""What a turn may hold: a Move and an Action, two Moves, or under 2d6 two Actions."""

from msgspec.structs import replace

from game.model.battle import Battle
from game.model.events import ActionSpent, MoveEnded, MoveSpent, Throttled
from game.model.geometry import divide_up
from game.model.sheet import Kind
from game.model.unit import Category, Mode, Unit
from game.rules.movement.crews import riding
from game.rules.refusal import RefusedError
from game.rules.resolution import Resolution
from game.rules.rulebooks import rulebook

SLOTS = 2


def stride(battle: Battle, unit: Unit) -> int:
    """What one Move on foot may spend, in normal squares. A load of the unit's own Size halves it."""
    if unit.sheet.kind is Kind.TURRET:
        return 0
    sheet = replace(unit.sheet, speed=min(1, unit.sheet.speed)) if unit.patrolling else unit.sheet
    full, load = rulebook(battle).stride(sheet), battle.load(unit)
    return divide_up(full, 2) if load is not None and load.sheet.size >= unit.sheet.size else full


def can_sprint(battle: Battle) -> bool:
    turn = battle.turn
    spurred = turn.spurred and riding(battle, battle.actor)
    return (turn.actions == 0 or spurred) and battle.mover.mode is not Mode.VEHICLE


def double_moving(battle: Battle) -> bool:
    """Whether a rider has made its mount's double move, or declared it. It may still attack."""
    turn = battle.turn
    return (turn.spurred or (turn.moves == SLOTS and not turn.shifts)) and riding(battle, battle.actor)


def has_move(battle: Battle) -> bool:
    return not battle.turn.move_over and battle.turn.actions < SLOTS


def actions_left(battle: Battle) -> int:
    """How many Actions the acting unit could still take, if it gave up its Move where it may."""
    turn, unit = battle.turn, battle.mover
    if unit is not battle.actor and double_moving(battle):
        return 1 - turn.actions
    most = 1 if unit.rolling or unit.mode is Mode.VEHICLE else rulebook(battle).actions
    return max(0, min(most, SLOTS - turn.moves) - turn.actions)


def require_free(battle: Battle) -> None:
    if battle.actor.pinned:
        raise RefusedError("grapple.pinned", name=battle.actor.name)


def require_move(battle: Battle) -> None:
    require_free(battle)
    if not has_move(battle):
        raise RefusedError("turn.no_move")
    if (other := battle.grappling_with(battle.actor) or battle.grappling_with(battle.mover)) is not None:
        raise RefusedError("grapple.no_moving", other=other.name)
    require_no_turret(battle)


def require_no_turret(battle: Battle) -> None:
    if battle.actor.sheet.kind is Kind.TURRET:
        raise RefusedError("turrets.fixed")


def require_travel(battle: Battle, mode: Mode) -> None:
    """The Move, for going somewhere in this mode, on the unit's own wheels or on what it steers."""
    unit, mover = battle.actor, battle.mover
    if unit.aboard is not None and not (unit.piloting and mover.mode is mode):
        raise RefusedError("passengers.aboard", name=unit.name)
    require_mode(battle, mode)
    require_move(battle)
    if mover is not unit and (mover.stunned or (mover.id in battle.acted and not battle.turn.spent)):
        raise RefusedError("mounts.spent", other=mover.name)


def require_shift(battle: Battle) -> None:
    """A whole Move, for getting in, out or to the wheel: the first, or one bought with the Action."""
    turn = battle.turn
    if battle.actor.mode is not Mode.HUMANOID:
        raise RefusedError("modes.wrong_mode", name=battle.actor.name, mode=Mode.HUMANOID.value)
    require_move(battle)
    if turn.moves + turn.actions >= SLOTS or turn.throttled_from is not None or turn.spurred:
        raise RefusedError("turn.no_move")


def spend_shift(run: Resolution) -> None:
    run.emit(MoveSpent())
    if run.battle.mover.mode is Mode.VEHICLE and not run.battle.turn.move_over:
        # The throttle belongs to the start of a turn, so a new pilot first uses it on its next.
        run.emit(MoveEnded())


def require_action(battle: Battle, *, even_pinned: bool = False, attacking: bool = False) -> None:
    if not even_pinned:
        require_free(battle)
    if not attacking and double_moving(battle):
        raise RefusedError("mounts.only_attack")
    if actions_left(battle):
        return
    if battle.turn.moves == SLOTS:
        raise RefusedError("turn.sprinted")
    if battle.turn.moves + battle.turn.actions < SLOTS and rulebook(battle).actions > 1:
        raise RefusedError("turn.must_move")
    raise RefusedError("turn.no_action")


def require_mode(battle: Battle, mode: Mode) -> None:
    if battle.mover.mode is not mode:
        raise RefusedError("modes.wrong_mode", name=battle.actor.name, mode=mode.value)


def spend_action(run: Resolution, *, keeps_throttle_open: bool = False) -> None:
    """Use an Action. It ends a Move on foot that has begun."""
    unit, turn = run.battle.mover, run.battle.turn
    if unit.mode is Mode.VEHICLE:
        # The throttle is set at the start of the turn, so acting before touching it holds it.
        if turn.throttled_from is None and not (keeps_throttle_open or turn.move_over):
            set_throttle(run, unit.category)
    elif turn.moves and not turn.move_over:
        run.emit(MoveEnded())
    run.emit(ActionSpent())


def set_throttle(run: Resolution, category: Category) -> None:
    run.emit(Throttled(run.battle.mover.id, run.battle.mover.category, category))
    if category is Category.STATIONARY:
        run.emit(MoveEnded())
