"""Short battles whose lesson is known."""

from game.model.battle import Initiative
from game.play.match import HUMAN, Match
from game.rules.actions import Attack, EndTurn
from tests.table import X, draw

SHOT = Attack(X, "ranged")
HITS, MISSES = 1, 3  # the seeds with which the first shot of a standoff does so


def begun(picture, *orders, seed=1, **settings):
    """A acts first, and a person plays its side."""
    settings["A"] = {"speed": 6, **settings.get("A", {})}
    battle = draw(picture, initiative=Initiative.SPEED, **settings)
    match = Match.begin(battle, dict.fromkeys(battle.sides, "veteran") | {1: HUMAN}, seed=seed)
    for order in orders:
        match.order(order)
    return match


def standoff(*orders, seed=HITS, **settings):
    """Both are on their last HP, and miss only on an 8."""
    last_legs = {"skill": 7, "hp": 1}
    return begun("A..X", *orders, seed=seed, **{"A": last_legs, "X": last_legs} | settings)


def wasted_turns(count=2, **settings):
    """They stand idle in front of each other."""
    return standoff(*[EndTurn()] * count, **settings)
