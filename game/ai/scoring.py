"""What a scorer is asked, and what it answers."""

from collections.abc import Callable, Mapping
from enum import Enum, auto
from typing import NamedTuple

from game.ai.circumstances import Circumstances
from game.ai.reasons import Reason
from game.ai.square_values import SquareValues
from game.ai.style import RECRUIT_DAMAGE
from game.model.battle import Battle
from game.model.unit import Unit
from game.rules.actions import Command
from game.rules.checks import chance
from game.rules.plans import Plan, Strike


class Harm(NamedTuple):
    """Some attacks on one target, and the part of a gain that their damage earns."""

    strikes: tuple[Strike, ...] = ()
    value: float = 0


class Score(NamedTuple):
    gain: float
    reason: Reason
    harm: Harm = Harm()


class Candidate(NamedTuple):
    """A legal command and its plan, in the position where it would be given."""

    values: SquareValues
    battle: Battle
    plan: Plan
    target: Unit  # the actor itself, if the command has no target
    card: str | None

    @property
    def now(self) -> Circumstances:
        return self.values.now

    @property
    def chance(self) -> float:
        """Of the plan's attempt, if it has one."""
        return 1 if self.plan.attempt is None else float(chance(self.plan.attempt.check))

    def for_objective(self, gain: float) -> float:
        """A gain for the objective, which even a recruit puts before an attack."""
        return gain * 20 * RECRUIT_DAMAGE if self.now.style.plain else gain


class Use(Enum):
    """When the planner asks about an action."""

    ON_FOE = auto()
    ON_FRIEND = auto()
    ON_WRECK = auto()
    ON_PROP = auto()
    ON_MACHINE = auto()
    ON_TERMINAL = auto()
    ON_RIDE = auto()  # it takes a Move, which may be one bought with the Action
    ABOARD = auto()  # the same, with no target
    ALONE = auto()  # an Action with no target
    EN_ROUTE = auto()  # it makes its own Move
    FREE_FIRST = auto()
    FREE_LAST = auto()


class Scorer(NamedTuple):
    use: Use
    score: Callable[[Candidate], Score]
    ends_move: bool = False  # the unit can't, or shouldn't, move afterwards


Scorers = Mapping[type[Command], Scorer]
