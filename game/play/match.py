"""A battle being played: its history, who plays each side, and undo."""

from __future__ import annotations

import secrets
from collections.abc import Iterable, Mapping
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from game.model.battle import Battle, DiceState
from game.model.events import DamageRolled, DiceDrawn, Event, Revealed, Rolled, TurnEnded, apply_all
from game.play.battle_key import battle_key
from game.play.edition import rules_edition
from game.play.lineup import Setup
from game.rules import engine
from game.rules.actions import Command, EndTurn
from game.rules.dice import DieWantedError, HandRolls
from game.rules.refusal import RefusedError
from game.rules.secrets import secrecy
from game.rules.secrets.views import in_doubt

HUMAN = "human"


class Entry(Struct, frozen=True):
    """One order and all that came of it. The first entry of a match has no order: it is the start."""

    command: Command | None
    events: tuple[Event, ...]
    by_hand: HandRolls | None = None

    @property
    def rolled(self) -> bool:
        return self.by_hand is not None or any(isinstance(event, DiceDrawn) for event in self.events)


class Stake(Struct, frozen=True):
    """What ties a match to a campaign: the key of its file, and its ticket for this attempt."""

    campaign: str
    ticket: str


class Final(StrEnum):
    """Why the last order can't be undone."""

    NOTHING_DONE = "nothing-done"
    DICE_ROLLED = "dice-rolled"
    SECRETS = "secrets"
    COMPUTER_MOVED = "computer-moved"
    BATTLE_OVER = "battle-over"


class Unfinished(NamedTuple):
    """An order that waits for a real die. As each face comes, it is resolved again from its start."""

    commands: tuple[Command, ...]  # with the rest of its batch
    rolls: HandRolls
    wanted: DieWantedError


class Match:
    """`opening` is the position before initiative, dice and all. Each player is "human" or a computer level.

    `rules` is the edition of the rules under which the match began. `setup` made `opening` of the map.
    With real dice, an order may stay `unfinished`, and out of the history, until `answer` gives each face.
    """

    def __init__(
        self,
        opening: Battle,
        players: Mapping[int, str],
        map_path: Path | None = None,
        history: Iterable[Entry] = (),
        rules: str | None = None,
        stake: Stake | None = None,
        setup: Setup | None = None,
    ) -> None:
        self.stake = stake
        self.setup = setup or Setup()
        self.rules = rules or rules_edition()
        self.opening = opening
        self.players = dict(players)
        self.map_path = map_path
        self.history: list[Entry] = []
        self.unfinished: Unfinished | None = None
        self._positions = [opening]
        self._batches: list[int] = []  # how many commands each call of `order` carried out
        self._ended_by_itself: set[int] = set()  # the lengths of the history just after such turns
        self._undone: list[list[Command]] = []
        for entry in list(history) or [Entry(None, engine.start(opening).events)]:
            self._add(entry, apply_all(self.battle, entry.events))

    @classmethod
    def begin(
        cls,
        battle: Battle,
        players: Mapping[int, str],
        map_path: Path | None = None,
        seed: int | None = None,
        stake: Stake | None = None,
        setup: Setup | None = None,
    ) -> Match:
        """Start a scenario's battle, with fresh dice unless a seed is given."""
        dice = DiceState(secrets.randbelow(10**9) if seed is None else seed)
        return cls(replace(battle, dice=dice), players, map_path, stake=stake, setup=setup)

    def again(self, seed: int | None = None) -> Match:
        """The same battle and players from the start."""
        return Match.begin(self.opening, self.players, self.map_path, seed, self.stake, self.setup)

    def begun_with(self, start: Entry) -> Match:
        """The same battle from another roll for initiative."""
        return Match(self.opening, self.players, self.map_path, [start], self.rules, self.stake, self.setup)

    def branch(self, entries: int, players: Mapping[int, str]) -> Match:
        """A match that shares this many entries of the history, to be played on from there."""
        setup = replace(self.setup, series=None)
        return Match(self.opening, players, self.map_path, self.history[:entries], self.rules, setup=setup)

    @property
    def key(self) -> str:
        """Tells this battle from others, through any saving and loading."""
        return battle_key(self.opening)

    @property
    def seed(self) -> int:
        return self.opening.dice.seed if self.opening.dice else 0

    @property
    def battle(self) -> Battle:
        """The true state. Show a player `view` instead."""
        return self._positions[-1]

    @property
    def player(self) -> str:
        """Who gives the next order."""
        return self.players[self.battle.actor.side]

    @property
    def people(self) -> tuple[int, ...]:
        """The sides that people play."""
        return tuple(side for side, player in sorted(self.players.items()) if player == HUMAN)

    def position(self, entries: int) -> Battle:
        """The true state after this many entries of the history."""
        return self._positions[entries]

    def view(self, side: int) -> Battle:
        return secrecy.view(self.battle, side)

    def witnessed(self, side: int, since: int = 0) -> tuple[Event, ...]:
        """What a side has been shown, from this entry of the history on."""
        events = (event for entry in self.history[since:] for event in entry.events)
        return secrecy.witnessed(self._positions[since], events, side)

    def order(self, command: Command, *then: Command) -> tuple[Event, ...]:
        """Carry out commands, for one `undo` to take back together.

        If the first is refused, it raises `RefusedError` and changes nothing.
        """
        events = self._resolve_batch(command, *then)
        self._undone.clear()
        return events

    def answer(self, face: int) -> None:
        """Give the face of the die that is wanted. Raises `ValueError` for one that it can't show."""
        assert self.unfinished is not None
        commands, rolls, wanted = self.unfinished
        wanted.check(face)
        self._resolve_batch(*commands, faces=(*rolls.faces, face))

    @property
    def can_call_off(self) -> bool:
        """Whether the unfinished order is a person's, and has taught them nothing."""
        if self.unfinished is None or self.player != HUMAN or in_doubt(self.battle, self.battle.actor.side):
            return False
        return not self.unfinished.rolls.faces and not any(
            isinstance(event, Rolled | DamageRolled) for event in self.unfinished.wanted.events
        )

    def take_back_faces(self) -> None:
        """Ask for the unfinished order's dice afresh. If it can be called off, it is."""
        assert self.unfinished is not None
        if self.can_call_off:
            self.unfinished = None
        else:
            self._resolve_batch(*self.unfinished.commands)

    def end_spent_turn(self) -> None:
        """End the turn as a part of the last order. Until a die falls, one `undo` takes both back."""
        joins = bool(self._batches) and self._positions[-2].turn.unit == self.battle.turn.unit
        self.order(EndTurn())
        if self.unfinished:
            return
        if joins:
            self._batches[-2:] = [sum(self._batches[-2:])]
        self._ended_by_itself.add(len(self.history))

    def why_final(self) -> Final | None:
        """Why `undo` is not possible, or None if it is."""
        last = self.history[-1]
        if self.battle.result is not None:
            return Final.BATTLE_OVER
        # Asked before the rest, so that no secret turn or roll shows as the reason.
        if self._secrets_at_stake():
            return Final.SECRETS
        if last.command is None:
            return Final.NOTHING_DONE
        if self.players[self._positions[-2].actor.side] != HUMAN and not self._computer_rolled_nothing():
            return Final.COMPUTER_MOVED
        if last.rolled or self.unfinished:
            return Final.DICE_ROLLED
        return None

    def _computer_rolled_nothing(self) -> bool:
        """Whether all since a turn ended by itself is the computer's, with no die or secret in it."""
        for length in range(len(self.history), 1, -1):
            entry = self.history[length - 1]
            if entry.rolled or any(isinstance(event, Revealed) for event in entry.events):
                return False
            if self.players[self._positions[length - 1].actor.side] == HUMAN:
                return length in self._ended_by_itself
        return False

    def _secrets_at_stake(self) -> bool:
        """Whether the last order gave something away, or whoever might undo it could learn by trying."""
        before, last = self._positions[-2], self.history[-1]
        if last.command is not None and self.players[before.actor.side] == HUMAN:
            askers = [before.actor.side, self.battle.actor.side]
        else:
            askers = list(self.people)
        doubt = any(in_doubt(battle, side) for battle in (before, self.battle) for side in askers)
        return doubt or any(isinstance(event, Revealed) for event in last.events)

    def undo(self) -> None:
        """Take back the last batch of commands, as far as one that is final."""
        if (final := self.why_final()) is not None:
            raise ValueError(f"the last order can't be undone: {final}")
        while self.players[self._positions[-2].actor.side] != HUMAN:
            del self.history[-1], self._positions[-1], self._batches[-1]
        count, batch = self._batches.pop() if self._batches else 1, list[Command]()
        while len(batch) < count and self.why_final() is None and (command := self.history[-1].command):
            batch.insert(0, command)
            self.history.pop()
            self._positions.pop()
        self._undone.append(batch)
        self._ended_by_itself = {length for length in self._ended_by_itself if length <= len(self.history)}

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def redo(self) -> tuple[Event, ...]:
        return self._resolve_batch(*self._undone.pop())

    def _resolve_batch(self, *commands: Command, faces: tuple[int, ...] = ()) -> tuple[Event, ...]:
        """`faces` are those of the first command's real dice."""
        start, events = len(self.history), list[Event]()
        for index, command in enumerate(commands):
            rolls = HandRolls(self.people, () if index else faces)
            try:
                events += self._resolve(command, rolls if self.setup.real_dice or rolls.faces else None)
            except DieWantedError as wanted:
                self.unfinished = Unfinished(commands[index:], rolls, wanted)
                break
            except RefusedError:
                if not index:
                    raise
                break  # something hidden has cut short the move before an attack
            if any(isinstance(event, TurnEnded) for event in events):
                break  # the rest were not meant for the next unit
        if len(self.history) > start:
            self._batches.append(len(self.history) - start)
        return tuple(events)

    def _resolve(self, command: Command, rolls: HandRolls | None) -> tuple[Event, ...]:
        battle, events = engine.play(self.battle, command, rolls)
        self.unfinished = None
        self._add(Entry(command, events, rolls if rolls and rolls.faces else None), battle)
        return events

    def _add(self, entry: Entry, after: Battle) -> None:
        self.history.append(entry)
        self._positions.append(after)
