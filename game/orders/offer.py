"""A button that the acting unit is offered."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any

from game.model.battle import Battle
from game.model.geometry import Square
from game.rules.actions import Command
from game.text.codex import stock_codex
from game.text.figures import FIGURES
from game.text.words import filled


@dataclass(frozen=True)
class Offer:
    """One of `orders` (given as they are), `ways` (at a unit) and `place` (at a square) says what it does."""

    id: str
    label: str
    symbol: str
    rule: str
    hint: str
    key: str | None = None
    orders: tuple[Command, ...] = ()
    ways: Callable[[int], list[Command]] | None = None
    place: Callable[[Square], Command] | None = None
    reach: int = 1
    squares: frozenset[Square] = frozenset()  # where `place` is worth pointing, if not all within reach
    pressing: bool = False  # it belongs on the bar just now, not under More
    peaceful: bool = False  # its reach is not marked as a threat
    refusal: str | None = None


Buttons = Callable[[Battle, type[Command]], Iterable[Offer]]


def button(name: str, values: dict[str, object] | None = None, /, **parts: Any) -> Offer:
    """A button with the codex's words of this name."""
    rule, words = stock_codex().actions[name]
    label, hint = (filled(line, {**FIGURES, **(values or {})}) for line in (words.label, words.hint))
    return replace(Offer(name, label, words.symbol, rule, hint, words.key), **parts)
