"""The map object that stands for a unit. It says only what its sheet doesn't."""

from collections.abc import Callable
from contextlib import suppress

from msgspec.structs import replace

from game.content.errors import BadFileError
from game.content.fields import Fields
from game.content.library import Library
from game.content.placing import PLACERS
from game.model.battle import Battle
from game.model.sheet import STATS, Kind, Sheet
from game.model.unit import Fate, Guise, Unit
from game.play.editor.draft import Draft, MapThing
from game.play.editor.objects import as_object

_CLASSES = {Kind.VEHICLE: "vehicle", Kind.TRAP: "trap", Kind.TERMINAL: "terminal"}


def unit_of(piece: MapThing, number: int, library: Library) -> Unit:
    """The unit that an object gives, alone on a map."""
    placed = PLACERS[piece.kind](number, as_object(piece), Fields("", piece.properties, []), library)
    unit = placed.unit
    return _disguised(unit) if placed.disguised else unit


def new_piece(unit: Unit, id: int, library: Library) -> MapThing:
    sheet, thing = unit.sheet, MapThing(id, "unit", unit.name, (unit.square,))
    if sheet.kind in _CLASSES:
        return replace(thing, kind=_CLASSES[sheet.kind])
    if sheet.kind is Kind.PROP:
        kind = sheet.form.name if sheet.form.name in library.prop_files else "crate"
        return replace(thing, kind="prop", properties={"kind": kind})
    return thing.with_values({"sheet": _nearest_sheet(sheet, library)})


def with_stats(piece: MapThing, unit: Unit) -> MapThing:
    """With its stats stated outright, so that a change to its sheet leaves it alone."""
    stats = _stats(unit) if piece.kind == "unit" else {}
    return piece.with_values({name: _word(value) for name, value in stats.items()})


class PieceWriter:
    """It remembers each unit's object, since most edits change only one."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._known: dict[int, tuple[object, MapThing]] = {}

    def on_table(self, battle: Battle, draft: Draft) -> dict[int, MapThing]:
        """By the units' ids. A map can't hold one that is out, is carried, or came as a reinforcement."""
        pieces = {}
        for number, piece in draft.pieces.items():
            if (unit := battle.units.get(number)) is None:
                continue
            is_wreck = unit.fate is Fate.OUT and piece.kind == "vehicle"
            if unit.carried_by is not None or not (unit.fighting or is_wreck):
                continue
            team = battle.sides[unit.side].team if unit.side else 0
            asked = piece, unit, team, unit.piloting and not battle.host(unit).is_mount
            if number not in self._known or self._known[number][0] != asked:
                self._known[number] = asked, self._restated(*asked)
            pieces[number] = self._known[number][1]
        return pieces

    def _restated(self, piece: MapThing, unit: Unit, team: int, at_wheel: bool) -> MapThing:
        piece = replace(piece, squares=(unit.square,))
        given = unit_of(piece, unit.id, self._library)
        if given.name != unit.name:
            piece = replace(piece, name=unit.name)
        for statement in _STATEMENTS[piece.kind]:
            usual = statement(given)
            if differing := {n: _word(value) for n, value in statement(unit).items() if value != usual[n]}:
                piece = piece.with_values(differing)
                given = unit_of(piece, unit.id, self._library)
        if piece.kind == "unit" and at_wheel != given.piloting:
            piece = piece.with_values({"pilot": _word(at_wheel)})
        if team and (piece.get("team") or team != unit.side):
            piece = piece.with_values({"team": str(team)})
        return piece


def _word(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


def _disguised(unit: Unit) -> Unit:
    return replace(unit, guise=Guise(unit.sheet, unit.square, unit.heading, unit.category))


def _nearest_sheet(sheet: Sheet, library: Library) -> str:
    """Blank if none is nearer than a map's default. Kind and paint can't be stated, so they come first."""
    sheets = {"": Sheet()}
    for name, path in library.sheet_files.items():
        with suppress(BadFileError):
            sheets[name] = library.sheet(path)

    def distance(other: Sheet) -> tuple[bool, bool, int]:
        differing = sum(getattr(other, field) != getattr(sheet, field) for field in Sheet.__struct_fields__)
        return other.kind is not sheet.kind, (other.paint, other.glow) != (sheet.paint, sheet.glow), differing

    return min(sheets, key=lambda name: distance(sheets[name]))


def _stats(unit: Unit) -> dict[str, object]:
    sheet = unit.sheet
    cards = ", ".join(card.id for card in sheet.cards) or ","  # a blank would mean the sheet's own
    return {**{stat: sheet.stat(stat) for stat in ("rank", "size", *STATS)}, "cards": cards}


def _derived(unit: Unit) -> dict[str, object]:
    return {
        **{stat: unit.sheet.stat(stat) for stat in ("power", "technique", "special")},
        "hp": unit.sheet.max_hp,
    }


def _form(unit: Unit) -> dict[str, object]:
    return {"form": unit.sheet.form.name}


def _motion(unit: Unit) -> dict[str, object]:
    return {"form_speed": unit.sheet.form.speed, "heading": unit.heading.name, "category": unit.category.word}


def _side(unit: Unit) -> dict[str, object]:
    return {"side": unit.side, "mode": unit.mode.value}


def _state(unit: Unit) -> dict[str, object]:
    return {
        "rolling": unit.rolling,
        "spark": unit.spark,
        "hidden": unit.hidden,
        "disguised": unit.guise is not None,
        "patrol": unit.patrolling,
    }


def _vehicle_state(unit: Unit) -> dict[str, object]:
    return {"runaway": unit.out_of_control, "wreck": not unit.fighting}


# By class. The defaults of each statement depend on those before it.
_STATEMENTS: dict[str, tuple[Callable[[Unit], dict[str, object]], ...]] = {
    "unit": (_side, _form, _stats, _derived, _motion, _state),
    "vehicle": (_form, _motion, _vehicle_state, _stats, _derived),
    "prop": (_stats, _derived),
    "trap": (),
    "terminal": (),
}
