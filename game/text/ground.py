"""What each kind of ground does, put into words from its traits, so that a new terrain needs no text."""

from game.model.board import Terrain
from game.text.notes import Note

_COSTS = {1: "the usual cost", 2: "double", 3: "triple"}


def ground(terrain: Terrain) -> Note:
    cost = f"costs {_cost(terrain)}" + " to enter" * (not terrain.cover)
    traits = {
        cost: terrain.cost > 1,
        f"penalty {terrain.cover} on shots at a unit in it": terrain.cover,
        "blocks movement and sight": terrain.solid,
        "blocks movement, not sight": terrain.drop,
        "a vehicle or a blast flattens it": terrain.flimsy,
    }
    name, meaning = terrain.id.capitalize(), "; ".join(words for words, has in traits.items() if has)
    return Note(f"{name}: {meaning}" if meaning else name, "terrain")


def ground_row(terrain: Terrain) -> tuple[str, str, str]:
    """For the codex's table: its name, what entering it costs, and the rest."""
    traits = {
        "civilian traffic stays on it": terrain.traffic,
        f"penalty {terrain.cover} on ranged and special attacks at whoever stands there": terrain.cover,
        "blocks sight": terrain.solid,
        "you can see across it, and flying forms fly over": terrain.drop,
        "a vehicle pays the usual cost, and flattens it": terrain.flimsy,
    }
    also = "; ".join(words for words, has in traits.items() if has)
    return terrain.id.capitalize(), "no entry" if terrain.barred else _cost(terrain), also


def _cost(terrain: Terrain) -> str:
    return _COSTS.get(terrain.cost, f"{terrain.cost} times the usual")
