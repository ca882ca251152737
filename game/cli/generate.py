"""`sparkgrid generate`: a Tiled map from a seed, or from a sketch in a text file."""

import random
import re
from argparse import ArgumentTypeError, Namespace
from pathlib import Path

from game.cli.arguments import Subparsers, UsageError, word
from game.cli.output import add_json_argument, print_json
from game.content.errors import BadFileError
from game.content.generator import RECIPES, SEEDS, SKIRMISHES, THEMES, Sketch
from game.content.generator.sketch import faults, rows_of_marks
from game.content.toml_file import read_text
from game.model.board import MAX_SIDE
from game.play.new_maps import name_for, place_for, write_map

_MOST_FAULTS_SHOWN = 10


def register(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("generate", help="make a random map, or paint a sketch")
    source = parser.add_mutually_exclusive_group()
    source.add_argument("kind", nargs="?", type=word, choices=RECIPES, help="(default: skirmish)")
    source.add_argument("--sketch", type=Path, metavar="FILE", help="paint this text file of terrain marks")
    objectives = [objective.value for objective in SKIRMISHES]
    parser.add_argument("--objective", type=word, choices=objectives, help="of a skirmish (default: hold)")
    parser.add_argument("--tileset", type=word, choices=THEMES, help="(default: the seed chooses)")
    parser.add_argument("--size", type=_size, metavar="WxH", help="in squares (default: what suits the kind)")
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same file")
    parser.add_argument("-o", "--output", type=Path, metavar="FILE.tmx", help="(default: your maps folder)")
    add_json_argument(parser)
    parser.set_defaults(run=run)


def run(args: Namespace) -> int:
    seed = random.choice(SEEDS) if args.seed is None else args.seed
    tileset = args.tileset or random.Random(seed).choice(list(THEMES))
    kind = args.kind or "skirmish"
    if args.objective and (args.sketch or kind != "skirmish"):
        raise UsageError(
            "--objective: only a random skirmish takes one. Leave it out, or ask for a skirmish."
        )
    sketch = _read_sketch(args, tileset, seed) if args.sketch else _draw(kind, args, tileset, seed)
    size = f"{len(sketch.rows[0])}x{len(sketch.rows)}"
    path = args.output or place_for(args.sketch.stem if args.sketch else name_for(kind, sketch))
    if path.suffix.lower() != ".tmx":
        raise UsageError(f'--output: "{path}" is not the name of a Tiled map. End it with .tmx.')
    write_map(sketch, path)
    if args.json:
        print_json({"path": str(path), "tileset": tileset, "size": size, "seed": seed})
    else:
        print(f'Wrote {path}: {tileset}, {size}, seed {seed}.\n  To play it:  sparkgrid play "{path}"')
    return 0


def _draw(kind: str, args: Namespace, tileset: str, seed: int) -> Sketch:
    recipe, size = SKIRMISHES[args.objective] if args.objective else RECIPES[kind], args.size
    if size and not recipe.allows(size):
        least, most = ("{}x{}".format(*limit) for limit in (recipe.least, recipe.most))
        raise UsageError(f"--size: a {kind} can't be {size[0]}x{size[1]}. Choose from {least} to {most}.")
    width, height = size or recipe.usual
    return recipe.draw(tileset, width, height, seed)


def _read_sketch(args: Namespace, tileset: str, seed: int) -> Sketch:
    if args.size:
        raise UsageError("--size: a sketch has its own size. Leave --size out.")
    rows = rows_of_marks(read_text(args.sketch), MAX_SIDE + 1)
    if max([len(rows), *map(len, rows)]) > MAX_SIDE:
        raise BadFileError(args.sketch, f"it is past the limit of {MAX_SIDE}×{MAX_SIDE} squares. Trim it.")
    if problems := faults(rows):
        raise BadFileError(args.sketch, *problems[:_MOST_FAULTS_SHOWN])
    return Sketch(tileset, rows, {}, seed=seed)


def _size(text: str) -> tuple[int, int]:
    if not (match := re.fullmatch(r"(\d{1,4}) ?[x×] ?(\d{1,4})", word(text))):
        raise ArgumentTypeError(f'"{text}" is not a width and a height, such as 28x20')
    return int(match[1]), int(match[2])
