"""All that has been done at a sandbox table, with a free choice of where in it to stand."""

import secrets
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from game.model.battle import MAX_ROUNDS, Battle, DiceState, Result, Side, Turn
from game.model.board import Board, Terrain
from game.model.events import BattleEnded, Event
from game.play.sandbox.annotations import NO_ANNOTATIONS, Annotations
from game.play.sandbox.edits import checked
from game.rules import engine, victory
from game.rules.actions import Command
from game.rules.dice import DieWantedError, RealDice, Roller, SeededDice
from game.rules.engine import Resolved
from game.rules.plans import Plan

_BLANK_SIZE = (22, 14)

_Step = Callable[[Battle, Roller], Resolved]


class Moment(NamedTuple):
    """A position and what led to it. An edit has no events."""

    battle: Battle
    caption: str
    events: tuple[Event, ...] = ()
    annotations: Annotations = NO_ANNOTATIONS


@dataclass
class _Order:
    """Resolution depends only on the faces, so it is run again from the start as each one comes."""

    caption: str
    start: Battle
    steps: Sequence[_Step]
    faces: list[int] = field(default_factory=list)
    told: int = 0  # how many of its events have been handed out


def blank() -> Battle:
    width, height = _BLANK_SIZE
    return Battle("Blank table", Board((Terrain.OPEN.value * width,) * height), {}, {})


class Sandbox:
    """With `real_dice`, an order stops at each die and `wanted` names it, until `answer` gives its face.

    Whatever plays returns the events that are new. The dice never rewind, so a roll made again is fresh.
    """

    def __init__(
        self,
        battle: Battle,
        map_path: Path | None = None,
        seed: int | None = None,
        *,
        annotations: Annotations = NO_ANNOTATIONS,
    ) -> None:
        self.name = battle.title
        self.map_path = map_path
        self.real_dice = False
        self.wanted: DieWantedError | None = None
        self._dice = SeededDice(DiceState(secrets.randbelow(10**9) if seed is None else seed))
        self._order: _Order | None = None
        self._gesture: Hashable = None
        sides = battle.sides or {1: Side(1, "Side 1", 1)}
        battle = replace(battle, sides=sides, dice=None, options=replace(battle.options, endless=True))
        if not battle.round and battle.fighters():
            battle = engine.start(battle, self._dice).battle
        self.moments = [Moment(checked(battle), "The table is set", annotations=annotations)]
        self.now = 0

    @property
    def battle(self) -> Battle:
        return self.moments[self.now].battle

    @property
    def annotations(self) -> Annotations:
        return self.moments[self.now].annotations

    @property
    def verdict(self) -> Result | None:
        """How a real battle would have ended by now, or would at the end of this, its last round."""
        battle = replace(self.battle, options=replace(self.battle.options, endless=False))
        if len({battle.sides[unit.side].team for unit in battle.units.values() if unit.side}) < 2:
            return None
        last_round = battle.round == battle.options.rounds
        return victory.decided(battle) or (victory.at_limit(battle) if last_round else None)

    def go_to(self, moment: int) -> None:
        self.now = max(0, min(moment, len(self.moments) - 1))
        self._order = self.wanted = self._gesture = None

    def edit(self, caption: str, battle: Battle, gesture: Hashable = None) -> None:
        """Raises `ImpossibleError`. Edits in a row that name the same gesture are taken back as one."""
        if (battle := checked(battle)) != self.battle:
            self.now -= gesture is not None and gesture == self._gesture
            self._add(Moment(battle, caption, (), self.annotations))
            self._gesture = gesture

    def order(self, commands: Sequence[Command]) -> tuple[Event, ...]:
        steps = [partial(_carry_out, command) for command in commands]
        return self._begin(_Order(f"{self.battle.actor.name} plays", self.battle, steps))

    def roll_initiative(self) -> tuple[Event, ...]:
        """Begin again at round 1, with everything where it stands."""
        options = replace(self.battle.options, explore=False)
        return self._begin(
            _Order("Initiative is rolled", replace(unstarted(self.battle), options=options), [engine.start])
        )

    def answer(self, face: int | None = None) -> tuple[Event, ...]:
        """Give the wanted die's face, or with none have it rolled. Raises `ValueError` for a false face."""
        assert self._order is not None
        assert self.wanted is not None
        sides = self.wanted.call.dice.sides
        if face is not None and not 1 <= face <= sides:
            raise ValueError(f"A d{sides} shows 1 to {sides}.")
        self._order.faces.append(face or self._dice.roll(sides))
        return self._run(self._order, RealDice(self._order.faces))

    def roll_the_rest(self) -> tuple[Event, ...]:
        events: tuple[Event, ...] = ()
        while self.wanted is not None:
            events += self.answer()
        return events

    def _begin(self, order: _Order) -> tuple[Event, ...]:
        self._order = order
        return self._run(order, RealDice(()) if self.real_dice else self._dice)

    def _run(self, order: _Order, dice: Roller) -> tuple[Event, ...]:
        options, events = order.start.options, list[Event]()
        battle = replace(order.start, options=replace(options, rounds=MAX_ROUNDS))
        try:
            for step in order.steps:
                battle, happened = step(battle, dice)
                events += (event for event in happened if not isinstance(event, BattleEnded))
        except DieWantedError as wanted:
            self.wanted = wanted
            events += wanted.events
        else:
            options = replace(options, rounds=max(options.rounds, battle.round))
            self._add(
                Moment(
                    checked(replace(battle, options=options)), order.caption, tuple(events), self.annotations
                )
            )
        told, order.told = order.told, len(events)
        return tuple(events[told:])

    def _add(self, moment: Moment) -> None:
        self.moments[self.now + 1 :] = [moment]
        self.go_to(self.now + 1)


def unstarted(battle: Battle) -> Battle:
    """The same ground and units, before initiative."""
    units = {number: replace(unit, initiative=None, windup=None) for number, unit in battle.units.items()}
    return replace(battle, units=units, round=0, order=(), acted=(), turn=Turn())


def _carry_out(command: Command, battle: Battle, dice: Roller) -> Resolved:
    """An order's later part is dropped if the earlier, by meeting a secret, has made it impossible."""
    if isinstance(engine.plan(battle, command), Plan):
        return engine.resolve(battle, command, dice)
    return Resolved(battle, ())
