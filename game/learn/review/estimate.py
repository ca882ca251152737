"""Each side's chance to win: a weighted sum of each team's features, made into shares."""

from collections.abc import Mapping
from functools import cache
from math import exp

import msgspec

from game.content.paths import ASSETS
from game.learn.review.forces import Forces
from game.learn.review.progress import Features, progress, rounds_left
from game.model.battle import Battle, Objective
from game.rules.objectives import OBJECTIVES
from game.rules.objectives.base import troops
from game.rules.reinforcements import still_to_come

WEIGHTS = ASSETS / "data" / "win-chance.json"

Chances = Mapping[int, float]  # by side; the sides of one team share theirs


def chances(battle: Battle) -> Chances:
    """Of a position, or of a side's view of one. A draw is an equal share for every team."""
    shares = team_shares(battle)
    return {number: shares.get(side.team, 0.0) for number, side in battle.sides.items()}


def team_shares(battle: Battle) -> dict[int, float]:
    if battle.result is not None:
        teams = {battle.sides[side].team for side in battle.result.winners or battle.sides}
        return dict.fromkeys(teams, 1 / len(teams))
    scores = {team: sum(found.values()) for team, found in weighted(battle).items()}
    odds = {team: exp(score - max(scores.values())) for team, score in scores.items()}
    return {team: each / sum(odds.values()) for team, each in odds.items()}


def weighted(battle: Battle) -> dict[int, Features]:
    """What each feature adds to its team's score."""
    return {
        team: {name: _weights().get(name, 0) * value for name, value in found.items()}
        for team, found in features(battle).items()
    }


def features(battle: Battle) -> dict[int, Features]:
    """For each team that can still win. More of any feature is better, but for those that name a role."""
    forces, contest = Forces(battle), _contest(battle)
    # A stronger squad needs time to make it tell.
    time = 1 - exp(-rounds_left(battle) / 2) if contest != "fight" else 1
    found: dict[int, Features] = {}
    for side in battle.sides.values():
        present = battle.partial or troops(battle, side.number) or still_to_come(battle, side.number)
        if present and side.team not in found and OBJECTIVES[side.objective].possible(battle, side):
            fight = {f"{contest}: {name}": time * value for name, value in forces.features(side.team).items()}
            found[side.team] = fight | progress(forces, side)
    return found


def _contest(battle: Battle) -> str:
    """The fight counts differently in each."""
    objectives = {side.objective for side in battle.sides.values()}
    if battle.scoring.target:
        return "points"
    return "race" if objectives & {Objective.ESCAPE, Objective.HACK} else "fight"


@cache
def _weights() -> dict[str, float]:
    return msgspec.json.decode(WEIGHTS.read_bytes(), type=dict[str, float])
