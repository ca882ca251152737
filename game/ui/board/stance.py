"""How large a figure is, and how it stands so as to keep off its neighbours."""

from pygame import FRect, Vector2

from game.model.battle import Battle
from game.model.geometry import Heading, Square
from game.model.sheet import Kind
from game.model.unit import Mode, Unit
from game.ui.board.camera import Place, standing_box

_SCALES = {1: 0.66, 2: 0.84, 3: 1.0, 4: 1.16}
_LARGEST = 1.34
_IN_A_COLUMN = 0.82  # the largest that a figure is drawn there
_LEAN = 0.23
_HEIGHT = 1.2  # from a robot's square to the top of its head, at scale 1
_VEHICLE_HEIGHT = 0.9


def borne(unit: Unit) -> bool:
    return unit.carried_by is not None or unit.aboard is not None


def upright(unit: Unit) -> bool:
    return unit.mode is not Mode.VEHICLE and not unit.is_prop


def scale_of(unit: Unit, closeness: float = 0) -> float:
    """Sizes double, but a figure must keep near its square, so the pictures grow more gently."""
    kind = unit.sheet.kind
    scale = _SCALES.get(unit.sheet.size, _LARGEST) if kind in (Kind.CYBERTRONIAN, Kind.VEHICLE) else 1
    if closeness and upright(unit) and kind is Kind.CYBERTRONIAN:
        scale -= closeness * max(0, scale - _IN_A_COLUMN)
    return scale * (0.62 if borne(unit) and kind is not Kind.HUMAN else 1)


def in_column(battle: Battle, unit: Unit) -> bool:
    """Whether its head reaches into a neighbour's square, or a neighbour's into its own."""
    above, below = (battle.occupants.get(unit.square.step(way)) for way in (Heading.N, Heading.S))
    if not unit.fighting or borne(unit):
        return False
    if below is not None and upright(below):
        return True
    return upright(unit) and above is not None and not above.is_prop


def lean(square: Square) -> Vector2:
    """Those in a column step left and right by turns, so that no head is in front of a body."""
    return Vector2(_LEAN if square.y % 2 else -_LEAN, 0)


def figure_box(battle: Battle, unit: Unit, place: Place | None = None) -> FRect:
    """All that a unit's figure and its bars take up, in squares."""
    host = battle.host(unit)
    tall = upright(host) or battle.crew(host)
    height = (_HEIGHT if tall else _VEHICLE_HEIGHT) * scale_of(host)
    return standing_box(host.square if place is None else place, max(0.7, height))
