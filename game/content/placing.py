"""The units, props and pick-ups that a map's objects stand for."""

from msgspec.structs import replace

from game.content.errors import BadFileError
from game.content.fields import Fields, words
from game.content.library import Library
from game.content.sheets import overridden
from game.content.tiled import MapObject
from game.model.battle import MAX_SIDES, Pickup
from game.model.geometry import Heading, Square
from game.model.sheet import Form, Kind, Sheet
from game.model.unit import NEUTRAL, Category, Mode, Unit

SKIRMISH_SPARK = 1
_HEADINGS = {heading.name: heading for heading in Heading}
_CATEGORIES = {category.word: category for category in Category}


def place_unit(number: int, thing: MapObject, fields: Fields, library: Library) -> Unit:
    sheet = Sheet(name=f"Unit {number}")
    if (path := fields.optional("sheet", library.sheet_files)) is not None:
        try:
            sheet = library.sheet(path)
        except BadFileError as error:
            fields.complain(f"its sheet can't be used. {error}")
    sheet = overridden(
        replace(sheet, name=thing.name.strip() or sheet.name), fields, library.cards, library.forms
    )
    side = fields.number("side", NEUTRAL, NEUTRAL, MAX_SIDES)
    mode = fields.choice("mode", words(Mode), Mode.HUMANOID)
    rolling, category = fields.flag("rolling"), fields.choice("category", _CATEGORIES, Category.STATIONARY)
    if mode is not Mode.HUMANOID and sheet.kind is not Kind.CYBERTRONIAN:
        fields.complain(f"mode is {mode}, but only a Cybertronian transforms. Take mode out.")
    if rolling and mode is not Mode.SKATING:
        fields.complain("rolling is true, but only a skater rolls. Set mode to skating.")
    if category is not Category.STATIONARY and mode is not Mode.VEHICLE:
        fields.complain(f"category is {category.word}, but only a vehicle has one. Set mode to vehicle.")
    if side != NEUTRAL and sheet.kind is Kind.PROP:
        fields.complain("its sheet is a prop's, and a prop has no side. Take side out.")
    return Unit(
        number,
        sheet,
        side,
        Square(*thing.square),
        hp=sheet.max_hp,
        heading=fields.choice("heading", _HEADINGS, Heading.E),
        mode=mode,
        rolling=rolling,
        category=category,
        spark=fields.number("spark", 0 if side == NEUTRAL else SKIRMISH_SPARK, 0, 99),
    )


def place_prop(number: int, thing: MapObject, fields: Fields, library: Library) -> Unit:
    path = fields.choice("kind", library.prop_files, library.prop_files["crate"])
    sheet = library.sheet(path)
    sheet = replace(sheet, name=thing.name.strip() or sheet.name, form=Form(path.stem, 0))
    sheet = overridden(sheet, fields, library.cards, library.forms)
    return Unit(number, sheet, NEUTRAL, Square(*thing.square), hp=sheet.max_hp)


def place_pickup(thing: MapObject, fields: Fields, library: Library) -> Pickup | None:
    if not fields.text("card"):
        fields.complain("it has no card. Add a card property, such as arc-bolt.")
    card = fields.optional("card", library.cards)
    return None if card is None else Pickup(Square(*thing.square), card)
