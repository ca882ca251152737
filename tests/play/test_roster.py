"""The player's sheets and squads, written and read."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.content.errors import BadFileError
from game.content.library import Library
from game.content.squads import Squad
from game.model.sheet import STATS, Motive, Sheet
from game.play.roster import save_sheet, save_squad

LIBRARY = Library()
SQUAD = 'name = "Équipe"\nmembers = ["flint", "wisp"]\n'
WORDS = st.text(st.characters(exclude_categories=("C", "Z")), min_size=1, max_size=8)
NEAR_LEGAL = st.builds(
    Sheet,
    name=WORDS,
    motto=WORDS,
    motive=st.sampled_from([None, *Motive]),
    size=st.integers(1, 6),
    earned=st.integers(0, 1),
    spark=st.integers(0, 30),
    form=st.sampled_from(list(LIBRARY.forms.values())),
    cards=st.lists(st.sampled_from(list(LIBRARY.cards.values())), max_size=5).map(tuple),
    **dict.fromkeys(STATS, st.integers(3, 4)),
)


@settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(NEAR_LEGAL)
def test_saving_and_loading_changes_neither_a_sheet_nor_whether_it_is_legal(sheet):
    loaded = LIBRARY.sheet(save_sheet(sheet))
    assert (loaded, LIBRARY.faults(loaded)) == (sheet, LIBRARY.faults(sheet))


@pytest.mark.parametrize("name", ["../../up", "/etc/x", "C:\\x", "CON", ".hidden", "Щит", "a" * 300, "Flint"])
def test_a_typed_name_never_becomes_a_path_or_replaces_a_file(home, name):
    paths = {save_sheet(Sheet(name)) for _ in range(2)}
    assert [path.parent for path in paths] == [home / "sheets"] * 2
    assert not {path.stem for path in paths} & {"con", "flint"}
    assert [Library().named(path.stem).name for path in paths] == [name] * 2


def test_a_renamed_character_stays_in_its_squads():
    path = save_sheet(Sheet("Rusty"))
    squad = save_squad(Squad("Mine", ("rusty", "flint")))
    save_sheet(Sheet("Shiny"), path)
    library = Library()
    assert [sheet.name for sheet in library.members(library.squad(squad))] == ["Shiny", "Flint"]


def read_squad(folder, typed):
    (folder / "mine.toml").write_bytes(typed if isinstance(typed, bytes) else typed.encode())
    return LIBRARY.squad(folder / "mine.toml")


@pytest.mark.parametrize(
    "typed",
    [
        SQUAD.replace("\n", "\r\n").encode("utf-8-sig"),
        SQUAD.replace("members", "Members").replace("flint", " FLINT "),
        SQUAD.replace('["flint", "wisp"]', '"Flint, Wisp"'),
    ],
)
def test_each_way_of_typing_a_squad_reads_the_same(tmp_path, typed):
    assert read_squad(tmp_path, typed) == Squad("Équipe", ("flint", "wisp"))


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        (SQUAD.replace("members", "membres"), "Did you mean members?"),
        (SQUAD.replace("wisp", "whisp"), "Did you mean wisp?"),
        ("members = []", "it has no members"),
    ],
)
def test_a_mistake_in_a_squad_names_the_cure(tmp_path, typed, said):
    with pytest.raises(BadFileError) as caught:
        read_squad(tmp_path, typed)
    assert said in str(caught.value)
