"""What each team has to fight with, and what it is about to hit."""

from collections import defaultdict
from math import log, sqrt

from game.ai.board_maps import maps_of
from game.ai.matchup import MeanDamage, attacker, best_damage, defender
from game.ai.stance import Stance, next_move, pace
from game.ai.worth import health_factor, staying_power, strength
from game.model.battle import Battle
from game.model.unit import Mode, Unit
from game.rules.objectives.base import troops
from game.rules.rulebooks import rulebook
from game.rules.turns import turn_order

NEAREST = 5  # the enemies that each unit is weighed against, so that a huge battle costs little more
REFILLING = 0.3  # how much lost HP counts where it comes back next round
SOON = 0.88  # what is left of a threat with each turn that comes before it
FURTHEST = 2  # turns from the fight, beyond which a unit is simply absent
_SURE = 0.85  # the most of a unit that one turn can be expected to take
_OVERKILL = 3  # damage that the last blow wastes
# These are rare or go with good units, so a fit can't tell what they do. A fresh unit is worth about 1.
_SPARK, _BRACE, _BONUS = 0.15, 0.12, 0.06
_UNSEEN = 0.4  # what is left of a threat against a unit that must first be found
_HELPLESS = 0.2  # what a stunned or pinned unit's next turn is worth


class Forces:
    """Each mapping is by team."""

    def __init__(self, battle: Battle) -> None:
        self.battle, self._book = battle, rulebook(battle)
        self.worth = defaultdict[int, float](float)
        self.staying = defaultdict[int, float](float)  # the damage that it would take to wipe it out
        self.damage = defaultdict[int, float](float)  # in a round, with every unit in range
        self.threat = defaultdict[int, float](float)  # the worth that its next turns can take
        self.doomed = defaultdict[int, float](
            float
        )  # the worth that it will lose before each unit acts again
        self.absent = defaultdict[int, float](float)  # worth, times the turns that it is from the fight
        self.danger = defaultdict[int, float](
            float
        )  # by unit: the share of it that enemies in range can take
        self._worths = {unit.id: self._worth(unit) for unit in battle.fighters()}
        self._left = dict.fromkeys(self._worths, 1.0)  # of each unit, as those turns are played in order
        done, order = set(battle.acted), turn_order(battle)
        for place, unit in enumerate(sorted(order, key=lambda unit: unit.id in done)):
            self._add(unit, SOON**place)
        if battle.partial:
            self._add_unseen()

    def team(self, unit: Unit) -> int:
        return self.battle.sides[unit.side].team

    def troops(self, team: int) -> list[Unit]:
        return [unit for unit in troops(self.battle) if self.team(unit) == team]

    def rounds_to_wipe_out(self, team: int) -> float:
        against = sum(damage for other, damage in self.damage.items() if other != team)
        return (self.staying[team] + 1) / (against + 0.5)

    def features(self, team: int) -> dict[str, float]:
        """A lead counts for more among many units, where the dice even out."""
        own, whole = self.worth[team] + 0.1, sum(self.worth.values()) + 0.2
        crowd = sqrt(min(len(self._worths), 16) / 8)
        return {
            "worth": log(own),
            "worth in a crowd": log(own) * crowd,
            "firepower": log((self.damage[team] + 0.5) * (self.staying[team] + 1)) * crowd / 2,
            "numbers": log(len(self.troops(team)) + 0.5 + self._unseen(team)),
            "threat": self.threat[team] / whole * 4,
            "exchange": log(1 - self.doomed[team] / own) * (1 + crowd),
            "presence": -self.absent[team] / own,
        }

    def _worth(self, unit: Unit) -> float:
        lasting = REFILLING if self._book.refills else 1
        return strength(self._book, unit.sheet) * health_factor(
            self._book, unit, unit.hp, unit.wounds, lasting
        )

    def _add(self, unit: Unit, soon: float) -> None:
        battle, team = self.battle, self.team(unit)
        in_hand = _SPARK * unit.spark**0.7 + _BRACE * unit.braced + _BONUS * (unit.rallied + unit.hidden)
        self.worth[team] += self._worths[unit.id] + in_hand
        refilled = (unit.sheet.max_hp - unit.hp) * (1 - REFILLING) * self._book.refills
        self.staying[team] += staying_power(battle, unit) + refilled + _OVERKILL
        others = (other for other in battle.fighters() if self.team(other) != team)
        enemies = sorted(others, key=lambda other: unit.square.distance(other.square))[:NEAREST]
        if not enemies:
            return
        host, fighter, cover = battle.host(unit), attacker(unit), maps_of(battle.board).cover
        move = 0 if battle.grappling_with(unit) else next_move(battle, host, Stance.of(host))
        shares, gaps = {}, []
        for enemy in enemies:
            mean = best_damage(self._book, fighter, defender(enemy), cover.item(enemy.square[::-1]))
            self.damage[team] += max(mean.near, mean.far) / len(enemies)
            away = maps_of(battle.board).walks((enemy.square,), 32).item(unit.square[::-1])
            away = min(away, 2 * unit.square.distance(enemy.square))  # a shot may cross what feet can't
            gaps.append(away - move - battle.board.allowance(mean.reach))
            share = min(_SURE, self._next_turn(mean, away, move) / (staying_power(battle, enemy) + _OVERKILL))
            share *= _UNSEEN if enemy.concealed else 1
            self.danger[enemy.id] += share
            shares[enemy.id] = share * (_HELPLESS if unit.stunned or unit.pinned else 1)
        self.threat[team] += max(share * self._worths[enemy] for enemy, share in shares.items())
        self._strike(unit, shares, soon)
        turns = max(0, min(gaps)) / pace(battle, host, Mode.HUMANOID)
        self.absent[team] += self._worths[unit.id] * min(FURTHEST, turns)

    def _strike(self, unit: Unit, shares: dict[int, float], soon: float) -> None:
        """What is left of a unit goes for the enemy of which it can take most."""
        target = max(shares, key=lambda enemy: min(shares[enemy], self._left[enemy]) * self._worths[enemy])
        taken = min(shares[target] * soon * self._left[unit.id], _SURE * self._left[target])
        self._left[target] -= taken
        self.doomed[self.team(self.battle.units[target])] += taken * self._worths[target]

    def _next_turn(self, mean: MeanDamage, away: float, move: int) -> float:
        """The mean damage of a turn against a target this far off."""
        reach = self.battle.board.allowance(mean.reach)
        standing = mean.near if away <= 1 else mean.far if away <= reach else 0
        moving = mean.near if away <= move + 1 else mean.far if away <= move + reach else 0
        return max(standing * self._book.actions, moving)

    def _unseen(self, team: int) -> int:
        """A side that knows enemies may be hidden supposes that their squad is as large as its own."""
        battle = self.battle
        if not battle.partial:
            return 0
        sizes = defaultdict[int, int](int)
        for side in battle.sides.values():
            sizes[side.team] += len(battle.squad(side.number))
        return max(sizes.values()) - sizes[team]

    def _add_unseen(self) -> None:
        seen = len(self._worths) or 1
        teams = {side.team for side in self.battle.sides.values()}
        for amounts in (self.worth, self.staying, self.damage):
            usual = sum(amounts.values()) / seen
            for team in teams:
                amounts[team] += usual * self._unseen(team)
