"""Drawing a battle for one player: their squad against another, on a map that they didn't just play."""

from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

from game.content.glance import glance
from game.content.muster import replaceable
from game.content.scenario import Scenario, find_map, stock_maps
from game.play.battle_codes import SHORT_SEEDS
from game.play.lineup import Hired, Seat, Setup
from game.play.match import HUMAN, Match
from game.play.players import Player, seat_for
from game.rules.characters.prices import BUDGET, why_unaffordable

FIRST_MAP = "foundry-junction"
FIRST_FEATURED = "mirror-lake"  # its first zone is near, and to score you need only stand in it
FIRST_OPPONENT = "recruit"


class QuickBattle(NamedTuple):
    """A squad of None is the map's own."""

    scenario: Scenario
    player: Player
    level: str
    own: Hired | None = None
    enemy: Hired | None = None

    @property
    def setup(self) -> Setup:
        first, *others = self.scenario.battle.sides
        rival = Seat(self.level, name=self.enemy.name if self.enemy else "", squad=self.enemy)
        own = seat_for(self.player, Seat(HUMAN, squad=self.own))
        return Setup(seats={first: own} | dict.fromkeys(others, rival))

    def match(self, random: Random) -> Match:
        setup = self.setup
        players = {side: seat.player for side, seat in setup.seats.items()}
        battle = setup.applied(self.scenario).battle
        return Match.begin(battle, players, self.scenario.path, random.randrange(SHORT_SEEDS), setup=setup)


def draw_map(last: str, random: Random) -> Path:
    """A featured map, and a different one from the last if there is a choice."""
    featured = [path for path in stock_maps() if glance(path).featured]
    fresh = [path for path in featured if (path.stem != last if last else path.stem == FIRST_FEATURED)]
    return random.choice(fresh or featured or [find_map(FIRST_MAP)])


def why_unfit(squad: Hired, scenario: Scenario) -> str | None:
    """Why a squad can't be the player's on this map."""
    battle, first = scenario.battle, min(scenario.battle.sides)
    if len(replaceable(scenario.with_squad(first, squad.sheets).battle, first)) < len(squad.sheets):
        return f"This map has no room for all of {squad.name}."
    return why_unaffordable(squad.sheets, battle.options.book, BUDGET)


def draw_enemy(
    scenario: Scenario, own: Hired | None, squads: Sequence[Hired], random: Random
) -> Hired | None:
    """One that shares no character with the player's."""
    battle = scenario.battle
    ours = own.sheets if own else [unit.sheet for unit in battle.squad(min(battle.sides))]
    names = {sheet.name for sheet in ours}
    rivals = [squad for squad in squads if names.isdisjoint(sheet.name for sheet in squad.sheets)]
    return random.choice(rivals) if rivals else None
