"""What the acting unit stands to lose on each square, and what staying unseen saves of that."""

from collections.abc import Collection
from functools import cached_property

import numpy as np

from game.ai.board_maps import Grid
from game.ai.circumstances import Circumstances
from game.ai.stance import Pose, Stance
from game.ai.threats import Threats, unnoticed
from game.ai.worth import per_point, staying_power, worth
from game.model.card import Trail
from game.model.geometry import Square
from game.model.unit import Category, Mode, Unit
from game.rules import victory
from game.rules.movement.hazards import FIRE_DAMAGE, Hazard, burns_out, hazards
from game.rules.movement.travel import held_attack
from game.rules.odds import odds
from game.rules.rulebooks import rulebook

PUSH_AND_BURST = 0.7  # how much a push or a burst that may come counts
AMBUSH = 0.03  # what being unseen adds to the next attack
SNEAKING = 0.25  # what being unseen is worth on the way to a terminal or an exit
CUT_SHORT = 0.12  # the cost of a Move that ends before it was meant to
A_HIT = 4  # mean damage at which being hit at all is likely
NEVER_WORTH_IT = 10_000.0  # outweighs any attack, even as a recruit counts them


class Risks:
    def __init__(self, now: Circumstances, at_stake: float) -> None:
        """`at_stake` is what any hit would cost, besides its damage."""
        self.now, self._at_stake = now, at_stake
        self._dangers: dict[Stance, Grid] = {}
        self._hazards: dict[Stance, list[tuple[frozenset[Square], float]]] = {}
        self.has_hazards = bool(now.view.patches) or any(enemy.watch for enemy in now.enemies)

    def danger(self, stance: Stance) -> Grid:
        """The worth that the unit stands to lose on each square, weighed by its caution."""
        key = stance._replace(mode=Mode.HUMANOID)
        if key not in self._dangers:
            loss = np.zeros(self.now.ground.shape, np.float32)
            if self._caution and self.now.enemies:
                whole = worth(self.now.view, self.now.unit)
                damage = self._damage(stance)
                loss = damage * (per_point(self.now.view, self.now.unit) / whole)
                loss = np.tanh(loss) * np.float32(whole * self._caution * self._patience)
                loss += self._pushes_and_bursts if self.now.style.sees_combinations else 0
                loss += np.tanh(damage / A_HIT) * np.float32(self._at_stake)
            self._dangers[key] = loss
        return self._dangers[key]

    def _damage(self, stance: Stance) -> Grid:
        # Whoever leaves hiding first is the only target, so a squad that minded that would never attack.
        now = self.now
        for_squad = now.style.minds_squad and not (now.on_a_mission or now.unseen)
        return self._threats.added_damage(stance) if for_squad else self._threats.damage(stance)

    def along(self, path: Collection[Square], stance: Stance) -> float:
        """What the oil, fire and watched lanes on a route cost."""
        if not self.has_hazards or self.now.style.plain:
            return 0
        if stance not in self._hazards:
            mover = Pose.of(self.now.mover)._replace(stance=stance).taken_by(self.now.mover)
            found = hazards(self.now.view, mover)
            self._hazards[stance] = [(each.squares, self._cost_of(each, mover)) for each in found]
        return sum(cost for squares, cost in self._hazards[stance] if not squares.isdisjoint(path))

    def _cost_of(self, hazard: Hazard, mover: Unit) -> float:
        view = self.now.view
        if hazard.cause is Trail.FIRE:
            fatal = burns_out(view, mover)
            return self._at_stake + (worth(view, mover) if fatal else FIRE_DAMAGE * per_point(view, mover))
        if not isinstance(hazard.cause, Unit):
            return CUT_SHORT * (1 + mover.category)
        attack = held_attack(view, hazard.cause, mover)
        assert attack is not None
        hit = float(odds(attack).hit)
        # Short of its full worth, or one watcher would hold off a whole squad for ever.
        harm = float(odds(attack).mean_damage) * per_point(view, mover) * min(1, 2 * self._caution)
        return harm + hit * (self._at_stake + CUT_SHORT / 2 * (not mover.driving))

    def crash_cost(self, category: Category) -> float:
        """The harm, and the turns lost in getting going again."""
        if self.now.style.plain or not category:
            return NEVER_WORTH_IT * category
        dice = category.collision.dice
        share = dice.count * (dice.sides + 1) / 2 / staying_power(self.now.view, self.now.mover)
        return 1.5 + category / 2 + 2 * min(1, share) * worth(self.now.view, self.now.mover)

    def secrecy(self, pose: Pose) -> float:
        """What it is worth to end the turn in a pose hidden, or in disguise."""
        if self.now.style.plain:
            return 0
        at, kept = pose.square[::-1], self.stays_unseen(pose.square)
        if self.now.sneaking:
            # A disguise that can't move will never get it there.
            stuck = pose.stance.mode is Mode.VEHICLE and not self.now.mover.sheet.form.drives
            return 0 if stuck else kept * (SNEAKING + self.danger(pose.stance).item(at))
        # An attack cashes in what hiding has earned, so a unit that is hidden counts only the risk to that.
        # Where a turn holds two Actions, Hide competes with a second attack, so it must be worth less.
        earned = (kept - self.now.unseen) * self.now.style.hiding_value / rulebook(self.now.view).actions
        return earned + kept * (AMBUSH + self.danger(pose.stance).item(at) * self.now.style.hiding_safety)

    def stays_unseen(self, square: Square) -> float:
        return 1 if self.now.unit.guise else self._unnoticed.item(square[::-1])

    @cached_property
    def _threats(self) -> Threats:
        return Threats(self.now.view, self.now.ground, self.now.enemies)

    @cached_property
    def _pushes_and_bursts(self) -> Grid:
        """These come on top of whatever else the enemy does, so they count for more than its caution says."""
        pushed, splashed = self._threats.pushes(), self._threats.splashes()
        return (
            pushed * worth(self.now.view, self.now.unit) + splashed * per_point(self.now.view, self.now.unit)
        ) * PUSH_AND_BURST

    @cached_property
    def _unnoticed(self) -> Grid:
        return unnoticed(self.now.view, self.now.ground, self.now.enemies)

    @cached_property
    def _caution(self) -> float:
        """A side that would not win at the limit grows bolder as it nears, so nobody waits for ever."""
        if not self.now.style.caution or self.now.side.number in victory.at_limit(self.now.view).winners:
            return self.now.style.caution
        return self.now.style.caution * (self.now.rounds_left + 1) / self.now.view.options.rounds

    @cached_property
    def _patience(self) -> float:
        """Whoever steps into range first is shot first, so it pays to wait where nothing calls for haste."""
        return (
            1
            if self.now.on_a_mission or self.now.engaged(Pose.of(self.now.mover))
            else self.now.style.patience
        )
