"""The limits that keep a small file from costing a great deal of time or memory."""

from game.content.tiled.problems import LimitError
from game.model.battle import MAX_UNITS

BOARD_SIDE = 512
FILE_MEGABYTES = 64
FILE_BYTES = FILE_MEGABYTES * 2**20
IMAGE_SIDE = 8192
NESTING = 32

# These four stop a map from multiplying things that are each within the limits above.
OBJECTS = 50_000
PARTS = 500_000
TILES = 2**20
IMAGE_PIXELS = 4 * IMAGE_SIDE**2


def check_board(width: float, height: float) -> None:
    if max(width, height) > BOARD_SIDE:
        raise LimitError(
            f"{width:.0f}×{height:.0f} squares is past the limit of {BOARD_SIDE}×{BOARD_SIDE}. "
            "Make the map smaller."
        )


def too_deep(things: str) -> LimitError:
    return LimitError(f"{things} are nested past the limit of {NESTING} deep. Use fewer levels.")


class Allowance:
    """An amount that one map, with all its files, may use up."""

    def __init__(self, amount: int, refusal: str) -> None:
        self.left = amount
        self._refusal = refusal

    def spend(self, amount: int) -> None:
        self.left -= amount
        if self.left < 0:
            raise LimitError(self._refusal)


class Budget:
    """The allowances of one map."""

    def __init__(self) -> None:
        too_much_data = f"the tile data unpacks past the limit of {FILE_MEGABYTES} MB. Use fewer layers."
        self.tile_bytes = Allowance(FILE_BYTES, too_much_data)
        self.laid_bytes = Allowance(FILE_BYTES, too_much_data)
        self.objects = Allowance(
            OBJECTS, f"the map is past the limit of {OBJECTS:,} objects and layers. Remove some."
        )
        # Counted as they are met, so that thousands are refused before they are loaded.
        self.units = Allowance(MAX_UNITS, f"there are too many units; the limit is {MAX_UNITS}. Remove some.")
        self.parts = Allowance(
            PARTS,
            f"the map is past the limit of {PARTS:,} elements, properties, points and different tiles. "
            "Remove some.",
        )
        self.tiles = Allowance(
            TILES, f"the tilesets are past the limit of {TILES:,} tiles. Check the tile size, or use fewer."
        )
