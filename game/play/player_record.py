"""The battles that each player has finished, and the computer level that these suggest."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Literal

from msgspec import Struct

from game.play.match import HUMAN, Match
from game.play.players import Player, find_player
from game.play.toml_store import TomlStore
from game.rules.stopping import FinishNow

SUGGESTED_LEVELS = ("recruit", "veteran", "elite")
_RUN = 2  # so many wins running move the suggestion up, and as many losses move it down


class Outcome(StrEnum):
    WON = "won"
    LOST = "lost"
    DRAWN = "drawn"


class Played(Struct, frozen=True):
    battle: str  # its key, so that it counts once however often it is loaded and finished
    title: str
    against: str  # a computer level, or "human" if any opponent was
    outcome: Outcome


class _Record(Struct, frozen=True):
    version: Literal[1] = 1
    battles: tuple[Played, ...] = ()


def record_of(player: Player) -> tuple[Played, ...]:
    """The oldest first."""
    return record_store(player).read().battles


def add_to_records(match: Match) -> None:
    """Enter a finished battle for each player in it. Raises `BadFileError`."""
    battle = match.battle
    assert battle.result is not None
    if isinstance(match.history[-1].command, FinishNow) and len(match.people) == 1:
        return  # the computer never agreed to stop
    winners = battle.result.winners
    for side, seat in match.setup.seats.items():
        if match.players.get(side) != HUMAN or (player := find_player(seat.person)) is None:
            continue
        rivals = [who for other, who in match.players.items() if not battle.same_team(side, other)]
        against = next((who for who in (HUMAN, *reversed(SUGGESTED_LEVELS)) if who in rivals), rivals[0])
        outcome = Outcome.WON if side in winners else Outcome.LOST if winners else Outcome.DRAWN
        if all(played.battle != match.key for played in record_of(player)):
            entry = Played(match.key, battle.title, against, outcome)
            record_store(player).write(_Record(battles=(*record_of(player), entry)))


def suggested_level(record: Sequence[Played]) -> str:
    """It starts at the level last played, and moves after a run of wins or of losses against that."""
    solo = [played for played in record if played.against in SUGGESTED_LEVELS]
    if not solo:
        return SUGGESTED_LEVELS[0]
    level, run = solo[-1].against, [(played.against, played.outcome) for played in solo[-_RUN:]]
    step = (run == [(level, Outcome.WON)] * _RUN) - (run == [(level, Outcome.LOST)] * _RUN)
    return SUGGESTED_LEVELS[max(0, min(SUGGESTED_LEVELS.index(level) + step, len(SUGGESTED_LEVELS) - 1))]


def record_store(player: Player) -> TomlStore[_Record]:
    return TomlStore(player.folder / "record.toml", _Record())
