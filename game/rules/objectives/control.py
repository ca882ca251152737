"""Score each live zone in which the team has the most units as a round ends."""

from collections import Counter

from game.model.battle import Battle, Objective, Side
from game.model.events import Event, RoundBegan, ZonesAnnounced, ZoneScored
from game.model.geometry import Square
from game.model.scoring import Zone
from game.rules.objectives.points import PointsObjective, in_plain_sight
from game.rules.resolution import Resolution


class ControlZones(PointsObjective):
    id = Objective.CONTROL
    sites = "zone"
    usual_target = 10
    destination = "a zone"

    def destinations(self, battle: Battle, side: Side) -> tuple[Square, ...]:
        soon = {*live_zones(battle, battle.round), *live_zones(battle, battle.round + 1)}
        return tuple(square for index in sorted(soon) for square in battle.scoring.zones[index].squares)

    def react(self, run: Resolution, event: Event) -> None:
        if isinstance(event, RoundBegan) and event.round < run.battle.options.rounds:
            coming = live_zones(run.battle, event.round + 1)
            if coming != live_zones(run.battle, event.round):
                run.emit(ZonesAnnounced(coming))

    def end_round(self, run: Resolution) -> None:
        battle = run.battle
        scorers = {side.team for side in battle.sides.values() if side.objective is self.id}
        for index in live_zones(battle, battle.round):
            if (team := holder(battle, battle.scoring.zones[index])) is not None and team in scorers:
                run.emit(ZoneScored(team, index))


def live_zones(battle: Battle, round: int) -> tuple[int, ...]:
    return tuple(index for index, zone in enumerate(battle.scoring.zones) if zone.live(round))


def head_count(battle: Battle, zone: Zone) -> Counter[int]:
    """How many units each team has in a zone."""
    return Counter(battle.sides[u.side].team for u in in_plain_sight(battle) if u.square in zone.area)


def holder(battle: Battle, zone: Zone) -> int | None:
    """The team with more units in a zone than any other."""
    (team, most), (_, next_most) = (*head_count(battle, zone).most_common(2), (0, 0), (0, 0))[:2]
    return team if most > next_most else None
