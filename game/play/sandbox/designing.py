"""Edits that change the table's scenario as well as its position. Each raises `ImpossibleError`."""

from collections.abc import Collection, Hashable
from itertools import count
from string import ascii_uppercase

from msgspec.structs import replace

from game.content.generator.brushes import Brush
from game.model.board import Terrain
from game.model.geometry import Square
from game.play.editor.draft import MapThing, Properties
from game.play.editor.maker import paint_terrain
from game.play.editor.objects import is_piece
from game.play.editor.pieces import unit_of
from game.play.sandbox import edits
from game.play.sandbox.edits import ImpossibleError
from game.play.sandbox.timeline import Moment, Sandbox

_ON_GROUND = ("drop", "core", "pickup", "reinforcement")


def paint(
    sandbox: Sandbox, squares: Collection[Square], brush: Brush | Terrain, gesture: Hashable = None
) -> None:
    """It goes round whatever can't have this ground under it, and is refused only if that leaves nothing."""
    battle, terrain = sandbox.battle, paint_terrain(brush)
    kept = {door.square for door in battle.doors}
    if terrain.barred:
        kept |= {*battle.occupants, *edits.wanted_squares(battle), *(each.square for each in battle.pickups)}
        kept.update(*(thing.squares for thing in sandbox.draft.things if thing.kind in _ON_GROUND))
    on_board = [square for square in squares if battle.board.contains(square)]
    free = [square for square in on_board if square not in kept]
    if on_board and not free:
        edits.checked(edits.painted(battle, on_board, terrain))
        raise ImpossibleError("Something lands there, and nobody could reach it.")
    name = brush.name if isinstance(brush, Brush) else terrain.id
    draft = sandbox.maker.painted(sandbox.draft, free, brush)
    caption = f"{name.capitalize()} is painted"
    sandbox.put(Moment(edits.painted(battle, free, terrain), draft, sandbox.annotations, caption), gesture)


def add_thing(sandbox: Sandbox, kind: str, squares: Collection[Square], properties: Properties) -> int:
    """Returns its id."""
    draft = sandbox.draft
    name = "" if kind == "reinforcement" else _fresh_name(sandbox, kind)  # that goes by its sheet's
    thing = MapThing(draft.next_id, kind, name, in_reading_order(squares), properties)
    _put(
        sandbox,
        f"{name or kind.capitalize()} is placed",
        thing,
        max(sandbox.battle.units, default=0) + 1,
        None,
    )
    return thing.id


def change_thing(sandbox: Sandbox, thing: MapThing, gesture: Hashable = None) -> None:
    _put(sandbox, f"{thing.name or thing.kind} is edited", thing, unit_behind(sandbox, thing), gesture)


def remove_thing(sandbox: Sandbox, thing: MapThing) -> None:
    caption = f"{thing.name or thing.kind} is removed"
    if is_piece(thing.kind):
        sandbox.edit(caption, edits.removed(sandbox.battle, unit_behind(sandbox, thing)))
    else:
        sandbox.edit(caption, sandbox.battle, draft=sandbox.draft.without(thing.id))


def set_values(sandbox: Sandbox, values: Properties, gesture: Hashable = None) -> None:
    """The map's own properties."""
    sandbox.edit("The scenario is edited", sandbox.battle, gesture, draft=sandbox.draft.with_values(values))


def fixtures(sandbox: Sandbox) -> list[MapThing]:
    """All that is placed as an object and not as a unit, the smallest first."""
    pieces = sandbox.maker.pieces(sandbox.draft, sandbox.battle).values()
    devices = (piece for piece in pieces if piece.kind in ("trap", "terminal"))
    return sorted((*devices, *sandbox.draft.things), key=lambda thing: len(thing.squares))


def in_reading_order(squares: Collection[Square]) -> tuple[Square, ...]:
    return tuple(sorted(squares, key=lambda square: (square.y, square.x)))


def _put(sandbox: Sandbox, caption: str, thing: MapThing, number: int, gesture: Hashable) -> None:
    battle, board = sandbox.battle, sandbox.battle.board
    if not all(map(board.contains, thing.squares)):
        raise ImpossibleError("It would be off the board.")
    if thing.kind in _ON_GROUND and (terrain := board.terrain(thing.squares[0])).barred:
        raise ImpossibleError(f"Nobody could reach it in a {terrain.id}.")
    if is_piece(thing.kind):
        battle = replace(
            battle, units={**battle.units, number: unit_of(thing, number, sandbox.maker.library)}
        )
        sandbox.edit(caption, battle, gesture, draft=sandbox.draft.with_piece(number, thing))
    else:
        sandbox.edit(caption, battle, gesture, draft=sandbox.draft.with_thing(thing))


def unit_behind(sandbox: Sandbox, thing: MapThing) -> int:
    return next((number for number, piece in sandbox.draft.pieces.items() if piece.id == thing.id), 0)


def _fresh_name(sandbox: Sandbox, kind: str) -> str:
    """Terminals go by names to find their doors, and a zone's is shown on the board."""
    taken, word = {thing.name for thing in fixtures(sandbox)}, kind.capitalize()
    first = [f"Zone {letter}" for letter in ascii_uppercase] if kind == "zone" else [word]
    return next(
        name for names in (first, (f"{word} {n}" for n in count(2))) for name in names if name not in taken
    )
