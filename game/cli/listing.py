"""`sparkgrid list`: the stock scenarios."""

from argparse import Namespace

from game.cli.arguments import Subparsers
from game.cli.output import add_json_argument, print_json, table
from game.content.scenario import Scenario, load_scenario, series_maps, stock_maps

_COLUMNS = ("name", "kind", "scale", "sides", "size", "title")


def register(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("list", help="list the stock scenarios")
    add_json_argument(parser)
    parser.set_defaults(run=run)


def run(args: Namespace) -> int:
    scenarios = [_summary(load_scenario(path)) for path in (*stock_maps(), *series_maps())]
    if args.json:
        print_json({"scenarios": scenarios})
    else:
        print(table([_COLUMNS, *([scenario[column] for column in _COLUMNS] for scenario in scenarios)]))
    return 0


def _summary(scenario: Scenario) -> dict[str, object]:
    battle = scenario.battle
    return {
        "name": scenario.name,
        "kind": scenario.kind,
        "scale": battle.board.scale.value,
        "sides": len(battle.sides),
        "size": f"{battle.board.width}x{battle.board.height}",
        "title": battle.title,
        "featured": scenario.featured,
        "objectives": list(dict.fromkeys(side.objective for side in battle.sides.values())),
        "description": scenario.description,
    }
