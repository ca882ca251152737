"""Whether a stored draft is one that the editor could have made."""

from collections.abc import Iterator

from game.content.generator import THEMES
from game.model.board import Board
from game.play.editor.draft import AREAS, SPOTS, Draft
from game.play.editor.objects import is_piece
from game.play.invariants import board_faults


def draft_faults(draft: Draft, board: Board) -> Iterator[str]:
    """Later ones may count on there being no earlier one."""
    if [len(row) for row in draft.rows] != [board.width] * board.height:
        yield "its scenario is not the size of its board"
    yield from board_faults(Board(draft.rows))
    if draft.tileset not in THEMES:
        yield f'there is no tileset "{draft.tileset}"'
    if any(not 0 <= at < board.width * board.height for tiles in draft.tiles.values() for at in tiles):
        yield "a tile is painted off the board"
    pieces = (*draft.pieces.values(), *draft.lesson.cast)
    if any(not is_piece(piece.kind) or len(piece.squares) != 1 for piece in pieces):
        yield "a unit of its scenario is not one"
    for thing in draft.things:
        if thing.kind not in (*AREAS, *SPOTS) or not all(map(board.contains, thing.squares)):
            yield f'its "{thing.kind}" has no place on the board'
