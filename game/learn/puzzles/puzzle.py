"""A position, a goal, and its answer."""

from enum import StrEnum
from functools import reduce
from operator import or_
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.content.paths import STOCK_MAPS
from game.model.battle import Battle, DiceState
from game.model.unit import Fate
from game.rules import engine
from game.rules.actions import ACTIONS, Command
from game.rules.plans import Plan

if TYPE_CHECKING:
    _PuzzleCommand = Command
else:
    _PuzzleCommand = reduce(or_, ACTIONS)

_Chance = Annotated[float, Meta(ge=0, le=1)]
_SEEDS = 200  # enough for any answer that works one time in ten


class PuzzleKind(StrEnum):
    EXIT = "exit"
    CORNER = "corner"
    TAKEDOWN = "takedown"
    TRANSFORM = "transform"
    OWN = "own"  # a player's turning point: it has a better answer, but no proved best


class Grade(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class Puzzle(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """The acting unit has `turns` to take out the `target`, or with none to reach its side's exit.

    `chance` is that of the `answer`, and `margin` the least by which it beats any answer that is not as good.
    A turning point has what was `played` in the battle instead, and `why` the answer is better.
    """

    version: Literal[1]
    kind: PuzzleKind
    map: str | None
    battle: Battle
    turns: Annotated[int, Meta(ge=1, le=2)] = 1
    target: int | None = None
    answer: tuple[_PuzzleCommand, ...] = ()
    chance: _Chance = 0
    margin: _Chance = 0
    grade: Grade = Grade.MEDIUM
    played: tuple[_PuzzleCommand, ...] = ()
    why: str = ""

    @property
    def map_path(self) -> Path | None:
        return None if self.map is None else STOCK_MAPS / self.map

    def is_met(self, battle: Battle) -> bool:
        if self.target is not None:
            return battle.units[self.target].fate is Fate.OUT
        return self.kind is not PuzzleKind.OWN and battle.units[self.battle.turn.unit].fate is Fate.ESCAPED

    def line(self, commands: tuple[Command, ...]) -> list[tuple[Battle, Command, Plan]]:
        """Each order with the position that it is given in, for as long as they are legal."""
        battle, line = self.battle, []
        for command in commands:
            if battle.turn.unit != self.battle.turn.unit:
                break
            if not isinstance(plan := engine.plan(battle, command), Plan):
                break
            line.append((battle, command, plan))
            battle = engine.resolve(battle, command).battle
        return line

    @property
    def answer_works(self) -> bool:
        """With the battle's own dice."""
        line = self.line(self.answer)
        if not line or len(line) < len(self.answer):
            return False
        return self.kind is PuzzleKind.OWN or self.is_met(engine.resolve(*line[-1][:2]).battle)

    def with_kind_dice(self) -> Self | None:
        """With dice under which the answer works, so that showing it shows all of it."""
        tries = (replace(self, battle=replace(self.battle, dice=DiceState(seed))) for seed in range(_SEEDS))
        return next((each for each in tries if each.answer_works), None)
