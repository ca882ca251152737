"""Letting the computer play on a tabletop."""

from game import ai
from game.model.battle import DiceState
from game.rules import engine
from game.rules.actions import EndTurn
from game.rules.dice import SeededDice
from game.rules.secrets.views import view


def turn(table, level="veteran", seed=0):
    """Play the acting unit's turn, and return its commands. `table.events` are those of the whole turn."""
    now, dice = (table.battle.round, table.actor), SeededDice(DiceState(seed))
    commands, table.events = [], ()
    while table.battle.under_way and (table.battle.round, table.actor) == now:
        commands.append(ai.computer(level, seed).choose(view(table.battle, table.battle.actor.side)))
        table.battle, events = engine.resolve(table.battle, commands[-1], dice)
        table.events += events
    return commands


def first(kind, commands):
    found = [command for command in commands if isinstance(command, kind)]
    assert found, f"no {kind.__name__} in {commands}"
    return found[0]


def play_on(table, level="veteran", sides=(1, 2)):
    """Play to the end, and return every command. Any side that is not listed just ends its turns."""
    commands, events, dice = [], (), SeededDice(DiceState(1))
    while table.battle.under_way:
        side = table.battle.actor.side
        command = ai.computer(level, 0).choose(view(table.battle, side)) if side in sides else EndTurn()
        table.battle, happened = engine.resolve(table.battle, command, dice)
        commands.append(command)
        events += happened
    table.events = events
    return commands
