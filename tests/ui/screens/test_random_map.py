import pytest

from game.content.scenario import load_scenario, user_maps
from game.ui.screens.new_battle.random_map import RandomMapScreen


@pytest.fixture
def made(player):
    """The paths that an open dialog has reported."""
    paths = []
    player.app.push(RandomMapScreen(paths.append))
    return paths


def test_the_choices_make_a_map_in_the_players_folder(player, made):
    for choice in ("Chase", "Frost", "Small", "seed"):
        player.click(choice)
    player.type("42")
    player.press("return")
    assert made == user_maps()
    assert made[0].name == "frost-chase-80x20-42.tmx"
    assert load_scenario(made[0]).warnings == ()


@pytest.mark.parametrize(
    ("objective", "size", "name"),
    [
        ("Hold", "Medium", "city-skirmish-28x20-5.tmx"),
        ("Control", "Small", "city-control-44x28-5.tmx"),
        ("Salvage", "Medium", "city-salvage-54x34-5.tmx"),
        ("Haul", "Large", "city-haul-76x48-5.tmx"),
    ],
)
def test_an_objective_has_its_own_sizes_and_file_names(player, made, objective, size, name):
    for choice in (objective, "City", size, "seed"):
        player.click(choice)
    player.type("5")
    player.press("return")
    assert [path.name for path in made] == [name]
    assert load_scenario(made[0]).battle.sides[1].objective == objective.lower()


def test_a_chase_takes_no_objective(player, made):
    for choice in ("Haul", "Chase", "Control"):
        player.click(choice)
    assert player.app.toast_text == "A chase is always a run for the exit."
    assert "100×26 squares." in player.texts()


def test_the_setup_screen_chooses_the_new_map_and_plays_it(player):
    for button in ("New battle", "Random map…", "Make map"):
        player.click(button)
    (path,) = user_maps()
    assert player.screen.rect_of("maps").contains(player.screen.rect_of(str(path)))
    player.click("Start battle")
    assert player.screen.match.battle.title == load_scenario(path).battle.title


def test_a_seed_must_be_a_number(player, made):
    player.click("seed")
    player.type("../x")
    player.press("return")
    player.click("Make map")
    assert made == user_maps() == []


def test_a_map_that_cannot_be_saved_says_why(player, made, home):
    home.mkdir(exist_ok=True)
    (home / "maps").write_text("in the way")
    player.click("Make map")
    assert "The map can't be saved" in player.texts()
    assert made == []


@pytest.mark.parametrize("size", [(800, 450), (1280, 720), (1920, 1080)])
def test_it_fits_the_window(player, made, size):
    player.resize(size)
    assert not player.layout_faults()
