"""Threat maps: the damage that a unit can expect on each square before its next turn."""

from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

import numpy as np

from game.ai.board_maps import BoardMaps, Grid, Mask, shifted, squares_of
from game.ai.forecast import acting_before
from game.ai.matchup import Fighter, attacker, best_damage, defender, mean_damage
from game.ai.stance import Stance, next_move
from game.ai.worth import per_point
from game.model.battle import Battle
from game.model.card import Trail
from game.model.geometry import OFFSETS
from game.model.unit import Mode, Unit
from game.rules.actions.push import can_push
from game.rules.checks import chance
from game.rules.combat.blasts import blast_of, radius_of
from game.rules.combat.shoving import force_of
from game.rules.combat.threat import reach_of
from game.rules.combat.weapons import reach, weapons
from game.rules.odds import mean_of
from game.rules.rulebooks import rulebook
from game.rules.secrets.stealth import NOTICE_RANGE, stealth_check

NEARBY = 24  # squares: how far the walking distances around a unit are worked out
SET_OFF = 0.6  # the chance that fuel is shot, with a unit beside it
IN_SMOKE = 0.8  # the damage taken in smoke, as a share of that in cover
DISTRACTION = 0.5  # how much each other target within its reach draws an enemy's fire
ADDED_HARM = 1.8  # what multiplies the harm that an enemy can do to nobody else
SHARED_HARM = 0.25  # what multiplies the rest
STILL_THERE = 0.6  # the chance that an ally that moves before an enemy stays in its reach
_ALL = np.float32(1)


class _Threat(NamedTuple):
    """For each square, how many attacks an enemy can be expected to make on it, and from how near."""

    fighter: Fighter
    near: Grid
    far: Grid
    share: np.float32  # how many of them come this way, with other targets in its reach


class Threats:
    def __init__(self, view: Battle, ground: BoardMaps, enemies: list[Unit]) -> None:
        self._view, self._ground = view, ground
        self._allies = [ally.square for ally in view.allies(view.actor)]
        self._able = [enemy for enemy in enemies if not (enemy.stunned or enemy.pinned)]
        self._threats = [self._threat(enemy) for enemy in self._able]

    def damage(self, stance: Stance) -> Grid:
        """The mean damage to the acting unit, were it to end its turn travelling like this."""
        target = defender(self._view.actor, stance)
        return self._in_all(self._by(threat, target, threat.share) for threat in self._threats)

    def added_damage(self, stance: Stance) -> Grid:
        """The same, but harm that an enemy could as well do to an ally counts for little."""
        target = defender(self._view.actor, stance)
        harms = (self._by(threat, target) for threat in self._threats)
        return self._in_all(
            SHARED_HARM * harm + ADDED_HARM * np.maximum(harm - elsewhere, 0)
            for harm, elsewhere in zip(harms, self._elsewhere, strict=True)
        )

    def _by(self, threat: _Threat, target: Fighter, share: np.float32 = _ALL) -> Grid:
        """The mean damage from one enemy, on each square in the open and in cover."""
        duels = (
            best_damage(rulebook(self._view), threat.fighter, target, covered) for covered in (False, True)
        )
        return np.array([near * (share * threat.near) + far * (share * threat.far) for near, far, _ in duels])

    def _in_all(self, harms: Iterable[Grid]) -> Grid:
        exposed, covered = sum(harms, np.zeros((2, *self._ground.shape), np.float32))
        damage: Grid = np.where(self._ground.cover, covered, exposed) + self._blasts
        for x, y in self._view.covered_by(Trail.SMOKE):
            damage[y, x] = covered[y, x] * IN_SMOKE
        return damage

    @cached_property
    def _elsewhere(self) -> list[float]:
        """Each enemy's best attack on an ally, as the damage to the acting unit that would be as bad."""
        view = self._view
        seen = [ally for ally in view.allies(view.actor) if not ally.undetected]

        def cost(enemy: Unit, threat: _Threat, ally: Unit) -> float:
            at = ally.square[::-1]
            if not (threat.near[at] or threat.far[at]):
                return 0
            near, far, _ = best_damage(
                rulebook(view), threat.fighter, defender(ally), self._ground.cover.item(at)
            )
            stays = STILL_THERE if ally in acting_before(view, enemy) else 1
            return stays * (near * threat.near.item(at) + far * threat.far.item(at)) * per_point(view, ally)

        return [
            max((cost(enemy, threat, ally) for ally in seen), default=0) / per_point(view, view.actor)
            for enemy, threat in zip(self._able, self._threats, strict=True)
        ]

    @cached_property
    def _blasts(self) -> Grid:
        """The mean damage on each square from fuel that an enemy could shoot."""
        damage = np.zeros(self._ground.shape, np.float32)
        for (x, y), unit in self._view.occupants.items():
            if unit.is_prop and radius_of(unit) and any(t.far[y, x] or t.near[y, x] for t in self._threats):
                blast = blast_of(self._view, unit)
                xs, ys = zip(*blast.squares, strict=True)
                damage[ys, xs] += SET_OFF * mean_of(blast.damage)
        return damage

    def pushes(self) -> Grid:
        """The chance that the acting unit, ending its turn on each square, is pushed into a pit."""
        unit, ground, chances = self._view.actor, self._ground, np.zeros(self._ground.shape, np.float32)
        left, whole = rulebook(self._view).health_left(unit)
        for enemy, threat in zip(self._able, self._threats, strict=True) if ground.pits.any() else ():
            if left < whole and any(force_of([c]) and enemy.charges_left(c) != 0 for c in enemy.sheet.cards):
                beside = np.any([shifted(ground.pits, x, y) for x, y in OFFSETS], axis=0)
                chances += (1 - chances) * beside * np.minimum(threat.near + threat.far, 1) / 2
            if can_push(enemy, unit) and not enemy.aboard:
                stands = self._stands(enemy)
                brink = np.any(
                    [shifted(ground.pits, x, y) & shifted(stands, -x, -y) for x, y in OFFSETS], axis=0
                )
                wins = float(chance(rulebook(self._view).opposed(enemy, unit)))
                chances += (1 - chances) * brink * np.float32(wins)
        return chances

    def splashes(self) -> Grid:
        """The mean damage on each square from bursts that are aimed at an ally."""
        view, damage = self._view, np.zeros(self._ground.shape, np.float32)
        for enemy in self._able:
            for card in weapons(enemy):
                if card.radius and enemy.charges_left(card) != 0:
                    within = next_move(view, enemy, Stance.of(enemy)) + reach(view, enemy, card)
                    marks = frozenset(at for at in self._allies if at.distance(enemy.square) <= within + 1)
                    mean = mean_damage(rulebook(view), attacker(enemy), defender(view.actor), card)
                    damage += self._ground.under_fire(marks, card.radius) * np.float32(mean)
        return damage

    def _threat(self, enemy: Unit) -> _Threat:
        view, ground, longest = self._view, self._ground, reach_of(self._view, enemy)
        here = frozenset({enemy.square})
        stands = here if view.grappling_with(enemy) else squares_of(self._stands(view.host(enemy)))
        fighter = attacker(enemy, Stance.of(view.host(enemy)))
        near, far = ground.under_fire(stands, 1), ground.under_fire(stands, longest)
        share = np.float32(1 / (1 + DISTRACTION * sum(bool(far[y, x]) for x, y in self._allies)))
        if fighter.stance.mode is Mode.HUMANOID and rulebook(view).actions > 1:
            # Standing still buys it a second attack.
            close, in_range = ground.under_fire(here, 1), ground.under_fire(here, longest)
            near, far = (near & ~in_range) + 2 * close, (far & ~near & ~in_range) + 2 * (in_range & ~close)
        else:
            far = far & ~near
        return _Threat(fighter, near.astype(np.float32), far.astype(np.float32), share)

    def _stands(self, enemy: Unit) -> Mask:
        """Roughly where an enemy's next Move can end."""
        walk = self._ground.walks((enemy.square,), NEARBY)
        within: Mask = walk <= next_move(self._view, enemy, Stance.of(enemy))
        if enemy.under_way:
            (ys, xs), (x, y) = np.ogrid[: within.shape[0], : within.shape[1]], enemy.square
            dx, dy = OFFSETS[enemy.heading]
            # As wide as it can turn, and half-way on to the next heading.
            widest = np.cos(np.radians((90 if enemy.rolling else 45) + 22.5)) * np.hypot(dx, dy)
            within &= (xs - x) * dx + (ys - y) * dy >= widest * np.hypot(xs - x, ys - y)
        return within


def unnoticed(view: Battle, ground: BoardMaps, enemies: list[Unit]) -> Grid:
    """The chance that the acting unit, ending its turn hidden on each square, is found by nobody."""
    chances = np.ones(ground.shape, np.float32)
    for enemy in enemies:
        if not enemy.stunned:
            watched = ground.under_fire(frozenset({enemy.square}), NOTICE_RANGE)
            chances[watched] *= float(chance(stealth_check(view, view.actor, enemy)))
    return chances
