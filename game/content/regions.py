"""The parts of a board that walls and pits cut off from each other."""

from game.model.board import Board, Terrain
from game.model.geometry import Square

_BARRED = frozenset(terrain.value for terrain in Terrain if terrain.barred)


class Regions:
    """Each region has a number from 1 up; walls and pits have 0.

    Straight steps are enough to find them, since a diagonal needs both squares beside it to be clear.
    """

    def __init__(self, board: Board) -> None:
        # One flat list with a rim of wall, because the largest board has a quarter of a million squares.
        self._pitch = board.width + 1
        rim = Terrain.WALL * self._pitch
        self._unvisited = [mark not in _BARRED for mark in rim + Terrain.WALL.join(board.rows) + rim + rim]
        self._numbers = [0] * len(self._unvisited)
        self._sizes = [0]
        for index in range(len(self._unvisited)):
            if self._unvisited[index]:
                self._sizes.append(self._flood(index, len(self._sizes)))

    def of(self, square: Square) -> int:
        """The region of a square of the board."""
        return self._numbers[(square.y + 1) * self._pitch + square.x]

    def size(self, region: int) -> int:
        return self._sizes[region]

    def largest(self) -> int:
        return self._sizes.index(max(self._sizes))

    def squares(self, region: int) -> list[Square]:
        """In reading order."""
        found = (index for index, number in enumerate(self._numbers) if number and number == region)
        return [Square(index % self._pitch, index // self._pitch - 1) for index in found]

    def _flood(self, start: int, number: int) -> int:
        unvisited, pitch, reached = self._unvisited, self._pitch, [start]
        unvisited[start] = False
        for index in reached:
            self._numbers[index] = number
            for beside in (index - 1, index + 1, index - pitch, index + pitch):
                if unvisited[beside]:
                    unvisited[beside] = False
                    reached.append(beside)
        return len(reached)
