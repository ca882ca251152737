"""Thousands of rough continuations of a fight at once, one in each column of some arrays.

Every unit goes for the attack that looks best, on the real ground and with the rules' own odds. Units don't
block each other, a hidden one stays hidden until it attacks, and nobody does more than move and attack.
"""

from collections.abc import Iterator, Sequence
from functools import reduce
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.ai.board_maps import BoardMaps, Grid, maps_of
from game.ai.caches import per_battlefield
from game.ai.matchup import Fighter, attacker, best_damage, defender, spread, volleys
from game.ai.stance import Stance, next_move
from game.ai.threats import NEARBY
from game.ai.worth import health_factor, staying_power, weight
from game.model.battle import Battle
from game.model.geometry import Square, divide_up
from game.model.unit import Mode, Unit
from game.rules.combat.weapons import scaled_range
from game.rules.plans import Strike
from game.rules.rulebooks import Rulebook, rulebook
from game.rules.turns import turn_order, waiting

Whole = NDArray[np.int64]

FACES = 64  # an attack is a die of this many faces, each with the damage that is that likely
A_BLOW = 6  # about what one hit does, for judging how near a target is to going down
TARGET_NOISE = 0.5  # how much better than it is a target may look
OUT_OF_REACH, FAR_OFF, ADJACENT = range(3)


class Opening(NamedTuple):
    """How the acting unit's turn ends: where, and after which attacks on one target."""

    square: Square
    strikes: tuple[Strike, ...]
    unseen: float = 0  # the chance that it is hidden


class Playouts:
    """`units` starts with the acting one. Every opening meets the same dice, so luck favours none."""

    def __init__(self, view: Battle, units: list[Unit], openings: Sequence[Opening], samples: int, seed: int):
        self._view, self._units, self._ground = view, units, maps_of(view.board)
        self._samples, self._random = samples, np.random.default_rng(seed)
        self._columns = np.arange(len(openings) * samples)
        self._book, self._refills = rulebook(view), rulebook(view).refills
        # A row for each unit: its square's number, and the damage that would take it out.
        self._at = self._rows([self._number(unit.square) for unit in units])
        self._left = self._rows([staying_power(view, unit) for unit in units])
        self._at[0] = np.repeat([self._number(opening.square) for opening in openings], samples)
        self._hidden = self._rows([unit.undetected for unit in units]) > 0
        self._hidden[0] = self._luck() + 0.5 < FACES * np.repeat([each.unseen for each in openings], samples)
        self._appeal = [self._appeal_of(unit) for unit in units]
        self._open(openings)

    def values(self, turns: int) -> Grid:
        """For each opening, the team's mean lead in worth once this many more turns are played."""
        for count, row in zip(range(turns), self._turns(), strict=False):
            self._take_turn(row, first=count < len(self._units) - 1)
        lead_in_worth = sum(
            self._worths(unit, not self._refills)[left]
            * (1 if self._view.allied(unit, self._units[0]) else -1)
            for unit, left in zip(self._units, self._left, strict=True)
        )
        means: Grid = np.reshape(lead_in_worth, (-1, self._samples)).mean(axis=1)
        return means

    def _open(self, openings: Sequence[Opening]) -> None:
        rows, luck = {unit.id: row for row, unit in enumerate(self._units)}, self._luck()
        for place, opening in enumerate(openings):
            if opening.strikes:
                columns = slice(place * self._samples, (place + 1) * self._samples)
                left = self._left[rows[opening.strikes[0].target], columns]
                left -= np.minimum(left, _die(opening.strikes)[luck[columns]])

    def _turns(self) -> Iterator[int]:
        """The row of each unit to act, up to the round limit. HP refills between rounds where it should."""
        view, rows = self._view, {unit.id: row for row, unit in enumerate(self._units)}
        yield from (rows[unit.id] for unit in waiting(view) if rows.get(unit.id))
        for _ in range(view.options.rounds - view.round):
            if self._refills:
                self._refill()
            yield from (rows[unit.id] for unit in turn_order(view) if unit.id in rows)

    def _refill(self) -> None:
        for unit, left in zip(self._units, self._left, strict=True):
            full = unit.sheet.max_hp
            left[:] = np.minimum(-(-left // full) * full, staying_power(self._view, unit) + full - unit.hp)

    def _take_turn(self, row: int, *, first: bool) -> None:
        unit = self._units[row]
        foes = [other for other, foe in enumerate(self._units) if not self._view.allied(unit, foe)]
        if unit.pinned or (first and unit.stunned):
            return
        fighter = attacker(unit, Stance.of(self._view.host(unit)))
        fighter = fighter if first else fighter._replace(charged=None)
        luck = self._luck(), self._luck(), self._moves(unit, fighter.stance)
        merits, stands, damages = zip(*(self._attack(row, foe, fighter, luck) for foe in foes), strict=True)
        choice, able = np.argmax(merits, axis=0), self._left[row] > 0
        self._at[row] = np.array(stands)[choice, self._columns]
        self._hidden[row] &= np.max(merits, axis=0) <= 0
        for place, foe in enumerate(foes):
            self._left[foe] -= np.minimum(self._left[foe], damages[place] * (able & (choice == place)))

    def _attack(
        self, row: int, foe: int, fighter: Fighter, luck: tuple[Whole, Whole, Whole]
    ) -> tuple[Grid, Whole, Whole]:
        """How good going for one foe looks, where that ends the turn, and the damage that it does."""
        target = defender(self._units[foe], Stance.of(self._view.host(self._units[foe])))
        near, far, reach = best_damage(self._book, fighter, target)
        twice = self._book.actions > 1 and fighter.stance.mode is Mode.HUMANOID
        squares = self._ground.cover.size
        cases, which = np.unique(
            (luck[2] * squares + self._at[row]) * squares + self._at[foe], return_inverse=True
        )
        tactics = scaled_range(self._view, reach), near > 1.15 * far, twice and 2 * far > near
        stand, band, gap = np.array([_approach(self._ground, case, *tactics) for case in cases.tolist()])[
            which
        ].T
        band = np.where(self._hidden[foe], OUT_OF_REACH, band)
        dice, means = _dice(self._book, fighter._replace(wounds=0), target._replace(wounds=0))
        case = (
            self._wounds(row),
            self._wounds(foe),
            self._ground.cover.ravel()[self._at[foe]].astype(int),
            band,
        )
        whim = 1 + self._luck() * (TARGET_NOISE / FACES)
        again = twice & (stand == self._at[row])
        merit = means[case] * (1 + again) * self._appeal[foe][self._left[foe]] * whim - gap * 1e-4
        first, second = dice[(*case, luck[0])], dice[(*case, luck[1])]
        # A second try at a miss is about what the bonus for attacking from hiding comes to.
        damage = first + second * (again | (self._hidden[row] & (first == 0)))
        return np.where(self._left[foe] > 0, merit, -1), stand, damage

    def _luck(self) -> Whole:
        """Each face equally often, in the same order for every opening."""
        faces = self._random.permutation(self._samples) * FACES // self._samples
        return np.tile(faces, len(self._columns) // self._samples)

    def _wounds(self, row: int) -> Whole:
        unit, tiers = self._units[row], self._book.tiers
        wounds: Whole = np.clip(tiers + self._left[row] // -unit.sheet.max_hp, unit.wounds, tiers - 1)
        return wounds

    def _worths(self, unit: Unit, lasting: float) -> Grid:
        """A unit's worth for each amount of damage that it has left to take."""
        full, tiers = unit.sheet.max_hp, self._book.tiers
        shares = [0.0]
        for left in range(1, full * tiers + 1):
            behind = divide_up(left, full) - 1
            shares.append(health_factor(self._book, unit, left - behind * full, tiers - 1 - behind, lasting))
        worths: Grid = np.array(shares + shares[-1:] * unit.shield) * weight(self._view, unit)
        return worths

    def _appeal_of(self, unit: Unit) -> Grid:
        worths = self._worths(unit, 0.6 if self._refills else 1)
        after_a_blow = np.concatenate([np.zeros(A_BLOW), worths])[: len(worths)]
        appeal: Grid = np.maximum(worths - after_a_blow, 0.05) / A_BLOW
        return appeal

    def _moves(self, unit: Unit, stance: Stance) -> Whole:
        """A unit's Move in each column, doubled, plus 1 where it would sprint if it had nobody to attack.

        A player doesn't always do the obvious, and wheels can't go just anywhere. Without this variety, an
        opening could win by a square that no real enemy would concede.
        """
        full = 0 if self._view.grappling_with(unit) else next_move(self._view, self._view.host(unit), stance)
        usual, longest = (full, full) if stance.mode is Mode.HUMANOID else (full * 2 // 3, full)
        moves = np.array([2 * usual, 2 * usual + 1, 2 * longest + 1, 2 * max(0, usual - 1)])
        return np.take(np.minimum(moves, 2 * NEARBY), self._luck() % len(moves))

    def _number(self, square: Square) -> int:
        return square.y * self._view.board.width + square.x

    def _rows(self, values: list[int]) -> Whole:
        return np.repeat(np.array(values, np.int64)[:, None], len(self._columns), axis=1)


@per_battlefield(16384)
def _approach(ground: BoardMaps, case: int, reach: int, brawls: bool, stays: bool) -> tuple[int, int, int]:
    """Where a unit goes to attack a square, the range band from there, and how far short it falls.

    `case` packs its Move, its square's number and the target's, so that numpy can find those that differ.
    """
    width, squares = ground.shape[1], ground.cover.size
    rest, to = divmod(case, squares)
    rest, at = divmod(rest, squares)
    move, sprints = divmod(rest, 2)
    start, target = Square(at % width, at // width), Square(to % width, to // width)
    in_range = ground.sight(target, reach)
    if stays and start in in_range:
        return at, ADJACENT if in_range[start] <= 1 else FAR_OFF, 0
    walk = ground.walks((start,), NEARBY)
    spots = [
        (brawls and distance == 1, ground.cover.item(y, x), distance, -cost, y * width + x)
        for (x, y), distance in in_range.items()
        if distance and (cost := walk.item(y, x)) <= move
    ]
    if spots:
        _, _, distance, _, stand = max(spots)
        return stand, ADJACENT if distance == 1 else FAR_OFF, 0
    away = np.maximum(ground.distances((target,), NEARBY), reach) + walk / 64
    away[walk > move * (1 + sprints)] = np.inf
    return int(away.argmin()), OUT_OF_REACH, int(away.min())


def _die(strikes: tuple[Strike, ...]) -> Whole:
    chances = reduce(np.convolve, map(spread, strikes), np.ones(1))
    return np.searchsorted(chances.cumsum(), (np.arange(FACES) + 0.5) / FACES)


@per_battlefield(256)
def _dice(book: Rulebook, one: Fighter, other: Fighter) -> tuple[Whole, Grid]:
    """The best attack's die and its mean, by each one's wounds, the target's cover and the range band."""
    tiers = book.tiers
    dice = np.zeros((tiers, tiers, 2, 3, FACES), np.int64)
    for own, theirs, covered in np.ndindex(tiers, tiers, 2):
        near, far = volleys(book, one._replace(wounds=own), other._replace(wounds=theirs), bool(covered))
        dice[own, theirs, covered, FAR_OFF], dice[own, theirs, covered, ADJACENT] = _die(far), _die(near)
    return dice, dice.mean(axis=-1)
