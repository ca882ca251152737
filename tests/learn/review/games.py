"""Short battles whose lesson is known."""

from msgspec.structs import replace

from game.model.battle import Initiative
from game.play.match import HUMAN, Match
from game.rules.actions import Attack, EndTurn
from tests.table import X, draw

SHOT = Attack(X, "ranged")


def begun(picture, *orders, seed=1, **settings):
    """A acts first, and a person plays its side."""
    settings["A"] = {"speed": 6, **settings.get("A", {})}
    battle = draw(picture, initiative=Initiative.SPEED, **settings)
    match = Match.begin(
        replace(battle, title="Review"), {side: "veteran" for side in battle.sides}, seed=seed
    )
    match.players[1] = HUMAN
    for order in orders:
        match.order(order)
    return match


def standoff(*orders, seed=1, **settings):
    """Any hit ends it: both are on their last HP. A can't move, and hits on 1 to 6."""
    settings = {"A": {"skill": 7, "hp": 1, "wounds": 0}, "X": {"hp": 1, "skill": 7}} | settings
    return begun("A..X", *orders, seed=seed, **settings)


def wasted_turns(count=2, **settings):
    """A stands idle in front of X, which does the same."""
    return standoff(*[EndTurn()] * count, **settings)
