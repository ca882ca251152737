"""The game's speed beside plain baselines, in one run: `python -m tests.bench.speed`.

For a real window, set SDL_VIDEODRIVER=x11 and run it under `xvfb-run -s '-screen 0 1920x1080x24'`.
The movement field is also set against tcod if that is installed (`pip install -e .[bench]`).
"""

import argparse
import heapq
import os
import resource
import subprocess
import sys
import tempfile
import threading
import time
from itertools import cycle
from pathlib import Path
from random import Random
from statistics import median, quantiles

from game.model.events import TurnBegan
from game.play.selfplay import play_out

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import numpy as np
import pygame
import pytmx
from msgspec.structs import replace

from game.content.paths import STOCK_MAPS
from game.content.scenario import find_map, load_scenario
from game.model.geometry import HEADINGS, OFFSETS, Square
from game.play.match import HUMAN, Match
from game.rules.actions import EndTurn
from game.rules.movement import walking
from game.ui.app import App
from game.ui.screens.battle.screen import BattleScreen
from game.ui.screens.menus.title import TitleScreen
from tests.table import draw

WINDOW = (1920, 1080)
FRAME = 1 / 60
LAUNCH = """
import os, sys, time
from game.ui.app import App
App.run = lambda app: (app.step(0), print(time.time(), flush=True), os._exit(0))
from game.cli import main
sys.argv = ["sparkgrid"]
main()
"""


def timed(work, times):
    """Milliseconds of processor time for each call."""
    samples = []
    for index in range(times):
        start = time.thread_time()
        work(index)
        samples.append(1000 * (time.thread_time() - start))
    return samples


def p99(samples):
    return quantiles(samples, n=100)[-1]


def tiled_map(folder, side):
    """Foundry Junction's three layers repeated over a larger board, with 40 units near one corner."""
    source = pytmx.TiledMap(str(STOCK_MAPS / "foundry-junction.tmx"))
    rows = load_scenario(find_map("foundry-junction")).battle.board.rows
    layers = [layer for layer in source.layers if isinstance(layer, pytmx.TiledTileLayer)][:3]
    text = [f'<map orientation="orthogonal" width="{side}" height="{side}" tilewidth="64" tileheight="64">']
    text.append(f'<tileset firstgid="1" source="{STOCK_MAPS / "tilesets" / "city.tsx"}"/>')
    for layer in layers:
        gids = (layer.data[y % layer.height][x % layer.width] for y in range(side) for x in range(side))
        data = ",".join(str(source.tiledgidmap.get(gid, 0)) for gid in gids)
        text.append(f'<layer width="{side}" height="{side}"><data encoding="csv">{data}</data></layer>')
    free = [(x, y) for y in range(5, 15) for x in range(4, 26) if rows[y][x] in ".="]
    sheets = cycle(("flint", "vex", "anvil", "slagjaw", "haul", "grudge", "wisp", "cinder"))
    text.append("<objectgroup>")
    for number, (x, y) in enumerate(Random(1).sample(free, 40)):
        values = {"side": number % 2 + 1, "sheet": next(sheets)}
        properties = "".join(f'<property name="{name}" value="{value}"/>' for name, value in values.items())
        text.append(f'<object id="{number + 1}" type="unit" x="{64 * x + 32}" y="{64 * y + 32}">')
        text.append(f"<properties>{properties}</properties></object>")
    path = Path(folder) / f"bench-{side}.tmx"
    path.write_text("\n".join([*text, "</objectgroup></map>"]))
    return path


def open_battle(app, path):
    scenario = load_scenario(path)
    players = dict.fromkeys(scenario.battle.sides, HUMAN)
    app.reset(screen := BattleScreen(Match.begin(scenario.battle, players, scenario.path, seed=1)))
    for _ in range(60):
        app.step(0.1)
    return screen


def sway(index):
    """To and fro, 8 pixels a frame."""
    return 8 * (1 if index // 40 % 2 else -1)


def our_frames(app, path, zooming=False):
    screen = open_battle(app, path)
    app.pointer = (WINDOW[0] // 2 + 100, WINDOW[1] // 2)

    def frame(index):
        screen.view.camera.pan((sway(index), sway(index + 20)))
        if zooming and index % 30 == 0:
            screen.view.camera.step_zoom(1 if index // 120 % 2 else -1)
        pygame.event.post(pygame.Event(pygame.USEREVENT))  # any input brings a redraw, as a drag would
        app.step(FRAME)

    return timed(frame, 480)


def moving_frames(app, path, moves=16):
    """The frames in which a unit moves. The first of each move, which also rebuilds panels, is kept apart."""
    screen, samples, firsts = open_battle(app, path), [], []
    app.pointer = (WINDOW[0] // 2 + 100, WINDOW[1] // 2)
    for _ in range(moves):
        builder = screen.orders.builder
        if ends := builder.moves.fan.ends:
            screen.orders.submit(builder.at(max(sorted(ends), key=builder.battle.actor.square.distance))[0])
            firsts += timed(lambda _: app.step(FRAME), 1)
            while screen.view.busy:
                cost = timed(lambda _: app.step(FRAME), 1)
                samples += cost if screen.view.scene.poses else []
        for _ in range(3):
            app.step(0.1)
        if screen.view.battle.turn.unit == builder.battle.turn.unit:
            screen.orders.order(EndTurn())
        while screen.orders.builder is None:
            app.step(0.1)
    return samples, firsts


def plain_frames(app, path):
    tiled, surface = pytmx.load_pygame(str(path)), app.surface
    layers = [layer for layer in tiled.layers if isinstance(layer, pytmx.TiledTileLayer)]
    corner = [360, 360]

    def frame(index):
        corner[0], corner[1] = corner[0] + sway(index), corner[1] + sway(index + 20)
        left, top = corner
        for layer in layers:
            for y in range(top // 64, (top + WINDOW[1]) // 64 + 1):
                for x in range(left // 64, (left + WINDOW[0]) // 64 + 1):
                    if image := tiled.images[layer.data[y][x]]:
                        surface.blit(image, (x * 64 - left, y * 64 - top))
        app.window.flip()

    return timed(frame, 480)


def hovers(app):
    """From a new square under the pointer to its path and odds, laid out and ready to draw."""
    screen, samples = open_battle(app, find_map("foundry-junction")), []
    for _ in range(16):
        battle = screen.view.battle
        squares = [*battle.actor.square.within(4), *(enemy.square for enemy in battle.enemies(battle.actor))]

        def hover(index, squares=squares):
            screen.view.pointer.square = squares[index]
            screen.refresh()
            assert screen.stage.root

        samples += timed(hover, len(squares))
        nearest = min(
            (enemy.square for enemy in battle.enemies(battle.actor)), key=battle.actor.square.distance
        )
        screen.view.click(min(screen.orders.builder.moves.fan.ends, key=nearest.distance))
        screen.on_action("confirm")
        screen.orders.follow_turn()
        screen.stage.find("end turn").press(screen.stage.context)
        for _ in range(30):
            app.step(0.1)
    return samples


def hovers_in_a_fight(app):
    """The same in every mode, with danger and the next turn's reach, over a battle between veterans."""
    scenario, samples = load_scenario(find_map("long-parade")), []
    match = Match.begin(scenario.battle, {1: "veteran", 2: "veteran"}, scenario.path, seed=1)
    play_out(match)
    starts = [
        n for n, entry in enumerate(match.history, 1) if any(isinstance(e, TurnBegan) for e in entry.events)
    ]
    for entries in starts[8:-1:4]:
        app.reset(screen := BattleScreen(match.branch(entries, {1: HUMAN, 2: HUMAN})))
        for _ in range(30):  # the half second in which a player finds the pointer
            app.step(1 / 60)
        battle = screen.view.battle
        ends = sorted(screen.orders.builder.moves.fan.ends)
        squares = [*ends[:: 1 + len(ends) // 30], *(enemy.square for enemy in battle.enemies(battle.actor))]

        def hover(index, screen=screen, squares=squares):
            screen.view.pointer.square = squares[index]
            screen.refresh()
            assert screen.stage.root

        samples += timed(hover, len(squares))
    return samples


def fields():
    chance = Random(1)
    rows = ["".join(chance.choices(".~#", (80, 10, 10), k=100)) for _ in range(100)]
    rows[0] = "A." + rows[0][2:]
    battle = replace(draw(" ".join(rows)), round=1).as_turn_of(1)
    cost = [[{".": 1, "~": 2, "#": 0}[mark] for mark in row] for row in battle.board.rows]
    ours = walking.Field(battle, 10**6).grid
    assert all(ours[y, x] == spent for (x, y), spent in plain_field(cost).items())
    figures = {
        "ours": median(timed(lambda _: walking.Field(battle, 10**6).grid, 40)),
        "heapq": median(timed(lambda _: plain_field(cost), 5)),
    }
    try:
        import tcod.path
    except ImportError:
        return figures
    return figures | {"tcod": median(timed(lambda _: tcod_field(tcod.path, np.array(cost, np.int8)), 20))}


def plain_field(cost):
    best, cheapest, heap = {(0, 0, 0): 0}, {}, [(0, 0, 0, 0)]
    while heap:
        spent, x, y, odd = heapq.heappop(heap)
        if spent > best[x, y, odd]:
            continue
        cheapest.setdefault(Square(x, y), spent)
        for dx, dy in OFFSETS:
            nx, ny, diagonal = x + dx, y + dy, bool(dx and dy)
            if 0 <= nx < 100 and 0 <= ny < 100 and cost[ny][nx] and cost[y][nx] and cost[ny][x]:
                after, state = spent + cost[ny][nx] * (1 + (diagonal and odd)), (nx, ny, odd ^ diagonal)
                if after < best.get(state, 10**9):
                    best[state] = after
                    heapq.heappush(heap, (after, *state))
    return cheapest


def tcod_field(path, cost):
    """The same rule, with the diagonal count as a third axis."""
    graph = path.CustomGraph((2, *cost.shape))
    both = np.stack([cost, cost])
    for heading in HEADINGS:
        dx, dy = OFFSETS[heading]
        if not heading.diagonal:
            graph.add_edge((0, dy, dx), 1, cost=both)
            continue
        clear = (np.roll(cost, -dx, 1) > 0) & (np.roll(cost, -dy, 0) > 0)
        for rise, price in ((1, 1), (-1, 2)):
            graph.add_edge(
                (rise, dy, dx), price, cost=both, condition=np.stack([clear, clear]).astype(np.int8)
            )
    finder = path.Pathfinder(graph)
    finder.add_root((0, 0, 0))
    finder.resolve()
    return finder.distance


def waiting(app, seconds=8, settling=3):
    """The share of a core that the real loop takes, once it has settled."""
    marks = []

    def watch():
        for pause in (settling, seconds):
            time.sleep(pause)
            marks.append(time.process_time())
        app.running = False

    app.running = True
    threading.Thread(target=watch).start()
    app.run()
    app.running = True
    return 100 * (marks[1] - marks[0]) / seconds


def launch():
    """With bytecode cached, as it is from a player's second launch on."""
    env = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": os.environ["SPARKGRID_HOME"]}
    start = time.time()
    done = subprocess.run([sys.executable, "-c", LAUNCH], capture_output=True, text=True, check=True, env=env)
    return float(done.stdout) - start


def title_to_battle(app):
    app.reset(title := TitleScreen())
    app.step(0)
    start = time.perf_counter()
    next(entry for entry in title.entries() if entry.label == "Quick Battle").choose()
    app.step(0)
    return time.perf_counter() - start


def stock_memory(app):
    """The peak while the computer plays both sides of a whole battle on screen."""
    scenario = load_scenario(find_map("foundry-junction"))
    app.reset(
        screen := BattleScreen(Match.begin(scenario.battle, {1: "veteran", 2: "veteran"}, scenario.path, 1))
    )
    while app.screen is screen:
        app.step(0.1)
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1024 if sys.platform == "linux" else 1024**2)


def row(measure, figure):
    print(f"| {measure} | {figure} |", flush=True)


def main(parts):
    app = App(WINDOW)
    app.change_settings(tips=False)
    print(f"Video driver: {pygame.display.get_driver()}\n")
    print("| measure | result |\n|---|---|")
    if "start" in parts:
        row("launch to title screen", f"{min(launch() for _ in range(3)):.2f} s")
        row("title to battle", f"{title_to_battle(app):.2f} s")
        row("peak memory in a stock battle", f"{stock_memory(app):.0f} MB")
    if "frames" in parts:
        with tempfile.TemporaryDirectory() as folder:
            small, large = tiled_map(folder, 32), tiled_map(folder, 256)
            plain, ours, few = [], [], []
            for _ in range(3):  # by turns, so that other work on the machine weighs on all alike
                plain += plain_frames(app, large)
                ours += our_frames(app, large)
                few += our_frames(app, small)
            zoomed = our_frames(app, large, zooming=True)
        row("a plain pytmx frame: three layers' visible tiles", f"{median(plain):.2f} ms")
        row("our whole frame while scrolling, on 256×256", f"{median(ours):.2f} ms, p99 {p99(ours):.1f} ms")
        row("the same, zooming twice a second", f"{median(zoomed):.2f} ms, p99 {p99(zoomed):.1f} ms")
        row("256×256 against 32×32", f"{median(ours) / median(few):.2f}×")
    if "moving" in parts:
        with tempfile.TemporaryDirectory() as folder:
            large, plain, ours, firsts = tiled_map(folder, 256), [], [], []
            for _ in range(2):
                plain += plain_frames(app, large)
                frames, first = moving_frames(app, large)
                ours, firsts = ours + frames, firsts + first
        row("a plain pytmx frame", f"{median(plain):.2f} ms")
        for name, each in (
            ("a frame in which a unit moves", ours + firsts),
            ("less each move's first", ours),
        ):
            times = p99(each) / median(plain)
            row(name, f"{median(each):.2f} ms, p99 {p99(each):.1f} ms: {times:.1f}× the plain frame")
        row(
            "the first frame of a move",
            f"{median(firsts):.1f} ms, {len(firsts)} of {len(ours + firsts)} frames",
        )
    if "title" in parts:
        app.reset(TitleScreen())
        row("the title screen, left alone", f"{waiting(app, 30, settling=8):.1f}% of a core")
    if "field" in parts:
        row(
            "a whole-map movement field on 100×100", "; ".join(f"{k} {v:.1f} ms" for k, v in fields().items())
        )
    if "hover" in parts:
        samples = hovers(app)
        row("hover to updated path and odds", f"{median(samples):.2f} ms, p99 {p99(samples):.1f} ms")
        samples = hovers_in_a_fight(app)
        row("hover to danger and odds, in every mode", f"{median(samples):.2f} ms, p99 {p99(samples):.1f} ms")
    if "idle" in parts:
        open_battle(app, find_map("foundry-junction"))
        row("waiting for a human", f"{waiting(app):.1f}% of a core")
        pygame.event.post(pygame.Event(pygame.WINDOWFOCUSLOST))
        row("waiting, unfocused", f"{waiting(app):.1f}% of a core")
        pygame.event.post(pygame.Event(pygame.WINDOWFOCUSGAINED))
        app.change_settings(reduced_motion=True)
        row("waiting, with reduced motion", f"{waiting(app):.1f}% of a core")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--only",
        action="append",
        choices=(names := ("start", "frames", "moving", "field", "hover", "idle", "title")),
    )
    with tempfile.TemporaryDirectory() as home:
        os.environ["SPARKGRID_HOME"] = home
        main(parser.parse_args().only or names)
