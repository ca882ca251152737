"""Letting the computer play on a tabletop."""

from game import ai
from game.model.battle import DiceState
from game.rules import engine
from game.rules.dice import SeededDice


def turn(table, level="veteran", seed=0):
    """Play the acting unit's turn, and return its commands. `table.events` are those of the whole turn."""
    now, dice = (table.battle.round, table.actor), SeededDice(DiceState(seed))
    commands, table.events = [], ()
    while table.battle.under_way and (table.battle.round, table.actor) == now:
        commands.append(ai.computer(level, seed).choose(table.battle))
        table.battle, events = engine.resolve(table.battle, commands[-1], dice)
        table.events += events
    return commands


def first(kind, commands):
    found = [command for command in commands if isinstance(command, kind)]
    assert found, f"no {kind.__name__} in {commands}"
    return found[0]
