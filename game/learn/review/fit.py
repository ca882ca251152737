"""Refit the chance to win: `python -m game.learn.review.fit FOLDER`. See docs/review.md."""

from argparse import ArgumentParser
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

import msgspec
import numpy as np
from numpy.typing import NDArray

from game.learn.review.corpus import FITTED
from game.learn.review.estimate import WEIGHTS, features, team_shares
from game.learn.review.progress import Features
from game.learn.review.turns import spans
from game.model.battle import MAX_SIDES
from game.play.match import Match

GAMES = 104  # four on each map
CARRY = 0.93  # how much of a turn's target is the next turn's target, and not the next turn's estimate
USUAL = 0.4  # features are scaled so that this is a fair weight for any, until the games say otherwise
SHRINK = 0.003  # the pull of each weight towards it
PASSES = 8
_NEWTON_STEPS = 4
_FACTORS = np.linspace(0.5, 2.5, 41)

_Array = NDArray[np.float64]


class Example(NamedTuple):
    """A game: the teams' features at the start of each turn, and each team's share of the win."""

    turns: list[dict[int, Features]]
    result: dict[int, float]

    @classmethod
    def of(cls, match: Match) -> "Example":
        return cls([features(match.position(span.start)) for span in spans(match)], team_shares(match.battle))


class Table:
    """Examples as arrays of [turn, team, feature]."""

    def __init__(self, examples: Sequence[Example], names: Sequence[str]) -> None:
        self.lengths = [len(example.turns) for example in examples]
        self.values = np.zeros((sum(self.lengths), MAX_SIDES, len(names)))
        self.playing, self.results = np.zeros((2, sum(self.lengths), MAX_SIDES))
        column = {name: number for number, name in enumerate(names)}
        for row, (turn, result) in enumerate((turn, each.result) for each in examples for turn in each.turns):
            for team, found in turn.items():
                self.values[row, team - 1, [column[name] for name in found]] = list(found.values())
                self.playing[row, team - 1], self.results[row, team - 1] = 1, result.get(team, 0)
        # A long game is no more evidence than a short one.
        self.importance = np.repeat(1 / np.array(self.lengths), self.lengths) / len(examples)

    def predicted(self, weights: _Array) -> _Array:
        scores = np.where(self.playing, self.values @ weights, -np.inf)
        odds: _Array = np.exp(scores - scores.max(axis=1, keepdims=True))
        odds /= odds.sum(axis=1, keepdims=True)
        return odds

    def surprise(self, weights: _Array) -> float:
        """The cross-entropy of the results."""
        return -float(self.importance @ (self.results * np.log(self.predicted(weights) + 1e-9)).sum(axis=1))

    def targets(self, weights: _Array) -> _Array:
        """The result, blended with the estimates on the way to it, which hold less of the dice: TD(λ)."""
        predicted, targets, end = self.predicted(weights), self.results.copy(), 0
        for length in self.lengths:
            start, end = end, end + length
            for row in range(end - 2, start - 1, -1):
                targets[row] = CARRY * targets[row + 1] + (1 - CARRY) * predicted[row + 1]
        return targets

    def improved(self, weights: _Array, targets: _Array, signed: NDArray[np.bool_]) -> _Array:
        """One Newton step on the cross-entropy. Only `signed` weights may go below 0."""
        predicted = self.predicted(weights)
        centred = self.values - np.einsum("rt,rtf->rf", predicted, self.values)[:, None]
        slope = np.einsum("r,rt,rtf->f", self.importance, predicted - targets, centred)
        slope += SHRINK * (weights - np.where(signed, 0, USUAL))
        spread = (centred * np.sqrt(self.importance[:, None] * predicted)[..., None]).reshape(
            -1, len(weights)
        )
        curve = spread.T @ spread + SHRINK * np.eye(len(weights))
        moved, floors = weights.copy(), np.where(signed, -np.inf, 0)
        for _ in range(200):
            for at, floor in enumerate(floors):
                moved[at] = max(
                    floor, moved[at] - (slope[at] + curve[at] @ (moved - weights)) / curve[at, at]
                )
        return moved


def names_in(examples: Iterable[Example]) -> list[str]:
    return sorted(
        {name for each in examples for turn in each.turns for team in turn.values() for name in team}
    )


def fit(examples: Sequence[Example]) -> dict[str, float]:
    """No feature may count against its team, or a review could advise losing health."""
    names = names_in(examples)
    table, weights = Table(examples, names), np.zeros(len(names))
    signed, targets = np.array([name.endswith("role") for name in names]), table.results
    for _ in range(PASSES):
        for _ in range(_NEWTON_STEPS):
            weights = table.improved(weights, targets, signed)
        targets = table.targets(weights)
    return {name: round(float(weight), 3) for name, weight in zip(names, weights, strict=True)}


def sharpened(weights: dict[str, float], examples: Sequence[Example]) -> dict[str, float]:
    """`fit` finds what counts against what, but is too cautious. One factor suits it to these results."""
    table, fitted = Table(examples, list(weights)), np.array(list(weights.values()))
    factor = min(_FACTORS, key=lambda factor: table.surprise(factor * fitted))
    return {name: round(float(factor * weight), 3) for name, weight in weights.items()}


def main() -> None:
    parser = ArgumentParser(description="Refit the chance to win on self-play, and write its weights.")
    parser.add_argument("folder", type=Path, help="where the games are kept; those it lacks are played")
    parser.add_argument("--games", type=int, default=GAMES)
    args = parser.parse_args()
    examples = [Example.of(match) for match in FITTED.games(args.games, args.folder)]
    well_played = [example for number, example in enumerate(examples) if not FITTED.varies(number)]
    weights = sharpened(fit(examples), well_played)
    WEIGHTS.write_bytes(msgspec.json.format(msgspec.json.encode(weights)) + b"\n")
    print(f"Wrote {len(weights)} weights to {WEIGHTS}")


if __name__ == "__main__":
    main()
