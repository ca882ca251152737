import pytest

from game.content.errors import BadFileError
from game.content.scenario import find_map, load_scenario, stock_maps, user_maps
from tests.content.drawing import draw_map, thing, unit
from tests.content.tiled.samples import layer, properties

FIELD = ".... .... ...."
RIVALS = unit("Ana", 0, 0), unit("Bo", 3, 2, side=2)


def warnings(*arguments, **values):
    return "\n".join(load_scenario(draw_map(*arguments, **values)).warnings)


def problems(path):
    with pytest.raises(BadFileError) as caught:
        load_scenario(path)
    return caught.value.problems


@pytest.mark.parametrize("path", stock_maps(), ids=lambda path: path.stem)
def test_a_stock_map_has_no_warnings(path):
    assert load_scenario(path).warnings == ()


@pytest.mark.parametrize(
    ("things", "values", "words"),
    [
        ([unit("Cy", 1, 1, tecnique=5)], {}, ['unit "Cy"', '"tecnique"', "Did you mean technique?"]),
        ([], {"ronds": 5}, ["map properties", "Did you mean rounds?"]),
        ([thing("unti", 1, 1)], {}, ["object 101", "Did you mean unit?"]),
        ([thing("", 1, 1, "Cy", side=1)], {}, ['"Cy"', "Set its class to unit"]),
        ([thing("zone", 9, 9)], {}, ["zone", "off the map"]),
        ([], {"side3_name": "Ghosts"}, ["Side 3", "no units"]),
        ([], {"extra": layer(1, inside=properties(terain="wall"))}, ["'ground'", "Did you mean terrain?"]),
    ],
)
def test_a_likely_slip_is_a_warning(tmp_path, things, values, words):
    text = warnings(tmp_path, FIELD, *RIVALS, *things, **values)
    assert [word for word in words if word not in text] == []


def test_a_missing_side_is_a_warning(tmp_path):
    assert "no units on any side" in warnings(tmp_path, FIELD)
    assert "opposing side has no units" in warnings(tmp_path, FIELD, RIVALS[0])


def test_an_authors_own_map_properties_and_classes_are_left_alone(tmp_path):
    assert warnings(tmp_path, FIELD, *RIVALS, thing("lamp", 1, 1, glow=3), author="me") == ""


@pytest.mark.parametrize(
    ("rows", "cut_off"), [(".#.. .O.. .#..", True), ("..#. .#.. #...", True), (".#.. .#.. .~..", False)]
)
@pytest.mark.parametrize(("objective", "area"), [("hold", "zone"), ("escape", "exit"), ("eliminate", "zone")])
def test_an_objective_is_unreachable_behind_walls_pits_or_their_corners(
    tmp_path, rows, cut_off, objective, area
):
    text = warnings(tmp_path, rows, *RIVALS, thing(area, 3, 0), side1_objective=objective)
    assert ("Side 1's objective is unreachable" in text) == cut_off


def test_enough_units_must_be_able_to_escape(tmp_path):
    things = *RIVALS, unit("Cy", 2, 0), thing("exit", 3, 0)
    text = warnings(tmp_path, ".#.. .#.. .#..", *things, side1_objective="escape", side1_escapes=2)
    assert "only 1 of its units can get to its exit" in text


def test_problems_of_every_kind_are_reported_at_once(tmp_path):
    lost = '<object id="7" template="lost.tx"/>'
    things = unit("Ana", 0, 0, tecnique=5), unit("Bo", 1, 0, speed="fast"), lost, lost
    extra = f'<tileset firstgid="50" source="gone.tsx"/>{layer(0, 0, 50)}'
    found = problems(draw_map(tmp_path, "#... .... ....", *things, extra=extra, rules="d20"))
    words = ["gone.tsx", "lost.tx", "wall at (0, 0)", '"fast"', '"d20"', "technique?"]
    assert [word in problem for word, problem in zip(words, found, strict=True)] == [True] * 6


def test_an_unreadable_zone_is_not_also_reported_as_missing(tmp_path):
    path = draw_map(tmp_path, FIELD, *RIVALS, '<object type="zone" x="left"/>', side1_objective="hold")
    assert len(problems(path)) == 1


def test_the_players_maps_are_found_in_their_folder_and_one_level_down(home):
    names = ["a.tmx", "b.json", "c/c.TMJ", "c/object-types.json", "c/tilesets/d.tmx", "._a.tmx", "notes.txt"]
    for name in names:
        (home / "maps" / name).parent.mkdir(parents=True, exist_ok=True)
        (home / "maps" / name).touch()
    assert [path.name for path in user_maps()] == ["a.tmx", "b.json", "c.TMJ"]
    assert find_map(" C ") == home / "maps" / "c" / "c.TMJ"
