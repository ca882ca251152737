"""The enemies worth going for, and what next turn's attack on them promises from each square."""

import numpy as np

from game.ai.board_maps import FAR, BoardMaps, Grid
from game.ai.forecast import predicted_square
from game.ai.matchup import attacker, best_damage, defender
from game.ai.stance import Stance
from game.ai.style import Style
from game.ai.threats import NEARBY
from game.ai.worth import per_point
from game.model.battle import Battle
from game.model.geometry import Square
from game.model.unit import Unit
from game.rules.combat.weapons import scaled_range
from game.rules.rulebooks import rulebook


class AttackValues:
    """`away` has a layer for each enemy, of walking distances to where it will be."""

    def __init__(self, view: Battle, ground: BoardMaps, style: Style, enemies: list[Unit]) -> None:
        self._view, self._ground = view, ground
        here = view.actor.square[::-1]
        goals = [enemy.square if style.plain else predicted_square(view, enemy, 1) for enemy in enemies]
        fields = (ground.distances((goal,), NEARBY) for goal in goals)
        near = [(enemy, away) for enemy, away in zip(enemies, fields, strict=True) if away[here] < NEARBY]
        self._enemies = [enemy for enemy, _ in near] or enemies[:1]
        self.away: Grid = (
            np.minimum([away for _, away in near], 2 * NEARBY) if near else self._long_way(goals)[None]
        )
        self._rates = [style.foresight * per_point(view, enemy) for enemy in self._enemies]

    def promise(self, stance: Stance, ahead: int, haste: float) -> Grid:
        """With a Move of `ahead` squares to come first. `haste` is the cost of each square out of range."""
        near, far, reach = self._attack_worth(stance)
        away = self.away - ahead
        # Next turn's attack on an enemy fades with each square by which it would be out of reach.
        short, beyond = np.maximum(away - 1, 0), np.maximum(away - reach, 0)
        attack = np.maximum(near / (1 + short / 2), far / (1 + beyond / 2))
        best: Grid = (attack - beyond * haste).max(axis=0)
        return best

    def standing_still(self, stance: Stance) -> Grid:
        """What an attack is worth from each square with no Move first."""
        near, far, reach = self._attack_worth(stance)
        best: Grid = np.where(self.away <= 1, near, far * (self.away <= reach)).max(axis=0)
        return best

    def usual(self, stance: Stance) -> float:
        """What an attack is worth in the turns to come, wherever they are fought."""
        near, far, _ = self._attack_worth(stance)
        return float((near + far).mean() / 2)

    def _attack_worth(self, stance: Stance) -> Grid:
        """What an attack is worth from near and from far, and its reach, with a layer for each enemy."""
        view, rows = self._view, []
        fighter = attacker(view.actor, stance)
        for enemy, rate in zip(self._enemies, self._rates, strict=True):
            target = defender(enemy, Stance.of(view.host(enemy)))
            near, far, reach = best_damage(rulebook(view), fighter, target)
            rows.append((near * rate, far * rate, scaled_range(view, reach)))
        return np.array(rows, np.float32).T[..., None, None]

    def _long_way(self, goals: list[Square]) -> Grid:
        away = self._ground.distances(tuple(sorted(goals)))
        if away[self._view.actor.square[::-1]] < FAR:
            return away
        # With no way round, the best chance of a shot is from the nearest edge of what is in the way.
        (ys, xs), (x, y) = np.indices(self._ground.shape), goals[0]
        as_the_crow_flies: Grid = np.hypot(xs - x, ys - y)
        return as_the_crow_flies
