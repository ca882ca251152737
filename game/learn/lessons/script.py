"""A lesson's file, as its teacher wrote it."""

import re
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from game.content.errors import BadFileError
from game.content.fields import suggestion, tidy
from game.content.paths import STOCK_MAPS, home
from game.content.scenario import MAP_SUFFIXES, SERIES, find_map
from game.content.toml_file import read_toml

MOST_ANSWERS = 4

_KINDS = {
    "str": "text in quotes",
    "int": "a whole number",
    "bool": "true or false",
    "array": "a list in square brackets",
    "object": "a table",
}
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


def find_lesson_or_map(name: str) -> Path:
    """A lesson whose map is missing is still found by its name, so that it can say so."""
    try:
        return find_map(name)
    except BadFileError:
        if found := [path for path in user_lessons() if path.stem.lower() == name.strip().lower()]:
            return found[0]
        raise


def script_of(path: Path) -> Path | None:
    """The lesson that a file is, or whose map it is."""
    if path.suffix.lower() == ".toml":
        return path if _among_lessons(path) or "steps" in map(tidy, read_toml(path)) else None
    script = path.with_suffix(".toml")
    return script if script.is_file() and _among_lessons(script) else None


def _among_lessons(path: Path) -> bool:
    return path.resolve().parent.name == SERIES["lesson"]


def map_of(path: Path) -> Path:
    for suffix in MAP_SUFFIXES:
        if path.with_suffix(suffix).is_file():
            return path.with_suffix(suffix)
    raise BadFileError(path, f"it has no map. Save one beside it as {path.stem}.tmx.")


def read_script(path: Path) -> Script:
    if not (table := read_toml(path)):
        raise BadFileError(
            path, "it is empty. A lesson needs a `title`, a `rule` and at least one [[steps]]."
        )
    try:
        return msgspec.convert(_with_tidy_keys(table), Script)
    except msgspec.ValidationError as error:
        raise BadFileError(path, misshapen(error, Script)) from error


def _with_tidy_keys(value: object, depth: int = 5) -> object:
    """Letter case is ignored, as deep as the answers. A key's second spelling stays, to be refused."""
    if depth and isinstance(value, dict):
        names = (key if key.lower() in value else key.lower() for key in value)
        return {
            name: _with_tidy_keys(each, depth - 1) for name, each in zip(names, value.values(), strict=True)
        }
    return (
        [_with_tidy_keys(each, depth - 1) for each in value] if depth and isinstance(value, list) else value
    )


def misshapen(error: msgspec.ValidationError, shape: type[Struct]) -> str:
    """msgspec's message, in a teacher's words."""
    cause, _, place = str(error).partition(" - at `$.")
    place = re.sub(r"\[(\d+)\]", lambda index: f" {int(index[1]) + 1}", place.rstrip("`")).replace(".", ", ")
    keys = (AnswerScript if place.startswith("answers ") else shape).__struct_fields__
    subject, named = place.replace("answers ", "answer ") or "it", re.findall("`(.*?)`", cause)
    if "missing required" in cause:
        return f"{subject} has no `{named[0]}`. Add one."
    if "unknown field" in cause:
        cure = suggestion(named[0], keys) or f" The keys are: {', '.join(keys)}."
        return f"{subject} has an unknown key `{named[0]}`.{cure}"
    wanted = _KINDS.get(named[0].split(" |")[0], named[0]) if named else ""
    if limit := re.search(r"([<>])= (\d+)", cause):
        return (
            f"{subject} is too {'long: the most' if limit[1] == '<' else 'small: the least'} is {limit[2]}."
        )
    return f"{subject} must be {wanted}." if wanted else f"{subject}: {cause}."
