"""The editor: `python -m tests.bench.editor [MAP ...]`.

It opens each map, saves it unchanged, and compares the battles and every pixel. With no map named, it takes
all the game's own, and then times a few edits in CPU time.
"""

import os
import sys
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

import pygame

from game.content.scenario import load_scenario, series_maps, stock_maps
from game.model.board import Terrain
from game.model.geometry import Square
from game.play.sandbox import designing
from game.play.sandbox.scenarios import problems, save_scenario, scenario_places
from game.play.sandbox.timeline import Sandbox, blank
from game.ui.board.map_picture import MapPicture


def pixels(scenario):
    return pygame.image.tobytes(MapPicture(scenario.picture).bare(), "RGBA")


def saved(sandbox):
    save_scenario(sandbox, path := next(scenario_places("copy")))
    return path


def is_kept(path):
    before = load_scenario(path)
    after = load_scenario(saved(Sandbox(before.battle, path)))
    return before.battle == after.battle and pixels(before) == pixels(after)


def timed(work):
    began = process_time()
    return work(), 1000 * (process_time() - began)


def edit(sandbox, rounds):
    designing.set_values(sandbox, {"rounds": str(rounds)})
    problems(sandbox)


def time_edits(name, make):
    sandbox, opening = timed(make)
    strokes = (partial(designing.paint, sandbox, [Square(x, 1)], Terrain.ROUGH) for x in range(9))
    painting = median(timed(stroke)[1] for stroke in strokes)
    editing = median(timed(partial(edit, sandbox, rounds))[1] for rounds in (5, 6, 7))
    saving = timed(partial(saved, sandbox))[1]
    print(f"{name}: open {opening:.0f}, paint {painting:.1f}, edit {editing:.0f}, save {saving:.0f} ms")


def main(names):
    paths = [*map(Path, names)] or [*stock_maps(), *series_maps()]
    changed = [str(path) for path in paths if not is_kept(path)]
    print(f"{len(paths) - len(changed)} of {len(paths)} maps are the same once saved.", *changed)
    if not names:
        parade = next(path for path in paths if path.stem == "long-parade")
        time_edits("long-parade", partial(Sandbox.of_map, parade))
        for size in ((22, 14), (512, 512)):
            time_edits(f"blank {size}", partial(Sandbox, blank(*size)))


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        os.environ["SPARKGRID_HOME"] = folder
        main(sys.argv[1:])
