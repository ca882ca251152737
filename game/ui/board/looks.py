"""Which art and which paint a unit is drawn with."""

from game.model.battle import Battle
from game.model.sheet import Kind, Sheet
from game.model.unit import NEUTRAL, Mode, Unit
from game.ui.kit import Theme
from game.ui.media.sprites import NEUTRAL_PAINT, Colour, Livery, Paint

_OWN_LOOKS = {Kind.HUMAN: "human", Kind.MOUNT: "beast", Kind.TURRET: "turret"}
_BORROWED_ROBOTS = {"car": "racer", "turret": "crate", "terminal": "crate"}
_CIVILIAN_PAINTS = (NEUTRAL_PAINT, (196, 170, 110), (112, 140, 124), (160, 112, 96), (96, 108, 124))


def look_of(sheet: Sheet, mode: str = Mode.HUMANOID) -> str:
    """`mode` may be a clip's name. Some machines have no robot, so one that copies them borrows another's."""
    if sheet.kind is Kind.CYBERTRONIAN and mode.partition(".")[0] != Mode.VEHICLE:
        return _BORROWED_ROBOTS.get(sheet.form.name, sheet.form.name)
    return _OWN_LOOKS.get(sheet.kind, sheet.form.name)


def paint_of(battle: Battle, unit: Unit) -> Paint:
    """The side decides the paint, and the character's own colour shows only in what glows."""
    side = battle.side_of(unit)
    if side == NEUTRAL:
        return _CIVILIAN_PAINTS[0 if unit.is_prop else unit.id % len(_CIVILIAN_PAINTS)]
    return _with_glow(Theme.SIDES[side], unit.sheet)


def own_paint(sheet: Sheet) -> Paint:
    """A character's own colours, for wherever no side is meant."""
    return _with_glow(colour_of(sheet.paint) if sheet.paint else NEUTRAL_PAINT, sheet)


def colour_of(shade: str) -> Colour:
    """
    >>> colour_of("#ff8800")
    (255, 136, 0)
    """
    red, green, blue = bytes.fromhex(shade[1:])
    return red, green, blue


def _with_glow(paint: Colour, sheet: Sheet) -> Paint:
    return Livery(paint, colour_of(sheet.glow)) if sheet.glow else paint


def prop_look(unit: Unit) -> str:
    name = unit.sheet.form.name
    if unit.sheet.kind is Kind.TERMINAL and unit.owner:
        return f"{name}-hacked"
    return name if unit.fighting else f"{name}-broken"
