"""`sparkgrid check`: is this file one that the game can use?"""

from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from game.cli.arguments import Subparsers
from game.cli.output import add_json_argument, counted, print_json, table
from game.content.cards import read_cards
from game.content.errors import BadFileError
from game.content.fields import suggestion, tidy
from game.content.library import Library
from game.content.plain_types import good_values
from game.content.scenario import load_scenario
from game.content.toml_file import read_toml
from game.learn.lessons.lesson import Lesson
from game.learn.lessons.rehearsal import read_lesson
from game.learn.lessons.script import find_lesson_or_map, script_of
from game.learn.puzzles.store import is_puzzle, read_puzzle
from game.learn.puzzles.wording import task
from game.model.battle import Book, HouseRule
from game.model.sheet import STATS, Sheet
from game.play.campaign.store import CampaignFile
from game.play.envelope import Format
from game.play.sandbox.positions import read_position
from game.play.saves import read_save
from game.play.settings import Settings, settings_path
from game.play.sharing.bundle import is_bundle, read_bundle
from game.play.sharing.installing import Installation
from game.play.sniffing import record_format
from game.rules.characters.prices import MAX_SQUAD, price
from game.ui.board.map_picture import MapPicture
from game.ui.kit.keys import BINDINGS

_FIRST_LINES = {
    "sheets": 'Give it at least one line, like name = "Vex".',
    "squads": 'List its members, like members = ["flint", "haul"].',
    "cards": "Begin each card with its id, like [arc-bolt].",
    "lessons": "A lesson needs a title, a rule and at least one [[steps]].",
}


class _Report(NamedTuple):
    kind: str
    summary: str
    facts: dict[str, object]
    warnings: tuple[str, ...] = ()


def register(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "check", help="validate a map, lesson, sheet, squad, cards file, save, replay or shared file"
    )
    parser.add_argument("file", metavar="FILE", help="a path, or the name of a stock scenario")
    add_json_argument(parser)
    parser.set_defaults(run=run)


def run(args: Namespace) -> int:
    path = find_lesson_or_map(args.file)
    report = _report(path)
    if args.json:
        print_json({"kind": report.kind, **report.facts, "warnings": report.warnings})
        return 0
    print(f"{path}: a valid {report.kind}.\n{report.summary}")
    for warning in report.warnings:
        print(f"warning: {warning}")
    return 0


def checked_lesson(script: Path) -> Lesson:
    """With no window there are no key caps, so each action's name stands in for its own."""
    return read_lesson(script, {binding.action: binding.action for binding in BINDINGS})


def _report(path: Path) -> _Report:
    if is_bundle(path):
        return _shared(path)
    if (script := script_of(path)) is not None:
        return _lesson(script)
    if path.suffix.lower() == ".toml":
        return _typed_file(path)
    if is_puzzle(path):
        return _puzzle(path)
    kind = record_format(path)
    if kind is Format.POSITION:
        return _position(path)
    if kind is Format.CAMPAIGN:
        return _campaign(path)
    return _map(path) if kind is None else _record(path, kind)


def _typed_file(path: Path) -> _Report:
    """Its keys say what it is meant to be, or else its folder does."""
    values, folder = read_toml(path), path.resolve().parent.name
    keys = set(map(tidy, values))
    if path.name.lower() == settings_path().name:
        return _settings(path)
    if not values:
        start = _FIRST_LINES.get(folder, "Write a sheet, a squad, cards or a lesson in it.")
        raise BadFileError(path, f"it is empty. {start}")
    if folder == "lessons" or "rule" in keys or "steps" in keys:
        return _lesson(path)
    if folder == "cards" or any(isinstance(value, dict) for value in values.values()):
        return _cards(path)
    return _squad(path) if "members" in keys or folder == "squads" else _sheet(path)


def _settings(path: Path) -> _Report:
    good, problems = good_values(values := read_toml(path), Settings)
    if problems:
        raise BadFileError(path, *problems)
    unread = (key for key in values if tidy(key) not in map(tidy, good))
    known = Settings.__struct_fields__
    warnings = tuple(f'"{key}" is not a setting.{suggestion(key, known)}' for key in unread)
    return _Report("settings file", f"It sets {', '.join(good) or 'nothing'}.", {"settings": good}, warnings)


def _shared(path: Path) -> _Report:
    bundle = Installation(read_bundle(path)).bundle
    summary = f"The {bundle.kind} {bundle.name}. Drop it on the game's window to install it."
    return _Report("shared file", summary, {"name": bundle.name, "holds": bundle.kind})


def _campaign(path: Path) -> _Report:
    campaign = CampaignFile(path).campaign
    summary = f"{campaign.name}: {counted(campaign.won, 'mission')} won against {campaign.level} enemies."
    return _Report("campaign", summary, {"name": campaign.name, "won": campaign.won})


def _lesson(script: Path) -> _Report:
    lesson = checked_lesson(script)
    ground, count = _map(lesson.scenario.path), len(lesson.steps)
    summary = f"{counted(count, 'step')}, played through on its map.\n{ground.summary}"
    return _Report("lesson", summary, {**ground.facts, "steps": count}, ground.warnings)


def _puzzle(path: Path) -> _Report:
    puzzle = read_puzzle(path)
    return _Report("puzzle", task(puzzle), {"title": puzzle.battle.title, "turns": puzzle.turns})


def _map(path: Path) -> _Report:
    scenario = load_scenario(path).as_played()
    MapPicture(scenario.picture)  # only decoding an image shows that it is whole
    battle, board = scenario.battle, scenario.battle.board
    units = [unit for unit in battle.units.values() if not unit.is_prop]
    summary = (
        f"{battle.title}: {board.width}x{board.height} squares at {board.scale} scale, "
        f"{battle.options.book} rules, {counted(battle.options.rounds, 'round')}, "
        f"{counted(len(units), 'unit')}."
    )
    sides = [
        (side.name, f"team {side.team}", side.objective, ", ".join(u.name for u in battle.squad(side.number)))
        for side in battle.sides.values()
    ]
    facts: dict[str, object] = {
        "title": battle.title,
        "width": board.width,
        "height": board.height,
        "scale": board.scale.value,
        "rules": battle.options.book.value,
        "house_rules": [rule for rule in HouseRule if battle.plays(rule)],
        "rounds": battle.options.rounds,
        "terrain": board.rows,
        "units": [{"name": u.name, "side": u.side, "x": u.square.x, "y": u.square.y} for u in units],
    }
    return _Report("map", f"{summary}\n{table(sides, indent=2)}".rstrip(), facts, scenario.warnings)


def _position(path: Path) -> _Report:
    battle = read_position(path).battle
    summary = f"{battle.title}: a sandbox position with {counted(len(battle.units), 'unit')}."
    return _Report("position", summary, {"title": battle.title, "round": battle.round})


def _record(path: Path, kind: Format) -> _Report:
    match = read_save(path)
    battle, orders = match.battle, len(match.history) - 1
    finished = battle.result is not None
    summary = (
        f"{battle.title}: {'finished' if finished else 'under way'} in round {battle.round}, "
        f"after {counted(orders, 'order')} by {' and '.join(match.players.values())}."
    )
    facts = {"title": battle.title, "round": battle.round, "orders": orders, "finished": finished}
    return _Report(kind.name.lower(), summary, {**facts, "players": match.players})


def _sheet(path: Path) -> _Report:
    library = Library()
    sheet = library.sheet(path)
    faults = library.faults(sheet)
    stats = {stat: sheet.stat(stat) for stat in STATS}
    summary = (
        f"{sheet.name}: Rank {sheet.rank}, Size {sheet.size}, {sheet.max_hp} HP, "
        f"{counted(len(sheet.cards), 'card')}.\n"
        f"  {', '.join(f'{stat.capitalize()} {value}' for stat, value in stats.items())}"
    )
    if faults:
        summary += f"\n  A map can use it, but a squad can't hire it. {' '.join(faults)}"
    facts = {"name": sheet.name, "rank": sheet.rank, "size": sheet.size, "hp": sheet.max_hp, **stats}
    return _Report("sheet", summary, {**facts, "cards": [card.id for card in sheet.cards], "faults": faults})


def _squad(path: Path) -> _Report:
    library = Library()
    squad = library.squad(path)
    prices = {book.value: price(library.members(squad), book) for book in Book}
    cost = " and ".join(f"{amount} under {book}" for book, amount in prices.items())
    summary = f"{squad.name}: {', '.join(squad.members)}. It costs {cost}."
    facts: dict[str, object] = {"name": squad.name, "members": squad.members, "prices": prices}
    return _Report("squad", summary, facts, tuple(_why_not_hired(library, library.members(squad))))


def _why_not_hired(library: Library, sheets: list[Sheet]) -> Iterator[str]:
    if len(sheets) > MAX_SQUAD:
        yield f"It has {len(sheets)} members, and only {MAX_SQUAD} can be hired. Take some out."
    for sheet in dict.fromkeys(sheets):
        if faults := library.faults(sheet):
            yield f"{sheet.name} is not a legal build, so it can't be hired. {' '.join(faults)}"


def _cards(path: Path) -> _Report:
    cards = list(read_cards(path))
    return _Report("cards file", f"{counted(len(cards), 'card')}: {', '.join(cards)}.", {"cards": cards})
