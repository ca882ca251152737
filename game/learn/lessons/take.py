"""One try at a step: the pupil's orders, the scripted dice, and an enemy that only waits."""

from collections import deque
from collections.abc import Iterable

from game.model.battle import Battle, DiceState
from game.model.events import Event, TurnEnded
from game.rules import engine
from game.rules.actions import Command, Drive, EndTurn
from game.rules.dice import SeededDice
from game.rules.movement import driving
from game.rules.plans import Plan

PUPIL = 1  # the side that the player has


class LessonDice:
    """The scripted faces, and then ordinary dice, since a pupil may roll what the script didn't expect."""

    def __init__(self, faces: Iterable[int] = ()) -> None:
        self._faces = deque(faces)
        self._spare = SeededDice(DiceState(0))

    def roll(self, sides: int) -> int:
        return min(self._faces.popleft(), sides) if self._faces else self._spare.roll(sides)


class Take:
    def __init__(self, battle: Battle, faces: Iterable[int] = ()) -> None:
        self.battle = battle
        self.events: list[Event] = []
        self.given: list[tuple[Command, Plan]] = []
        self.turns_over = 0
        self._dice = LessonDice(faces)

    def give(self, command: Command) -> list[Event]:
        """Carry out an order. If that ends the turn, the other sides pass. Raises `RefusedError`."""
        plan = engine.plan(self.battle, command)
        events = self._resolve(command)
        assert isinstance(plan, Plan)
        self.given.append((command, plan))
        if any(isinstance(event, TurnEnded) for event in events):
            self.turns_over += 1
            while self.battle.under_way and self.battle.actor.side != PUPIL:
                events += self._resolve(_idling(self.battle))
        self.events += events
        return events

    def _resolve(self, command: Command) -> list[Event]:
        self.battle, events = engine.resolve(self.battle, command, self._dice)
        return list(events)


def _idling(battle: Battle) -> Command:
    """Do nothing, or for a vehicle that must travel, go straight on."""
    vehicle = battle.mover
    return Drive(vehicle.category, vehicle.heading) if driving.must_travel(battle) else EndTurn()
