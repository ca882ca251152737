"""Keeping a draft and the table's position in step, and making a map of the two."""

from collections.abc import Collection, Iterable
from typing import TypeVar
from xml.etree.ElementTree import Element

from msgspec import Struct
from msgspec.structs import replace

from game.content.generator.brushes import Brush, usual_brush
from game.content.generator.canvas import TileCanvas
from game.model.battle import Battle
from game.model.board import Board, Terrain
from game.model.geometry import Square
from game.play.editor.draft import Draft, MapThing
from game.play.editor.objects import RememberingLibrary
from game.play.editor.pieces import PieceWriter, new_piece
from game.play.editor.reading import DraftReading, read_draft, with_rules_of
from game.play.editor.source import SourceMap
from game.play.editor.writing import differences, map_document

_Value = TypeVar("_Value", bound=Struct)


class MapMaker:
    """The table has the units, the rulebook, the scale and the house rules. A `Draft` has all the rest."""

    def __init__(self, source: SourceMap) -> None:
        self.source = source
        self.library = RememberingLibrary()
        self._pieces = PieceWriter(self.library)
        self._last: tuple[Draft, Battle, DraftReading] | None = None

    def first_draft(self, battle: Battle) -> Draft:
        """For a position that has none: its map's, with the ground and the units as the position has them."""
        draft, own = self.source.draft(self.library), self.source.battle.units
        pieces = {
            number: piece
            for number, piece in draft.pieces.items()
            if number in battle.units and battle.units[number].sheet.kind is own[number].sheet.kind
        }
        ground = battle.board
        for x, y in (door.square for door in battle.doors):
            ground = ground.with_terrain([Square(x, y)], Terrain(draft.rows[y][x]))
        draft = self.with_pieces(replace(draft, pieces=pieces, rows=ground.rows), battle, battle.units)
        return self.repaired(draft)

    def repaired(self, draft: Draft) -> Draft:
        """With tiles for any ground that the map doesn't show, as when the map has been edited since."""
        layers = self.source.layers
        if layers is None or layers.tileset != draft.tileset or not layers.grids.keys() >= draft.tiles.keys():
            draft = replace(draft, tiles={}, tileset=layers.tileset if layers else draft.tileset)
        painted, width = set[int]().union(*draft.tiles.values()), len(draft.rows[0])
        wrong = differences(self.source.rows, draft.rows)
        for terrain in Terrain:
            squares = [
                at for at, mark in wrong.items() if mark is terrain and at.y * width + at.x not in painted
            ]
            draft = self.painted(draft, squares, terrain)
        return replace(draft, next_id=max(draft.next_id, self.source.next_id))

    def with_pieces(self, draft: Draft, battle: Battle, placed: Iterable[int]) -> Draft:
        """With an object for each of these units that has none, and none for a unit that has gone."""
        if draft.pieces.keys() - battle.units.keys():
            draft = replace(
                draft, pieces={n: piece for n, piece in draft.pieces.items() if n in battle.units}
            )
        for number in sorted(set(placed) - draft.pieces.keys()):
            draft = draft.with_piece(number, new_piece(battle.units[number], draft.next_id, self.library))
        return draft

    def painted(self, draft: Draft, squares: Collection[Square], paint: Brush | Terrain) -> Draft:
        """A terrain is laid with its usual tiles, if the map has stock tiles and the game doesn't draw it."""
        terrain, layers, board = paint_terrain(paint), self.source.layers, Board(draft.rows)
        tiles = draft.tiles
        if terrain.flimsy or terrain is Terrain.DEBRIS:
            to_clear = [at for at in squares if _has_tiles(board.terrain(at))]
        else:
            to_clear = list(squares)
        if layers is not None and to_clear:
            canvas = TileCanvas(layers, tiles)
            canvas.paint(
                to_clear, paint if isinstance(paint, Brush) else usual_brush(layers.tileset, terrain)
            )
            tiles = canvas.changes
        return replace(draft, rows=board.with_terrain(squares, terrain).rows, tiles=tiles)

    def pieces(self, draft: Draft, battle: Battle) -> dict[int, MapThing]:
        return self._pieces.on_table(battle, draft)

    def reading(self, draft: Draft, battle: Battle) -> DraftReading:
        """Raises `BadFileError` only past one of a map's limits."""
        if self._last is None or self._last[0] is not draft or self._last[1] is not battle:
            ruled, pieces = _with_rules(draft, battle), self.pieces(draft, battle).values()
            self._last = draft, battle, read_draft(self.source.tiled, ruled, pieces, self.library)
        return self._last[2]

    def document(self, draft: Draft, battle: Battle, pieces: Collection[MapThing] | None = None) -> Element:
        """The map's XML, with the table's units or else with these. Raises `BadFileError`."""
        pieces = self.pieces(draft, battle).values() if pieces is None else pieces
        return map_document(self.source, _with_rules(draft, battle), pieces)

    def bare_document(self, draft: Draft) -> Element:
        """Just its ground and its picture, which no problem of the scenario's can spoil."""
        return map_document(self.source, replace(draft, properties={}, things=()), ())

    def refitted(self, old: tuple[Draft, Battle], draft: Draft, battle: Battle) -> Battle:
        """What an edit changes in the scenario changes on the table. The rest stays, even in mid-battle."""
        before, after = self._scenario(*old), self._scenario(draft, battle)
        sides = {
            number: _merged(side, before.sides[number], after.sides[number], "team")
            if number in old[1].sides
            else replace(after.sides[number], team=side.team)
            for number, side in battle.sides.items()
        }
        options = _merged(battle.options, before.options, after.options)
        scoring = _merged(battle.scoring, before.scoring, after.scoring)
        board = battle.board
        if before.doors != after.doors:
            for x, y in (door.square for door in battle.doors):
                board = board.with_terrain([Square(x, y)], Terrain(draft.rows[y][x]))
            board = board.with_terrain([door.square for door in after.doors], Terrain.WALL)
        return replace(
            _merged(battle, before, after, "units"),
            board=board,
            sides=sides,
            options=replace(options, rounds=max(options.rounds, battle.round)),
            scoring=scoring if before.scoring.sites == after.scoring.sites else replace(scoring, drops=()),
        )

    def _scenario(self, draft: Draft, battle: Battle) -> Battle:
        """As it is read, but with all four sides, and naming units by their ids on the table."""
        reading = self.reading(draft, battle)
        ids = {reading.units[piece.id]: n for n, piece in draft.pieces.items() if piece.id in reading.units}
        terminals = (
            replace(each, unit=ids[each.unit], turrets=tuple(ids[turret] for turret in each.turrets))
            for each in reading.battle.terminals
        )
        sides = {n: replace(side, prize=side.prize and ids[side.prize]) for n, side in reading.sides.items()}
        return replace(reading.battle, sides=sides, terminals=tuple(terminals))


def _has_tiles(terrain: Terrain) -> bool:
    """Whether its tiles stand on a floor, and so can't lie under a fence."""
    return not terrain.flimsy and (terrain.barred or terrain.cost > 1)


def paint_terrain(paint: Brush | Terrain) -> Terrain:
    return paint.terrain if isinstance(paint, Brush) else paint


def _with_rules(draft: Draft, battle: Battle) -> Draft:
    return replace(draft, properties=with_rules_of(battle, draft.properties))


def _merged(value: _Value, before: _Value, after: _Value, *kept: str) -> _Value:
    """With `after`'s fields wherever they are not as `before`'s."""
    names = (name for name in value.__struct_fields__ if name not in kept)
    return replace(value, **{n: getattr(after, n) for n in names if getattr(before, n) != getattr(after, n)})
