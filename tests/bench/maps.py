"""What maps cost to load, to draw and to refuse, in processor time: `python -m tests.bench.maps`."""

import statistics
import tempfile
import time
import tracemalloc
from contextlib import suppress
from functools import partial
from pathlib import Path

import numpy as np
import pygame

from game.content.errors import BadFileError
from game.content.paths import STOCK_MAPS
from game.content.scenario import load_scenario
from game.ui.board.map_picture import MapPicture
from tests.content.tiled.oversized import MEGABYTE, PAST_LIMITS
from tests.content.tiled.samples import objects, properties, write_map

SIDES = (50, 160, 512)
SQUARES = (16, 32, 64, 128)
SCREEN = (1920, 1080)


def milliseconds(action):
    start = time.process_time()
    action()
    return (time.process_time() - start) * 1000


def peak_megabytes(action):
    tracemalloc.start()
    action()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / MEGABYTE


def battlefield(folder, side):
    """Three CSV layers of 64 px tiles, covering all, a third and a tenth of the board, and 200 units."""
    generator = np.random.default_rng(side)
    body, places = "", generator.choice(side * side, 200, replace=False)
    for share in (1, 1 / 3, 1 / 10):
        gids = generator.integers(1, 7, side * side) * (generator.random(side * side) < share)
        gids[places] = 1
        body += f'<layer><data encoding="csv">{",".join(map(str, gids))}</data></layer>'
    for number, place in enumerate(places):
        y, x = divmod(place, side)
        body += objects(
            f'<object type="unit" x="{64 * x}" y="{64 * y}">{properties(side=number % 2 + 1)}</object>'
        )
    tileset = f'<tileset firstgid="1" source="{STOCK_MAPS / "tilesets" / "plain.tsx"}"/>'
    return write_map(folder, body, tilesets=tileset, width=side, height=side, tilewidth=64, tileheight=64)


def measure_map(path, side):
    load = partial(load_scenario, path)
    load_time = statistics.median(milliseconds(load) for _ in range(3))
    picture = MapPicture(load().picture)
    overview_time = milliseconds(partial(picture.overview, 512 // side))
    print(f"{side}×{side}: load {load_time:.0f} ms, peak {peak_megabytes(load):.1f} MB", end=", ")
    print(f"overview {overview_time:.0f} ms")
    screen = pygame.Surface(SCREEN, 0, 32)
    for square in SQUARES:
        frames = [
            milliseconds(partial(picture.draw, screen, (-8 * step, -4 * step), square)) for step in range(90)
        ]
        first, *panning = frames
        print(
            f"  {square:3} px squares: first frame {first:5.1f} ms, "
            f"panning {statistics.median(panning):.1f} ms (worst {max(panning):.1f})"
        )


def attempt(path):
    with suppress(BadFileError):
        load_scenario(path)


def main():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        screen, other = pygame.Surface(SCREEN, 0, 32), pygame.Surface(SCREEN, 0, 32)
        blit_time = statistics.median(milliseconds(partial(screen.blit, other)) for _ in range(30))
        print(f"One full-screen blit: {blit_time:.1f} ms")
        for side in SIDES:
            measure_map(battlefield(folder, side), side)
        print("Refusals:")
        for case, (build, _) in PAST_LIMITS.items():
            refuse = partial(attempt, build(folder))
            print(f"  {case:28}{milliseconds(refuse):6.0f} ms {peak_megabytes(refuse):5.0f} MB")


if __name__ == "__main__":
    main()
