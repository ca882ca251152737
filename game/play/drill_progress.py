"""How a player has done in the drills, and the rules that they drill by. See docs/drills.md."""

from contextlib import suppress
from typing import Annotated, Literal, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.content.errors import BadFileError
from game.model.battle import Book, HouseRule, Options
from game.play.players import Player
from game.play.records import read_record
from game.play.replays import list_replays
from game.play.saves import list_saves
from game.play.toml_store import TomlStore

RECENT = 5  # the answers that mastery is judged on

_Count = Annotated[int, Meta(ge=0, le=10**9)]


class TopicProgress(Struct, frozen=True):
    asked: _Count = 0
    right: _Count = 0
    recent: Annotated[tuple[bool, ...], Meta(max_length=RECENT)] = ()  # the oldest first
    last_asked: _Count = 0  # how many drills of any topic had been answered by then
    slips: dict[str, _Count] = {}

    @property
    def mastery(self) -> float:
        """From 0 to 1. An answer that has yet to be given counts as wrong."""
        return sum(self.recent) / RECENT


class DrillRules(Struct, frozen=True):
    book: Book = Book.D8
    house: tuple[HouseRule, ...] = ()

    @classmethod
    def of(cls, options: Options) -> Self:
        return cls(options.book, tuple(sorted(options.house)))

    @property
    def options(self) -> Options:
        return Options(self.book).with_house(self.house)


class DrillProgress(Struct, frozen=True, omit_defaults=True):
    version: Literal[1]
    topics: dict[str, TopicProgress] = {}
    rules: DrillRules | None = None  # None follows the latest battle

    @property
    def asked(self) -> int:
        return sum(topic.asked for topic in self.topics.values())

    @property
    def right(self) -> int:
        return sum(topic.right for topic in self.topics.values())

    def of(self, topic: str) -> TopicProgress:
        return self.topics.get(topic, TopicProgress())

    def with_answer(self, topic: str, right: bool, slip: str | None = None) -> Self:
        was = self.of(topic)
        slips = {**was.slips, str(slip): was.slips.get(slip, 0) + 1} if slip else was.slips
        recent = (*was.recent, right)[-RECENT:]
        now = TopicProgress(was.asked + 1, was.right + right, recent, self.asked + 1, slips)
        return replace(self, topics={**self.topics, topic: now})


def drill_store(player: Player) -> TomlStore[DrillProgress]:
    return TomlStore(player.folder / "drills.toml", DrillProgress(1))


def latest_battle_rules() -> tuple[DrillRules, str] | None:
    """Those of the newest save or replay that can be read, and that battle's title."""
    files = [(file.summary.written, file.path) for file in (*list_saves(), *list_replays()) if file.summary]
    for _, path in sorted(files, reverse=True):
        with suppress(BadFileError):
            battle = read_record(path).battle
            return DrillRules.of(battle.options), battle.title
    return None
