"""What is made at the table is what its file plays."""

import shutil
from pathlib import Path
from time import sleep
from xml.etree import ElementTree

import pytest
from msgspec.structs import replace

from game.content.errors import BadFileError
from game.content.generator import THEMES
from game.content.generator.brushes import brushes
from game.content.generator.palette import TILESETS, palette
from game.content.scenario import load_scenario, user_maps
from game.model.battle import Book, HouseRule, Objective
from game.model.board import Terrain
from game.model.geometry import Heading, Square
from game.model.sheet import Kind
from game.model.unit import Category, Mode
from game.play.editor.balance import BalanceRun, fight
from game.play.editor.same_tile import squares_like
from game.play.sandbox import designing, edits
from game.play.sandbox.annotations import Annotations
from game.play.sandbox.positions import read_position, write_position
from game.play.sandbox.scenarios import as_scenario, problems, scenario_places
from tests.play.editor.tables import box, opened, place, saved, table

KEPT = Path(__file__).parents[2] / "fixtures" / "kept" / "2"
THEIRS = """<map orientation="orthogonal" width="6" height="3" tilewidth="64" tileheight="64" mood="glum">
 <properties><property name="lighting" value="dusk"/></properties>
 <tileset firstgid="1" name="t" tilewidth="64" tileheight="64" tilecount="6" columns="6">
  <image source="art.png"/>
 </tileset>
 <layer name="{layer}" width="6" height="3"><data encoding="csv">
  1,1,{other},1,1,1, 1,1,1,1,1,1, 1,1,{other},1,1,{other}</data></layer>
 {more}
 <objectgroup><object id="7" type="lamp" x="70" y="10">
  <properties><property name="colour" value="red"/></properties></object></objectgroup>
</map>"""
COLLISIONS = """<layer name="collisions" width="6" height="3"><data encoding="csv">
 0,0,0,5,0,0, 0,0,0,0,0,0, 0,0,0,0,0,0</data></layer>"""


def theirs(folder, more=""):
    folder.mkdir(parents=True, exist_ok=True)
    shutil.copy(TILESETS / "plain.png", folder / "art.png")
    (path := folder / "yard.tmx").write_text(THEIRS.format(layer="art", other=5, more=more))
    return path


@pytest.mark.parametrize("tileset", THEMES)
def test_every_brush_lays_tiles_that_are_its_terrain(tileset):
    sandbox = table(tileset)
    for index, brush in enumerate(brushes(tileset).values()):
        designing.paint(sandbox, box(index % 6 * 2, index // 6 * 2, 2, 2), brush)
    after = saved(sandbox)
    for index, brush in enumerate(brushes(tileset).values()):
        assert after.battle.board.terrain(Square(index % 6 * 2, index // 6 * 2)) is brush.terrain
    assert b"Painted terrain" not in after.path.read_bytes(), "the tiles alone say it"


def test_edges_follow_the_brush_as_a_wall_grows_and_shrinks():
    def wall_at(x):
        return sandbox.draft.tiles["Walls"][2 * 12 + x] - 1

    sandbox, fitting = table(), palette("city").brush
    for x in (1, 2, 3):
        designing.paint(sandbox, [Square(x, 2)], Terrain.WALL)
    assert wall_at(1) in fitting("office", frozenset({Heading.E}))
    assert wall_at(2) in fitting("office", frozenset({Heading.E, Heading.W}))
    designing.paint(sandbox, [Square(2, 2)], Terrain.OPEN)
    assert wall_at(1) in fitting("office", frozenset())


def test_paint_goes_round_whatever_stands_there():
    sandbox = table()
    place(sandbox, "flint", 1, 1, 0)
    designing.paint(sandbox, box(0, 0, 3, 1), Terrain.WALL)
    assert sandbox.battle.board.rows[0].startswith("#.#.")
    with pytest.raises(edits.ImpossibleError, match="Flint"):
        designing.paint(sandbox, [Square(1, 0)], Terrain.WALL)


def test_everything_that_is_placed_is_on_the_table_and_in_the_file():
    sandbox = table()
    place(sandbox, "flint", 1, 0, 0, mode=Mode.VEHICLE, heading=Heading.SE)
    sandbox.edit("", edits.changed(sandbox.battle, 1, category=Category.STREET))
    sandbox.edit("", edits.with_sheet(sandbox.battle, 1, name="Zoë <&>", strength=9, cards=()))
    place(sandbox, "vex", 2, 11, 7)
    place(sandbox, "turret", 0, 6, 0)
    for kind, squares, values in (
        ("door", box(5, 3, 1, 2), {}),
        ("terminal", box(2, 2, 1, 1), {"doors": "Door", "turrets": "Turret", "difficulty": "12"}),
        ("trap", box(3, 3, 1, 1), {"side": "2"}),
        ("pickup", box(4, 4, 1, 1), {"card": "arc-bolt"}),
        ("exit", box(11, 0, 1, 2), {}),
        ("shielded", box(8, 5, 2, 1), {}),
        ("deploy", box(0, 6, 2, 1), {"side": "1"}),
        ("reinforcement", box(9, 7, 1, 1), {"side": "2", "rounds": "3, 5", "sheet": "anvil"}),
    ):
        designing.add_thing(sandbox, kind, squares, values)
    story = {"title": "Out", "side1_objective": "escape", "side2_briefing": "Stop her.", "rounds": "7"}
    designing.set_values(sandbox, story)
    sandbox.edit("", edits.with_book(sandbox.battle, Book("2d6")))
    options = sandbox.battle.options.with_house([HouseRule.LASTING_DAMAGE])
    sandbox.edit("", replace(sandbox.battle, options=options))
    assert problems(sandbox) == []
    after = saved(sandbox)
    assert after.path in user_maps()
    assert after.marked == {1: ((0, 6), (1, 6))}
    for battle in (after.battle, sandbox.battle):
        zoe, (terminal,) = battle.units[1], battle.terminals
        assert (zoe.name, zoe.sheet.strength, zoe.sheet.cards) == ("Zoë <&>", 9, ())
        assert (zoe.mode, zoe.heading, zoe.category) == (Mode.VEHICLE, Heading.SE, Category.STREET)
        assert (terminal.doors, terminal.turrets, terminal.difficulty) == (((5, 3), (5, 4)), (3,), 12)
        assert battle.board.terrain(Square(5, 3)) is Terrain.WALL
        assert [(u.square, u.owner) for u in battle.units.values() if u.sheet.kind is Kind.TRAP] == [
            ((3, 3), 2)
        ]
        assert [(each.square, each.card.id) for each in battle.pickups] == [((4, 4), "arc-bolt")]
        assert (battle.sides[1].objective, battle.sides[1].squares) == (Objective.ESCAPE, ((11, 0), (11, 1)))
        assert [(each.rounds, each.unit.name) for each in battle.reinforcements] == [((3, 5), "Anvil")]
        assert (battle.title, battle.sides[2].briefing, battle.options.rounds) == ("Out", "Stop her.", 7)
        assert (battle.options.book, battle.options.house) == ("2d6", {HouseRule.LASTING_DAMAGE})
        assert battle.shielded == ((8, 5), (9, 5))


def test_a_problem_shows_until_it_is_mended_and_nothing_is_saved_meanwhile():
    sandbox = table()
    designing.set_values(sandbox, {"objective": "control"})
    assert problems(sandbox)[0].text.startswith("The goal is control, so the map needs a zone")
    with pytest.raises(BadFileError, match="zone"):
        saved(sandbox)
    assert user_maps() == []
    zone = designing.add_thing(sandbox, "zone", box(4, 3, 2, 2), {"rounds": "soon"})
    assert [problem.thing for problem in problems(sandbox) if problem.stops_play] == [zone]
    designing.change_thing(sandbox, sandbox.draft.thing(zone).with_values({"rounds": "2-3"}))
    assert [(each.name, each.rounds) for each in saved(sandbox).battle.scoring.zones] == [("Zone A", (2, 3))]


def test_a_door_that_nothing_opens_is_pointed_out():
    sandbox = table()
    door = designing.add_thing(sandbox, "door", box(5, 3, 1, 2), {})
    assert [problem.thing for problem in problems(sandbox) if "No terminal" in problem.text] == [door]


def test_another_picture_gets_an_overlay_and_keeps_all_that_the_game_does_not_read(home):
    original = theirs(home / "maps")
    before, sandbox = original.read_bytes(), opened(original)
    assert "all open" in problems(sandbox)[0].text
    alike = squares_like(sandbox.maker.source.tiled.picture, Square(2, 0))
    assert alike == [(2, 0), (2, 2), (5, 2)]
    designing.paint(sandbox, alike, Terrain.WALL)
    after = saved(sandbox, "yard")
    assert after.battle.board.rows == ("..#...", "......", "..#..#")
    assert (after.path.name, original.read_bytes()) == ("yard-2.tmx", before)
    assert after.picture.layers == load_scenario(original).picture.layers
    root = ElementTree.parse(after.path).getroot()
    assert root.get("mood") == "glum"
    assert root.find("properties/property[@name='lighting']").get("value") == "dusk"
    assert root.find(".//object[@type='lamp']/properties/property").get("value") == "red"


@pytest.mark.parametrize(("paint", "row"), [(Terrain.WALL, "...#.."), (Terrain.OPEN, "......")])
def test_a_guessed_wall_is_stated_or_overruled(tmp_path, paint, row):
    sandbox = opened(theirs(tmp_path, COLLISIONS))
    designing.paint(sandbox, [Square(3, 0)], paint)
    after = saved(sandbox)
    assert (after.battle.board.rows[0], after.assumed) == (row, "")


def test_only_a_file_that_is_as_the_editor_left_it_is_replaced(home):
    path = saved(table()).path
    assert next(scenario_places("mine")) == path == home / "maps" / "mine.tmx"
    path.write_bytes(path.read_bytes() + b"<!-- worked on in Tiled -->")
    names = [next(scenario_places(title)).name for title in ("mine", "Dry Wells", "../CON", "?")]
    assert names == ["mine-2.tmx", "dry-wells-2.tmx", "con-2.tmx", "scenario.tmx"]


def test_a_position_keeps_its_scenario_its_drawings_its_name_and_its_dice():
    sandbox = table("frost")
    designing.paint(sandbox, box(2, 2, 2, 2), Terrain.PIT)
    designing.add_thing(sandbox, "deploy", box(0, 0, 2, 2), {"side": "2"})
    sandbox.annotate(Annotations().with_label(Square(1, 1), "Here").with_arrow(Square(0, 0), Square(3, 1)))
    sandbox.name, sandbox.real_dice = "Tuesday", True
    again = read_position(write_position(sandbox, "Last table"))
    assert (again.name, again.real_dice, again.moment[:3]) == ("Tuesday", True, sandbox.moment[:3])


@pytest.mark.parametrize("damage", [{"rows": ("..",)}, {"tileset": "moon"}, {"tiles": {"Walls": {96: 1}}}])
def test_a_position_with_an_impossible_scenario_is_refused(damage):
    sandbox = table()
    sandbox.moments[0] = sandbox.moment._replace(draft=replace(sandbox.draft, **damage))
    with pytest.raises(BadFileError, match="impossible position"):
        read_position(write_position(sandbox, "odd"))


def test_the_kept_position_opens_whole():
    sandbox = read_position(KEPT / "editor-position.json")
    assert (sandbox.name, sandbox.real_dice, sandbox.annotations.text_at(Square(1, 1))) == (
        "Kept",
        True,
        "Here",
    )
    assert [step["say"] for step in sandbox.draft.lesson.steps] == ["Walk."]
    battle = saved(sandbox).battle
    assert (battle.board.rows[2], battle.scoring.zones[0].squares) == ("....OO......", ((8, 4),))


def test_balance_counts_in_other_processes_the_games_that_would_be_played_here():
    sandbox = table()
    place(sandbox, "anvil", 1, 0, 0)
    place(sandbox, "trooper", 2, 1, 0)
    battle = as_scenario(sandbox).battle
    run, fights = BalanceRun(battle, "recruit", 2), [fight(battle, "recruit", seed) for seed in (0, 1)]
    while run.running:
        sleep(0.05)
        run.collect()
    assert (run.fights, run.failure) == (fights, None)
    assert (run.wins(1), run.wins(2), run.draws) == (2, 0, 0)
    assert run.attacks.total() >= 2
