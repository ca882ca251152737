"""The arguments that several commands share."""

import os
from argparse import ArgumentParser, ArgumentTypeError, Namespace, _SubParsersAction
from typing import TypeAlias

from msgspec.structs import replace

from game import ai
from game.content.fields import suggestion, tidy
from game.content.scenario import Scenario, find_map, load_scenario
from game.model.battle import HOUSE_RULE_NAMES, Battle, Book, Options
from game.play.match import HUMAN
from game.ui.desktop import has_display

BAD_INPUT = 2
DEFAULT_LEVEL = "recruit"

Subparsers: TypeAlias = "_SubParsersAction[ArgumentParser]"


class UsageError(Exception):
    """The command line asks for something that can't be done. The message says what to type instead."""


def word(text: str) -> str:
    """Words on the command line, as in maps, ignore letter case and outer spaces."""
    return text.strip().lower()


def add_map_argument(parser: ArgumentParser) -> None:
    parser.add_argument("map", metavar="MAP", help="a Tiled map, or the name of a stock scenario")


def add_map_arguments(parser: ArgumentParser) -> None:
    """MAP, and the rules to play it by."""
    add_map_argument(parser)
    add_rules_arguments(parser)


def add_rules_arguments(parser: ArgumentParser) -> None:
    books = [book.value for book in Book]
    parser.add_argument("--rules", type=word, choices=books, help="the rulebook (default: the map's own)")
    parser.add_argument(
        "--house",
        type=_house_rules,
        action="extend",
        metavar="NAME,NAME",
        help=f"house rules to add to the map's own: {', '.join(HOUSE_RULE_NAMES)}; none switches those off",
    )


def _house_rules(text: str) -> list[str]:
    names, known = [tidy(name) for name in text.split(",") if name.strip()], [*HOUSE_RULE_NAMES, "none"]
    for name in names:
        if name not in known:
            hint = suggestion(name, known) or f" Choose from {', '.join(known)}."
            raise ArgumentTypeError(f'"{name}" is not a house rule.{hint}')
    return names


def load(args: Namespace) -> Scenario:
    """The scenario that MAP names, under the rules that --rules and --house ask for."""
    scenario = load_scenario(find_map(args.map))
    return replace(scenario, battle=under_rules(args, scenario.battle))


def under_rules(args: Namespace, battle: Battle) -> Battle:
    return replace(battle, options=chosen_rules(args, battle.options))


def chosen_rules(args: Namespace, options: Options) -> Options:
    names = args.house or ()
    kept = frozenset() if "none" in names else options.house
    house = kept.union(*(HOUSE_RULE_NAMES.get(name, ()) for name in names))
    return replace(options, book=Book(args.rules or options.book)).with_house(house)


def players(text: str | None, battle: Battle, allow_human: bool = True) -> dict[int, str]:
    """Who plays each side, from a list such as "human,veteran" in the order of the sides' numbers.

    With no list, recruits play every side but the first, which is a human's if it may be.
    """
    sides = sorted(battle.sides)
    if text is None:
        return {side: HUMAN if allow_human and side == sides[0] else DEFAULT_LEVEL for side in sides}
    allowed = [HUMAN, *ai.LEVELS] if allow_human else list(ai.LEVELS)
    names = [word(name) for name in text.split(",")]
    for name in names:
        if name not in allowed:
            hint = suggestion(name, allowed)
            raise UsageError(f'--sides: "{name}" can\'t play here.{hint} Choose from {", ".join(allowed)}.')
    if len(names) != len(sides):
        example = ",".join(players(None, battle, allow_human).values())
        raise UsageError(
            f"--sides: {battle.title} has {len(sides)} sides, but the list names {len(names)}. "
            f"Give one player for each side, such as {example}."
        )
    return dict(zip(sides, names, strict=True))


def require_display() -> None:
    """Refuse to play in a window that nobody can see, unless a script has asked SDL for just that."""
    if not has_display() and os.environ.get("SDL_VIDEODRIVER") not in ("dummy", "offscreen"):
        raise UsageError(
            "There is no display to open a window on. Run this from a desktop, "
            "or see `sparkgrid --help` for the commands that need none."
        )
