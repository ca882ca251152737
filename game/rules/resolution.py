"""An order being carried out."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.model.battle import Battle
from game.model.checks import D6, Check, Damage, Dice, Outcome
from game.model.events import DamageRolled, Event, Purpose, Rolled
from game.model.unit import Unit
from game.rules.checks import judge
from game.rules.dice import Call, HandRolls, RealDice, Roller, SeededDice
from game.rules.rulebooks import rulebook


class Resolution:
    """Collects events, applying each at once so that the next rule sees the position as it now is."""

    def __init__(self, battle: Battle, dice: Roller, by_hand: HandRolls | None = None) -> None:
        self.battle = battle
        self.book = rulebook(battle)
        self.events: list[Event] = []
        self._dice = dice
        self._rolling_by_hand = by_hand.sides if by_hand else ()
        self._real_dice = RealDice(by_hand.faces if by_hand else ())
        self._stream = ""
        self._answered = 0

    @property
    def actor(self) -> Unit:
        return self.battle.actor

    def unit(self, unit: int) -> Unit:
        return self.battle.units[unit]

    def emit(self, event: Event) -> None:
        self.events.append(event)
        self.battle = event.apply(self.battle)

    def fresh_events(self) -> Iterator[Event]:
        """The events that no earlier call has given, with any that are emitted meanwhile."""
        while self._answered < len(self.events):
            self._answered += 1
            yield self.events[self._answered - 1]

    @contextmanager
    def discreetly(self, purpose: str, unit: int, other: int | None = None) -> Iterator[None]:
        """If these rolls involve a secret, draw them apart, so that no later roll shows they were made."""
        before = self._stream
        if not before and (self.unit(unit).concealed or (other is not None and self.unit(other).hidden)):
            self._stream = f"{purpose}:{unit}:{other or 0}"
        yield
        self._stream = before

    def roll(self, dice: Dice, unit: int, reason: str) -> tuple[int, ...]:
        source = self._dice
        # A secret roll is never asked for: the asking would give it away.
        if self._rolling_by_hand and not self._stream and self._side_of(unit) in self._rolling_by_hand:
            source = self._real_dice
        if isinstance(source, RealDice):
            return source.answer(Call(unit, reason, dice), self.events)
        if self._stream and isinstance(source, SeededDice):
            return tuple(source.roll_secretly(self._stream, dice.sides) for _ in range(dice.count))
        return tuple(source.roll(dice.sides) for _ in range(dice.count))

    def check(self, unit: int, purpose: Purpose, check: Check, opponent: int | None = None) -> Outcome:
        """Roll a check: the unit's dice, the opponent's, a Spark die, then a bracing die."""
        other = opponent or unit
        with self.discreetly(purpose, unit, opponent):
            faces = self.roll(check.dice, unit, purpose)
            against = self.roll(check.against_dice, other, "opposing")
            spark = sum(self.roll(D6, unit, "spark")) if check.spark else 0
            brace = sum(self.roll(D6, other, "brace")) if check.braced else 0
        outcome = judge(check, sum(faces), sum(against), spark - brace)
        self.emit(Rolled(unit, purpose, check, faces, outcome, opponent, against, spark, brace))
        return outcome

    def damage(self, unit: int, damage: Damage, *, critical: bool = False) -> int:
        faces = self.roll(damage.dice, unit, "damage")
        amount = damage.amount(sum(faces), critical)
        self.emit(DamageRolled(unit, damage, faces, amount, critical))
        return amount

    def _side_of(self, unit: int) -> int:
        return self.battle.side_of(self.unit(unit))
