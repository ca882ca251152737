"""A chase from a seed: a winding road from west to east, with bends that need no stunt."""

from collections.abc import Iterator
from random import Random

from game.content.generator.draft import Draft, billing, highway
from game.content.generator.layers import rectangle
from game.content.generator.sketch import Decal, Mark, Sketch, Thing, area, piece, unit
from game.content.generator.themes import THEMES
from game.model.geometry import Square

_VERGE = 2  # squares of road to each side of the centre line
_GRID = 16  # the straight that the chase starts on
_FINISH = 8  # the least straight before the exit
# A vehicle turns once a round, so bends are at least a round apart at Street speed: 6 squares for a racer.
_STRAIGHTS, _SLANTS = (8, 14), (5, 9)
_MARGIN = 5  # rows between the centre line and the map's edge
# Each unit's sheet, side and column, and its row counted from the centre line.
_STARTERS = (
    *(("flint", 1, 10, -1), ("haul", 1, 11, 1), ("wisp", 1, 9, 0)),
    *(("vex", 2, 1, -1), ("cinder", 2, 2, 1)),
)
_ROADSIDE = ((Mark.ROUGH, 4, 2), (Mark.STONES, 3, 2), (Mark.PIT, 4, 2), (Mark.BLOCK, 2, 1))
_BLOCK = (7, 6)
_DUMP = 2  # drums in a row


def chase(tileset: str, width: int, height: int, seed: int) -> Sketch:
    theme, draft = THEMES[tileset], Draft(width, height, Random(seed), mirrored=False)
    line = _centre_line(draft)
    draft.draw(Mark.ROAD, highway(line, _VERGE))
    draft.draw(Mark.CENTRE_LINE, line)
    draft.keep_clear(highway(line, _VERGE + 1))
    if theme.urban:
        _build_blocks(draft)
    else:
        _raise_cliffs(draft, line)
    _add_roadside(draft)
    draft.fill_pockets()
    description = f"Get two robots to the end of the road, and brake before the bends. Seed {seed}."
    properties = billing(theme, draft.random, description)
    properties |= {"scale": "chase", "rounds": width // 5, "side1_escapes": 2}
    properties |= {"side1_objective": "escape", "side2_objective": "intercept"}
    finish = rectangle(width - 1, line[-1].y - _VERGE, 1, 2 * _VERGE + 1)
    decals = [Decal("chequers", *square) for square in finish]
    return Sketch(
        tileset, draft.rows, properties, [*_things(line), *_hazards(line, urban=theme.urban)], decals, seed
    )


def _centre_line(draft: Draft) -> list[Square]:
    """One square in each column."""
    random, top, bottom = draft.random, _MARGIN, draft.height - 1 - _MARGIN
    rows = [random.choice((top + 1, bottom - 1))] * _GRID
    while (slant := min(random.randint(*_SLANTS), draft.width - _FINISH - len(rows))) >= _SLANTS[0]:
        room = {-1: rows[-1] - top, 1: bottom - rows[-1]}
        way = random.choice([way for way, squares in room.items() if squares >= _SLANTS[0]])
        rows += [rows[-1] + way * step for step in range(1, min(slant, room[way]) + 1)]
        rows += [rows[-1]] * random.randint(*_STRAIGHTS)
    rows += [rows[-1]] * draft.width
    return [Square(x, rows[x]) for x in range(draft.width)]


def _raise_cliffs(draft: Draft, line: list[Square]) -> None:
    """A canyon that follows the road, now close and now wide."""
    north, south = (draft.wander(draft.width, _VERGE + 2, _VERGE + 7) for _ in range(2))
    for x, y in line:
        rock = [Square(x, row) for row in range(draft.height) if not y - north[x] <= row <= y + south[x]]
        draft.draw(Mark.WALL, filter(draft.is_free, rock))


def _build_blocks(draft: Draft) -> None:
    """Buildings and parks on a grid, each as large as the road leaves room for."""
    across, down = _BLOCK
    for x in range(0, draft.width, across):
        for y in range(0, draft.height, down):
            lot = rectangle(x, y, across - 1, down - 1)
            sizes = ((across - draft.random.randint(1, 2), down - draft.random.randint(1, 2)), (4, 3), (3, 2))
            site = next(filter(None, (draft.site(*size, lot) for size in sizes)), [])
            mark = Mark(draft.random.choice("##BS_"))
            draft.draw(mark, site)
            if mark is Mark.FIELD:
                draft.draw(Mark.PLANTS, draft.random.sample(site, len(site) // 4))


def _add_roadside(draft: Draft) -> None:
    free = list(filter(draft.is_free, draft.marks))
    for _ in range(draft.width // 30):
        draft.draw(Mark.BUILDING, draft.site(3, 3, free))
        draft.draw(Mark.YARD, draft.ragged(draft.site(5, 3, free, gap=0)))
        for mark, width, height in _ROADSIDE:
            draft.draw(mark, draft.site(width, height, free, gap=int(mark.terrain.barred)))
    for _ in range(draft.width // 3):
        draft.draw(Mark.PLANTS, draft.site(1, 1, free, gap=0))


def _ambush(line: list[Square]) -> Square:
    """A tank lies in wait beside the road, halfway along."""
    x, y = line[len(line) // 2]
    return Square(x, y - _VERGE - 1)


def _things(line: list[Square]) -> Iterator[Thing]:
    row, lanes = line[0].y, 2 * _VERGE + 1
    for sheet, side, x, lane in _STARTERS:
        yield unit(sheet, side, x, row + lane, mode="vehicle", category="street", heading="E")
    yield unit("slagjaw", 2, *_ambush(line), mode="vehicle", heading="W")
    yield area("exit", "The way out", line[-1].x - 1, line[-1].y - _VERGE - 1, 2, lanes + 2, side=1)


def _hazards(line: list[Square], *, urban: bool) -> Iterator[Thing]:
    """Fuel on the outside of each bend, and flimsy cover on the inside. The road itself stays clear."""
    for before, here, after in zip(line, line[1:], line[2:], strict=False):
        inside = after.y - here.y
        if inside and before.y == here.y:
            # They stand on the verge of the straight that leads in, which is kept clear of scenery.
            x, verge = here.x - _VERGE - 1, inside * (_VERGE + 1)
            drums = (Square(x - along, here.y - verge) for along in range(_DUMP))
            yield from (
                piece("prop", "Fuel drum", *at, kind="fuel-drum") for at in drums if at != _ambush(line)
            )
            cover = "stall" if urban else "brush"
            yield area("ground", cover.title(), x - 1, here.y + verge, 2, 1, terrain=cover)
    yield area("ground", "Fence", line[-1].x - 3, line[-1].y - _VERGE - 1, 1, 2 * _VERGE + 3, terrain="fence")
