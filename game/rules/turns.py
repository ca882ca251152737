"""Passing the turn from unit to unit, and from round to round."""

from game.model.battle import Battle
from game.model.events import BattleEnded, Refilled, RoundBegan, StunEnded, TurnBegan, TurnEnded, WindupEnded
from game.model.unit import Unit
from game.rules import driving, victory
from game.rules.grappling import try_to_pin
from game.rules.harm import stop
from game.rules.resolution import Resolution


def turn_order(battle: Battle) -> list[Unit]:
    """The units that take turns, first to last. With no order they are listed side by side."""
    if battle.order:
        return [unit for unit in (battle.units[number] for number in battle.order) if unit.fighting]
    return sorted(battle.fighters(), key=lambda unit: unit.side)


def waiting(battle: Battle) -> list[Unit]:
    """The units that have yet to finish a turn this round."""
    return [unit for unit in turn_order(battle) if unit.id not in battle.acted]


def end_turn(run: Resolution) -> None:
    unit = run.actor
    if unit.fighting:
        if not run.battle.turn.moves:
            stop(run, unit.id)
        if unit.windup is not None and unit.windup.round < run.battle.round:
            run.emit(WindupEnded(unit.id, fired=False))
        if unit.stunned:
            run.emit(StunEnded(unit.id))
    run.emit(TurnEnded(unit.id))


def advance(run: Resolution) -> None:
    """Play on until a unit has a choice to make, or the battle is over."""
    while run.battle.result is None:
        battle = run.battle
        if (result := victory.decided(battle)) is not None:
            run.emit(BattleEnded(result))
        elif battle.round == 0 or battle.turn.unit in battle.acted:
            _next_turn(run)
        elif run.actor.fighting and not run.actor.stunned:
            return
        else:
            if run.actor.stunned and driving.must_travel(battle):
                driving.drive(run, driving.follow(battle, run.actor.category, run.actor.heading, 0))
            end_turn(run)


def _next_turn(run: Resolution) -> None:
    if run.battle.round == 0 or not waiting(run.battle):
        if run.battle.round == run.battle.options.rounds:
            run.emit(BattleEnded(victory.at_limit(run.battle)))
            return
        _begin_round(run)
    battle = run.battle
    unit = waiting(battle)[0]
    run.emit(TurnBegan(unit.id))
    if battle.order:
        try_to_pin(run, unit)
    elif not any(battle.units[done].side == unit.side for done in battle.acted):
        # With no order a side may switch between its units, so their free checks all come first.
        for member in battle.fighters(unit.side):
            try_to_pin(run, member)


def _begin_round(run: Resolution) -> None:
    run.emit(RoundBegan(run.battle.round + 1))
    units = run.battle.units.values()
    hurt = tuple(
        unit.id for unit in units if unit.fighting and not unit.is_prop and unit.hp < unit.sheet.max_hp
    )
    if hurt and run.book.refills(run.battle.options):
        run.emit(Refilled(hurt))
