"""Which art and which paint a unit is drawn with."""

from functools import lru_cache
from math import dist

from game.model.battle import Battle
from game.model.sheet import Kind, Sheet
from game.model.unit import NEUTRAL, Mode, Unit
from game.ui.kit import Theme
from game.ui.media.sprites import NEUTRAL_PAINT, Colour, Livery, Paint, glow_of

_OWN_LOOKS = {Kind.HUMAN: "human", Kind.MOUNT: "beast", Kind.TURRET: "turret"}
_BORROWED_ROBOTS = {"car": "racer", "turret": "crate", "terminal": "crate"}
_CIVILIAN_PAINTS = (NEUTRAL_PAINT, (196, 170, 110), (112, 140, 124), (160, 112, 96), (96, 108, 124))
# How much of a character's paint its trim takes: least where that could pass for a side's colour.
_FAINTEST_TRIM, _BOLDEST_TRIM = 0.45, 0.8
_UNMISTAKABLE = 130  # the distance in RGB from a side's colour at which a paint is safe
# These forms have so much panel that a full trim would outshine the side's paint.
_TRIM_LIMITS = {"ambulance": 0.6, "radar": 0.75, "bike": 0.8}
_TRIM_BRIGHTNESS = 240  # a dark paint is lifted halfway to this, so that it stands out from the frame


def look_of(sheet: Sheet, mode: str = Mode.HUMANOID) -> str:
    """`mode` may be a clip's name. Some machines have no robot, so one that copies them borrows another's."""
    if sheet.kind is Kind.CYBERTRONIAN and mode.partition(".")[0] != Mode.VEHICLE:
        return _BORROWED_ROBOTS.get(sheet.form.name, sheet.form.name)
    return _OWN_LOOKS.get(sheet.kind, sheet.form.name)


def paint_of(battle: Battle, unit: Unit) -> Paint:
    """The side decides the paint. A robot keeps its own glow, and its own paint as trim until it falls."""
    side = battle.side_of(unit)
    if side == NEUTRAL:
        return _CIVILIAN_PAINTS[0 if unit.is_prop else unit.id % len(_CIVILIAN_PAINTS)]
    paint, sheet = Theme.SIDES[battle.colour(side)], unit.sheet
    if not (sheet.paint and sheet.kind is Kind.CYBERTRONIAN and unit.fighting):
        return _with_glow(paint, sheet)
    glow = colour_of(sheet.glow) if sheet.glow else glow_of(paint)
    return Livery(paint, glow, _trim(sheet.paint, look_of(sheet)))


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


@lru_cache(256)
def _trim(shade: str, look: str) -> Colour:
    own = colour_of(shade)
    safety = min(1, *(dist(own, side) / _UNMISTAKABLE for side in Theme.SIDES[1:]))
    strength = (_FAINTEST_TRIM + (_BOLDEST_TRIM - _FAINTEST_TRIM) * safety) * _TRIM_LIMITS.get(look, 1)
    lift = max(1, (1 + _TRIM_BRIGHTNESS / max(*own, 1)) / 2)
    red, green, blue = (round(255 - strength * (255 - part * lift)) for part in own)
    return red, green, blue


def prop_look(unit: Unit) -> str:
    name = unit.sheet.form.name
    if unit.sheet.kind is Kind.TERMINAL and unit.owner:
        return f"{name}-hacked"
    return name if unit.fighting else f"{name}-broken"
