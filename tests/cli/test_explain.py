import pytest

from tests.content.drawing import draw_map, thing, unit


@pytest.fixture
def explain(ask, tmp_path):
    def run(rows, *things, options=(), **values):
        path = draw_map(tmp_path, rows, *things, **values)
        return ask("explain", path, "Ana", "--as-drawn", *options)["units"][0]

    return run


def ends(report):
    return [tuple(move.values()) for move in report["moves"]]


def test_a_walkers_moves_have_their_cheapest_costs_and_no_sprint(explain):
    report = explain("..~. .... ....", unit("Ana", 0, 0, speed=2))
    assert report["moves"][0] == {"x": 1, "y": 0, "cost": 1}
    assert ends(report) == [(1, 0, 1), (0, 1, 1), (1, 1, 1), (2, 1, 2), (0, 2, 2), (1, 2, 2)]


def test_a_rolling_skater_brakes_or_rolls_on(explain):
    report = explain("........", unit("Ana", 0, 0, speed=2, mode="skating", rolling="true"))
    assert ends(report) == [(0, 0, "E"), (2, 0, "E"), (3, 0, "E"), (4, 0, "E")]


def test_a_stopped_skater_has_no_brake(explain):
    assert ends(explain("...", unit("Ana", 1, 0, mode="skating"))) == [(0, 0, "W"), (2, 0, "E")]


@pytest.mark.parametrize(
    ("category", "expected"),
    [
        ("stationary", [(0, 0, "E", "stationary"), (6, 0, "E", "alley")]),
        ("alley", [(0, 0, "E", "stationary"), (6, 0, "E", "alley"), (12, 0, "E", "street")]),
        ("street", [(6, 0, "E", "alley"), (12, 0, "E", "street")]),
    ],
)
def test_a_vehicles_moves_cover_its_throttle_choices_but_no_crash(explain, category, expected):
    assert ends(explain("." * 15, unit("Ana", 0, 0, mode="vehicle", category=category))) == expected


def test_attacks_are_on_enemies_in_reach_with_exact_odds(explain):
    others = (
        unit("Bo", 1, 0, 2),
        unit("Cy", 3, 0, 2),
        unit("Di", 4, 0, 2),
        unit("Ed", 2, 0),
        thing("prop", 0, 1),
    )
    attacks = explain("...+. .....", unit("Ana", 0, 0, power=6, technique=5), *others)["attacks"]
    # Each hitting face deals 9/2 on average, and the 1 deals it twice.
    assert attacks == [
        {"target": "Bo", "kind": "melee", "distance": 1, "hit": "5/8", "damage": "27/8"},
        {"target": "Bo", "kind": "ranged", "distance": 1, "hit": "1/2", "damage": "45/16"},
        {"target": "Cy", "kind": "ranged", "distance": 3, "hit": "3/8", "damage": "9/4"},
    ]


def test_the_rulebook_can_be_changed(explain):
    attacks = explain("..", unit("Ana", 0, 0), unit("Bo", 1, 0, 2), options=["--rules", " 2D6"])["attacks"]
    # Equals tie in 146 of 1296 rolls, and the attacker wins half of the rest.
    assert attacks[0]["hit"] == "575/1296"


def test_every_unit_is_explained_unless_one_is_named(ask, refused, printed, tmp_path):
    path = draw_map(tmp_path, "..#.", unit("Ana", 0, 0), unit("Bo", 3, 0, 0), thing("prop", 1, 0))
    assert [entry["name"] for entry in ask("explain", path)["units"]] == ["Ana", "Bo"]
    assert "Bo (neutral) at (3, 0)" in printed("explain", path, "bo")
    assert "Bo (neutral)" in printed("explain", path, "--rules", "d8", "bo")
    assert "Its units are: Ana, Bo." in refused("explain", path, "Anna")


def test_plain_output_charts_the_moves(printed, tmp_path):
    text = printed(
        "explain", draw_map(tmp_path, "#...~..", unit("Ana", 1, 0, speed=2), unit("Bo", 4, 0, 2)), "Ana"
    )
    assert "# @ * * ~\n" in text
    assert "Bo  ranged  distance 3  hits 62% (5/8)" in text
