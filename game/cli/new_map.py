"""`sparkgrid new-map`: a folder to draw a map in."""

from argparse import Namespace
from pathlib import Path

from game.cli.arguments import Subparsers
from game.content.paths import home
from game.content.starter import write_starter


def register(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("new-map", help="start a map, with the tilesets and a Tiled project")
    parser.add_argument("folder", metavar="FOLDER", type=Path, help="where to put them; it names the map")
    parser.set_defaults(run=run)


def run(args: Namespace) -> int:
    map_path, project_path = write_starter(args.folder)
    print(
        f"Wrote {map_path}, with its tilesets and a Tiled project.\n"
        f'  To edit it:  tiled "{project_path}"\n'
        f'  To play it:  sparkgrid play "{map_path}"\n'
        f"  To find it on the setup screen, keep its folder in {home() / 'maps'}"
    )
    return 0
