"""`sparkgrid print`: PDF pages for playing and teaching at a real table."""

import random
import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from pathlib import Path

from msgspec.structs import replace

from game.cli.arguments import Subparsers, UsageError, add_rules_arguments, chosen_rules, word
from game.cli.output import add_json_argument, counted, print_json
from game.content.errors import BadFileError
from game.content.fields import suggestion, tidy
from game.content.library import Library
from game.content.scenario import find_map, load_scenario
from game.content.toml_file import read_toml
from game.learn.drills import TOPICS
from game.model.battle import Book, Options
from game.play.envelope import Format
from game.play.files import write_file
from game.play.sandbox.positions import read_position
from game.play.sniffing import record_format
from game.printing.requests import (
    LARGEST_SQUARE,
    SMALLEST_SQUARE,
    WORKSHEET_SEEDS,
    BattlePages,
    BattleRequest,
    BlankSheetRequest,
    BookletRequest,
    PrintRequest,
    RulesRequest,
    WorksheetRequest,
    characters_request,
)
from game.ui.common.print_art import PrintArt, sandbox_request, scenario_request

_MILLIMETRES = {"mm": 1, "cm": 10, "in": 25.4, "inch": 25.4, "inches": 25.4, '"': 25.4}
_MAP = "a Tiled map, the name of a stock scenario, or a sandbox position"


def register(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("print", help="make a PDF of a map, cards, rules, drills or a whole kit")
    kinds = parser.add_subparsers(title="what to print", metavar="WHAT", required=True)

    def add(name: str, meaning: str, request: Callable[[Namespace], PrintRequest]) -> ArgumentParser:
        kind = kinds.add_parser(name, help=meaning, description=f"A PDF of {meaning}.")
        _add_common_arguments(kind)
        kind.set_defaults(run=run, request=request)
        return kind

    kit = add("kit", "all that is needed to play a scenario", lambda args: _battle(args, BattlePages.KIT))
    board = add("map", "the board at full size, over several pages", _map)
    board.add_argument("--referee", action="store_true", help="add a page with the set-up and the secrets")
    position = add("position", "where everything stands", lambda args: _battle(args, BattlePages.POSITION))
    for kind in (kit, board, position):
        kind.add_argument("source", metavar="MAP", help=_MAP)
    units = add("units", "unit cards, standees and a blank sheet", _units)
    units.add_argument(
        "source",
        nargs="?",
        metavar="MAP|SHEET|SQUAD",
        help="a path or a name (default: just the blank sheet)",
    )
    rules = add("rules", "a two-page reference for each rulebook, with dials and templates", _rules)
    rules.add_argument("--full", action="store_true", help="the whole codex, as a booklet")
    worksheet = add("worksheet", "a page of drills, and its answer key", _worksheet)
    worksheet.add_argument(
        "--topic", type=_topic, metavar="T", help=f"{', '.join(TOPICS)} (default: a mixture)"
    )
    worksheet.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same page")


def _add_common_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "-o", "--output", required=True, type=Path, metavar="FILE.pdf", help="where to save it"
    )
    parser.add_argument("--paper", type=word, choices=("a4", "letter"), default="a4", help="(default: a4)")
    parser.add_argument("--low-ink", action="store_true", help="black line art, which survives a photocopy")
    parser.add_argument(
        "--square",
        type=_length,
        default="1in",
        metavar="SIZE",
        help="of a square, such as 20mm (default: 1in)",
    )
    add_rules_arguments(parser)
    add_json_argument(parser)


def run(args: Namespace) -> int:
    # Imported here, so that the other commands start without them.
    from tqdm import tqdm

    from game.printing.document import PrintError
    from game.printing.jobs import print_pdf
    from game.printing.style import Paper, PrintStyle

    if args.output.suffix.lower() != ".pdf":
        raise UsageError(f'--output: "{args.output}" is not the name of a PDF. End it with .pdf.')
    request, style = args.request(args), PrintStyle.of(Paper(args.paper), args.low_ink, args.square)
    # `disable=None` draws the bar only on a terminal.
    with tqdm(total=1, bar_format="{l_bar}{bar}| {elapsed}", leave=False, disable=None) as bar:
        try:
            printed = print_pdf(request, style, lambda share: bar.update(share - bar.n))
        except PrintError as error:
            raise UsageError(f"--square: {error}") from error
    write_file(args.output, printed.pdf)
    seed = {"seed": request.seed} if isinstance(request, WorksheetRequest) else {}
    if args.json:
        print_json({"path": str(args.output), "pages": printed.pages, **seed})
    else:
        facts = [counted(printed.pages, "page"), *(f"seed {number}" for number in seed.values())]
        print(f"Saved {args.output}: {', '.join(facts)}. Print it at actual size.")
    return 0


def _battle(args: Namespace, pages: BattlePages) -> BattleRequest:
    path = find_map(args.source)
    if path.suffix.lower() == ".toml":
        raise BadFileError(
            path, "it is a sheet or a squad, not a map. Use `sparkgrid print units` for those."
        )
    kind = record_format(path)
    if kind is Format.POSITION:
        request = sandbox_request(pages, read_position(path))
    elif kind is not None:
        raise BadFileError(path, f"it is a {kind.name.lower()}. Name a map or a sandbox position.")
    else:
        scenario = load_scenario(path)
        request = scenario_request(pages, scenario if pages is BattlePages.MAP else scenario.playable())
    return request._replace(
        battle=replace(request.battle, options=chosen_rules(args, request.battle.options))
    )


def _map(args: Namespace) -> PrintRequest:
    return _battle(args, BattlePages.REFEREES_MAP if args.referee else BattlePages.MAP)


def _units(args: Namespace) -> PrintRequest:
    if args.source is None:
        return BlankSheetRequest()
    library = Library()
    path = _units_file(args.source, library)
    if path.suffix.lower() != ".toml":
        return _battle(args, BattlePages.UNITS)
    if "members" in map(tidy, read_toml(path)) or path.parent.name == "squads":
        squad = library.squad(path)
        name, sheets = squad.name, library.members(squad)
    else:
        sheets = [library.sheet(path)]
        name = sheets[0].name
    return characters_request(name, sheets, chosen_rules(args, Options()), PrintArt())


def _units_file(name: str, library: Library) -> Path:
    """A path or a map's name comes before a squad's, and that before a sheet's."""
    named = library.sheet_files | library.squad_files
    try:
        return find_map(name)
    except BadFileError as error:
        if tidy(name) in named:
            return named[tidy(name)]
        if hint := suggestion(name, named):
            raise BadFileError(
                error.path, f"there is no such file, scenario, sheet or squad.{hint}"
            ) from error
        raise


def _rules(args: Namespace) -> PrintRequest:
    options = chosen_rules(args, Options())
    if args.full:
        return BookletRequest(options)
    return RulesRequest(options, (options.book,) if args.rules else tuple(Book))


def _worksheet(args: Namespace) -> PrintRequest:
    seed = random.choice(WORKSHEET_SEEDS) if args.seed is None else args.seed
    return WorksheetRequest(chosen_rules(args, Options()), seed, args.topic)


def _topic(text: str) -> str:
    if tidy(text) not in TOPICS:
        hint = suggestion(text, TOPICS) or f" Choose from {', '.join(TOPICS)}."
        raise ArgumentTypeError(f'"{text}" is not a topic.{hint}')
    return tidy(text)


def _length(text: str) -> float:
    """In millimetres.

    >>> _length("2 CM"), _length("0,5in")
    (20.0, 12.7)
    """
    match = re.fullmatch(r"(\d+(?:[.,]\d*)?|[.,]\d+) *(\D+)", word(text))
    if not match or match[2] not in _MILLIMETRES:
        raise ArgumentTypeError(f'"{text}" is not a length with its unit, such as 20mm, 2.5cm or 1in')
    length = float(match[1].replace(",", ".")) * _MILLIMETRES[match[2]]
    if not SMALLEST_SQUARE <= length <= LARGEST_SQUARE:
        choice = f"Choose from {SMALLEST_SQUARE}mm to {LARGEST_SQUARE}mm"
        raise ArgumentTypeError(f"a square can't be {text.strip()}. {choice}")
    return length
