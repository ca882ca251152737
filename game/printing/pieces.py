"""Who is on the table, under the tags that they bear on every page, and who is the referee's secret."""

from dataclasses import dataclass
from typing import NamedTuple

from game.model.battle import Battle
from game.model.unit import NEUTRAL, Mode, Unit
from game.play.sandbox.annotations import NO_ANNOTATIONS, Annotations
from game.printing.tiling import letters
from game.rules.secrets.views import view
from game.text.namesakes import told_apart


class Piece(NamedTuple):
    tag: str
    unit: Unit

    @property
    def has_heading(self) -> bool:
        return self.unit.mode is Mode.VEHICLE or self.unit.rolling


@dataclass(frozen=True)
class Pieces:
    """The players' pages are made from `public`, `fighters` and `neutrals`, which hold no secret."""

    public: Battle
    truth: Battle
    fighters: list[Piece]  # A, B, C
    neutrals: list[Piece]  # 1, 2, 3
    concealed: list[Piece]  # S1, S2
    arrivals: list[Piece]  # R1, R2: one for each mark that brings a new unit
    annotations: Annotations

    @property
    def seen(self) -> list[Piece]:
        return [*self.fighters, *self.neutrals]


def pieces_of(battle: Battle, annotations: Annotations = NO_ANNOTATIONS) -> Pieces:
    """Ids and the map's order would betray a secret unit, so neutrals are numbered by where they stand."""
    public, truth = told_apart(view(battle, NEUTRAL)), told_apart(battle)
    fighters = sorted((unit for unit in public.units.values() if unit.side), key=lambda unit: unit.side)
    neutrals = sorted(public.squad(NEUTRAL), key=lambda unit: (unit.is_prop, unit.name, unit.square))
    concealed = [unit for unit in truth.units.values() if unit.concealed and not battle.result]
    arrivals = [each.unit for each in battle.reinforcements if not each.returns]
    return Pieces(
        public,
        truth,
        [Piece(letters(at), unit) for at, unit in enumerate(fighters)],
        [Piece(str(number), unit) for number, unit in enumerate(neutrals, 1)],
        [Piece(f"S{number}", unit) for number, unit in enumerate(concealed, 1)],
        [Piece(f"R{number}", unit) for number, unit in enumerate(arrivals, 1)],
        annotations,
    )
