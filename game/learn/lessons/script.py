"""A lesson's file, as its teacher wrote it."""

from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from game.content.errors import BadFileError
from game.content.paths import STOCK_MAPS, home
from game.content.scenario import MAP_SUFFIXES, SERIES
from game.content.toml_file import read_toml

MOST_ANSWERS = 4

_Text = Annotated[str, Meta(max_length=600)]
_Several = Annotated[tuple[_Text, ...], Meta(max_length=30)]


class AnswerScript(Struct, frozen=True, forbid_unknown_fields=True):
    text: _Text
    why: _Text
    value: _Text | None = None
    right: bool = False


class StepScript(Struct, frozen=True, forbid_unknown_fields=True):
    say: _Text
    units: _Several = ()
    turn: _Text = ""
    dice: tuple[Annotated[int, Meta(ge=1)], ...] = ()
    goal: _Several = ()
    solution: _Several = ()
    puzzle: bool = False
    hint: _Text = ""
    done: _Text = ""
    measure: _Text = ""
    answers: Annotated[tuple[AnswerScript, ...], Meta(max_length=MOST_ANSWERS)] = ()
    marks: dict[str, _Text] = {}
    inspect: _Text = ""
    rule: _Text = ""


class Script(Struct, frozen=True, forbid_unknown_fields=True):
    """The steps are read one by one, so that an error can give the step's number."""

    title: _Text
    rule: _Text
    steps: Annotated[tuple[dict[str, object], ...], Meta(min_length=1, max_length=40)]
    summary: _Text = ""
    recap: _Several = ()


def stock_lessons() -> list[Path]:
    return _scripts_in(STOCK_MAPS)


def user_lessons() -> list[Path]:
    return _scripts_in(home())


def _scripts_in(parent: Path) -> list[Path]:
    return sorted((parent / SERIES["lesson"]).glob("[!.]*.toml"))


def script_of(path: Path) -> Path | None:
    """The lesson that a file is, or whose map it is."""
    if path.suffix.lower() == ".toml":
        return path if "steps" in read_toml(path) else None
    script = path.with_suffix(".toml")
    return script if script.is_file() and script.resolve().parent.name == SERIES["lesson"] else None


def map_of(path: Path) -> Path:
    for suffix in MAP_SUFFIXES:
        if path.with_suffix(suffix).is_file():
            return path.with_suffix(suffix)
    raise BadFileError(path, f"it has no map. Save one beside it as {path.stem}.tmx.")


def read_script(path: Path) -> Script:
    try:
        return msgspec.convert(read_toml(path), Script)
    except msgspec.ValidationError as error:
        raise BadFileError(path, misshapen(error, Script)) from error


def misshapen(error: msgspec.ValidationError, shape: type[Struct]) -> str:
    cause = str(error).replace("$.", "").replace("Object", "it").replace("field", "key")
    keys = (AnswerScript if "answers[" in cause else shape).__struct_fields__
    return f"{cause}. The keys are: {', '.join(keys)}."
