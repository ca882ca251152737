"""What a whole battle costs to save and to load: `python -m tests.bench.saves`. The budget is 50 ms."""

import statistics
import sys
import tempfile
import time
import timeit
from functools import partial
from pathlib import Path

from game.content.scenario import stock_maps
from game.play.saves import read_save, write_save
from tests.play.matches import begin, played, stock

BUDGET_MS = 50
THUMBNAIL = bytes(20_000)


def milliseconds(action, timer):
    return 1000 * statistics.median(timeit.repeat(action, timer=timer, number=1, repeat=15))


def main():
    slowest = 0
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "save.json"
        for map_path in stock_maps():
            match = played(begin(stock(map_path).battle, map_path=map_path))
            actions = {
                "save": partial(write_save, path, match, "Bench", THUMBNAIL),
                "load": partial(read_save, path),
            }
            figures = []
            for name, action in actions.items():
                wall, cpu = (milliseconds(action, timer) for timer in (time.perf_counter, time.process_time))
                figures.append(f"{name} {wall:.1f} ms ({cpu:.1f} CPU)")
                slowest = max(slowest, wall)
            size = path.stat().st_size // 1000
            print(f"{map_path.stem}: {len(match.history) - 1} orders, {size} kB, {', '.join(figures)}")
    return int(slowest > BUDGET_MS)


if __name__ == "__main__":
    sys.exit(main())
