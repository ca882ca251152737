"""What each kind of ground does."""

from game.model.board import Terrain
from game.text.notes import Note

_MEANINGS = {
    Terrain.OPEN: "",
    Terrain.ROAD: "",
    Terrain.ROUGH: "costs double to enter",
    Terrain.COVER: "costs double; penalty 1 on shots at a unit in it",
    Terrain.WALL: "blocks movement and sight",
    Terrain.PIT: "blocks movement, not sight",
}


def ground(terrain: Terrain) -> Note:
    name, meaning = terrain.name.capitalize(), _MEANINGS[terrain]
    return Note(f"{name}: {meaning}" if meaning else name, "terrain")
