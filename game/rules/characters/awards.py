"""The seven Spark awards, and the acts in a battle's events that earn them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum

from msgspec import Struct, field

from game.model import events as ev
from game.model.battle import Battle, Ending
from game.model.card import RAM
from game.model.events import Cause, Event, Purpose
from game.model.sheet import Kind, Motive
from game.model.unit import NEUTRAL, Fate, Unit
from game.rules import victory
from game.rules.objectives.points import in_plain_sight


class Award(StrEnum):
    PLAYING = "playing"
    ROLEPLAYING = "roleplaying"
    THINKING = "thinking"
    HEROISM = "heroism"
    VILLAINY = "villainy"
    GOAL = "goal"
    WISDOM = "wisdom"


class Act(StrEnum):
    TOOK_PART = "took-part"
    MET_GOAL = "met-goal"
    ENDURED = "endured"
    REPAIRED = "repaired"
    REPAIRED_IN_DANGER = "repaired-in-danger"
    SHIELDED = "shielded"
    RALLIED = "rallied"
    AVENGED = "avenged"
    WON_UP_CLOSE = "won-up-close"
    WON_AT_RANGE = "won-at-range"
    TOPPLED = "toppled"
    RAMMED = "rammed"
    STUNTED = "stunted"
    ATTACKED_AT_SPEED = "attacked-at-speed"
    AMBUSHED = "ambushed"
    HID = "hid"
    HACKED = "hacked"
    JAMMED = "jammed"
    SCANNED = "scanned"
    STUNNED = "stunned"
    PUSHED = "pushed"
    PITTED = "pitted"
    FINISHED_OFF = "finished-off"
    WRECKED_CIVILIAN = "wrecked-civilian"
    BLEW_UP = "blew-up"
    WON_TWICE = "won-twice"
    REVIVED = "revived"
    SCORED = "scored"
    SCORED_TWICE = "scored-twice"


class Feat(Struct, frozen=True):
    """An act, when it was first done, and the name of whoever it was done to."""

    act: Act = field(name="deed")  # as campaigns' files have always had it
    round: int
    other: str = ""


_IN_CHARACTER: dict[Motive | None, tuple[Act, ...]] = {
    Motive.PROTECTOR: (Act.AVENGED, Act.REPAIRED, Act.SHIELDED, Act.RALLIED),
    Motive.DUELLIST: (Act.WON_UP_CLOSE,),
    Motive.DAREDEVIL: (Act.ATTACKED_AT_SPEED, Act.RAMMED, Act.STUNTED),
    Motive.HUNTER: (Act.WON_AT_RANGE,),
    Motive.TRICKSTER: (Act.STUNNED, Act.HACKED, Act.PUSHED, Act.HID, Act.JAMMED, Act.SCANNED),
    Motive.SURVIVOR: (Act.ENDURED,),
    None: (),
}
_EARNED_BY = {
    Award.PLAYING: (Act.TOOK_PART,),
    Award.THINKING: (Act.HACKED, Act.BLEW_UP, Act.PITTED, Act.AMBUSHED),
    Award.HEROISM: (Act.REVIVED, Act.SCORED_TWICE, Act.TOPPLED, Act.WON_TWICE, Act.REPAIRED_IN_DANGER),
    Award.VILLAINY: (Act.FINISHED_OFF, Act.WRECKED_CIVILIAN),
    Award.GOAL: (Act.MET_GOAL,),
}
# What keeps a wrecked unit its share of the goal.
_HELPING = {Act.WON_UP_CLOSE, Act.WON_AT_RANGE, Act.HACKED, Act.SCORED}

# Who did it, what, and to whom.
_Doing = tuple[int, Act, int | None]


def earning_acts(motive: Motive | None) -> dict[Award, tuple[Act, ...]]:
    """Any one of its acts earns an award. Wisdom has none: it is the player's to earn."""
    return {Award.ROLEPLAYING: _IN_CHARACTER[motive], **_EARNED_BY}


def judge(opening: Battle, orders: Iterable[Sequence[Event]]) -> dict[int, dict[Award, Feat]]:
    """Each unit's awards for a finished battle, given each order's events."""
    witness = Witness(opening)
    for events in orders:
        witness.watch(events)
    witness.close()
    return {unit.id: witness.awards(unit) for unit in opening.units.values()}


class Witness:
    """Follows a battle, or one side's view of it, and notes who did what."""

    def __init__(self, opening: Battle) -> None:
        self.battle = opening
        self._feats: defaultdict[int, dict[Act, Feat]] = defaultdict(dict)
        self._hurt: set[int] = set()
        self._victims: defaultdict[int, set[int]] = defaultdict(set)

    def awards(self, unit: Unit) -> dict[Award, Feat]:
        """Those earned so far, each with its earliest feat."""
        earners, feats = earning_acts(unit.sheet.motive), reversed(self._feats[unit.id].values())
        return {award: feat for feat in feats for award in earners if feat.act in earners[award]}

    def watch(self, events: Sequence[Event]) -> None:
        """Take in the events of one order."""
        # An attack gives its maker away before it is declared, so concealment is read as the order is given.
        unseen = {unit.id for unit in self.battle.units.values() if unit.concealed}
        for event in events:
            self._note(self._doings(event, unseen))
            self.battle = event.apply(self.battle)

    def close(self) -> None:
        """Add what can be known only at the end."""
        for unit in self.battle.units.values():
            standing, helped = unit.fate is not Fate.OUT, not _HELPING.isdisjoint(self._feats[unit.id])
            acts = {
                Act.TOOK_PART: True,
                Act.MET_GOAL: met_goal(self.battle, unit.side) and (standing or helped),
                Act.ENDURED: unit.id in self._hurt and standing,
            }
            self._note((unit.id, act, None) for act, done in acts.items() if done)

    def _note(self, doings: Iterable[_Doing]) -> None:
        for doer, act, other in doings:
            name = "" if other is None else self.battle.units[other].name
            self._feats[doer].setdefault(act, Feat(act, self.battle.round, name))

    def _doings(self, event: Event, unseen: set[int]) -> Iterator[_Doing]:
        battle = self.battle
        match event:
            case ev.Attacked() if self._is_foe(event.target, event.unit):
                yield from self._attack(event, unseen)
            case ev.Damaged() if event.amount:
                yield from self._damage(event)
            case ev.TakenOut() if event.by is not None:
                yield from self._takedown(event, self._answerable(event.by))
            case ev.Repaired():
                yield event.by, Act.REPAIRED, event.unit
                medic = battle.units[event.by]
                if any(medic.square.distance(foe.square) <= 1 for foe in battle.enemies(medic)):
                    yield event.by, Act.REPAIRED_IN_DANGER, event.unit
            case ev.Shielded() if event.unit != event.by:
                yield event.by, Act.SHIELDED, event.unit
            case ev.Rallied():
                yield event.by, Act.RALLIED, None
            case ev.Rolled(purpose=Purpose.HACK) if event.outcome.succeeded:
                yield event.unit, Act.HACKED, event.opponent
            case ev.Stunted():
                yield self._answerable(event.unit), Act.STUNTED, None
            case ev.Hid():
                yield event.unit, Act.HID, None
            case ev.JamBegan():
                yield event.unit, Act.JAMMED, None
            case ev.Scanned():
                yield event.unit, Act.SCANNED, event.target
            case ev.Stunned() if self._is_foe(event.unit, event.by):
                yield event.by, Act.STUNNED, event.unit
            case ev.Pushed() if self._is_foe(event.unit, event.by):
                yield event.by, Act.PUSHED, event.unit
            case ev.Revived():
                yield event.by, Act.REVIVED, event.unit
            case ev.Salvaged() | ev.CoreDelivered():
                scorer = self._answerable(event.unit)
                yield scorer, Act.SCORED_TWICE if Act.SCORED in self._feats[scorer] else Act.SCORED, None
            case ev.ZoneScored():
                holders = (u for u in in_plain_sight(battle) if battle.sides[u.side].team == event.team)
                zone = battle.scoring.zones[event.zone]
                yield from ((unit.id, Act.SCORED, None) for unit in holders if unit.square in zone.area)

    def _attack(self, event: ev.Attacked, unseen: set[int]) -> Iterator[_Doing]:
        acts = {
            Act.RAMMED: event.weapon == RAM,
            Act.ATTACKED_AT_SPEED: self.battle.host(self.battle.units[event.unit]).under_way,
            Act.AMBUSHED: event.unit in unseen,
            Act.FINISHED_OFF: event.coup_de_grace,
        }
        return ((event.unit, act, event.target) for act, done in acts.items() if done)

    def _damage(self, event: ev.Damaged) -> Iterator[_Doing]:
        self._hurt.add(event.unit)
        if event.by is None or not self._is_foe(event.unit, by := self._answerable(event.by)):
            return
        self._victims[by].add(event.unit)
        if event.cause is Cause.BLAST:
            yield by, Act.BLEW_UP, event.unit
        if any(victim != by and not self._is_foe(victim, by) for victim in self._victims[event.unit]):
            yield by, Act.AVENGED, event.unit

    def _takedown(self, event: ev.TakenOut, by: int) -> Iterator[_Doing]:
        winner, loser = self.battle.units[by], self.battle.units[event.unit]
        foe, pitted = self._is_foe(loser.id, by), event.cause is Cause.PIT
        close = pitted or winner.square.distance(loser.square) <= 1
        acts = {
            Act.WON_UP_CLOSE: foe and close,
            Act.WON_AT_RANGE: foe and not close,
            Act.WON_TWICE: foe and not {Act.WON_UP_CLOSE, Act.WON_AT_RANGE}.isdisjoint(self._feats[by]),
            Act.TOPPLED: foe and loser.sheet.size > winner.sheet.size,
            Act.PITTED: foe and pitted,
            Act.WRECKED_CIVILIAN: is_civilian(self.battle, loser),
        }
        return ((by, act, loser.id) for act, done in acts.items() if done)

    def _answerable(self, unit: int) -> int:
        """What a vehicle or a mount does is its pilot's doing."""
        pilot = self.battle.pilot(self.battle.units[unit])
        return unit if pilot is None else pilot.id

    def _is_foe(self, unit: int, of: int) -> bool:
        battle, other = self.battle, self.battle.units[unit]
        return battle.side_of(other) != NEUTRAL and not battle.allied(other, battle.units[of])


def is_civilian(battle: Battle, unit: Unit) -> bool:
    return battle.side_of(unit) == NEUTRAL and unit.sheet.kind in (Kind.HUMAN, Kind.VEHICLE)


def met_goal(battle: Battle, side: int) -> bool:
    """A win on health alone is no objective met."""
    if battle.result is None or side not in battle.sides:
        return False
    if battle.result.ending in (Ending.HEALTH, Ending.LEVEL):
        return victory.objective_met(battle, battle.sides[side])
    return side in battle.result.winners
