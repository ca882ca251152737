"""Passing the turn from unit to unit, and from round to round."""

from game.model.battle import Battle
from game.model.events import (
    BattleEnded,
    MomentumEnded,
    Refilled,
    RoundBegan,
    StunEnded,
    TrailsFaded,
    TurnBegan,
    TurnEnded,
    WindupEnded,
)
from game.model.unit import Unit
from game.rules import reinforcements, victory
from game.rules.combat.grappling import try_to_pin
from game.rules.combat.harm import drop_watch, stop
from game.rules.movement import driving, traffic
from game.rules.objectives import in_play
from game.rules.reactions import react
from game.rules.resolution import Resolution
from game.rules.secrets import electronics
from game.rules.secrets.stealth import alert_patrols, roll_to_stay_hidden
from game.rules.secrets.views import view


def turn_order(battle: Battle) -> list[Unit]:
    """The units that take turns, first to last. The disguised go with the civilians, at the end."""
    if battle.order:
        units = [unit for unit in (battle.units[number] for number in battle.order) if unit.fighting]
    else:
        units = sorted(battle.fighters(), key=lambda unit: unit.side)
    return sorted(units, key=lambda unit: unit.guise is not None) if battle.has_secrets else units


def waiting(battle: Battle) -> list[Unit]:
    """The units that have yet to finish a turn this round. A ridden mount moves on its rider's."""
    return [unit for unit in turn_order(battle) if unit.id not in battle.acted and not battle.pilot(unit)]


def end_turn(run: Resolution) -> None:
    unit = run.actor
    if unit.fighting:
        if not run.battle.turn.moves:
            stop(run, unit.id)
        if unit.windup is not None and unit.windup.round < run.battle.round:
            run.emit(WindupEnded(unit.id, fired=False))
        if unit.momentum is not None and unit.momentum.round < run.battle.round:
            run.emit(MomentumEnded(unit.id))
        if unit.stunned:
            run.emit(StunEnded(unit.id))
        if unit.piloting and run.battle.mover.stunned and run.battle.mover.side:
            run.emit(StunEnded(run.battle.mover.id))
        roll_to_stay_hidden(run, unit)
    alert_patrols(run)
    run.emit(TurnEnded(unit.id))
    if run.actor.guise is not None and any(other.guise is None for other in waiting(run.battle)):
        # It took its disguise in mid-round, and those still to act must see where it really is.
        traffic.catch_up(run, run.actor)


def advance(run: Resolution) -> None:
    """Play on until a unit has a choice to make, or the battle is over."""
    while run.battle.result is None:
        react(run)
        battle = run.battle
        if (result := victory.decided(battle)) is not None:
            run.emit(BattleEnded(result))
        elif battle.round == 0 or battle.between_turns:
            _next_turn(run)
        elif run.actor.fighting and not run.actor.stunned:
            return
        else:
            if run.actor.stunned and driving.must_travel(battle):
                vehicle, known = battle.mover, view(battle, run.actor.side)
                driving.roll(run, vehicle, driving.follow(known, vehicle.category, vehicle.heading, 0))
            end_turn(run)


def _next_turn(run: Resolution) -> None:
    if run.battle.round == 0 or not waiting(run.battle):
        _next_round(run)
        return
    battle = run.battle
    unit = waiting(battle)[0]
    run.emit(TurnBegan(unit.id))
    if battle.order:
        _free_checks(run, unit)
    elif not any(battle.units[done].side == unit.side for done in battle.acted):
        # With no order a side may switch between its units, so their free checks all come first.
        for member in battle.fighters(unit.side):
            _free_checks(run, member)


def _free_checks(run: Resolution, unit: Unit) -> None:
    drop_watch(run, unit.id)
    electronics.begin_turn(run, unit)
    try_to_pin(run, unit)


def _next_round(run: Resolution) -> None:
    if run.battle.round:
        traffic.end_round(run)
        react(run)
        for objective in in_play(run.battle):
            objective.end_round(run)
    if (result := victory.decided(run.battle)) is not None:
        run.emit(BattleEnded(result))
    elif run.battle.round == run.battle.options.rounds:
        run.emit(BattleEnded(victory.at_limit(run.battle)))
    else:
        _begin_round(run)


def _begin_round(run: Resolution) -> None:
    run.emit(RoundBegan(run.battle.round + 1))
    if any(patch.until < run.battle.round for patch in run.battle.patches):
        run.emit(TrailsFaded())
    reinforcements.arrive(run)
    units = run.battle.units.values()
    hurt = tuple(
        unit.id for unit in units if unit.fighting and not unit.is_prop and unit.hp < unit.sheet.max_hp
    )
    if hurt and run.book.refills:
        run.emit(Refilled(hurt))
    alert_patrols(run)
