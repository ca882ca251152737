"""Which art and which paint a unit is drawn with."""

from game.model.battle import Battle
from game.model.sheet import Kind, Sheet
from game.model.unit import NEUTRAL, Mode, Unit
from game.ui.kit import Theme
from game.ui.sprites import FALLBACK_FORM, NEUTRAL_PAINT

_OWN_LOOKS = {Kind.HUMAN: "human", Kind.MOUNT: "beast", Kind.TURRET: "turret"}
_CIVILIAN_PAINTS = (NEUTRAL_PAINT, (196, 170, 110), (112, 140, 124), (160, 112, 96), (96, 108, 124))


def look_of(sheet: Sheet, mode: str = Mode.HUMANOID) -> str:
    """`mode` may be a clip's name. A car has no robot of its own, so one that copies it borrows a racer's."""
    if (
        sheet.form.name == "car"
        and sheet.kind is Kind.CYBERTRONIAN
        and mode.partition(".")[0] != Mode.VEHICLE
    ):
        return FALLBACK_FORM
    return _OWN_LOOKS.get(sheet.kind, sheet.form.name)


def paint_of(battle: Battle, unit: Unit) -> tuple[int, int, int]:
    side = battle.side_of(unit)
    if side == NEUTRAL:
        return _CIVILIAN_PAINTS[0 if unit.is_prop else unit.id % len(_CIVILIAN_PAINTS)]
    return Theme.SIDES[side]


def prop_look(unit: Unit) -> str:
    name = unit.sheet.form.name
    if unit.sheet.kind is Kind.TERMINAL and unit.owner:
        return f"{name}-hacked"
    return name if unit.fighting else f"{name}-broken"
