"""A skirmish for points from a seed: a ring road to drive, plazas to skate, and alleys and rubble for feet.

Its two halves are the same, half a turn apart.
"""

from collections.abc import Callable, Iterator
from random import Random

from game.content.generator.breakables import Breakables
from game.content.generator.draft import Draft, billing, highway
from game.content.generator.layers import rectangle
from game.content.generator.sketch import Mark, Sketch, Thing, Value, area, piece, unit
from game.content.generator.skirmish import Feature, add_feature, lay_floors
from game.content.generator.themes import THEMES, MapTheme
from game.model.battle import Objective
from game.model.geometry import Square

_RIVALS = (("wisp", "cinder"), ("suture", "tallow"), ("beacon", "murmur"), ("haul", "grudge"))
_INSET = 3  # from the edge of the map to the ring road's centre line
_ROUNDS = 12
_FURNISHED = 2  # how many pairs of goals get fuel and flimsy ground: more would be clutter
_FEATURES = (
    Feature("#BS", ((5, 4), (4, 4), (4, 3), (3, 5), (3, 3)), 3),
    Feature("O", ((3, 2), (4, 2), (2, 3)), 0),  # 0 gives just one, whatever the size
    Feature("x+", ((2, 1), (1, 2), (1, 1)), 2, gap=0),
    Feature("R", ((2, 2), (2, 1)), 1),
    Feature("~%", ((4, 3), (3, 3), (3, 2), (2, 2)), 3, gap=0),
)

_Plan = tuple[str, dict[str, Value], list[Thing]]  # the briefing, the map's properties and its objects


def circuit(tileset: str, width: int, height: int, seed: int, objective: Objective) -> Sketch:
    theme, draft = THEMES[tileset], Draft(width, height, Random(f"{seed} {objective}"), mirrored=True)
    roads = [*_ring(draft), *_avenue(draft)]
    draft.draw(Mark.ROAD, highway(roads, 1))
    draft.draw(Mark.CENTRE_LINE, roads)
    camp = rectangle(_INSET + 2, height // 2 - 4, 3, 8)
    briefing, properties, things = _PLANS[objective](draft)
    draft.keep_clear(rectangle(*camp[0], 5, 8))
    breakables = _breakables(draft, theme, camp, things)
    wanted = [
        at for each in things for at in rectangle(each.x - 1, each.y - 1, each.width + 2, each.height + 2)
    ]
    draft.keep_clear(wanted)
    for feature in _FEATURES:
        add_feature(draft, feature, worn=not theme.urban)
    lay_floors(draft, worn=not theme.urban)
    draft.fill_pockets()
    properties |= billing(theme, draft.random, f"{briefing} Both halves are alike. Seed {seed}.")
    properties |= {"objective": objective.value, "rounds": _ROUNDS}
    return Sketch(tileset, draft.rows, properties, [*_squads(draft, camp), *things, *breakables], (), seed)


def _ring(draft: Draft) -> Iterator[Square]:
    """The northern half, with its corners cut to 45°."""
    left, right, top, middle = _INSET, draft.width - 1 - _INSET, _INSET, draft.height // 2
    west, east = (draft.random.randint(4, 6) for _ in range(2))
    for x, inward, cut in ((left, 1, west), (right, -1, east)):
        yield from (Square(x, y) for y in range(top + cut, middle + 1))
        yield from (Square(x + inward * step, top + cut - step) for step in range(cut))
    yield from (Square(x, top) for x in range(left + west, right - east + 1))


def _avenue(draft: Draft) -> Iterator[Square]:
    """From the ring to the middle: straight down, or on a slant."""
    x, y, slant = draft.width // 2, draft.height // 2, draft.random.choice((-1, 0, 0, 1))
    yield from (Square(x + slant * step, y - step) for step in range(y - _INSET))


def _breakables(draft: Draft, theme: MapTheme, camp: list[Square], goals: list[Thing]) -> list[Thing]:
    """Fuel goes by the goals nearest the line between the camps, which both sides reach at once."""
    places, homes = [], []
    for goal in goals:
        squares = rectangle(goal.x, goal.y, goal.width, goal.height)
        draft.keep_clear(squares)
        if goal.kind == "home":
            homes += squares
        elif squares[0] <= draft.opposite(squares[-1]):  # one of each pair
            # A drop or a core is fought over from the squares round it.
            places.append(squares if goal.kind == "zone" else list(squares[0].within(1)))
            draft.keep_clear(places[-1])
    places.sort(key=lambda place: abs(place[0].x + place[-1].x + 1 - draft.width))
    breakables = Breakables(draft, theme, camp + homes)
    breakables.add_tanker(places[0])
    for place in places[:_FURNISHED]:
        breakables.add_drums(place)
        breakables.add_light_cover(place)
        breakables.add_fence(place)
    return breakables.things


def _pair(
    draft: Draft, kind: str, names: tuple[str, str], at: Square, size: int = 1, **values: Value
) -> list[Thing]:
    far = draft.opposite(Square(at.x + size - 1, at.y + size - 1))
    return [
        area(kind, name, *corner, size, size, **values) for name, corner in zip(names, (at, far), strict=True)
    ]


def _control(draft: Draft) -> _Plan:
    """The middle is live first and last. Between, the pairs round the ring take turns, in any order."""
    width, height = draft.width, draft.height
    pairs = {
        ("North", "South"): Square(width // 2 - 2, _INSET - 1),
        ("North-west", "South-east"): Square(_INSET + 1, _INSET + 1),
        ("North-east", "South-west"): Square(width - _INSET - 5, _INSET + 1),
    }
    turns = draft.random.sample(("4-5", "6-8", f"9-{_ROUNDS}"), len(pairs))
    size = 4 + width % 2, 4 + height % 2
    zones = [area("zone", "Middle", width // 2 - 2, height // 2 - 2, *size, rounds=f"2-4, 9-{_ROUNDS}")]
    for (names, corner), rounds in zip(pairs.items(), turns, strict=True):
        zones += _pair(draft, "zone", names, corner, 4, rounds=rounds)
    return "Live zones score as each round ends, and they keep moving.", {"points_to_win": 9}, zones


def _salvage(draft: Draft) -> _Plan:
    width, height = draft.width, draft.height
    places = [Square(x, _INSET) for x in (width // 4, width // 2, width - 1 - width // 4)]
    places += [Square(_INSET, height // 2), Square(width // 2 - 6, height // 2)]
    sites = [site for at in places for site in _pair(draft, "drop", ("Drop", "Drop"), at)]
    return (
        "Drops land far from the fight, and go to whoever gets there.",
        {"points_to_win": 6, "drops_at_once": 2},
        sites,
    )


def _haul(draft: Draft) -> _Plan:
    cores = _pair(draft, "core", ("North", "South"), Square(draft.width // 2, _INSET))
    west = area("home", "West home", 0, draft.height // 2 - 3, _INSET + 2, 6, side=1)
    east = west._replace(
        name="East home", x=draft.width - west.width, y=draft.height - west.y - 6, properties={"side": 2}
    )
    return (
        "Take a core by hand, and get it home by any means.",
        {"points_to_win": 2, "drops_at_once": 2},
        [*cores, west, east],
    )


_PLANS: dict[Objective, Callable[[Draft], _Plan]] = {
    Objective.CONTROL: _control,
    Objective.SALVAGE: _salvage,
    Objective.HAUL: _haul,
}
CIRCUIT_OBJECTIVES = tuple(_PLANS)


def _squads(draft: Draft, camp: list[Square]) -> Iterator[Thing]:
    back, top = camp[0]
    posts = [
        Square(back + 1, top),
        Square(back + 2, top + 2),
        Square(back + 2, top + 5),
        Square(back + 1, top + 7),
    ]
    for side, heading, name in ((1, "E", "West camp"), (2, "W", "East camp")):
        place = draft.opposite if side == 2 else lambda square: square
        yield from (
            unit(pair[side - 1], side, *place(at), heading=heading)
            for pair, at in zip(_RIVALS, posts, strict=True)
        )
        left, top_edge = min(map(place, camp))
        yield area("deploy", name, left, top_edge, 3, 8, side=side)
        gate = place(Square(back, top + 4))
        yield piece(
            "reinforcement", name, *gate, side=side, heading=heading, returns=True, rounds=f"4-{_ROUNDS}"
        )
