"""The monkey, over a player's folder in which each kind of file is broken or missing in turn.

A long run: `python -m tests.ui.broken_folder 400`, for so many events each time.
"""

import argparse
import os
import shutil
import tempfile
import traceback
from collections import Counter
from pathlib import Path
from random import Random

import pygame
import tomli_w

from game.content.library import Library
from game.content.paths import home
from game.content.scenario import load_scenario
from game.play import players, setup_choices
from game.play.lineup import Hired
from game.play.match import Match
from game.play.saves import write_autosave
from game.play.sharing.bundle import read_bundle
from game.play.sharing.installing import Installation
from game.ui.common.sharing import checked_title, shared_file
from game.ui.screens.menus.title import TitleScreen
from tests.content.drawing import draw_map, unit
from tests.ui.driver import Driver
from tests.ui.everywhere import PEOPLE
from tests.ui.monkey import SIZES, Monkey

KEPT = Path(__file__).parents[1] / "fixtures" / "kept"


def _make_a_folder(path):
    path.unlink()
    path.mkdir()


def _block_its_folder(path):
    shutil.rmtree(path.parent)
    path.parent.touch()


HARMS = {
    "missing": Path.unlink,
    "empty": lambda path: path.write_bytes(b""),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[: path.stat().st_size * 2 // 3]),
    "not text": lambda path: path.write_bytes(bytes(range(255, 0, -1))),
    "wrong values": lambda path: path.write_bytes(
        path.read_bytes().replace(b"= ", b"= [[0]] # ").replace(b"1", b"-7")
    ),
    "a folder": _make_a_folder,
    "its folder is a file": _block_its_folder,
}


def furnish():
    """Fill the player's folder with a file of every kind, each in use by another where it can be."""
    folder = home()
    shutil.copytree(KEPT / "1", folder, dirs_exist_ok=True)
    for name in ("contents.json", "save-with-setup.json"):
        (folder / name).unlink()
    for kind in ("save", "replay", "position"):
        (folder / f"{kind}s").mkdir()
        (folder / f"{kind}.json").rename(folder / f"{kind}s" / "kept.json")
    Installation(read_bundle(KEPT / "2" / "zap-school.sparkgrid")).install(checked_title)
    (folder / "maps").mkdir()
    own = draw_map(folder / "maps", "........ " * 4, unit("Ana", 0, 0, sheet="rusty"), unit("Bo", 7, 3, 2))
    shared_file(own)
    write_autosave(Match.begin(load_scenario(own).battle, PEOPLE, own))
    players.save_player(friend := players.new_player().changed(name="Kit", squad="night-shift"))
    (friend.folder / "record.toml").write_text("version = 1\nbattles = []\n")
    (folder / "tips.toml").write_text('seen = ["walking"]\n')
    seat = {"side": 1, "player": "human", "person": friend.key, "squad": "night-shift"}
    (folder / "setup.toml").write_text(tomli_w.dumps({"version": 1, "map": str(own), "seats": [seat]}))
    library = Library()
    squad = Hired("", tuple(library.members(library.squad(library.squad_files["night-shift"]))))
    assert setup_choices.last_choices({"night-shift": squad}).seats[1].squad == squad
    return sorted(path for path in folder.rglob("*") if path.is_file())


class Visitor(Monkey):
    """It goes only by the title screen, since the monkey's other ways in need files that are whole."""

    def __init__(self, seed):
        # The monkey's own start writes players' files, which would mend them.
        self.events, self.visited, self.chance, self.door = 0, Counter(), Random(seed), ""
        Driver.__init__(self, TitleScreen(), SIZES[0])

    def _enter(self):
        self.app.reset(title := TitleScreen())
        for entry in title.entries():
            if entry.id == self.door:
                entry.choose()
        self.post(pygame.WINDOWEXPOSED)


def visit(seed, events):
    """Gives the screens that were seen."""
    with Visitor(seed) as visitor:
        doors = [entry.id for entry in visitor.screen.entries() if entry.id != "quit"]
        for door in doors:
            visitor.door = door
            visitor.run(visitor.events + max(1, events // len(doors)))
        visitor.app.quit()
    return set(visitor.visited)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("events", type=int)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--harms", nargs="+", choices=HARMS, default=list(HARMS))
    args, runs, crashes = parser.parse_args(), 0, 0
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["SPARKGRID_HOME"] = f"{scratch}/home"
        files = furnish()
        shutil.copytree(home(), f"{scratch}/whole")
        for harm in args.harms:
            one_a_folder = {file.parent: file for file in files if file.parent != home()}
            for file in one_a_folder.values() if HARMS[harm] is _block_its_folder else files:
                shutil.rmtree(home())
                shutil.copytree(f"{scratch}/whole", home())
                HARMS[harm](file)
                runs += 1
                try:
                    outcome = f"{len(visit(args.seed + runs, args.events))} screens"
                except Exception:
                    outcome, crashes = traceback.format_exc(), crashes + 1
                print(f"{file.relative_to(home())}, {harm}: {outcome}", flush=True)
    print(f"{crashes} crashes in {runs} runs")
    raise SystemExit(bool(crashes))
