"""Squad files: a name, and the sheets of its members."""

from collections.abc import Iterable
from pathlib import Path

import tomli_w
from msgspec import Struct

from game.content.errors import BadFileError
from game.content.fields import Fields, listed, tidy
from game.content.toml_file import read_toml


class Squad(Struct, frozen=True):
    """Members go by their sheets' file names, so a character that advances does so in all its squads."""

    name: str
    members: tuple[str, ...] = ()


def read_squad(path: Path, sheet_names: Iterable[str]) -> Squad:
    problems: list[str] = []
    fields = Fields("squad", read_toml(path), problems)
    name = fields.text("name", path.stem.capitalize())
    members = fields.several("members", {sheet: sheet for sheet in sheet_names})
    if not members and not problems:
        fields.complain('it has no members. List their sheets, like members = ["flint", "haul"].')
    if problems := problems + fields.unknown():
        raise BadFileError(path, *problems)
    return Squad(name, members or ())


def squad_as_typed(path: Path) -> Squad:
    """With all the members that it names, whether or not they have sheets, so that it can be mended."""
    values = read_toml(path)
    typed = next((value for key, value in values.items() if tidy(key) == "members"), [])
    members = map(str, typed) if isinstance(typed, list) else listed(str(typed))
    name = Fields("squad", values, []).text("name", path.stem.capitalize())
    return Squad(name, tuple(tidy(member) for member in members if member.strip()))


def squad_toml(squad: Squad) -> str:
    return tomli_w.dumps({"name": squad.name, "members": squad.members})
