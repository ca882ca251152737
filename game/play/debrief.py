"""What each character has coming to it after a battle."""

from collections.abc import Sequence
from random import Random
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from game.model.battle import Book
from game.model.sheet import Motive
from game.model.unit import Fate, Unit
from game.play.match import Match
from game.rules.characters.awards import Award, Feat, judge, met_goal


class Merit(Struct, frozen=True):
    """One character's part. `feats` is the game's judgement, and `awards` what stands."""

    name: str
    motive: Motive | None
    feats: dict[Award, Feat]
    awards: frozenset[Award]
    spent: int  # of its own Spark Points, on rolls
    paid_before: frozenset[Award] = frozenset()  # at an earlier attempt at the same mission
    wrecked: bool = False  # as the battle ended
    forfeited: bool = False  # its side met the goal, and it has no share

    @property
    def points(self) -> int:
        return len(self.awards - self.paid_before)

    def toggled(self, award: Award) -> Self:
        return replace(self, awards=self.awards ^ {award})


class Question(Struct, frozen=True, forbid_unknown_fields=True):
    """`rule` is the id of a codex entry. With a `book`, it is asked only under that rulebook."""

    rule: str
    text: str
    right: str
    wrong: tuple[str, ...]
    because: str
    book: Book | None = None

    def choices(self, seed: str) -> list[str]:
        answers = [self.right, *self.wrong]
        Random(seed).shuffle(answers)
        return answers


class Quiz(Struct, frozen=True):
    """A wisdom question's id, the moment of the battle that raised it, and the answer once it is given."""

    question: str
    occasion: str
    answer: str | None = None
    wording: Question | None = None  # of one that was made for this battle


class Debrief(Struct, frozen=True):
    merits: tuple[Merit, ...]
    quiz: Quiz

    def answered(self, answer: str, *, right: bool) -> Self:
        """Only the first answer counts, and it counts for everyone."""
        if self.quiz.answer is not None:
            return self
        wisdom = {Award.WISDOM} if right else set()
        merits = tuple(replace(merit, awards=merit.awards | wisdom) for merit in self.merits)
        return replace(self, merits=merits, quiz=replace(self.quiz, answer=answer))

    def toggled(self, character: int, award: Award) -> Self:
        merits = list(self.merits)
        merits[character] = merits[character].toggled(award)
        return replace(self, merits=tuple(merits))


def merits(match: Match, units: Sequence[Unit]) -> list[Merit]:
    """For some units of a finished match's opening. A point that the battle lent is the first to be spent."""
    judged = judge(match.opening, (entry.events for entry in match.history))
    return [
        Merit(
            unit.name,
            unit.sheet.motive,
            judged[unit.id],
            frozenset(judged[unit.id]),
            spent=max(0, min(unit.sheet.spark, unit.spark) - match.battle.units[unit.id].spark),
            wrecked=match.battle.units[unit.id].fate is Fate.OUT,
            forfeited=met_goal(match.battle, unit.side) and Award.GOAL not in judged[unit.id],
        )
        for unit in units
    ]
