"""Setting a table as a designer does."""

from game.content.generator.layers import rectangle
from game.content.library import Library
from game.content.scenario import load_scenario
from game.model.geometry import Square
from game.play.sandbox import edits
from game.play.sandbox.scenarios import save_scenario, scenario_places
from game.play.sandbox.timeline import Sandbox, blank

box = rectangle


def table(tileset="city"):
    return Sandbox(blank(12, 8), seed=1, tileset=tileset)


def opened(path):
    return Sandbox.of_map(path, seed=1)


def place(sandbox, sheet, side, x, y, **changes):
    battle = edits.placed(sandbox.battle, Library().named(sheet), side, Square(x, y))
    sandbox.edit("", edits.changed(battle, number := max(battle.units), **changes))
    return number


def saved(sandbox, title="Mine"):
    save_scenario(sandbox, path := next(scenario_places(title)))
    return load_scenario(path)
