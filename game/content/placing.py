"""The units, machines, props and pick-ups that a map's objects stand for."""

from collections.abc import Callable

from msgspec.structs import replace

from game.content.errors import BadFileError
from game.content.fields import Fields, words
from game.content.fixtures import Placed, nameless
from game.content.library import Library
from game.content.sheets import overridden
from game.content.tiled import MapObject
from game.model.battle import MAX_ROUNDS, MAX_SIDES, Pickup, Reinforcement, Terminal
from game.model.geometry import Heading, Square
from game.model.sheet import Form, Kind, Sheet, civilian
from game.model.unit import NEUTRAL, Category, Fate, Mode, Unit

SKIRMISH_SPARK = 1
_HEADINGS = {heading.name: heading for heading in Heading}
_CATEGORIES = {category.word: category for category in Category}
_DEVICE = replace(civilian(Form().shell), size=2)


def _unit(number: int, thing: MapObject, fields: Fields, library: Library) -> Placed:
    sheet = Sheet(name=nameless(number))
    if (path := fields.optional("sheet", library.sheet_files)) is not None:
        try:
            sheet = library.sheet(path)
        except BadFileError as error:
            fields.complain(f"its sheet can't be used. {error}")
    sheet = _own(sheet, thing, fields, library)
    side = fields.number("side", NEUTRAL, NEUTRAL, MAX_SIDES)
    mode = fields.choice("mode", words(Mode), Mode.VEHICLE if sheet.kind is Kind.VEHICLE else Mode.HUMANOID)
    unit = replace(
        _under_way(Unit(number, sheet, side, Square(*thing.square), sheet.max_hp, mode=mode), fields),
        rolling=fields.flag("rolling"),
        spark=fields.number("spark", SKIRMISH_SPARK if side and sheet.kind is not Kind.TURRET else 0, 0, 99),
        hidden=fields.flag("hidden"),
        piloting=fields.flag("pilot"),
        patrolling=fields.flag("patrol"),
    )
    if unit.patrolling and side == NEUTRAL:
        unit = replace(unit, patrolling=False, cruise=Category.ALLEY)
    disguised = fields.flag("disguised")
    for fault in _faults(unit, disguised):
        fields.complain(fault)
    return Placed(thing, fields, unit, disguised and side != NEUTRAL and not unit.hidden)


def _faults(unit: Unit, disguised: bool) -> list[str]:
    mode, kind = unit.mode, unit.sheet.kind
    own_mode = Mode.VEHICLE if kind is Kind.VEHICLE else Mode.HUMANOID
    tests = {
        f"mode is {mode}, but only a Cybertronian transforms. Take mode out.": (
            mode is not own_mode and kind is not Kind.CYBERTRONIAN
        ),
        "rolling is true, but only a skater rolls. Set mode to skating.": unit.rolling
        and mode is not Mode.SKATING,
        f"category is {unit.category.word}, but only a vehicle has one. Set mode to vehicle.": (
            unit.driving and mode is not Mode.VEHICLE
        ),
        "its sheet is a prop's, and a prop has no side. Take side out.": unit.side and unit.is_prop,
        "a plain vehicle is on its pilot's side. Take side out.": unit.side and unit.is_plain_vehicle,
        "hidden is true, but a civilian on the move is in plain sight. Give it a side, or take hidden out.": (
            unit.hidden and unit.cruise
        ),
        "disguised is true, but only a Cybertronian in its form can be. Set mode to vehicle.": (
            disguised and not (kind is Kind.CYBERTRONIAN and mode is Mode.VEHICLE)
        ),
    }
    return [fault for fault, found in tests.items() if found]


def _own(sheet: Sheet, thing: MapObject, fields: Fields, library: Library) -> Sheet:
    sheet = replace(sheet, name=thing.name.strip() or sheet.name)
    return overridden(sheet, fields, library.cards, library.forms)


def _under_way(unit: Unit, fields: Fields) -> Unit:
    """Its heading and speed. A neutral vehicle keeps to that speed, as traffic."""
    category = fields.choice("category", _CATEGORIES, Category.STATIONARY)
    if category and not unit.sheet.form.drives:
        fields.complain(f"category is {category.word}, but a {unit.sheet.form.name} can't move. Take it out.")
    cruise = category if unit.side == NEUTRAL else Category.STATIONARY
    return replace(
        unit, heading=fields.choice("heading", _HEADINGS, Heading.E), category=category, cruise=cruise
    )


def _vehicle(number: int, thing: MapObject, fields: Fields, library: Library) -> Placed:
    form = fields.choice("form", library.forms, library.forms["car"])
    form = replace(form, speed=fields.number("form_speed", form.speed, 0, 99))
    sheet = _own(replace(civilian(form), kind=Kind.VEHICLE), thing, fields, library)
    unit = _under_way(
        Unit(number, sheet, NEUTRAL, Square(*thing.square), sheet.max_hp, mode=Mode.VEHICLE), fields
    )
    if fields.flag("runaway"):
        unit = replace(unit, cruise=Category.STATIONARY, out_of_control=unit.driving)
    if fields.flag("wreck"):
        unit = Unit(number, sheet, NEUTRAL, unit.square, 0, unit.heading, Mode.VEHICLE, fate=Fate.OUT)
    return Placed(thing, fields, unit)


def _prop(number: int, thing: MapObject, fields: Fields, library: Library) -> Placed:
    path = fields.choice("kind", library.prop_files, library.prop_files["crate"])
    sheet = _own(replace(library.sheet(path), form=Form(path.stem).shell), thing, fields, library)
    return Placed(thing, fields, Unit(number, sheet, NEUTRAL, Square(*thing.square), sheet.max_hp))


def _device(number: int, thing: MapObject, kind: Kind) -> Unit:
    name = thing.name.strip() or kind.capitalize()
    sheet = replace(_DEVICE, name=name, kind=kind, form=Form(kind.value).shell, endurance=1)
    return Unit(number, sheet, NEUTRAL, Square(*thing.square), sheet.max_hp)


def _trap(number: int, thing: MapObject, fields: Fields, library: Library) -> Placed:
    unit = _device(number, thing, Kind.TRAP)
    sheet = replace(unit.sheet, skill=fields.number("stealth", 2, 0, 99))
    owner = fields.number("side", NEUTRAL, NEUTRAL, MAX_SIDES)
    return Placed(thing, fields, replace(unit, sheet=sheet, owner=owner, hidden=True))


def _terminal(number: int, thing: MapObject, fields: Fields, library: Library) -> Placed:
    terminal = Terminal(
        number,
        fields.number("difficulty", Terminal(number).difficulty, 5, 99),
        reveals=fields.flag("reveals"),
        goal=fields.flag("goal"),
    )
    names = {name: fields.text(name) for name in ("doors", "turrets")}
    return Placed(thing, fields, _device(number, thing, Kind.TERMINAL), terminal=terminal, names=names)


# By the object's class.
PLACERS: dict[str, Callable[[int, MapObject, Fields, Library], Placed]] = {
    "unit": _unit,
    "vehicle": _vehicle,
    "prop": _prop,
    "trap": _trap,
    "terminal": _terminal,
}


def place_reinforcement(thing: MapObject, fields: Fields, library: Library) -> Reinforcement:
    placed = _unit(0, thing, fields, library)
    unit, rounds = placed.unit, fields.numbers("rounds", MAX_ROUNDS)
    tests = {
        "it has no side. Add a side property, from 1 to 4.": unit.side == NEUTRAL,
        'it has no round to arrive in. Add a rounds property, like "4" or "4, 7".': not fields.text("rounds"),
        "a reinforcement arrives alone and in plain sight. Take hidden, disguised and pilot out.": (
            unit.hidden or placed.disguised or unit.piloting
        ),
    }
    for fault in (fault for fault, found in tests.items() if found):
        fields.complain(fault)
    if unit.name == nameless(0):
        unit = replace(unit, sheet=replace(unit.sheet, name="Reinforcement"))
    return Reinforcement(rounds, unit, fields.flag("returns"))


def place_pickup(thing: MapObject, fields: Fields, library: Library) -> Pickup | None:
    if not fields.text("card"):
        fields.complain("it has no card. Add a card property, such as arc-bolt.")
    card = fields.optional("card", library.cards)
    return None if card is None else Pickup(Square(*thing.square), card)
