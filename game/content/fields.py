"""Reading named values as people type them, and gathering every problem instead of the first."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from enum import StrEnum
from itertools import count
from typing import TypeVar
from unicodedata import normalize

from game.model.checks import Dice

T = TypeVar("T")
Word = TypeVar("Word", bound=StrEnum)

_TRUTH = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}
_LONGEST_QUOTE = 60
_SHORT_WORD = 4
_SHORT_LIST = 5  # so few options are always listed


def tidy(word: str) -> str:
    """A word with its letter case, outer spaces and kind of dash ignored.

    >>> tidy(" All Out "), tidy("form_speed"), tidy("Zoe\\u0308") == tidy("Zoë")
    ('all-out', 'form-speed', True)
    """
    return re.sub(r"[\s_-]+", "-", normalize("NFKC", word).strip().casefold())


def suggestion(word: str, known: Iterable[str]) -> str:
    """A question to put after a misspelt word, or nothing if no known word is near."""
    near = get_close_matches(word.casefold(), list(known), n=1, cutoff=0.7)
    return f" Did you mean {near[0]}?" if near else ""


def slip_for(word: str, known: Iterable[str]) -> str:
    """Like `suggestion`, but only one slip of the fingers away, since the word may be another game's.

    >>> [slip_for(word, ["unit", "side", "description"]) for word in ("unti", "size", "script")]
    [' Did you mean unit?', '', '']
    """
    return next((f" Did you mean {each}?" for each in known if _is_slip(tidy(word), tidy(each))), "")


def _is_slip(typed: str, meant: str) -> bool:
    start = next(at for at in count() if typed[at : at + 1] != meant[at : at + 1] or at > len(meant))
    rest, wanted = typed[start:], meant[start:]
    swapped = rest[1::-1] + rest[2:] == wanted
    # One other letter makes another word of a short one: size and side.
    changed = len(meant) > _SHORT_WORD and rest[1:] == wanted[1:]
    return typed != meant and (swapped or changed or rest[1:] == wanted or rest == wanted[1:])


def truth(word: str) -> bool | None:
    return _TRUTH.get(tidy(word))


def words(kind: type[Word]) -> dict[str, Word]:
    return {member.value: member for member in kind}


def listed(text: str) -> list[str]:
    """The items of a list that is typed as text."""
    return [item.strip() for item in re.split("[,;\n]", text) if item.strip()]


class Choices(dict[str, T]):
    """Options that may have gaps. `gaps` tells someone who names a missing one where it may be."""

    gaps = ""


class Fields:
    """A table of values. A bad one adds to `problems` and reads as its default, so reading goes on."""

    def __init__(self, place: str, values: Mapping[str, object], problems: list[str]) -> None:
        self._place = place
        self._problems = problems
        self._typed = {tidy(name): name for name in values}
        self._values = {tidy(name): value for name, value in values.items()}
        self._asked: set[str] = set()
        for name, value in values.items():
            if name != self._typed[tidy(name)] and value != self._values[tidy(name)]:
                self.complain(f'"{name}" and "{self._typed[tidy(name)]}" are the same thing. Keep one.')

    def complain(self, problem: str) -> None:
        self._problems.append(f"{self._place}: {problem}")

    def text(self, name: str, default: str = "") -> str:
        value = self._get(name)
        if isinstance(value, dict | list):
            return self._wrong(name, "write it as text in quotes", default)
        return default if value is None else normalize("NFC", str(value)).strip()

    def number(self, name: str, default: T, least: int, most: int) -> int | T:
        value = self._get(name)
        if value is None:
            return default
        whole = re.fullmatch(r"([+-]?[0-9]{1,9})(\.0*)?", str(value).strip().replace("−", "-"))
        if whole is None or not least <= int(whole[1]) <= most:
            return self._wrong(name, f"use a whole number from {least} to {most}", default)
        return int(whole[1])

    def flag(self, name: str, default: bool = False) -> bool:
        value = self._get(name)
        if value is None:
            return default
        said = truth(str(value))
        return self._wrong(name, "use true or false", default) if said is None else said

    def choice(self, name: str, options: Mapping[str, T], default: T) -> T:
        value = self._get(name)
        return default if value is None else self._pick(name, str(value), options, default)

    def optional(self, name: str, options: Mapping[str, T]) -> T | None:
        value = self._get(name)
        return None if value is None else self._pick(name, str(value), options, None)

    def several(self, name: str, options: Mapping[str, T]) -> tuple[T, ...] | None:
        """A list of choices, or the same as text with commas."""
        value = self._get(name)
        if value is None:
            return None
        typed = [str(item) for item in value] if isinstance(value, list) else listed(str(value))
        picked = (self._pick(name, item, options, None) for item in typed if item.strip())
        return tuple(item for item in picked if item is not None)

    def numbers(self, name: str, most: int) -> tuple[int, ...]:
        """A list such as "1-3, 7", of numbers from 1 up."""
        found: set[int] = set()
        for part in filter(
            None, re.split(r"[,;\s]+", re.sub(r"\s*(?:[-–−]|\bto\b)\s*", "-", self.text(name)))
        ):
            span = re.fullmatch(r"([0-9]{1,9})(?:-([0-9]{1,9}))?(?:\.0*)?", part)
            if span is None or not 1 <= int(span[1]) <= int(span[2] or span[1]) <= most:
                return self._wrong(name, f'list numbers from 1 to {most}, like "1-3, 7"', ())
            found.update(range(int(span[1]), int(span[2] or span[1]) + 1))
        return tuple(sorted(found))

    def dice(self, name: str) -> Dice | None:
        value = self._get(name)
        if value is None:
            return None
        typed = re.fullmatch(r"([1-9]?)d([2-9]|1[0-9]|20)", str(value).strip().casefold())
        if typed is None:
            return self._wrong(name, 'write up to nine dice of up to 20 sides, like "2d6"', None)
        return Dice(int(typed[1] or 1), int(typed[2]))

    def unknown(self, *, slips_only: bool = False) -> list[str]:
        """A note on each name that nothing asked for. Call it after reading all the rest."""
        asked = {tidy(name) for name in self._asked}
        hints = {
            typed: (slip_for if slips_only else suggestion)(typed, sorted(self._asked))
            for key, typed in self._typed.items()
            if key not in asked
        }
        return [
            f'{self._place}: "{typed}" is not something that the game reads.{hint}'
            for typed, hint in hints.items()
            if hint or not slips_only
        ]

    def _get(self, name: str) -> object | None:
        self._asked.add(name)
        value = self._values.get(tidy(name))
        return None if isinstance(value, str) and not value.strip() else value

    def _pick(self, name: str, typed: str, options: Mapping[str, T], default: T) -> T:
        for option, value in options.items():
            if tidy(option) == tidy(typed):
                return value
        gaps = options.gaps if isinstance(options, Choices) else ""
        hint = suggestion(typed, options) + gaps
        if not hint or len(options) <= _SHORT_LIST:
            hint += f" Use one of: {', '.join(options)}."
        self.complain(f'{name} is "{typed.strip()[:_LONGEST_QUOTE]}", which the game doesn\'t know.{hint}')
        return default

    def _wrong(self, name: str, cure: str, default: T) -> T:
        self.complain(f'{name} is "{str(self._values[tidy(name)])[:_LONGEST_QUOTE]}": {cure}.')
        return default
