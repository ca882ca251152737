"""All that has been done at a sandbox table, with a free choice of where in it to stand."""

import secrets
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import NamedTuple, Self

from msgspec.structs import replace

from game.content.errors import BadFileError
from game.model.battle import MAX_ROUNDS, Battle, DiceState, Result, Turn
from game.model.board import Board, Terrain
from game.model.events import BattleEnded, Event
from game.play.editor.draft import USUAL_TILESET, Draft
from game.play.editor.maker import MapMaker
from game.play.editor.source import SourceMap, open_map, source_for
from game.play.sandbox.annotations import NO_ANNOTATIONS, Annotations
from game.play.sandbox.edits import ImpossibleError, checked
from game.rules import engine, victory
from game.rules.actions import Command
from game.rules.dice import DieWantedError, RealDice, Roller, SeededDice
from game.rules.engine import Resolved
from game.rules.plans import Plan

BLANK_SIZE = (22, 14)

_Step = Callable[[Battle, Roller], Resolved]


class Moment(NamedTuple):
    """A position and what led to it. An edit has no events."""

    battle: Battle
    draft: Draft
    annotations: Annotations
    caption: str
    events: tuple[Event, ...] = ()


@dataclass
class _Order:
    """Resolution depends only on the faces, so it is run again from the start as each one comes."""

    caption: str
    start: Battle
    steps: Sequence[_Step]
    faces: list[int] = field(default_factory=list)
    told: int = 0  # how many of its events have been handed out


def blank(width: int = BLANK_SIZE[0], height: int = BLANK_SIZE[1]) -> Battle:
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
        tileset: str = USUAL_TILESET,
        source: SourceMap | None = None,
        draft: Draft | None = None,
        annotations: Annotations = NO_ANNOTATIONS,
    ) -> None:
        """`tileset` is for a table with no map, and `source` for one whose map is open already."""
        self.name, self.map_path = battle.title, map_path
        self.opened_from: Path | None = None  # the file of the position that it was
        self.saved_maps = {map_path}  # those that it may replace unasked, if the editor wrote them
        self.maker = MapMaker(
            source or source_for(battle.board, map_path, draft.tileset if draft else tileset)
        )
        self.real_dice = False
        self.wanted: DieWantedError | None = None
        self._dice = SeededDice(DiceState(secrets.randbelow(10**9) if seed is None else seed))
        self._order: _Order | None = None
        self._gesture: Hashable = None
        draft = self.maker.repaired(draft) if draft else self.maker.first_draft(battle)
        sides = battle.sides or {1: replace(self.maker.reading(draft, battle).sides[1], team=1)}
        battle = replace(battle, sides=sides, dice=None, options=replace(battle.options, endless=True))
        if not battle.round and battle.fighters():
            battle = engine.start(battle, self._dice).battle
        self.moments = [Moment(checked(battle), draft, annotations, "The table is set")]
        self.now = 0

    @classmethod
    def of_map(cls, path: Path, seed: int | None = None) -> Self:
        """Raises `BadFileError`."""
        source = open_map(path)
        return cls(source.battle, path, seed, source=source)

    @property
    def moment(self) -> Moment:
        return self.moments[self.now]

    @property
    def draft(self) -> Draft:
        return self.moment.draft

    @property
    def battle(self) -> Battle:
        return self.moment.battle

    @property
    def annotations(self) -> Annotations:
        return self.moment.annotations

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

    def edit(
        self, caption: str, battle: Battle, gesture: Hashable = None, draft: Draft | None = None
    ) -> None:
        """Raises `ImpossibleError`. Edits in a row that name the same gesture are taken back as one."""
        battle = checked(battle)
        draft = self.maker.with_pieces(draft or self.draft, battle, battle.units.keys() - self.battle.units)
        try:
            battle = checked(self.maker.refitted((self.draft, self.battle), draft, battle))
        except BadFileError as error:
            raise ImpossibleError(f"That can't be: {error.problems[0]}") from error
        self._change(Moment(battle, draft, self.annotations, caption), gesture)

    def put(self, moment: Moment, gesture: Hashable = None) -> None:
        """An edit whose position and draft agree already. It is quick enough for each square of a stroke."""
        self._change(moment._replace(battle=checked(moment.battle)), gesture)

    def annotate(self, annotations: Annotations, gesture: Hashable = None) -> None:
        self._change(Moment(self.battle, self.draft, annotations, "The table is drawn on"), gesture)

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
            battle = checked(replace(battle, options=options))
            self._add(Moment(battle, self.draft, self.annotations, order.caption, tuple(events)))
        told, order.told = order.told, len(events)
        return tuple(events[told:])

    def _change(self, moment: Moment, gesture: Hashable) -> None:
        if moment[:3] != self.moment[:3]:
            self.now -= gesture is not None and gesture == self._gesture
            self._add(moment)
            self._gesture = gesture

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
