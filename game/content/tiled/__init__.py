"""Reads any orthogonal Tiled map.

pytmx is the loader, but it crashes on or misreads many ordinary files. So `documents` reads XML and JSON
alike, `cleaning` rewrites them in the one plain form that pytmx gets right, and `loading` turns what pytmx
makes of that into frozen values.
"""

from game.content.tiled.documents import read_document
from game.content.tiled.loading import read_map
from game.content.tiled.picture import Picture
from game.content.tiled.values import FlawedMapError, MapObject, TiledMap

__all__ = ["FlawedMapError", "MapObject", "Picture", "TiledMap", "read_document", "read_map"]
