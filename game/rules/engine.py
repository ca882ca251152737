"""The way through the rules: a command is planned, then resolved into events."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from game.model.battle import Battle, DiceState
from game.model.events import DiceDrawn, Event, Giveaway
from game.rules.actions import ACTIONS, Command
from game.rules.dice import HandRolls, Roller, SeededDice
from game.rules.initiative import roll_initiative
from game.rules.plans import Plan
from game.rules.refusal import Refusal, RefusedError
from game.rules.resolution import Resolution
from game.rules.secrets.stealth import reveal
from game.rules.secrets.views import view
from game.rules.turns import advance


class Resolved(NamedTuple):
    battle: Battle
    events: tuple[Event, ...]


def plan(battle: Battle, command: Command) -> Plan | Refusal:
    """What a command of the acting unit would do, or why it can't be given. It never rolls."""
    try:
        return _plan(battle, command)
    except RefusedError as refused:
        return refused.refusal


def legal(battle: Battle, actions: Iterable[type[Command]] = ACTIONS) -> Iterator[tuple[Command, Plan]]:
    """Each command that the acting unit can be given, with no trade and no Spark Point."""
    if not battle.under_way:
        return
    battle = _as_known(battle)
    for action in actions:
        for command in action.candidates(battle):
            if isinstance(planned := plan(battle, command), Plan):
                yield command, planned


def forbids(battle: Battle, *names: str) -> bool:
    """Whether the acting side is denied one of these actions, or choices such as "transform:vehicle"."""
    side = battle.sides.get(battle.actor.side)
    return side is not None and any(name in side.forbidden for name in names)


def start(battle: Battle, dice: Roller | None = None, by_hand: HandRolls | None = None) -> Resolved:
    """Roll initiative, unless the battle opens with exploring, and begin the first turn."""
    return _run(battle, dice, by_hand, lambda run: None if battle.options.explore else roll_initiative(run))


def resolve(
    battle: Battle, command: Command, dice: Roller | None = None, by_hand: HandRolls | None = None
) -> Resolved:
    """Carry out a command with the given dice, or else the battle's own.

    Raises `RefusedError`, and `DieWantedError` if the faces rolled `by_hand` run out.
    """
    planned = _plan(battle, command)
    return _run(battle, dice, by_hand, lambda run: _carry_out(run, command, planned))


def play(battle: Battle, command: Command | None, by_hand: HandRolls | None = None) -> Resolved:
    """One entry of a battle's history: a command, or with none the start."""
    return start(battle, None, by_hand) if command is None else resolve(battle, command, None, by_hand)


def _carry_out(run: Resolution, command: Command, planned: Plan) -> None:
    target = run.unit(command.target) if command.touches and command.target else None
    if target is not None and target.concealed:
        # Hands can tell a robot from a crate. The order goes ahead only if it still makes sense.
        reveal(run, target.id, Giveaway.TOUCHED)
        if not isinstance(replanned := plan(run.battle, command), Plan):
            command.waste(run)
            return
        planned = replanned
    command.resolve(run, planned)


def suppose(battle: Battle, command: Command) -> Battle | None:
    """The position after a legal command, or None if it would take a roll to know."""
    try:
        return resolve(battle, command, _NoDice()).battle
    except _RollNeededError:
        return None


def _plan(battle: Battle, command: Command) -> Plan:
    if not battle.under_way or battle.turn.unit not in battle.units:
        raise RefusedError("turn.no_battle")
    if forbids(battle, command.id, *command.choices):
        raise RefusedError("turn.forbidden")
    return command.plan(_as_known(battle))


def _as_known(battle: Battle) -> Battle:
    """Orders are judged on what their side knows, so that no refusal gives a secret away."""
    return view(battle, battle.actor.side) if battle.has_secrets else battle


def _run(
    battle: Battle, dice: Roller | None, by_hand: HandRolls | None, carry_out: Callable[[Resolution], None]
) -> Resolved:
    if dice is None and battle.dice is None:
        raise ValueError("a view has no dice: pass some, or resolve on the true battle")
    own = SeededDice(battle.dice or DiceState(0))
    run = Resolution(battle, dice or own, by_hand)
    carry_out(run)
    advance(run)
    if dice is None and own.state != battle.dice:
        run.emit(DiceDrawn(own.state))
    return Resolved(run.battle, tuple(run.events))


class _RollNeededError(Exception):
    pass


class _NoDice:
    def roll(self, sides: int) -> int:
        raise _RollNeededError
