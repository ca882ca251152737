"""What each stock kit costs: `python -m tests.bench.printing`. The budget is 10 s and 15 MB.

Each kit is the whole command, in a process of its own. Further arguments, such as --low-ink, are passed on.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from game.content.scenario import stock_maps

BUDGET_SECONDS, BUDGET_MB = 10, 15


def cpu_of_children():
    times = os.times()
    return times.children_user + times.children_system


def main():
    slowest = largest = 0
    with tempfile.TemporaryDirectory() as folder:
        pdf = Path(folder) / "kit.pdf"
        for path in stock_maps():
            command = [sys.executable, "-m", "game", "print", "kit", path, "-o", pdf, "--json", *sys.argv[1:]]
            started, used = time.perf_counter(), cpu_of_children()
            pages = json.loads(subprocess.check_output(command))["pages"]
            wall, cpu, size = (
                time.perf_counter() - started,
                cpu_of_children() - used,
                pdf.stat().st_size / 1e6,
            )
            print(f"{path.stem}: {pages} pages, {size:.1f} MB, {wall:.1f} s ({cpu:.1f} CPU)", flush=True)
            # Windows doesn't count a child's CPU time.
            slowest, largest = max(slowest, cpu or wall), max(largest, size)
    print(f"At most {slowest:.1f} s and {largest:.1f} MB.")
    return int(slowest > BUDGET_SECONDS or largest > BUDGET_MB)


if __name__ == "__main__":
    sys.exit(main())
