"""What the objectives that score points have in common."""

from collections.abc import Iterator
from typing import ClassVar

from game.model.battle import Battle, Ending, Side
from game.model.events import DropAnnounced, DropLanded
from game.model.geometry import Square
from game.model.unit import Unit
from game.rules.objectives.base import ObjectiveRules, Phrase, rivals, troops
from game.rules.resolution import Resolution


class PointsObjective(ObjectiveRules):
    """The first team to the target wins, and at the round limit, the one that is ahead."""

    sites: ClassVar[str]  # the class of map object that is played for
    usual_target: ClassVar[int]

    def met(self, battle: Battle, side: Side) -> bool:
        own, best_rival = standing(battle, side)
        return own > best_rival

    def won(self, battle: Battle, side: Side) -> Ending | None:
        reached = 0 < battle.scoring.target <= battle.scoring.of(side.team)
        return Ending.POINTS if reached and self.met(battle, side) else None

    def goal(self, battle: Battle, side: Side) -> Phrase:
        return Phrase("goal", {"target": battle.scoring.target})

    def progress(self, battle: Battle, side: Side) -> Phrase:
        own, best_rival = standing(battle, side)
        return Phrase("progress", {"own": own, "rival": best_rival, "target": battle.scoring.target})

    def needs(self, battle: Battle, side: Side) -> Iterator[str]:
        yield from super().needs(battle, side)
        if not (battle.scoring.zones or battle.scoring.sites):
            yield f"an object of class {self.sites}"

    def team_of(self, battle: Battle, unit: Unit) -> int | None:
        """The team that a unit can score for. A secret one can't, since a point would give it away."""
        side = battle.sides.get(battle.side_of(unit))
        return side.team if side and side.objective is self.id and not unit.concealed else None


def standing(battle: Battle, side: Side) -> tuple[int, int]:
    """The side's team's points, and the most that another has."""
    score = battle.scoring.of
    return score(side.team), max((score(rival.team) for rival in rivals(battle, side)), default=0)


def in_plain_sight(battle: Battle) -> list[Unit]:
    return [unit for unit in troops(battle) if not unit.concealed]


def announce_drop(run: Resolution) -> None:
    """Next round, at the free site that is furthest from any unit or drop. Ties take turns."""
    battle = run.battle
    taken = [drop.square for drop in battle.scoring.drops if drop.carrier is None]
    busy = [*(unit.square for unit in in_plain_sight(battle)), *taken]

    def remoteness(site: Square) -> int:
        return min(map(site.distance, busy), default=0)

    free = [site for site in battle.scoring.sites if site not in taken]
    if free and battle.round < battle.options.rounds:
        furthest = [site for site in free if remoteness(site) == max(map(remoteness, free))]
        run.emit(DropAnnounced(furthest[(battle.round - 1) % len(furthest)], battle.round + 1))


def land_drops(run: Resolution) -> None:
    for drop in run.battle.scoring.drops:
        if drop.lands == run.battle.round:
            run.emit(DropLanded(drop.square))


def within_reach(battle: Battle, square: Square) -> tuple[Square, ...]:
    """A drop's own square, and those a step from it."""
    return square, *(way.square for way in battle.board.ways(square).values())
