"""What a turn may hold: a Move and an Action, two Moves, or under 2d6 two Actions."""

from game.model.battle import Battle
from game.model.events import ActionSpent, MoveEnded, Throttled
from game.model.geometry import divide_up
from game.model.unit import Category, Mode, Unit
from game.rules.refusal import RefusedError
from game.rules.resolution import Resolution
from game.rules.rulebooks import rulebook

SLOTS = 2


def stride(battle: Battle, unit: Unit) -> int:
    """What one Move on foot may spend, in normal squares. A load of the unit's own Size halves it."""
    full, load = rulebook(battle).stride(unit.sheet), battle.load(unit)
    return divide_up(full, 2) if load is not None and load.sheet.size >= unit.sheet.size else full


def can_sprint(battle: Battle) -> bool:
    return battle.turn.actions == 0 and battle.actor.mode is not Mode.VEHICLE


def has_move(battle: Battle) -> bool:
    return not battle.turn.move_over and battle.turn.actions < SLOTS


def actions_left(battle: Battle) -> int:
    """How many Actions the acting unit could still take, if it gave up its Move where it may."""
    turn, unit = battle.turn, battle.actor
    most = 1 if unit.rolling or unit.mode is Mode.VEHICLE else rulebook(battle).actions
    return max(0, min(most, SLOTS - turn.moves) - turn.actions)


def require_free(battle: Battle) -> None:
    if battle.actor.pinned:
        raise RefusedError("grapple.pinned", name=battle.actor.name)


def require_move(battle: Battle) -> None:
    require_free(battle)
    if not has_move(battle):
        raise RefusedError("turn.no_move")
    if (other := battle.grappling_with(battle.actor)) is not None:
        raise RefusedError("grapple.no_moving", other=other.name)


def require_action(battle: Battle, *, even_pinned: bool = False) -> None:
    if not even_pinned:
        require_free(battle)
    if actions_left(battle):
        return
    if battle.turn.moves == SLOTS:
        raise RefusedError("turn.sprinted")
    if battle.turn.moves + battle.turn.actions < SLOTS and rulebook(battle).actions > 1:
        raise RefusedError("turn.must_move")
    raise RefusedError("turn.no_action")


def require_mode(battle: Battle, mode: Mode) -> None:
    if battle.actor.mode is not mode:
        raise RefusedError("modes.wrong_mode", name=battle.actor.name, mode=mode.value)


def spend_action(run: Resolution, *, keeps_throttle_open: bool = False) -> None:
    """Use an Action. It ends a Move on foot that has begun."""
    unit, turn = run.actor, run.battle.turn
    if unit.mode is Mode.VEHICLE:
        # The throttle is set at the start of the turn, so acting before touching it holds it.
        if turn.throttled_from is None and not keeps_throttle_open:
            set_throttle(run, unit.category)
    elif turn.moves and not turn.move_over:
        run.emit(MoveEnded())
    run.emit(ActionSpent())


def set_throttle(run: Resolution, category: Category) -> None:
    run.emit(Throttled(run.actor.id, run.actor.category, category))
    if category is Category.STATIONARY:
        run.emit(MoveEnded())
