"""The computer's own source of chance, which has nothing to do with the battle's dice."""

from random import Random

from game.model.battle import Battle
from game.rules import engine
from game.rules.actions import Choose, Command, Transponder


def generator(seed: int, view: Battle) -> Random:
    """The same seed in the same position gives the same numbers, however the position came about."""
    units = [(unit.square, unit.hp, unit.mode, unit.braced) for unit in view.units.values()]
    return Random(f"{seed} {view.round} {view.turn} {units}")


def any_command(view: Battle, seed: int) -> Command:
    """Any legal command, each as likely as the next."""
    commands = [command for command, _ in engine.legal(view) if not _could_circle(view, command)]
    return generator(seed, view).choice(commands)


def _could_circle(view: Battle, command: Command) -> bool:
    """A free command that another undoes goes only one way, or the same two would be picked for ever."""
    if isinstance(command, Choose):
        return command.unit < view.turn.unit
    return isinstance(command, Transponder) and command.on == bool(view.round % 2)
