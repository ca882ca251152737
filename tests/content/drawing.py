"""Small Tiled maps from rows of terrain, for tests of what maps mean."""

from tests.content.tiled.samples import COVER, OPEN, PIT, ROAD, ROUGH, WALL, objects, properties, write_map

GIDS = {".": OPEN, "=": ROAD, "~": ROUGH, "+": COVER, "#": WALL, "O": PIT}


def thing(of_class, x, y, name="", squares=(1, 1), **values):
    place = f'x="{16 * x}" y="{16 * y}" width="{16 * squares[0]}" height="{16 * squares[1]}"'
    return (
        f'<object id="{100 * y + x}" type="{of_class}" name="{name}" {place}>{properties(**values)}</object>'
    )


def unit(name, x, y, side=1, **values):
    return thing("unit", x, y, name, side=side, **values)


def draw_map(folder, rows, *things, extra="", **values):
    """`rows` is text with spaces between the rows; `values` are the map's properties."""
    rows = rows.split()
    gids = ",".join(str(GIDS[mark]) for row in rows for mark in row)
    body = f'{properties(**values)}<layer><data encoding="csv">{gids}</data></layer>{objects(*things)}{extra}'
    return write_map(folder, body, width=len(rows[0]), height=len(rows))
