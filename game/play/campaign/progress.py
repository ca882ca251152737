"""A player's progress through the story, and each way in which it can change.

A campaign goes round three states: at base, where the squad may train; on a mission; and debriefing.
"""

import secrets
from collections.abc import Callable, Iterator, Sequence
from typing import Annotated, Literal, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.content.library import DATA, Library
from game.content.muster import replaceable
from game.content.scenario import Scenario, load_scenario
from game.model.battle import Book
from game.model.card import Card
from game.model.events import PickedUp
from game.model.sheet import Sheet
from game.play.campaign.story import Mission, story
from game.play.debrief import Debrief, Quiz, merits
from game.play.match import HUMAN, Match, Stake
from game.rules.characters.advancement import MEND_PRICE, dent, paid, store_price, with_card, with_points
from game.rules.characters.awards import Award
from game.rules.characters.building import MAX_CARDS
from game.rules.characters.prices import why_unaffordable
from game.rules.refusal import RefusedError

SQUAD_SIZE = 4
PLAYER = 1  # the squad's side on every campaign map

Level = Literal["recruit", "veteran", "elite"]


class Member(Struct, frozen=True):
    sheet: Sheet
    paid: frozenset[Award] = frozenset()  # at the present mission, however often it has been tried
    dented: bool = False  # wrecked in the last mission that was won, and not mended since

    @property
    def hp(self) -> int:
        """What it starts the next mission with."""
        return self.sheet.max_hp - dent(self.sheet) * self.dented


class Report(Struct, frozen=True):
    """How an attempt went. It waits here until its awards are collected."""

    mission: Annotated[int, Meta(ge=0)]
    won: bool
    cards: tuple[Card, ...]
    debrief: Debrief


class Campaign(Struct, frozen=True):
    name: str
    level: Level  # the enemy's
    squad: Annotated[tuple[Member, ...], Meta(min_length=SQUAD_SIZE, max_length=SQUAD_SIZE)]
    won: Annotated[int, Meta(ge=0)] = 0
    losses: Annotated[int, Meta(ge=0)] = 0
    locker: tuple[Card, ...] = ()  # cards that nobody is carrying
    asked: tuple[str, ...] = ()  # wisdom questions
    sortie: str | None = None  # the ticket of the one attempt that may still be counted
    report: Report | None = None
    route: tuple[str, ...] = ()  # the maps that were chosen in place of the usual ones

    @property
    def sheets(self) -> list[Sheet]:
        return [member.sheet for member in self.squad]

    @property
    def mission(self) -> Mission | None:
        """The next to be won, or None once all are."""
        return self.mission_at(self.won) if self.won < len(story().stages) else None

    def mission_at(self, stage: int) -> Mission:
        usual, *others = story().stages[stage]
        return next((mission for mission in others if mission.map in self.route), usual)

    def chose(self, mission: Mission) -> Self:
        """With this as the next mission. The choice stays open until one of them is won."""
        self._require_base()
        if self.report is not None:
            raise RefusedError("advancement.debrief_first")
        choices = [each.map for stage in story().stages[self.won : self.won + 1] for each in stage]
        if mission.map not in choices:
            raise RefusedError("advancement.not_next", title=mission.title)
        behind = tuple(name for name in self.route if name not in choices)
        return replace(self, route=(*behind, mission.map) if mission.instead_of else behind)

    def launched(self) -> Self:
        """With a new ticket, so that no earlier attempt counts any longer."""
        if self.report is not None:
            raise RefusedError("advancement.debrief_first")
        return replace(self, sortie=secrets.token_hex(8))

    def abandoned(self) -> Self:
        return replace(self, sortie=None)

    def counts(self, match: Match) -> bool:
        return match.stake is not None and match.stake.ticket == self.sortie

    def settled(self, match: Match, quiz: Quiz) -> Self:
        """After a finished attempt. One that doesn't count changes nothing."""
        if match.battle.result is None or not self.counts(match):
            return self
        units = {unit.name: unit for unit in replaceable(match.opening, PLAYER)}
        judged = merits(match, [units[sheet.name] for sheet in self.sheets])
        pairs = list(zip(self.squad, judged, strict=True))
        debrief = Debrief(tuple(replace(merit, paid_before=member.paid) for member, merit in pairs), quiz)
        won = PLAYER in match.battle.result.winners
        cards = tuple(_spoils(self.mission_at(self.won), match)) if won else ()
        return replace(
            self,
            squad=tuple(
                # A defeat adds no dents, or each retry would be harder than the last.
                Member(with_points(m.sheet, -merit.spent), m.paid, merit.wrecked if won else m.dented)
                for m, merit in pairs
            ),
            won=self.won + won,
            losses=self.losses + (not won),
            locker=self.locker + cards,
            asked=(*self.asked, quiz.question),
            sortie=None,
            report=Report(self.won, won, cards, debrief),
        )

    def answered(self, answer: str, *, right: bool) -> Self:
        if (report := self.report) is None:
            return self
        return replace(self, report=replace(report, debrief=report.debrief.answered(answer, right=right)))

    def collected(self) -> Self:
        """With the report's awards paid. A mission pays each award once, so a retry can't farm them."""
        if (report := self.report) is None:
            return self
        squad = tuple(
            Member(
                with_points(member.sheet, merit.points),
                frozenset() if report.won else member.paid | merit.awards,
                member.dented,
            )
            for member, merit in zip(self.squad, report.debrief.merits, strict=True)
        )
        return replace(self, squad=squad, report=None)

    def trained(self, member: int, change: Callable[[Sheet], Sheet]) -> Self:
        return self._with_member(member, sheet=change(self.sheets[member]))

    def mended(self, member: int) -> Self:
        if not self.squad[member].dented:
            return self
        return self._with_member(member, sheet=paid(self.sheets[member], MEND_PRICE), dented=False)

    def bought(self, card: Card, member: int) -> Self:
        """With a card from the stores, carried if there is room and otherwise in the locker."""
        poorer = self.trained(member, lambda sheet: paid(sheet, store_price(card)))
        stocked = replace(poorer, locker=(*self.locker, card))
        return stocked.handed(card, member) if len(self.sheets[member].cards) < MAX_CARDS else stocked

    def handed(self, card: Card, member: int) -> Self:
        """With a card taken from the locker and given to a member."""
        given = self.trained(member, lambda sheet: with_card(sheet, card))
        return replace(given, locker=_without(self.locker, card))

    def stowed(self, card: Card, member: int) -> Self:
        taken = self.trained(member, lambda old: replace(old, cards=_without(old.cards, card)))
        return replace(taken, locker=(*self.locker, card))

    def _with_member(self, member: int, **changes: object) -> Self:
        self._require_base()
        squad = list(self.squad)
        squad[member] = replace(squad[member], **changes)
        return replace(self, squad=tuple(squad))

    def _require_base(self) -> None:
        """Nothing changes in mid-mission, where the same Spark Points could be spent a second time."""
        if self.sortie is not None:
            raise RefusedError("advancement.on_a_mission")


def default_squad() -> list[Sheet]:
    library = Library()
    return [library.sheet(DATA / "sheets" / f"{name}.toml") for name in story().squad]


def why_no_squad(sheets: Sequence[Sheet]) -> str | None:
    if len(sheets) != SQUAD_SIZE:
        return f"Choose {SQUAD_SIZE} characters. You have {len(sheets)}."
    if len({sheet.name for sheet in sheets}) < SQUAD_SIZE:
        return "Two of the squad have the same name. Choose another, or rename one in the workshop."
    if sum(not sheet.form.drives for sheet in sheets) > 1:
        return "Some missions are chases, so only one of the squad may have a form that can't drive."
    return why_unaffordable(sheets, Book.D8, story().budget)


def new_campaign(name: str, level: Level, sheets: Sequence[Sheet]) -> Campaign:
    if refusal := why_no_squad(sheets):
        raise ValueError(refusal)
    return Campaign(name.strip(), level, tuple(map(Member, sheets)))


def fielded(campaign: Campaign, mission: Mission) -> Scenario:
    """A mission's map with the campaign's squad on it. Raises `BadFileError`."""
    scenario = load_scenario(mission.path).with_squad(PLAYER, campaign.sheets)
    battle, health = scenario.battle, {member.sheet.name: member.hp for member in campaign.squad}
    for unit in replaceable(battle, PLAYER):
        battle = battle.with_unit(unit.id, hp=health[unit.name])
    return replace(scenario, battle=battle)


def attempt(campaign: Campaign, key: str, seed: int | None = None) -> Match:
    """The battle of a launched campaign, whose file has this key. Raises `BadFileError`."""
    assert campaign.mission is not None
    assert campaign.sortie is not None
    scenario = fielded(campaign, campaign.mission)
    players = dict.fromkeys(scenario.battle.sides, str(campaign.level)) | {PLAYER: HUMAN}
    return Match.begin(scenario.battle, players, scenario.path, seed, Stake(key, campaign.sortie))


def _spoils(mission: Mission, match: Match) -> Iterator[Card]:
    """The mission's own cards, and any that the squad picked up."""
    yield from mission.prizes
    for event in (event for entry in match.history for event in entry.events):
        if isinstance(event, PickedUp) and match.battle.units[event.unit].side == PLAYER:
            yield event.card


def _without(cards: tuple[Card, ...], card: Card) -> tuple[Card, ...]:
    if card not in cards:
        raise RefusedError("advancement.card_gone", card=card.name)
    at = cards.index(card)
    return cards[:at] + cards[at + 1 :]
