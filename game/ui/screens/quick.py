"""A battle with nothing to choose first."""

from game.content.scenario import find_map, load_scenario
from game.play.match import HUMAN, Match
from game.ui import keeping
from game.ui.app import App
from game.ui.screens.setup import FIRST_MAP, FIRST_OPPONENT


def quick_battle(app: App) -> None:
    with keeping.reporting(app, "The battle can't start"):
        scenario = load_scenario(find_map(FIRST_MAP))
        keeping.play(app, Match.begin(scenario.battle, {1: HUMAN, 2: FIRST_OPPONENT}, scenario.path))
