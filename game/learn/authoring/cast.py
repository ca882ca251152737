"""A lesson has one map, so the units of all its positions must share it."""

import re
from collections.abc import Iterable, Mapping
from itertools import count

from msgspec.structs import replace

from game.content.fields import tidy
from game.learn.lessons.orders import LessonError
from game.play.editor.draft import MapThing


def joined(
    cast: Iterable[MapThing], pieces: Mapping[int, MapThing], first_id: int
) -> tuple[tuple[MapThing, ...], dict[int, str]]:
    """The cast with a position's pieces in it, and the name of each of those. Raises `LessonError`.

    A piece that is just as an earlier position had it is that one again. Any other needs a name and a square
    of its own. `first_id` and all after it are free.
    """
    earlier, added, names, ids = tuple(cast), list[MapThing](), {}, count(first_id)
    for number, piece in pieces.items():
        there = [member for member in earlier if member.squares == piece.squares]
        same = next((member for member in there if _is_again(member, piece)), None)
        if same is None and there:
            raise LessonError(
                f"An earlier step starts {there[0].name} where {piece.name} now stands. "
                "A lesson has only one map, so move it by a square."
            )
        if same is None:
            members = (*earlier, *added)
            id = next(ids) if any(member.id == piece.id for member in members) else piece.id
            added.append(same := replace(piece, id=id, name=_free_name(piece.name, members)))
        names[number] = same.name
    return (*earlier, *added), names


def _is_again(member: MapThing, piece: MapThing) -> bool:
    return (member.kind, member.properties) == (piece.kind, piece.properties) and (
        _stem(member.name) == _stem(piece.name)
    )


def _stem(name: str) -> str:
    """An order can't name a unit that has a comma or an equals sign in its name."""
    return re.sub(r" \d+$", "", " ".join(re.sub("[,={}]", " ", name).split())) or "Unit"


def _free_name(name: str, members: Iterable[MapThing]) -> str:
    taken, stem = {tidy(member.name) for member in members}, _stem(name)
    own = name if re.fullmatch(rf"{re.escape(stem)} \d+", name) else stem
    return next(each for n in count(1) if tidy(each := own if n == 1 else f"{stem} {n}") not in taken)
