"""A battle with nothing to choose first."""

from game.content.scenario import find_map, load_scenario
from game.play.match import HUMAN, Match
from game.ui.common.errors import reporting
from game.ui.kit import Host

FIRST_MAP = "foundry-junction"
FIRST_OPPONENT = "recruit"


def quick_battle(app: Host) -> None:
    with reporting(app, "The battle can't start"):
        scenario = load_scenario(find_map(FIRST_MAP))
        app.router.battle(Match.begin(scenario.battle, {1: HUMAN, 2: FIRST_OPPONENT}, scenario.path))
