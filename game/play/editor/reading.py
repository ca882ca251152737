"""What the game would make of a draft, and what is wrong with it. The map reader itself is asked."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from game.content.advice import stand_ins
from game.content.fields import Fields, words
from game.content.library import Library
from game.content.reading import Reader
from game.content.tiled import TiledMap
from game.model.battle import HOUSE_RULE_NAMES, Battle, Book, HouseRule, Side
from game.model.board import Scale, Terrain
from game.play.editor.draft import Draft, MapThing, Properties, with_values
from game.play.editor.objects import as_object
from game.rules.objectives import OBJECTIVES

_WORDS = {terrain.value: terrain.id for terrain in Terrain}
# The reader speaks to someone who is in Tiled.
_REWORDINGS: dict[str, str | Callable[[re.Match[str]], str]] = {
    r"^map properties: ": "",
    r" \(object \d+\)": "",
    r"^(?:side(\d)_)?objective is": lambda found: f"Side {found[1]}'s goal is" if found[1] else "The goal is",
    r"an object of class (\w+)": lambda found: f"{'an' if found[1] == 'exit' else 'a'} {found[1]}",
    r"a terminal whose goal is true": "a terminal with “Counts for the hack goal” on",
    r" To choose your own, add objects.*": "",
    r"side(\d)_(prize|escapes)": r"side \1's \2",
    r"Add a (\w+) property,": r"Give it its \1,",
}


class Problem(NamedTuple):
    text: str
    thing: int | None = None  # the id of the object that it is about
    stops_play: bool = True


class DraftReading(NamedTuple):
    """`battle` is the best that can be made of it, whatever its problems."""

    battle: Battle
    sides: Mapping[int, Side]  # all four, with units or not
    units: Mapping[int, int]  # each unit's id in `battle`, by its object's id
    problems: tuple[Problem, ...]


def read_draft(tiled: TiledMap, draft: Draft, pieces: Iterable[MapThing], library: Library) -> DraftReading:
    """`tiled` is the map that it began as. Raises `BadFileError` only past one of the limits."""
    complaints: list[str] = []

    class LenientFields(Fields):
        def __init__(self, place: str, values: Mapping[str, object], _: list[str]) -> None:
            super().__init__(place, values, complaints)

    tiled = replace(
        tiled,
        properties=dict(draft.properties),
        terrain=tuple(tuple(map(_WORDS.__getitem__, row)) for row in draft.rows),
        layers=(),
        objects=tuple(map(as_object, (*pieces, *draft.things))),
    )
    reader = Reader(Path("Untitled"), tiled, LenientFields)
    reader.library = library
    reading = reader.read()
    warnings = (*reading.warnings, *stand_ins(reading.battle))
    problems = (*map(_problem, complaints), *(_problem(text, stops_play=False) for text in warnings))
    sides = {side.number: side for side in (*reading.vacant, *reading.battle.sides.values())}
    return DraftReading(
        reading.battle,
        sides,
        {item.thing.id: item.unit.id for item in reader.placed},
        tuple(dict.fromkeys((*problems, *_idle(draft, sides.values()), *_unwired(draft, reading.battle)))),
    )


def with_rules_of(battle: Battle, properties: Properties) -> dict[str, str]:
    """A map's properties, with the table's rulebook, scale and house rules where they differ."""
    fields, values = Fields("", properties, []), {}
    if fields.choice("rules", words(Book), Book.D8) is not battle.options.book:
        values["rules"] = battle.options.book.value
    if fields.choice("scale", words(Scale), Scale.NORMAL) is not battle.board.scale:
        values["scale"] = battle.board.scale.value
    lasting = [HouseRule.LASTING_DAMAGE] * fields.flag("lasting_damage")
    if set(lasting).union(*fields.several("house_rules", HOUSE_RULE_NAMES) or ()) != battle.options.house:
        values |= {"lasting_damage": "", "house_rules": ", ".join(sorted(battle.options.house))}
    return with_values(properties, values)


def _idle(draft: Draft, sides: Collection[Side]) -> Iterator[Problem]:
    """Objects that no side's goal has a use for."""
    for kind, thing in {thing.kind: thing for thing in draft.things}.items():
        goals = [
            goal for goal, rules in OBJECTIVES.items() if kind in (rules.area, getattr(rules, "sites", ""))
        ]
        if goals and not any(side.objective in goals for side in sides):
            text = f"Its {kind}s count for nothing until the goal, under Scenario, is {' or '.join(goals)}."
            yield Problem(text, thing.id, stops_play=False)


def _unwired(draft: Draft, battle: Battle) -> Iterator[Problem]:
    wired = {square for terminal in battle.terminals for square in terminal.doors}
    for thing in draft.things:
        if thing.kind == "door" and wired.isdisjoint(thing.squares):
            text = f'No terminal opens the door "{thing.name}". Place one, and switch the door on in it.'
            yield Problem(text, thing.id, stops_play=False)


def _problem(text: str, *, stops_play: bool = True) -> Problem:
    about = re.search(r"\(object (\d+)\)", text)
    for pattern, wording in _REWORDINGS.items():
        text = re.sub(pattern, wording, text)
    return Problem(text[:1].upper() + text[1:], int(about[1]) if about else None, stops_play)
