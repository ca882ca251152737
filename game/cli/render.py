"""`sparkgrid render`: a picture of a scenario."""

from argparse import Namespace
from pathlib import Path

from game.cli.arguments import Subparsers, add_map_argument
from game.content.scenario import find_map, load_scenario
from game.play.sandbox.positions import find_position, read_position
from game.ui.board.map_picture import MapPicture
from game.ui.board.table_picture import TablePicture
from game.ui.common import printing
from game.ui.common.table_printing import table_image
from game.ui.media.sprites import Sprites


def register(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "render", help="save a picture of a scenario or a position, to print or share"
    )
    add_map_argument(parser)
    parser.add_argument(
        "-o", "--output", required=True, type=Path, metavar="FILE.png", help="where to save it"
    )
    parser.add_argument(
        "--bare", action="store_true", help="just what Tiled shows, less shape objects, at the map's own size"
    )
    parser.set_defaults(run=run)


def run(args: Namespace) -> int:
    if (position := find_position(args.map)) is not None:
        sandbox = read_position(position)
        picture = TablePicture.of(sandbox).bare() if args.bare else table_image(sandbox, Sprites())
    else:
        scenario = load_scenario(find_map(args.map)).as_played()
        picture = MapPicture(scenario.picture).bare() if args.bare else printing.poster(scenario)
    printing.save(picture, args.output)
    print(f"Saved {args.output}, {picture.width}x{picture.height} px.")
    return 0
