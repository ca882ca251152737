"""Adding steps to the lesson on a table. Each change is checked by reading the files that it would give."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

import msgspec
from msgspec.structs import replace

from game.content.deployment import has_two_teams
from game.content.errors import BadFileError
from game.content.paths import home
from game.content.scenario import SERIES
from game.learn.authoring.cast import joined
from game.learn.lessons.lesson import Lesson
from game.learn.lessons.orders import LessonError
from game.learn.lessons.rehearsal import read_lesson
from game.learn.lessons.script import StepScript
from game.learn.lessons.take import PUPIL
from game.model.battle import Battle
from game.model.unit import Unit
from game.play.editor.document import as_file
from game.play.editor.draft import LessonDraft
from game.play.editor.pieces import with_stats
from game.play.editor.saving import places_for, save_map
from game.play.sandbox.annotations import NO_ANNOTATIONS
from game.play.sandbox.timeline import Moment, Sandbox

_MOST_LISTED = 30  # in a step's `units`


class Opening(NamedTuple):
    """How a new step begins. `lesson` has its units in the cast, but not yet the step."""

    lesson: LessonDraft
    units: tuple[str, ...]
    turn: str
    start: Battle


class LessonMaker:
    """`keys` gives each action's key cap. Whatever doesn't work raises `LessonError`, and changes nothing."""

    def __init__(self, sandbox: Sandbox, keys: Mapping[str, str]) -> None:
        self._sandbox, self._keys = sandbox, keys
        self._ending: tuple[object, Battle | None] = None, None

    @property
    def lesson(self) -> LessonDraft:
        return self._sandbox.draft.lesson

    @property
    def steps(self) -> list[StepScript]:
        return list(map(_as_step, self.lesson.steps))

    @property
    def goes_on(self) -> bool:
        """Whether the table is as the last step left it. If not, the next step sets a new position."""
        steps = self.lesson.steps
        if steps and self._ending[0] is not steps:
            try:
                self._ending = steps, _end_of(self._read(self.lesson))
            except LessonError:
                self._ending = steps, None
        ending = self._ending[1] if steps else None
        return ending is not None and _staging(ending) == _staging(self._sandbox.battle)

    def opening(self, actor: int) -> Opening:
        """For a step that gives this unit of the table's the turn."""
        battle, lesson, units = self._sandbox.battle, self.lesson, tuple[str, ...]()
        if self.goes_on:
            turn = battle.units[actor].name if has_fight(battle) else ""
        else:
            if not has_fight(battle):
                raise LessonError("Place a unit of side 1 for the pupil, and an enemy, which only waits.")
            pieces = {
                number: replace(with_stats(piece, battle.units[number]), name=battle.units[number].name)
                for number, piece in self._sandbox.maker.pieces(self._sandbox.draft, battle).items()
            }
            if actor not in pieces:
                raise LessonError(f"A map can't start {battle.units[actor].name} as it is. Place it afresh.")
            if lesson.steps and max(len(pieces), len(self.steps[0].units)) > _MOST_LISTED:
                raise LessonError(
                    f"A lesson with several positions has up to {_MOST_LISTED} units and props in each. "
                    "Rewind to where the last step ended, and go on from there."
                )
            cast, names = joined(lesson.cast, pieces, self._sandbox.draft.next_id)
            lesson, units, turn = replace(lesson, cast=cast), tuple(names.values()), names[actor]
        trial = _with_step(lesson, len(lesson.steps), StepScript("", units, turn))
        return Opening(lesson, units, turn, self._read(trial).steps[-1].start)

    def add(self, step: StepScript, actor: int) -> None:
        """It takes the table's labels as its marks, and leaves the table where its solution ends."""
        opening, labels = self.opening(actor), self._sandbox.annotations.labels
        marks = {f"{label.square.x},{label.square.y}": label.text.strip() for label in labels}
        step = replace(step, units=opening.units, turn=opening.turn, marks=marks)
        self._set_table("A step is added", _with_step(opening.lesson, len(self.lesson.steps), step))

    def reword(self, index: int, step: StepScript) -> None:
        lesson = _with_step(self.lesson, index, step)
        self._read(lesson)
        self.change(lesson)

    def drop_last(self) -> None:
        """The table goes back to where the step before it ended."""
        steps = self.steps[:-1]
        kept = {name for step in steps for name in step.units}
        cast = tuple(member for member in self.lesson.cast if member.name in kept)
        lesson = replace(self.lesson, steps=self.lesson.steps[:-1], cast=cast)
        self.change(lesson)
        if steps:
            self._set_table("A step is removed", lesson)

    def change(self, lesson: LessonDraft, gesture: str = "lesson") -> None:
        """With no check, as for its title."""
        moment = self._sandbox.moment
        draft = replace(moment.draft, lesson=lesson)
        self._sandbox.put(Moment(moment.battle, draft, moment.annotations, "The lesson is edited"), gesture)

    def save(self, path: Path) -> None:
        """`path` is its map's. Raises `BadFileError` if the files can't be written."""
        self._read(self.lesson)
        save_map(self._map(self.lesson), path, {path.with_suffix(".toml"): _script(self.lesson)})
        self._sandbox.saved_maps.add(path)

    def _set_table(self, caption: str, lesson: LessonDraft) -> None:
        table, ending = self._sandbox.moment, _end_of(self._read(lesson))
        cast = {member.name: member for member in lesson.cast}
        pieces = {number: cast[unit.name] for number, unit in ending.units.items() if unit.name in cast}
        next_id = max(table.draft.next_id, *(member.id + 1 for member in lesson.cast))
        draft = replace(table.draft, lesson=lesson, pieces=pieces, next_id=next_id)
        battle = replace(
            ending, title=table.battle.title, dice=None, options=replace(ending.options, endless=True)
        )
        self._sandbox.put(Moment(battle, draft, NO_ANNOTATIONS, caption))
        self._ending = lesson.steps, ending

    def _map(self, lesson: LessonDraft) -> Element:
        draft = self._sandbox.draft.with_values({"title": lesson.title.strip()})
        return self._sandbox.maker.document(draft, self._sandbox.battle, lesson.cast)

    def _read(self, lesson: LessonDraft) -> Lesson:
        try:
            with as_file(self._map(lesson)) as file:
                (script := file.with_suffix(".toml")).write_bytes(_script(lesson))
                return read_lesson(script, self._keys)
        except BadFileError as error:
            raise LessonError(error.problems[0][:1].upper() + error.problems[0][1:]) from error


def lesson_places(title: str) -> Iterator[Path]:
    return places_for(title, home() / SERIES["lesson"])


def pupils(battle: Battle) -> list[Unit]:
    """The units that a step may give the turn to."""
    return [unit for unit in battle.fighters(PUPIL) if battle.pilot(unit) is None]


def has_fight(battle: Battle) -> bool:
    return has_two_teams(battle) and any(battle.enemies(unit) for unit in pupils(battle))


def _with_step(lesson: LessonDraft, index: int, step: StepScript) -> LessonDraft:
    steps = list(lesson.steps)
    steps[index : index + 1] = [_stated(step)]
    return replace(lesson, steps=tuple(steps))


def _as_step(table: dict[str, object]) -> StepScript:
    """A lesson's only position may have more units than a file can list."""
    units = msgspec.convert(table.get("units", ()), tuple[str, ...])
    return replace(msgspec.convert({**table, "units": ()}, StepScript), units=units)


def _stated(step: StepScript) -> dict[str, object]:
    """Only the keys that say something, as a person would write them."""
    table = {key: value for key, value in msgspec.to_builtins(step).items() if value or key == "say"}
    if step.answers:
        table["answers"] = [
            {"text": answer.text, "why": answer.why} | ({"right": True} if answer.right else {})
            for answer in step.answers
        ]
    return table


def _script(lesson: LessonDraft) -> bytes:
    steps = [dict(step) for step in lesson.steps]
    if not any("units" in step for step in steps[1:]):
        del steps[0]["units"]  # it has them all, and a list of them has a limit
    words = {"title": lesson.title.strip(), "summary": lesson.summary.strip(), "rule": lesson.rule}
    return msgspec.toml.encode({**words, "steps": steps})


def _end_of(lesson: Lesson) -> Battle:
    step = lesson.steps[-1]
    take = step.begin()
    for order in step.solution:
        found = order.find(take.battle)
        assert found is not None
        take.give(found[0])
    return take.battle


def _staging(battle: Battle) -> list[object]:
    """What a teacher can set. Giving a unit the turn leaves it alone."""
    return [
        (
            u.sheet,
            u.side,
            u.square,
            u.mode,
            u.heading,
            u.category,
            u.rolling,
            u.hp,
            u.wounds,
            u.spark,
            u.hidden,
        )
        for u in battle.units.values()
    ]
